"""Moves, becoming engaged, and finding the way."""

import pytest

from tests.base_game.arena import Log, apart, fight, foe, hero, post

EVERY_TIE = range(8)


def first_blow_in(log, name):
    return log.by(name)[0].round


@pytest.mark.parametrize(
    ("armor", "feet"), {"none": 20, "leather": 10, "chain": 10, "plate": 10}.items()
)
def test_any_armor_halves_the_move(armor, feet):
    assert Log(fight(hero(armor=armor), post(), rounds=2, distance=100)).moves("hero") == [feet] * 2


@pytest.mark.parametrize(
    ("move", "feet"),
    {30: [0, 5, 0, 5], 60: [5] * 4, 90: [5, 10, 5, 10], 150: [10, 15, 10, 15]}.items(),
)
def test_feet_short_of_a_space_carry_over(move, feet):
    assert Log(fight(hero(move=move), post(), rounds=4, distance=100)).moves("hero") == feet


def test_the_slowest_crawler_gets_there():
    log = Log(fight(hero(move=10), post(), rounds=13, distance=15))
    assert first_blow_in(log, "hero") == 13


@pytest.mark.parametrize(("ruling", "feet"), {"listed": 10, "doubled": 20}.items())
def test_monster_speed_changes_only_monsters(ruling, feet):
    rulings = {"monster_speed": ruling}
    log = Log(fight(hero(armor="chain"), foe(move=120), rounds=1, distance=100, rulings=rulings))
    assert (log.moves("hero"), log.moves("foe")) == ([10], [feet])


def test_movement_ends_on_becoming_engaged_and_the_blow_comes_next_round():
    log = Log(fight(hero(), post(), rounds=3, distance=15))
    assert log.moves("hero") == [10, 0, 0]
    assert first_blow_in(log, "hero") == first_blow_in(log, "foe") == 2


def test_the_higher_count_moves_first():
    log = Log(fight(hero(dex=4), foe(dex=17, move=240), rounds=1, distance=30))
    assert (log.moves("foe"), log.moves("hero")) == ([20], [5])


def test_one_who_attacked_does_not_move_that_round():
    monsters = [post(hp=1), post(name="far", rank=8)]
    assert Log(fight(hero(thac0=1), monsters, rounds=2)).moves("hero") == [0, 20]


def test_a_diagonal_step_is_five_feet():
    rows = ["P.....", "......", "......", "......", "......", ".....M"]
    assert Log(fight(hero(), post(), rounds=1, map=rows)).path("hero") == [(0, 0), (4, 4)]


def test_the_fallen_block_nothing():
    scenario = fight(hero(thac0=1), post(hp=1, count=3), layout="corridor", width=5)
    log = Log(scenario)
    assert [swing.round for swing in log.by("hero")] == [1, 3, 5]
    assert log.path("hero")[2] == log.path("foe 1")[0]


@pytest.mark.parametrize("number", EVERY_TIE)
def test_a_crowd_goes_round_its_friends_to_fill_every_space(number):
    log = Log(fight(hero(count=12), post(), rounds=4, abreast=3), number=number)
    places = log.places[-1]
    assert sum(apart(place, places["foe"]) == 5 for place in places.values()) == 8


@pytest.mark.parametrize("number", EVERY_TIE)
def test_one_who_is_blocked_tries_again_when_its_friend_has_moved(number):
    file = [hero(name=f"dex {dex}", dex=dex) for dex in (5, 10, 15)]
    log = Log(fight(file, post(), rounds=1, distance=60, layout="corridor", width=5), number=number)
    assert [log.moves(member["name"]) for member in file] == [[20]] * 3


def test_nobody_passes_a_friend_in_a_narrow_corridor():
    log = Log(fight(hero(count=2), post(), rounds=3, layout="corridor", width=5))
    assert (len(log.by("hero 1")), log.by("hero 2")) == (3, [])


@pytest.mark.parametrize("number", EVERY_TIE)
def test_the_way_round_a_wall_may_lead_away_at_first(number):
    rows = ["P#M", ".#.", ".#.", "..."]
    log = Log(fight(hero(move=60), post(), rounds=8, map=rows), number=number)
    assert log.path("hero")[:8] == [(0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (2, 2), (2, 1)]
    assert first_blow_in(log, "hero") == 8


@pytest.mark.parametrize("number", EVERY_TIE)
def test_a_blocked_passage_sends_the_next_one_the_long_way(number):
    rows = ["PPM.", ".##.", "...."]
    log = Log(fight(hero(count=2), post(), rounds=4, map=rows), number=number)
    assert log.order(4).count("hero 1") == log.order(4).count("hero 2") == 1


def test_nobody_slips_or_strikes_between_the_corners_of_two_walls():
    log = Log(fight(hero(), foe(), map=["P#", "#M"]))
    assert (log.swings, log.metrics["stalemate"]) == ([], 1)


def test_a_walker_goes_for_the_nearest_foe():
    log = Log(fight(hero(), post(count=2), rounds=1, map=["M....P......M"]))
    assert log.path("hero")[-1] == (1, 0)


def test_of_two_ways_as_good_each_is_taken():
    scenario = fight(hero(), post(), rounds=1, map=[".M.", "...", ".#.", ".P."])
    ends = [Log(scenario, number=number).path("hero")[-1][0] for number in range(100)]
    assert min(ends.count(0), ends.count(2)) > 25


@pytest.mark.parametrize("number", EVERY_TIE)
@pytest.mark.parametrize("passage", [0, 3])
def test_those_sent_to_a_second_door_go_through_it_in_file(passage, number):
    rows = ["PPP.......", "PPP.......", "#M######.#", *["...#####.#"] * passage, *["." * 10] * 2]
    log = Log(fight(hero(count=6, armor="chain"), post(), rounds=20, map=rows), number=number)
    *_, first, _, last = sorted(first_blow_in(log, f"hero {nth}") for nth in range(1, 7))
    assert last - first <= 4


@pytest.mark.parametrize("number", EVERY_TIE)
def test_the_way_round_a_line_of_archers(number):
    archers = hero(name="archer", count=15, weapons=["short bow"], tactics={"stance": "hold"})
    scenario = fight([archers, hero(rank=2)], post(), rounds=6, distance=40, abreast=15)
    assert Log(scenario, number=number).by("hero")


@pytest.mark.parametrize("number", EVERY_TIE)
def test_nobody_in_a_horde_walks_backwards_before_the_lines_meet(number):
    horde = {"name": "foe", "monster": "orc", "count": 30}
    scenario = fight(post(name="post", count=4), horde, rounds=4, distance=40, abreast=10)
    log = Log(scenario, number=number)
    posts = [log.places[0][f"post {nth}"] for nth in range(1, 5)]
    for nth in range(1, 31):
        away = [min(apart(place, each) for each in posts) for place in log.path(f"foe {nth}")]
        assert away == sorted(away, reverse=True)
