"""Small scenarios to hang one value on."""

from typing import Any

import pytest

from simulator.scenario.errors import ScenarioError
from simulator.scenario.loading import Scenario, load
from simulator.scenario.model import Group

CLEAN = """\
name: Café patrol
rules: [charge, flank_and_rear]
party:
  - {class: fighter, count: 4, armor: chain, shield: true, weapons: [sword]}
monsters:
  - monster: orc
    count: 6
"""


def fight(**keys: Any) -> dict[str, Any]:
    foes = {} if "encounters" in keys else {"monsters": [{"monster": "orc"}]}
    return {"party": [{"class": "fighter"}], **foes, **keys}


def scenario(**keys: Any) -> Scenario:
    return load(fight(**keys))


def monster(**keys: Any) -> Group:
    start = {} if {"monster", "stats"} & set(keys) else {"hd": 1}
    return scenario(monsters=[start | keys])._setup.encounters[0].monsters[0]


def character(kind: str = "fighter", **keys: Any) -> Group:
    return scenario(party=[{"class": kind, **keys}])._setup.party[0]


def refusal(source: Any) -> str:
    with pytest.raises(ScenarioError) as raised:
        load(source)
    return str(raised.value)
