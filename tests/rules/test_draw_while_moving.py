import pytest

from tests.rules.duel import Duellist, duel
from tests.rules.kit import MISS, STILL, fight, fighter, orc, scene
from tests.support import assert_cannot_apply, assert_odds

RULE = "draw_while_moving"


def sheathed(rules, distance=15, rounds=1, **more):
    ann, foe = fighter(hp=8, drawn=False), orc(hp=8, tactics=STILL)
    return scene(rules, ann, foe, distance=distance, rounds=rounds, **more)


@pytest.mark.parametrize(
    ("rules", "moves_in"), [(RULE, 1), (f"{RULE}:party", 1), (f"{RULE}:monsters", 2), ("holmes", 2)]
)
def test_a_move_may_include_the_draw(rules, moves_in):
    story = fight(sheathed(rules, rounds=moves_in + 1), MISS, MISS)
    assert story.when("Ann draws the sword") == [1]
    assert story.when("Ann moves 10 ft") == [moves_in]
    assert story.order == "- / " * moves_in + "Ann Orc"
    assert story.named(RULE) == [1] * (moves_in == 1)


def test_the_move_is_a_whole_one():
    assert fight(sheathed(RULE, distance=100)).when("Ann moves 20 ft") == [1]


def test_a_charge_may_include_the_draw():
    story = fight(sheathed(f"{RULE} charge"), MISS, MISS)
    assert story.when("Ann draws") == story.when("Ann attacks", "sword") == story.named(RULE) == [1]


def test_without_it_the_charge_waits_for_the_draw():
    assert fight(sheathed("charge", rounds=2), MISS, MISS).when("Ann charges") == [2]


def test_one_who_is_engaged_still_spends_a_round():
    story = fight(sheathed(RULE, distance=5, rounds=2), *[MISS] * 3)
    assert story.order == "Orc / Ann Orc"
    assert story.named(RULE) == []


def test_one_who_draws_and_is_charged_cannot_strike_back():
    ann = fighter(drawn=False, tactics={"charge": False})
    assert fight(scene(f"{RULE} charge", ann, distance=30), MISS).order == "Orc"


def test_picking_a_weapon_up_is_not_drawing_it():
    dropped = scene(RULE, monsters=orc(tactics=STILL), distance=100, surprised="party", rounds=3)
    story = fight(dropped, 1)
    assert story.when("Ann picks up") == [2]
    assert story.when("Ann moves") == [3]


@pytest.mark.parametrize(("rules", "idle"), [(RULE, 1), ("holmes", 2), (f"{RULE} charge", 0)])
def test_odds(rules, idle):
    assert_odds(sheathed(rules, rounds=1000), **duel(Duellist(8), Duellist(8), opening=[""] * idle))


def test_it_cannot_apply_with_weapons_in_hand():
    assert_cannot_apply(scene("charge", distance=60, rounds=1000), RULE)
