import pytest

from tests.rules.duel import Duellist, duel
from tests.rules.kit import MISS, STILL, fight, fighter, orc, scene
from tests.support import assert_cannot_apply, assert_odds


@pytest.mark.parametrize(
    ("given", "damage"),
    [
        ({}, 12),
        ({"damage": "1d6+1"}, 14),
        ({"damage": "2d4"}, 16),
        ({"damage": "1d6-1"}, 10),
        ({"weapons": ["mace +1"]}, 13),
        ({"weapons": ["sword +1"]}, 12),
    ],
)
def test_a_twenty_does_twice_the_most_unrolled(given, damage):
    story = fight(scene("critical_hits", fighter(**given)), 20, MISS)
    assert story.of("damage", by="Ann") == [damage]
    assert story.named("critical_hits") == [1]


def test_a_nineteen_that_comes_to_twenty_is_an_ordinary_hit():
    story = fight(scene("critical_hits", fighter(weapons=["sword +1"])), 19, 3, MISS)
    assert story.of("damage", by="Ann") == [3]


def test_a_twenty_is_critical_even_where_nothing_else_would_hit():
    assert fight(scene("critical_hits", monsters=orc(ac=-5)), 20, MISS).of("damage") == [12, 0]


def test_the_bonus_for_a_charge_is_not_doubled():
    run = scene("critical_hits charge", fighter(armor="plate"), orc(tactics=STILL), distance=20)
    assert fight(run, 20, MISS).of("damage", by="Ann") == [14]


@pytest.mark.parametrize(("reading", "damage"), [("dice", 20), ("d6", 16)])
def test_it_doubles_the_damage_of_the_weapons_class(reading, damage):
    bully = fighter(weapons=["two-handed sword"])
    both = scene("critical_hits weapon_class_damage", bully, rulings={"class_damage": reading})
    assert fight(both, 20, MISS).of("damage", by="Ann") == [damage]


def test_missiles_too():
    shot = scene("critical_hits", fighter(weapons=["sling"]), distance=100)
    assert fight(shot, 20).of("damage") == [12]


def test_monsters_too_unless_it_is_for_one_side():
    assert fight(scene("critical_hits"), 20, 20).of("damage") == [12, 12]
    assert fight(scene("critical_hits:party"), 20, 20, 3).of("damage") == [12, 3]


def test_odds():
    exact = duel(Duellist(12, needs=17, criticals=True), Duellist(13, needs=15, criticals=True))
    armored = scene("critical_hits", fighter(hp=12, ac=4), orc(hp=13, ac=2), rounds=1000)
    assert_odds(armored, **exact)


def test_it_cannot_apply_to_blows_that_do_no_harm():
    proof = scene("natural_hits", monsters=orc(immune=["normal weapons"]), rounds=1000)
    assert_cannot_apply(proof, "critical_hits:party")
