"""THAC0, armor class, damage and magic weapons."""

import pytest

from tests.base_game.arena import Log, fight, foe, hero, one_blow, post


def needs(attacker, defender):
    log = Log(fight(attacker | {"dex": 18}, defender | {"dex": 3, "hp": 50}, rounds=1))
    return log.swings[0].needs


@pytest.mark.parametrize(
    ("name", "levels_a_step"),
    {
        "fighter": 3,
        "dwarf": 3,
        "elf": 3,
        "halfling": 3,
        "cleric": 4,
        "thief": 4,
        "magic-user": 5,
    }.items(),
)
def test_characters_improve_a_step_every_few_levels(name, levels_a_step):
    for step, thac0 in enumerate([19, 17, 14, 12, 10, 7]):
        for level in (step * levels_a_step + 1, (step + 1) * levels_a_step):
            assert needs({"class": name, "level": level}, post(ac=0)) == thac0, level


def test_a_normal_man_has_thac0_20():
    assert needs({"class": "normal man"}, post(ac=0)) == 20


@pytest.mark.parametrize(
    ("thac0", "hit_dice"),
    {
        19: ["1/2", "1-1", 1],
        18: ["1+1", "1+3"],
        17: [2, "2+2", 3],
        15: ["3+1", 4],
        14: ["4+1", 5, "6+3"],
        13: [7, "8+2"],
        11: [9, "10+1"],
        9: [11, 30],
    }.items(),
)
def test_monsters_attack_by_hit_dice(thac0, hit_dice):
    assert {needs({"hd": each}, post(ac=0)) for each in hit_dice} == {thac0}


@pytest.mark.parametrize(("armor", "ac"), {"none": 9, "leather": 7, "chain": 5, "plate": 3}.items())
def test_armor_and_shield(armor, ac):
    assert needs(foe(), hero(armor=armor)) == 19 - ac
    assert needs(foe(), hero(armor=armor, shield=True)) == 19 - (ac - 1)


@pytest.mark.parametrize(
    "weapon",
    ["long spear", "staff", "battle axe", "pike", "pole arm", "two-handed sword", "halberd"],
)
def test_a_shield_is_no_use_with_a_two_handed_weapon_in_hand(weapon):
    assert needs(foe(), hero(shield=True, weapons=[weapon, "sword"])) == 10
    assert needs(foe(), hero(shield=True, weapons=["sword", weapon])) == 11


def test_a_given_armor_class_is_final():
    assert needs(foe(), hero(ac=2, shield=True)) == 17
    assert needs(foe(), hero(ac=2, shield=True, weapons=["halberd"])) == 17


def test_the_number_needed_hits_and_one_less_misses():
    assert one_blow(hero(), post(ac=5), [14, 3]).wounds == [("foe", 3)]
    assert one_blow(hero(), post(ac=5), [13]).wounds == []


def test_no_roll_hits_or_misses_by_itself():
    assert one_blow(hero(thac0=10), post(ac=9), [1, 2]).wounds == [("foe", 2)]
    hopeless = one_blow(hero(), foe(ac=-2), [20])
    assert (hopeless.wounds, hopeless.metrics["attacks"]) == ([], 1)


def test_a_hit_does_at_least_one():
    assert one_blow(hero(damage="1d4-2"), post(), [20, 1]).wounds == [("foe", 1)]


def test_dexterity_does_not_help_in_melee():
    assert {one_blow(hero(dex=dex), post(), [1]).swings[0].needs for dex in (3, 18)} == {10}


@pytest.mark.parametrize("weapon", ["dagger", "mace", "sword", "two-handed sword"])
def test_every_weapon_of_a_character_strikes_once_a_round_for_a_d6(weapon):
    armed = hero(weapons=[weapon], level=9)
    log = Log(fight(armed, post(humanoid=True), rounds=2), [20, 6, 1, 20, 1, 1])
    assert log.wounds == [("foe", 6), ("foe", 1)]
    with pytest.raises(AssertionError, match="1d6"):
        one_blow(armed, post(), [20, 7])


def test_bare_hands_do_a_d2():
    assert one_blow(hero(weapons=["short bow"]), post(), [20, 2]).wounds == [("foe", 2)]
    with pytest.raises(AssertionError, match="1d2"):
        one_blow(hero(weapons=["short bow"]), post(), [20, 3])


def test_a_monster_does_its_listed_damage_whatever_it_holds():
    ogre = {"hd": 4, "damage": "1d10", "weapons": ["dagger"]}
    assert one_blow(ogre, post(), [20, 10]).wounds == [("foe", 10)]


def test_a_routine_is_one_action_and_moves_on_when_its_target_falls():
    bear = {"hd": 4, "damage": ["1d4", "1d4", "2d6"]}
    log = one_blow(bear, post(hp=4, count=2), [20, 4, 1, 20, 12])
    assert [damage for _, damage in log.wounds] == [4, 12]
    assert log.metrics["win"] == 1


@pytest.mark.parametrize(
    ("weapon", "damage"), {"sword +2": 3, "mace +2": 5, "dagger +2": 5, "battle axe +2": 5}.items()
)
def test_a_magic_sword_adds_to_the_roll_and_other_weapons_to_the_damage_too(weapon, damage):
    assert one_blow(hero(weapons=[weapon]), post(), [8, 3]).wounds == [("foe", damage)]
    assert one_blow(hero(weapons=[weapon]), post(), [7]).wounds == []
