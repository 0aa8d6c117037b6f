"""The five verdicts, and which of them a rule's figures fit."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise, product

from simulator.analysis.estimates import Estimate


class Verdict(StrEnum):
    NEVER_COMES_UP = "never_comes_up"
    CHANGES_THE_GAME = "changes_the_game"
    WORTH_IT = "worth_it"
    MATTER_OF_TASTE = "matter_of_taste"
    NOT_WORTH_IT = "not_worth_it"

    @property
    def label(self) -> str:
        return self.value.replace("_", " ").capitalize()

    @property
    def predicate(self) -> str:
        """To finish "It ..."."""
        if self in (Verdict.NEVER_COMES_UP, Verdict.CHANGES_THE_GAME):
            return self.label.lower()
        return f"is {'a ' if self is Verdict.MATTER_OF_TASTE else ''}{self.label.lower()}"


@dataclass(frozen=True)
class Marks:
    notice: float = 0.02
    """The change in the odds that a table would notice."""
    shift: float = 0.10
    """The change in the odds that calls for resizing encounters."""
    pace: float = 0.05
    """The share of rolls or rounds that is worth saving."""


@dataclass(frozen=True)
class Evidence:
    fired: Estimate
    win: Estimate
    any_death: Estimate
    rounds: Estimate
    rolls: Estimate
    only_removes_a_throw: bool = False


def judge(evidence: Evidence, marks: Marks) -> tuple[Verdict, tuple[Verdict, ...]]:
    """The verdict, and the others that values inside the intervals would fit."""
    if not evidence.fired.value:
        # With so few fights that a noticeable rule could have hidden, anything is possible.
        hidden = evidence.fired.high >= marks.notice
        rivals = _possible(evidence, marks) if hidden else ()
        return Verdict.NEVER_COMES_UP, rivals
    figures = (evidence.win, evidence.any_death, evidence.rounds, evidence.rolls)
    win, any_death, rounds, rolls = (figure.value for figure in figures)
    verdict = _fit(win, any_death, rounds, rolls, evidence.only_removes_a_throw, marks)
    return verdict, tuple(rival for rival in _possible(evidence, marks) if rival is not verdict)


def _fit(
    win: float, any_death: float, rounds: float, rolls: float, only_saves: bool, marks: Marks
) -> Verdict:
    moved = max(abs(win), abs(any_death))
    quicker = only_saves or (rolls <= -marks.pace and rounds <= 0)
    if moved >= marks.shift:
        return Verdict.CHANGES_THE_GAME
    if quicker and any_death < marks.notice:
        return Verdict.WORTH_IT
    if moved >= marks.notice or rounds <= -marks.pace:
        return Verdict.MATTER_OF_TASTE
    return Verdict.NOT_WORTH_IT


def _possible(evidence: Evidence, marks: Marks) -> tuple[Verdict, ...]:
    odds = (-marks.shift, -marks.notice, marks.notice, marks.shift)
    pace = (-marks.pace, 0.0)
    fits = {
        _fit(win, any_death, rounds, rolls, evidence.only_removes_a_throw, marks)
        for win, any_death, rounds, rolls in product(
            _probes(evidence.win, odds),
            _probes(evidence.any_death, odds),
            _probes(evidence.rounds, pace),
            _probes(evidence.rolls, pace),
        )
    }
    return tuple(verdict for verdict in Verdict if verdict in fits)


def _probes(estimate: Estimate, edges: tuple[float, ...]) -> list[float]:
    """One value from each stretch of the interval between the marks, and its ends."""
    inside = (edge for edge in edges if estimate.low < edge < estimate.high)
    cuts = sorted([estimate.low, estimate.high, *inside])
    return [estimate.low, estimate.high, *((a + b) / 2 for a, b in pairwise(cuts))]
