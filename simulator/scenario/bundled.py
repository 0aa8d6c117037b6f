"""The scenarios that ship with the program."""

from pathlib import Path

from simulator.scenario.errors import ScenarioError, did_you_mean, quoted
from simulator.scenario.names import squash

_PACKAGE = Path(__file__).resolve().parent.parent


def bundled_folder() -> Path:
    """Inside the package in a wheel, and beside it in a checkout."""
    packed = _PACKAGE / "_bundled"
    return packed if packed.is_dir() else _PACKAGE.parent / "scenarios"


def bundled_names() -> list[str]:
    """Sub-folders hold shared parties and house rules, which are not scenarios."""
    return sorted(path.stem for path in bundled_folder().glob("*.yaml"))


def bundled_path(name: str) -> Path:
    names = bundled_names()
    for each in names:
        if squash(each) == squash(name):
            return bundled_folder() / f"{each}.yaml"
    raise ScenarioError(f"no bundled scenario is called {quoted(name)}{did_you_mean(name, names)}")


def cookbook_path() -> Path:
    return bundled_folder() / "house_rules" / "cookbook.yaml"
