import pytest

from simulator.scenario.errors import ScenarioError
from tests.rules.duel import Duellist, duel
from tests.rules.kit import HIT, MISS, STILL, fight, fighter, orc, scene
from tests.support import assert_cannot_apply, assert_odds

RULE = "simultaneous_combat"
# Those on one count are played in an order drawn by lot, so each test tries several fights.
any_order = pytest.mark.parametrize("number", range(4))


def ann(dex=10, **given):
    return fighter(**{"dex": dex, "hp": 1, "damage": 1} | given)


def foe(dex=10, **given):
    return orc(**{"dex": dex, "hp": 1, "damage": 1} | given)


@any_order
def test_two_on_one_count_can_slay_each_other(number):
    story = fight(scene(RULE, ann(), foe()), HIT, HIT, number=number)
    assert (story.metrics["draw"], story.metrics["rolls"]) == (1, 2)
    assert story.named(RULE) == [1]


@pytest.mark.parametrize("reading", ["once", "each_round"])
@pytest.mark.parametrize(("dex", "first"), [(12, "Ann"), (11, "Ann"), (9, "Orc"), (8, "Orc")])
def test_the_higher_count_goes_first_however_close_with_no_dice(dex, first, reading):
    close = scene(RULE, ann(dex), foe(), rounds=2, rulings={"first_blow": reading})
    story = fight(close, MISS, MISS, HIT)
    assert story.of("attacker")[::2] == [first, first]
    assert story.metrics["draw"] == 0
    assert 1 in story.named(RULE)


@any_order
def test_allies_on_one_count_have_both_swung_before_the_foe_falls(number):
    story = fight(scene(RULE, ann(count=2), foe(5)), HIT, HIT, number=number)
    assert story.of("defender") == ["Orc", "Orc"]
    assert story.metrics["monsters_slain"] == 1


@any_order
def test_archers_too(number):
    bow = {"weapons": ["short bow"]}
    story = fight(scene(RULE, ann(**bow), foe(**bow), distance=50), HIT, HIT, number=number)
    assert story.metrics["draw"] == 1


@any_order
def test_one_who_falls_finishes_its_routine(number):
    beast = foe(damage=[1, 1, 1])
    story = fight(scene(RULE, ann(hp=3), beast), *[HIT] * 4, number=number)
    assert story.metrics["draw"] == 1


@any_order
def test_a_fighter_sees_its_own_results_and_moves_on(number):
    melee = scene(f"{RULE} fighter_multiple_attacks", ann(level=3), foe(count=3))
    story = fight(melee, *[HIT] * 6, number=number)
    assert (story.metrics["draw"], story.metrics["monsters_slain"]) == (1, 3)


@any_order
def test_a_blow_splatters_as_usual(number):
    melee = scene(f"{RULE} damage_splatter", ann(damage=2), foe(count=2))
    story = fight(melee, *[HIT] * 3, number=number)
    assert (story.metrics["draw"], story.metrics["monsters_slain"]) == (1, 2)


@pytest.mark.parametrize("number", range(12))
@pytest.mark.parametrize("plan", ["P.MM", "P.M.M", "P.M..M"])
def test_a_charge_runs_on_and_each_foe_on_its_count_strikes_as_it_falls(plan, number):
    run = scene(f"{RULE} charge", ann(hp=3), foe(count=2, tactics=STILL), plan=[plan])
    assert fight(run, *[HIT] * 4, number=number).order == "Ann Orc 1 Ann Orc 2"


@any_order
def test_a_foe_on_another_count_or_of_a_later_phase_does_not(number):
    foes = [foe(weapons=["battle axe"], tactics=STILL), foe(15, name="Gnoll", tactics=STILL)]
    run = scene(f"{RULE} charge attack_priority", ann(), foes, plan=["P.MM"])
    assert fight(run, HIT, HIT, number=number).order == "Ann Ann"


@any_order
def test_one_who_stands_on_the_count_of_a_blow_is_still_prone_for_it(number):
    story = fight(scene(f"{RULE} prone", ann(prone=True), foe()), MISS, number=number)
    assert story.of("bonus") == [4]


def test_the_same_count_of_another_phase_is_another_moment():
    knife = scene(f"{RULE} attack_priority", ann(weapons=["dagger"]), foe())
    assert fight(knife, HIT).metrics["win"] == 1


def test_a_foe_who_had_chosen_another_does_not_turn_on_the_charger():
    party = [fighter("Bob", dex=3, drawn=False), ann()]
    run = scene(f"{RULE} charge", party, foe(), plan=["P..MP"])
    for number in range(8):
        assert fight(run, HIT, HIT, number=number).of("defender", by="Orc") == ["Bob"]


def test_it_cannot_be_one_sided():
    with pytest.raises(ScenarioError, match="one-sided"):
        fight(scene(f"{RULE}:party"))


@pytest.mark.parametrize(("dex", "order"), [(10, "AB"), (11, "A B"), (9, "B A")])
def test_odds(dex, order):
    close = scene(RULE, fighter(hp=6, dex=dex), orc(hp=5, dex=10), rounds=1000)
    assert_odds(close, **duel(Duellist(6), Duellist(5), order))


def test_it_cannot_apply_three_points_apart():
    assert_cannot_apply(scene("holmes", fighter(dex=13), orc(dex=10), rounds=1000), RULE)
