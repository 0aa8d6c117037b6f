"""Takes stock of all that users can rely on.

`python -m tests.compatibility.surface 0.1` records it beside that release's scenario files. Do that
when a release is made, and never for an earlier one.
"""

import inspect
import io
import json
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from pandas import DataFrame
from typer.main import get_command

import simulator as sim
from simulator.cli import main
from simulator.cli.commands import app

HERE = Path(__file__).resolve().parent
SCHEMA = HERE.parents[1] / "docs" / "scenario.schema.json"

KINDS = ("rules", "monsters", "weapons", "spells", "scenarios")
PRESETS = ("holmes", "extra", "pandemonium")

# An even fight, so that no figure is null for want of an answer.
_EVEN = "short.yaml --fights 200"
_ASKED = {
    "run": "run day.yaml --fights 20",
    "compare": f"compare {_EVEN} --test critical_hits --also all",
    "sweep": f"sweep {_EVEN} --vary monsters.orc.count=5,6",
    "sweep --test": f"sweep {_EVEN} --vary monsters.orc.count=5,6 --test critical_hits",
    "fit": f"fit {_EVEN} --win 50% --any-death 99%",
    "replay": "replay short.yaml",
    "check": "check groups.yaml day.yaml house-rules.yaml",
    **{f"list {kind}": f"list {kind}" for kind in KINDS},
}


def answer(line, release):
    """What a command prints with `--json`, among the release's scenario files."""
    out, err = io.StringIO(), io.StringIO()
    with chdir(release / "scenarios"), redirect_stdout(out), redirect_stderr(err):
        try:
            main([*line.split(), "--json"])
        except SystemExit as done:
            assert not done.code, err.getvalue()
    return json.loads(out.getvalue())


def _as_set(members):
    """A record's dicts may grow in later releases. Its lists may not."""
    return dict.fromkeys(sorted(members), True)


def files_of(release):
    return sorted((release / "scenarios").glob("*.yaml"))


def understood(release):
    """How each file is read. Advice about it may change."""
    found = {file.name: answer(f"check {file.name}", release)[0] for file in files_of(release)}
    for each in found.values():
        del each["version"], each["notices"]
        each["house_rules"] = {rule.pop("name"): rule for rule in each["house_rules"]}
    return found


def json_keys(release):
    def paths(value, path):
        if isinstance(value, dict):
            for key, inner in value.items():
                yield f"{path}.{key}"
                yield from paths(inner, f"{path}.{key}")
        elif isinstance(value, list):
            for inner in value:
                yield from paths(inner, f"{path}[]")

    return {name: _as_set(paths(answer(line, release), "")) for name, line in _ASKED.items()}


def commands(_release):
    def flags(command):
        return {
            flag: {"takes_a_value": not each.is_flag, "repeatable": each.multiple}
            for each in command.params
            if each.param_type_name == "option"
            for flag in each.opts
        }

    root = get_command(app)
    return {"pandemonium": flags(root)} | {name: flags(c) for name, c in root.commands.items()}


def names(release):
    listed = {kind: answer(f"list {kind}", release) for kind in KINDS}
    found = {kind: _as_set(entry["name"] for entry in listed[kind]) for kind in KINDS}
    found["presets"] = {
        preset: sorted(answer(f"check short.yaml --rules {preset}", release)[0]["rules"])
        for preset in PRESETS
    }
    found["default_rulings"] = answer("replay short.yaml", release)["rulings"]
    return found


def schema():
    return json.loads(SCHEMA.read_text(encoding="utf-8"))


def alternatives(node):
    return [*node.get("anyOf", ()), *([node["items"]] if "items" in node else ())]


def file_format(_release):
    """Each key, with its values where those are a fixed few."""

    def choices(node):
        yield from map(str, node.get("enum", ()))
        for inner in alternatives(node):
            yield from choices(inner)

    def keys(node, path):
        for key, inner in node.get("properties", {}).items():
            yield f"{path}.{key}", _as_set(choices(inner))
            yield from keys(inner, f"{path}.{key}")
        for inner in alternatives(node):
            yield from keys(inner, path)

    forms = {"scenario": schema(), **schema()["$defs"]}
    return dict(pair for name, form in forms.items() for pair in keys(form, name))


@cache
def public_objects(release):
    """A scenario, and one of each result."""
    even = sim.load(release / "scenarios" / "short.yaml")
    horde = {"monsters.orc.count": [5, 6]}
    with TemporaryDirectory() as folder:
        return {
            "load": even,
            "run": sim.run(release / "scenarios" / "day.yaml", fights=20),
            "compare": sim.compare(even, "critical_hits", also="all", fights=200),
            "sweep": sim.sweep(even, horde, fights=20),
            "sweep with a test": sim.sweep(even, horde, "critical_hits", fights=20),
            "fit": sim.fit(even, win=0.5, fights=200),
            "replay": sim.replay(even),
            "report": sim.report([even], folder, test="critical_hits", fights=20),
        }


def public_attributes(thing):
    return [name for name in dir(thing) if not name.startswith("_")]


def python(release):
    def described(value):
        if isinstance(value, DataFrame):
            return {"columns": _as_set(value.columns)}
        return _signature(value) if inspect.isroutine(value) else {}

    def attribute(thing, name):
        # A report has a comparison's tables, but works out only some of them.
        with suppress(sim.ScenarioError):
            return described(getattr(thing, name))
        return {}

    return {
        "exports": {name: described(getattr(sim, name)) for name in sim.__all__},
        "results": {
            source: {name: attribute(thing, name) for name in public_attributes(thing)}
            for source, thing in public_objects(release).items()
        },
    }


def _signature(function):
    parameters = inspect.signature(function).parameters.values()
    by_place = [each.name for each in parameters if each.kind != each.KEYWORD_ONLY]
    return {
        "required": [each.name for each in parameters if each.default is each.empty],
        "places": {name: place for place, name in enumerate(by_place)},
        "defaults": {e.name: repr(e.default) for e in parameters if e.default is not e.empty},
    }


PARTS = (commands, file_format, json_keys, names, python, understood)


def record(release):
    for part in PARTS:
        text = json.dumps(part(release), indent=1, ensure_ascii=False) + "\n"
        (release / f"{part.__name__}.json").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    record(HERE / sys.argv[1])
