"""How the sides form up."""

from collections import Counter

import pytest
from icepool import d

from tests.base_game.arena import SURE, Log, apart, assert_distribution, fight, foe, hero, post
from tests.support import tally


def start(party, monsters, number=0, **field):
    return Log(fight(party, monsters, rounds=1, **field), number=number).places[0]


def of(places, name):
    return [place for who, place in places.items() if who.startswith(name)]


def rank_sizes(places, name):
    """From the front."""
    front = of(places, "foe" if name == "hero" else "hero")[0][1]
    ranks = Counter(abs(y - front) for _, y in of(places, name))
    return [ranks[row] for row in sorted(ranks)]


def gap(places):
    return min(apart(ours, theirs) for ours in of(places, "hero") for theirs in of(places, "foe"))


@pytest.mark.parametrize("layout", ["open", "corridor", "doorway", "surrounded"])
@pytest.mark.parametrize("feet", [5, 10, 60])
def test_distance_is_between_the_front_ranks(layout, feet):
    assert gap(start(hero(count=4), foe(count=7), layout=layout, distance=feet)) == feet


def test_a_distance_in_dice_is_rolled_for_each_fight():
    scenario = fight(hero(move=60, **SURE), post(hp=1), distance="2d4x5")
    assert_distribution(tally(scenario, 20_000).rounds, 2 @ d(4))


def test_a_count_in_dice_is_rolled_for_each_fight():
    victims = {"class": "normal man", "hp": 1, "count": "2d4", "damage": 0}
    assert_distribution(tally(fight(victims, foe(**SURE)), 20_000).party_deaths, 2 @ d(4))


@pytest.mark.parametrize(
    ("field", "ranks"),
    [
        ({}, [6, 2]),
        ({"abreast": 3}, [3, 3, 2]),
        ({"layout": "corridor"}, [2, 2, 2, 2]),
        ({"layout": "corridor", "width": 15}, [3, 3, 2]),
    ],
)
def test_ranks_are_as_wide_as_the_place_allows(field, ranks):
    places = start(hero(count=8), foe(count=8), **field)
    assert rank_sizes(places, "hero") == rank_sizes(places, "foe") == ranks


@pytest.mark.parametrize("abreast", [3, 4, 6])
def test_three_in_a_rank_all_touch_a_lone_foe(abreast):
    places = start(hero(count=3), foe(), abreast=abreast)
    assert [apart(place, places["foe"]) for place in of(places, "hero")] == [5, 5, 5]


def test_listing_order_fills_the_ranks_unless_rank_is_given():
    first, second = hero(name="first"), hero(name="second")
    places = start([first, second], foe(), abreast=1)
    assert [apart(places[name], places["foe"]) for name in ("first", "second")] == [5, 10]
    places = start([first | {"rank": 3}, second], foe())
    assert [apart(places[name], places["foe"]) for name in ("first", "second")] == [15, 5]


def test_the_first_monster_stands_in_the_doorway_and_fights_alone():
    log = Log(fight(hero(count=3), foe(count=6, hp=500), rounds=3, layout="doorway"))
    assert sorted(log.order(3)) == ["foe 1", "hero 1", "hero 2", "hero 3"]


def test_the_party_waits_behind_a_doorway():
    log = Log(fight(hero(), foe(), rounds=5, layout="doorway", distance=40))
    assert set(log.moves("hero")) == {0}
    assert log.by("foe")[0].round == 5


def test_the_nearest_ring_is_full_first():
    places = start(hero(), foe(count=11), layout="surrounded")
    assert Counter(apart(place, places["hero"]) for place in of(places, "foe")) == {5: 8, 10: 3}


def test_a_surrounded_party_is_bunched():
    places = start(hero(count=4), foe(count=12), layout="surrounded")
    party = of(places, "hero")
    assert max(apart(one, other) for one in party for other in party) == 5
    assert {min(apart(place, one) for one in party) for place in of(places, "foe")} == {5}


def test_a_map_gives_the_starting_spaces():
    places = start(hero(count=2), foe(), map=["P..#", ".~.M", "P..."])
    assert (sorted(of(places, "hero")), places["foe"]) == ([(0, 0), (0, 2)], (3, 1))
