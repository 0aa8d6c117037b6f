"""How many fights a report can afford. It goes by what fights hold, never by the clock."""

from simulator.analysis.outcome import Outcome

# Work is counted in attack rolls. A combatant's round costs about as much as one, and a fight's
# setting up about as much as a round.
_WORK_FOR_A_REPORT = 60e6
_WORK_FOR_EACH_SCENARIO = 12e6
_ROUND_FIGURES = (10, 15, 20, 30, 50, 70)

PILOT_FIGHTS = 64
LEAST_FIGHTS = 100


def work_of_a_fight(pilot: Outcome) -> float:
    setup = pilot.setup
    monsters = max(sum(g.count.mean for g in encounter.monsters) for encounter in setup.encounters)
    combatants = monsters + sum(group.count.mean for group in setup.party)
    turns = combatants * (pilot.metrics["rounds"].value + 1)
    return pilot.metrics["attacks"].value + turns


def work_of_a_report(scenarios: int) -> float:
    return _WORK_FOR_A_REPORT + _WORK_FOR_EACH_SCENARIO * scenarios


def round_fights(affordable: float, most: int) -> int:
    """A round figure that can be afforded, but never so few that they show nothing."""
    figures = (figure * 10**power for power in range(1, 6) for figure in _ROUND_FIGURES)
    return min(most, max((each for each in figures if each <= affordable), default=LEAST_FIGHTS))
