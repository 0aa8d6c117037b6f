from types import SimpleNamespace

import pytest

import simulator as sim
from simulator.analysis.estimates import Estimate, largest_size, rate
from simulator.analysis.overall import Overall
from simulator.analysis.verdicts import Evidence, Marks, Verdict, judge
from simulator.rulebook.rules import RULES
from tests.analysis.scenes import DUEL, HORDE, PATROL, compared, with_rule


def judged(win=0.0, any_death=0.0, rounds=0.0, rolls=0.0, saves=False, give=0.0, fired=(5, 10)):
    win, *others = (Estimate(x, x - give, x + give) for x in (win, any_death, rounds, rolls))
    return judge(Evidence(rate(*fired), largest_size([win, others[0]]), *others, saves), Marks())


@pytest.mark.parametrize(
    ("figures", "verdict"),
    [
        ({"fired": (0, 1000), "saves": True}, "never_comes_up"),
        ({"win": 0.10, "rolls": -0.5}, "changes_the_game"),
        ({"any_death": -0.10}, "changes_the_game"),
        ({"win": -0.099}, "matter_of_taste"),
        ({"rolls": -0.05}, "worth_it"),
        ({"rolls": -0.05, "any_death": -0.09, "win": 0.09}, "worth_it"),
        ({"rolls": -0.05, "any_death": 0.019}, "worth_it"),
        ({"saves": True, "rounds": 0.1}, "worth_it"),
        ({"rolls": -0.05, "any_death": 0.02}, "matter_of_taste"),
        ({"saves": True, "any_death": 0.02}, "matter_of_taste"),
        ({"win": 0.02}, "matter_of_taste"),
        ({"rounds": -0.05}, "matter_of_taste"),
        ({"rolls": -0.2, "rounds": 0.001}, "not_worth_it"),
        ({"rolls": -0.049, "rounds": -0.049, "win": 0.019}, "not_worth_it"),
        ({"rounds": 0.5, "rolls": 0.5}, "not_worth_it"),
    ],
)
def test_the_first_row_that_fits(figures, verdict):
    assert judged(**figures) == (verdict, ())


def test_a_verdict_is_uncertain_when_an_interval_crosses_a_mark():
    assert judged(win=0.015, give=0.004)[1] == ()
    assert judged(win=0.015, give=0.006)[1] == (Verdict.MATTER_OF_TASTE,)


def test_a_rival_may_lie_inside_an_interval_whose_ends_agree():
    zero = Estimate(0, 0, 0)
    evidence = Evidence(rate(5, 10), largest_size([Estimate(0.03, -0.03, 0.09)]), zero, zero, zero)
    assert judge(evidence, Marks()) == (Verdict.MATTER_OF_TASTE, (Verdict.NOT_WORTH_IT,))


def test_a_few_fights_cannot_show_that_a_rule_never_comes_up():
    assert judged(fired=(0, 20))[1]


def test_never_comes_up_says_what_is_missing():
    found = compared(PATROL, "balance")
    assert (found["verdict"], found["certain"]) == ("never_comes_up", True)
    assert "rough ground" in found["reason"]
    assert {each["value"] for each in found["effect"].values()} == {0}


def test_changes_the_game_says_whom_it_favours():
    strong = with_rule(PATROL, then={"attack": 4})
    party, monsters = (compared(strong, f"mine:{side}") for side in ("party", "monsters"))
    assert party["verdict"] == monsters["verdict"] == "changes_the_game"
    assert "favours the party" in party["reason"]
    assert "safer" in party["reason"]
    assert "favours the monsters" in monsters["reason"]
    assert "deadlier" in monsters["reason"]
    assert f"{party['on']['win']['value']:.1%} of fights instead of" in party["reason"]


def test_worth_it_for_a_rule_that_only_removes_a_throw():
    ambush = sim.load(PATROL).set({"field.surprised": "roll"})
    found = compared(ambush, "keep_items_on_surprise")
    assert found["verdict"] == "worth_it"
    assert found["pace"]["rolls"]["value"] > -0.05


def test_worth_it_for_a_rule_that_saves_rolls():
    easy = sim.load(HORDE).set({"monsters.kobold.count": 4, "party.fighter.hp": 60})
    found = compared(easy, "damage_splatter")
    assert found["verdict"] == "worth_it"
    assert "fewer rolls" in found["reason"]
    assert "lopsided (won" in found["reason"]


def test_matter_of_taste_and_the_marks_that_decide_it():
    scenario = with_rule(DUEL, then={"attack": 1})
    assert compared(scenario, "mine:monsters", 20_000)["verdict"] == "matter_of_taste"
    assert compared(scenario, "mine:monsters", marks="notice=9%")["verdict"] == "not_worth_it"
    assert (
        compared(scenario, "mine:monsters", marks={"shift": 0.02})["verdict"] == "changes_the_game"
    )


def test_not_worth_it_gives_the_cost():
    found = compared(DUEL, "balance", 50_000)
    assert (found["verdict"], found["certain"]) == ("not_worth_it", True)
    assert "more rolls (costing" in found["reason"]
    assert found["rules"] == ["critical_miss", "prone"]


def test_few_fights_ask_for_more():
    found = compared(DUEL, "critical_hits", 100)
    assert not found["certain"]
    assert "More fights are needed" in found["reason"]


def scenario(win=0.0, any_death=0.0, rounds=0.0, rolls=0.0, give=0.0, fired=500):
    win, any_death, rounds, rolls = (
        Estimate(x, x - give, x + give) for x in (win, any_death, rounds, rolls)
    )
    return SimpleNamespace(
        fired=rate(fired, 1000),
        came_up=fired > 0,
        effect={"win": win, "any_death": any_death},
        pace={"rounds": rounds, "rolls": rolls},
        moved=largest_size([win, any_death]),
        marks=Marks(),
        only_removes_a_throw=False,
    )


@pytest.mark.parametrize(
    ("rows", "verdict"),
    [
        ([{"fired": 0}, {"fired": 0}], "never_comes_up"),
        ([{"rolls": -0.06}, {"fired": 0}, {"fired": 0}], "worth_it"),
        ([{"rolls": -0.16}, {}, {}], "worth_it"),
        ([{"rolls": -0.1}, {"rolls": -0.1}, {"rolls": -0.1, "any_death": 0.07}], "matter_of_taste"),
        ([{"win": 0.11}, {"win": -0.11}], "changes_the_game"),
        ([{"win": 0.11}, {}], "matter_of_taste"),
        ([{"win": 0.03, "fired": 1000}, {"fired": 1}], "not_worth_it"),
    ],
)
def test_the_overall_verdict_is_that_of_the_means_where_the_rule_comes_up(rows, verdict):
    found = Overall(tuple(scenario(**row) for row in rows))
    assert (found.verdict, found.certain) == (verdict, True)


def test_the_overall_verdict_is_uncertain_when_the_interval_of_a_mean_crosses_a_mark():
    doubtful = scenario(win=0.019, give=0.004)
    assert Overall((doubtful, scenario(give=0.004))).certain
    assert Overall((doubtful, scenario(win=-0.015, give=0.004))).rivals == ("matter_of_taste",)


def test_the_overall_verdict_of_one_scenario_is_its_own():
    for fights in (20, 300):
        found = sim.compare(HORDE, [*RULES], fights=fights)
        for column in ("verdict", "certain"):
            assert list(found.overall[column]) == list(found.summary[column])


def test_the_overall_reason_says_where_it_differs():
    found = sim.compare([HORDE, PATROL, DUEL], "damage_splatter", fights=4000)
    *live, duel = found.summary.itertuples()
    assert duel.verdict == "never_comes_up"
    assert "2 of 3 scenarios" in found.reason
    assert live[0].verdict != live[1].verdict
    for row in live:
        said = f'{Verdict(row.verdict).predicate} in "{row.scenario}"' in found.reason
        assert said == (row.verdict != found.verdict)
