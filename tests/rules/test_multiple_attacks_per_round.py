import pytest

from tests.rules.duel import Duellist, duel
from tests.rules.kit import HIT, MISS, STILL, fight, fighter, orc, scene
from tests.support import assert_cannot_apply, assert_odds

RULE = "multiple_attacks_per_round"
BY_CLASS = ["dagger", "mace", "sword", "two-handed sword"]
PHASES = {1: ["middle"], 2: ["middle", "end"], 3: ["beginning", "middle", "end"]}
KNIFE = fighter(weapons=["dagger"])
HALBERDIER = orc(weapons=["halberd"])


@pytest.mark.parametrize("theirs", range(4))
@pytest.mark.parametrize("ours", range(4))
def test_every_pair_of_classes(ours, theirs):
    hers, its = max(1, theirs - ours), max(1, ours - theirs)
    pair = scene(RULE, fighter(weapons=[BY_CLASS[ours]]), orc(weapons=[BY_CLASS[theirs]]), rounds=2)
    story = fight(pair, *[MISS] * 2 * (hers + its))
    assert story.of("phase", by="Ann") == 2 * PHASES[hers]
    assert story.of("phase", by="Orc") == 2 * PHASES[its]
    assert story.named(RULE) == ([1, 2] if hers + its > 2 else [])


@pytest.mark.parametrize(
    ("weapon", "against", "phases"),
    [
        ("dagger", "sword", ["beginning", "end"]),
        ("short sword", "halberd", ["beginning", "end"]),
        ("mace", "halberd", ["middle", "end"]),
        ("staff", "halberd", ["middle", "end"]),
        ("dagger", "halberd", ["beginning", "middle", "end"]),
    ],
)
def test_two_attacks_fall_in_the_usual_phase_and_at_the_end(weapon, against, phases):
    pair = scene(f"{RULE} attack_priority", fighter(weapons=[weapon]), orc(weapons=[against]))
    assert fight(pair, *[MISS] * (len(phases) + 1)).of("phase", by="Ann") == phases


def test_the_foe_strikes_between_them_and_can_end_them():
    story = fight(scene(RULE, KNIFE | {"hp": 1}, HALBERDIER), MISS, MISS, HIT, 1)
    assert story.order == "Ann Ann Orc"


def test_one_attack_in_the_round_after_moving():
    still = orc(weapons=["halberd"], tactics=STILL)
    story = fight(scene(RULE, KNIFE, still, distance=15, rounds=3), *[MISS] * 6)
    assert story.order == "- / Ann Orc / Ann Ann Orc Ann"


def test_all_of_them_if_it_was_the_foe_who_moved():
    ann = fighter(weapons=["dagger"], tactics=STILL)
    story = fight(scene(RULE, ann, HALBERDIER, distance=15, rounds=2), *[MISS] * 4)
    assert story.order == "- / Ann Ann Orc Ann"


def test_one_attack_in_the_round_of_a_charge_and_in_the_next():
    story = fight(scene(f"{RULE} charge", KNIFE, HALBERDIER, distance=15, rounds=3), *[MISS] * 8)
    assert story.order == "Ann Orc / Ann Orc / Ann Ann Orc Ann"


@pytest.mark.parametrize(("second", "more"), [("halberd", 2), ("sword", 1), ("mace", 0)])
def test_it_is_the_current_targets_weapon_that_counts(second, more):
    ann = fighter(weapons=["dagger"], tactics={"target": "weakest"})
    foes = [HALBERDIER | {"hp": 1}, orc("Gnoll", weapons=[second])]
    story = fight(scene(RULE, ann, foes, surprised="monsters"), HIT, 1, *[MISS] * more)
    assert story.of("defender") == ["Orc"] + ["Gnoll"] * more


def test_a_weapon_that_is_not_in_hand_does_not_count():
    sheathed = HALBERDIER | {"drawn": False}
    assert fight(scene(RULE, KNIFE, sheathed, surprised="monsters"), MISS).order == "Ann"


def test_a_fighter_with_as_many_by_its_level_makes_them_all_at_once():
    both = scene(f"{RULE} fighter_multiple_attacks", KNIFE | {"level": 2}, orc(weapons=["sword"]))
    assert fight(both, *[MISS] * 3).order == "Ann Ann Orc"


def test_missiles_are_not_multiplied():
    slinger = fighter(weapons=["sling"])
    assert fight(scene(RULE, slinger, HALBERDIER, distance=60), MISS).order == "Ann"


@pytest.mark.parametrize(
    ("level", "against", "attacks"),
    [(2, "halberd", 3), (3, "halberd", 3), (4, "halberd", 4), (2, "sword", 2), (3, "sword", 3)],
)
def test_a_fighter_takes_the_larger_number_not_the_product(level, against, attacks):
    both = scene(
        f"{RULE} fighter_multiple_attacks", KNIFE | {"level": level}, orc(weapons=[against])
    )
    assert len(fight(both, *[MISS] * (attacks + 1)).of("hits", by="Ann")) == attacks


@pytest.mark.parametrize(("side", "order"), [("party", "Ann Orc Ann"), ("monsters", "Ann Orc")])
def test_for_one_side(side, order):
    pair = scene(f"{RULE}:{side}", KNIFE, orc(weapons=["sword"]))
    assert fight(pair, *[MISS] * len(order.split())).order == order


@pytest.mark.parametrize(("against", "order"), [("sword", "B A A"), ("halberd", "A B A A")])
def test_odds(against, order):
    pair = scene(
        RULE, KNIFE | {"hp": 6, "dex": 5}, orc(hp=12, dex=15, weapons=[against]), rounds=1000
    )
    assert_odds(pair, **duel(Duellist(6), Duellist(12), order))


@pytest.mark.parametrize(
    ("ours", "theirs"), [(["dagger"], ["mace"]), (["halberd"], []), ([], ["halberd"])]
)
def test_it_cannot_apply_one_class_apart_or_to_claws_and_fists(ours, theirs):
    pair = scene("holmes", fighter(weapons=ours), orc(weapons=theirs), rounds=1000)
    assert_cannot_apply(pair, RULE)
