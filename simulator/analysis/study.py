"""Everything that the report shows, fought within a budget."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import accumulate, pairwise
from typing import TypeVar

from simulator.analysis import budget
from simulator.analysis.bench import DEFAULT_FIGHTS, Bench
from simulator.analysis.case import Case, Question
from simulator.analysis.comparison import Comparison, answer
from simulator.analysis.contexts import in_presets, other_readings, under_other_rulings
from simulator.analysis.findings import FURTHER, Findings
from simulator.analysis.horde import horde, horde_name, most_worth_trying, with_horde, worth
from simulator.analysis.outcome import Outcome
from simulator.analysis.overall import Overall, by_test
from simulator.analysis.pairings import pair_up, partners
from simulator.analysis.search import last_true
from simulator.analysis.sweep import Cell, Grid
from simulator.analysis.verdicts import Marks
from simulator.rulebook.dice import Dice
from simulator.rulebook.rules import RULES

# The share of the budget for each stage, in order.
_STAGES = {
    "every rule": 0.28,
    "verdicts": 0.27,
    "Holmes and the full set": 0.15,
    "worth in monsters": 0.06,
    "horde sizes": 0.06,
    "pairs of rules": 0.09,
    "other rulings": 0.09,
}
_MOST_SUPPORTING_FIGHTS = 30_000
_ARMS_IN_A_WORTH = 6
_HORDE_SIZES = 9
_SCOUTING_FIGHTS = 60

Asked = TypeVar("Asked", Question, Comparison)


@dataclass(frozen=True)
class Study:
    cases: Sequence[Case]
    baselines: Sequence[Outcome]
    """Each scenario under its own rules."""
    findings: Findings
    """Of the tests that get a card."""
    survey: Sequence[Comparison]
    """Of those, and of every other rule."""
    hordes: dict[Comparison, Grid]

    @cached_property
    def ranking(self) -> list[Overall]:
        """Those that move the odds most come first, and those that never come up last."""
        return sorted(by_test(self.survey), key=lambda each: (not each.live, -each.moved))


def conduct(
    bench: Bench, by_scenario: Sequence[Sequence[Question]], marks: Marks, budgeted: bool
) -> Study:
    """With `budgeted` the verdicts' fights are budgeted too; if not, they are the bench's."""
    cases = [questions[0].case for questions in by_scenario]
    plan = _Plan(bench, cases)
    findings = Findings(bench.seed, marks, FURTHER)

    first_looks: dict[Case, dict[str, Comparison]] = {}
    baselines = []
    for questions, part in plan.stage("every rule", by_scenario, lambda _: len(RULES) + 3):
        case = questions[0].case
        others = [case.test(name) for name in (*case.own_rules, *RULES)]
        asked = list({each.test: each for each in (*others, *questions)}.values())
        first_looks[case] = {each.question.test: each for each in answer(part, asked, marks)}

    def live(questions: Sequence[Question]) -> list[Question]:
        return [each for each in questions if first_looks[each.case][each.test].came_up]

    for questions, part in plan.stage("verdicts", by_scenario, lambda asked: len(live(asked)) + 1):
        case = questions[0].case
        if not budgeted:
            part = replace(bench, watch=part.watch)
        closer = answer(part, live(questions) if budgeted else questions, marks)
        first_looks[case] |= {each.question.test: each for each in closer}
        findings.comparisons += [first_looks[case][each.test] for each in questions]
        baselines.append(_baseline(part, case, list(first_looks[case].values())))

    surveys = [list(looks.values()) for looks in first_looks.values()]
    for survey, part in plan.stage("Holmes and the full set", surveys, lambda each: 2 * len(each)):
        findings.presets += in_presets(part, survey)

    hordes = _look_closer(plan, findings)
    return Study(cases, baselines, findings, [each for row in surveys for each in row], hordes)


def _baseline(bench: Bench, case: Case, comparisons: Sequence[Comparison]) -> Outcome:
    """The scenario as it stands is an arm of most comparisons, so it is seldom fought again."""
    arms = [arm for each in comparisons for arm in (each.off, each.on) if arm.setup == case.setup]
    if arms:
        return max(arms, key=lambda arm: arm.fights)
    return Outcome(case.setup, bench.tallies([case.setup])[0])


def _look_closer(plan: "_Plan", findings: Findings) -> dict[Comparison, Grid]:
    """The dearer analyses go to each test's examples."""
    chosen = [[each] for overall in findings.overall if overall.live for each in overall.examples]
    priced = [
        [each]
        for each in findings.comparisons
        if [each] in chosen or abs(each.effect["win"].value) >= findings.marks.notice
    ]
    for (each,), part in plan.stage("worth in monsters", priced, lambda _: _ARMS_IN_A_WORTH):
        findings.worths.append(worth(part, each))
    hordes = {
        each: _horde_curve(part, each)
        for (each,), part in plan.stage("horde sizes", chosen, lambda _: 4 * _HORDE_SIZES)
    }
    for one, part in plan.stage(
        "pairs of rules", chosen, lambda one: 2 * len(partners(one[0].question)) + 2
    ):
        findings.pairings += pair_up(part, one)
    for one, part in plan.stage(
        "other rulings", chosen, lambda one: 2 * len(other_readings(one[0].question))
    ):
        findings.rulings += under_other_rulings(part, one)
    return hordes


def _horde_curve(bench: Bench, comparison: Comparison) -> Grid:
    """From a horde that the party all but always beats to one that it hardly ever does."""
    question = comparison.question
    scout = bench.part(0, 0).for_fights(min(bench.fights, _SCOUTING_FIGHTS))

    def sized(size: int) -> Question | None:
        off, on = (with_horde(arm, Dice.flat(size)) for arm in (question.off, question.on))
        return replace(question, off=off, on=on) if off and on else None

    @cache
    def wins(size: int) -> float:
        asked = sized(size)
        if asked is None:
            return 0
        return scout.tallies([asked.on])[0].metrics["win"].total / scout.fights

    now, most = round(horde(question.on).count.mean), most_worth_trying(question.on)
    easy_end = last_true(lambda size: wins(size) > 0.98, now, 1, most)
    easy = max(1, min(now, easy_end))
    # Under morale any horde may rout at its first loss, so the odds need never reach the floor.
    most = min(most, 5 * max(now, easy_end) // 2 + 3)
    hard = max(now, easy + 3, last_true(lambda size: wins(size) > 0.05, now, 1, most) + 1)
    spread = {easy + round(k * (hard - easy) / (_HORDE_SIZES - 1)) for k in range(_HORDE_SIZES)}
    spread.remove(min(spread, key=lambda size: (abs(size - now), size)))
    asked = {size: each for size in sorted({now, *spread}) if (each := sized(size))}
    results = answer(bench, list(asked.values()), comparison.marks)
    cells = (Cell((size,), each.on, each) for size, each in zip(asked, results, strict=True))
    return Grid(question.case, bench.seed, (horde_name(question.on),), tuple(cells))


class _Plan:
    """Shares the work among the stages, and each stage's among its lots."""

    def __init__(self, bench: Bench, cases: Sequence[Case]) -> None:
        self._bench = bench
        pilot = bench.part(0, 0, "Sizing up the scenarios").for_fights(budget.PILOT_FIGHTS)
        tallies = pilot.tallies([case.setup for case in cases])
        self._work = {
            case: budget.work_of_a_fight(Outcome(case.setup, tally))
            for case, tally in zip(cases, tallies, strict=True)
        }
        edges = pairwise(accumulate(_STAGES.values(), initial=0.0))
        self._stretches = dict(zip(_STAGES, edges, strict=True))

    def stage(
        self, name: str, lots: Sequence[Sequence[Asked]], arms: Callable[[Sequence[Asked]], int]
    ) -> Iterator[tuple[Sequence[Asked], Bench]]:
        cases = [lot[0].case for lot in lots]
        labels = [f"{name[0].upper()}{name[1:]}: {case.name}" for case in cases]
        parts = self._bench.part(*self._stretches[name]).parts(labels)
        most = DEFAULT_FIGHTS if name == "verdicts" else _MOST_SUPPORTING_FIGHTS
        fights = budget.share_out(
            budget.work_of_a_report(len(self._work)) * _STAGES[name],
            [self._work[case] * max(1, arms(lot)) for lot, case in zip(lots, cases, strict=True)],
            min(most, self._bench.fights),
        )
        for lot, part, count in zip(lots, parts, fights, strict=True):
            yield lot, replace(part.for_fights(count), wins_for_pace=budget.wins_for_pace(count))
