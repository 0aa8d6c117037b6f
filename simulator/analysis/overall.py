"""One verdict for a test, across the scenarios in which it comes up."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from simulator.analysis.comparison import Comparison
from simulator.analysis.estimates import Estimate, average
from simulator.analysis.reasons import more_or_fewer, reason, what_is_missing
from simulator.analysis.verdicts import Verdict
from simulator.analysis.words import counted, listed, percent, points


@dataclass(frozen=True, eq=False)
class Overall:
    comparisons: tuple[Comparison, ...]
    """Of one test, a scenario each."""

    @property
    def test(self) -> str:
        return self.comparisons[0].question.test

    @property
    def title(self) -> str:
        return self.comparisons[0].question.title

    @cached_property
    def live(self) -> tuple[Comparison, ...]:
        """Those in which it came up."""
        return tuple(each for each in self.comparisons if each.came_up)

    @cached_property
    def verdict(self) -> Verdict:
        if not self.live:
            return Verdict.NEVER_COMES_UP
        return max(Verdict, key=lambda verdict: _weight(self.where(verdict)))

    @property
    def certain(self) -> bool:
        """Whether it would stand if every doubtful scenario went against it."""
        if len(self.live) < 2:
            return all(each.certain for each in self.live or self.comparisons)
        sure = _weight(each for each in self.where(self.verdict) if each.certain)
        return all(
            _weight(each for each in self.live if rival in (each.verdict, *each.rivals)) < sure
            for rival in Verdict
            if rival is not self.verdict
        )

    def where(self, verdict: Verdict) -> list[Comparison]:
        """The scenarios with this verdict, those where it comes up most first."""
        found = [each for each in self.comparisons if each.verdict is verdict]
        return sorted(found, key=lambda each: -each.fired.value)

    @property
    def exceptions(self) -> dict[Verdict, list[Comparison]]:
        usual = (self.verdict, Verdict.NEVER_COMES_UP)
        return {v: self.where(v) for v in Verdict if v not in usual and self.where(v)}

    @property
    def fired(self) -> Estimate:
        return average([each.fired for each in self._counted])

    def effect(self, metric: str) -> Estimate:
        return average([each.effect[metric] for each in self._counted])

    def pace(self, metric: str) -> Estimate:
        return average([each.pace[metric] for each in self._counted])

    @property
    def rolls_added(self) -> float:
        return fmean(each.rolls_added for each in self._counted)

    @property
    def moved(self) -> float:
        """How far the odds move on average, whichever way."""
        return fmean(each.moved for each in self._counted)

    @cached_property
    def usual(self) -> "Overall":
        """Only the scenarios that have the overall verdict."""
        return Overall(tuple(self.where(self.verdict)))

    @cached_property
    def typical(self) -> Comparison:
        """Of those with the overall verdict, the even, single fight that is nearest the means."""
        means = [self.effect("win"), self.effect("any_death"), self.pace("rolls")]

        def oddness(each: Comparison) -> tuple[bool, bool, bool, float]:
            own = (each.effect["win"], each.effect["any_death"], each.pace["rolls"])
            away = math.dist([e.value for e in own], [e.value for e in means])
            return bool(each.lopsided), len(each.question.on.encounters) > 1, not each.certain, away

        return min(self.usual.comparisons, key=oddness)

    @property
    def examples(self) -> list[Comparison]:
        """The typical scenario, and the one where it moves the odds most if that is noticeable."""
        strongest = max(self._counted, key=lambda each: each.moved)
        felt = strongest is not self.typical and strongest.moved >= strongest.marks.notice
        return [self.typical, strongest] if felt else [self.typical]

    @property
    def standing(self) -> str:
        """How widely the verdict holds."""
        count, live, scenarios = len(self.usual.live), len(self.live), len(self.comparisons)
        if not live:
            return f"It came up in none of {counted(scenarios, 'scenario')}."
        if live == 1:
            return f'It comes up in one scenario of {scenarios}, "{self.live[0].scenario}".'
        share = f"{count} of the {live}" if count < live else "both" if live == 2 else f"all {live}"
        # Say why it wins the vote, where a count of scenarios would not.
        weight = "".join(
            f"; it comes up less in the {len(found)} where it {verdict.predicate}"
            for verdict, found in self.exceptions.items()
            if len(found) > count
        )
        return f"In {share} scenarios where it comes up, it {self.verdict.predicate}{weight}."

    @property
    def reason(self) -> str:
        first = (self.live or self.comparisons)[0]
        if len(self.comparisons) == 1:
            return reason(first)
        if len(self.live) < 2:
            why = reason(first) if self.live else what_is_missing(first.question)
            return f"{self.standing} {why}"
        averages = (
            f"On average it comes up in {percent(self.fired.value, 0)} of their fights, "
            f"moves wins by {points(self.effect('win').value)} points and any death by "
            f"{points(self.effect('any_death').value)}, and play takes "
            f"{more_or_fewer(self.pace('rolls').value, 'rolls')} and "
            f"{more_or_fewer(self.pace('rounds').value, 'rounds')}."
        )
        differences = (
            f"It {verdict.predicate} in {some_scenarios(found)}."
            for verdict, found in self.exceptions.items()
        )
        return " ".join((self.standing, averages, *differences))

    @property
    def _counted(self) -> tuple[Comparison, ...]:
        return self.live or self.comparisons


def by_test(comparisons: Iterable[Comparison]) -> list[Overall]:
    tests: dict[str, list[Comparison]] = {}
    for each in comparisons:
        tests.setdefault(each.question.test, []).append(each)
    return [Overall(tuple(found)) for found in tests.values()]


def some_scenarios(comparisons: list[Comparison]) -> str:
    names = [f'"{each.scenario}"' for each in comparisons]
    if len(names) <= 3:
        return listed(names)
    return f"{counted(len(names), 'scenario')}, such as {listed(names[:2])}"


def _weight(comparisons: Iterable[Comparison]) -> float:
    """A scenario counts for as much as the rule comes up in it."""
    return sum(each.fired.value for each in comparisons)
