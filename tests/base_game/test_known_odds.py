"""Figures that were worked out apart from the engine."""

import json
import math
from pathlib import Path

import pytest

from tests.base_game.arena import fight, foe, hero, post
from tests.support import assert_odds, mean_and_error, tally

EXACT = json.loads((Path(__file__).parents[1] / "data" / "exact.json").read_text())
ARENA_FIGHTS = 400_000


@pytest.mark.parametrize("case", EXACT, ids=[case["name"] for case in EXACT])
def test_cases_solved_by_enumeration(case):
    assert_odds(case["scenario"], 200_000, **case["exact"])


@pytest.mark.parametrize(
    ("hit_points", "ac", "orcs", "figures"),
    [
        ("1d8", 4, 1, {"win": 0.6247, "rounds": 2.875}),
        ("3d8", 2, 3, {"win": 0.4420, "rounds": 7.656}),
    ],
)
def test_arena(hit_points, ac, orcs, figures):
    """Daniel R. Collins's Arena. A coin gives one side first blow all fight; targets are random."""
    halves = [
        tally(
            fight(
                hero(hp=hit_points, ac=ac, dex=ours, tactics={"target": "random"}),
                foe(hp="1d8", ac=7, dex=theirs, count=orcs),
            ),
            ARENA_FIGHTS // 2,
        )
        for ours, theirs in ((18, 3), (3, 18))
    ]
    for metric, figure in figures.items():
        (first, error), (second, _) = (mean_and_error(half, metric) for half in halves)
        # Their figure and ours each have an error of about that of one half over root two.
        assert math.isclose((first + second) / 2, figure, abs_tol=4 * error), metric


@pytest.mark.parametrize(("hit_dice", "hits"), {1: 1.5216, 4: 4.4762, 8: 8.4762}.items())
def test_hits_to_kill(hit_dice, hits):
    """From Delta's D&D Hotspot: hits of d6 against hit dice of d6."""
    assert_odds(fight(hero(thac0=1), post(hp=f"{hit_dice}d6")), rounds=hits)


def test_the_worth_of_striking_first():
    """cirinba.blogspot.com found 55.75% in 10,000 fights. This is the exact figure."""
    twin = {"hp": 10, "damage": "1d8", "thac0": 20, "ac": 9}
    assert_odds(fight(hero(**twin), foe(**twin)), 400_000, win=0.55867)
