"""Copy the headline verdicts from reports/ into the README."""

import csv
import re

from pages import ROOT, rewrite

from simulator.rulebook.rules import RULES

CHART = "reports/charts/win-damage-splatter.svg"


def headline() -> str:
    findings = (ROOT / "reports" / "README.md").read_text("utf-8")
    answer = re.findall(r"^\*\*.+\*\*$", findings, re.M)[0]
    with (ROOT / "reports" / "tables" / "overall.csv").open(encoding="utf-8-sig") as table:
        rows = [row for row in csv.DictReader(table) if RULES[row["test"]].entry.category == "P"]
    lines = [
        answer,
        "",
        "| rule | verdict | comes up in | party wins | someone dies | dice rolls |",
        "|---|---|--:|--:|--:|--:|",
    ]
    for row in sorted(rows, key=lambda row: -float(row["win_effect"])):
        cells = (
            RULES[row["test"]].entry.title,
            row["verdict"].replace("_", " ")
            + ("" if row["certain"] == "True" else " (not certain)"),
            f"{row['comes_up_in']} of {row['scenarios']} scenarios",
            f"{100 * float(row['win_effect']):+.1f} points",
            f"{100 * float(row['any_death_effect']):+.1f} points",
            f"{float(row['pace_rolls']):+.1%}",
        )
        lines.append(f"| {' | '.join(cells)} |")
    note = "Means over the scenarios in which the rule comes up. A point is one fight in a hundred."
    chart = f"![The party's wins in each scenario, with Damage Splatter and without]({CHART})"
    return "\n".join([*lines, "", note, "", chart])


if __name__ == "__main__":
    rewrite("README.md", "headline", headline())
