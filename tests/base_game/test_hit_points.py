"""One who loses a point every round lasts as many rounds as it has hit points."""

import pytest
from icepool import Die, d

from tests.base_game.arena import SURE, Log, assert_distribution, fight, foe, hero, post
from tests.support import tally


def assert_hit_points(group, die):
    victim = {"damage": 0, "ac": 9} | group
    assert_distribution(tally(fight(victim, post(**SURE)), 20_000).rounds, die)


def at_least_one(die):
    return die.map(lambda points: max(points, 1))


@pytest.mark.parametrize(
    ("name", "sides"),
    {
        "fighter": 8,
        "dwarf": 8,
        "cleric": 6,
        "elf": 6,
        "halfling": 6,
        "normal man": 6,
        "thief": 4,
        "magic-user": 4,
    }.items(),
)
def test_each_class_has_its_die(name, sides):
    assert_hit_points({"class": name}, d(sides))


@pytest.mark.parametrize(
    ("con", "modifier"), [(3, -1), (6, -1), (7, 0), (14, 0), (15, 1), (16, 1), (17, 2), (18, 3)]
)
def test_constitution_changes_every_die_but_never_below_one(con, modifier):
    assert_hit_points({"class": "thief", "level": 3, "con": con}, 3 @ at_least_one(d(4) + modifier))


@pytest.mark.parametrize(
    ("hit_dice", "die"),
    [("1/2", d(4)), ("1-1", at_least_one(d(8) - 1)), (2, 2 @ d(8)), ("4+1", 4 @ d(8) + 1)],
)
def test_monsters_roll_their_hit_dice(hit_dice, die):
    assert_hit_points({"hd": hit_dice}, die)


@pytest.mark.parametrize(
    ("keys", "die"),
    [
        ({"hp": 7, "con": 18}, Die([7])),
        ({"hp": "max", "level": 2}, Die([16])),
        ({"hp": "2d4"}, 2 @ d(4)),
        ({"hp": 9, "wounds": 4}, Die([5])),
    ],
)
def test_given_hit_points_stand(keys, die):
    assert_hit_points({"class": "fighter"} | keys, die)


def test_death_comes_at_zero_and_not_before():
    log = Log(fight(hero(), foe(hp=6)), [20, 5, 1, 20, 1])
    assert log.wounds == [("foe", 5), ("foe", 1)]
    assert (log.metrics["win"], log.metrics["rounds"]) == (1, 2)
