"""The top of the report: the answer in a line, and a card for each rule that is judged."""

from collections.abc import Iterator, Sequence

from simulator.analysis.comparison import Comparison
from simulator.analysis.findings import Findings
from simulator.analysis.overall import Overall
from simulator.analysis.reasons import more_or_fewer, what_is_missing
from simulator.analysis.verdicts import Verdict
from simulator.analysis.words import change, counted, listed, percent, points, sentence, signed
from simulator.report.blocks import Card
from simulator.report.compare_view import pairings_in_words, rulings_in_words
from simulator.report.labels import party_level, short_title
from simulator.rulebook.rules import RULES

_OFTEN = 1 / 3
_ANSWERS = {
    Verdict.WORTH_IT: "Use {}.",
    Verdict.CHANGES_THE_GAME: "Use {} only if you resize your encounters.",
    Verdict.MATTER_OF_TASTE: "Take or leave {}, to taste.",
    Verdict.NOT_WORTH_IT: "Skip {}.",
    Verdict.NEVER_COMES_UP: "{} never came up.",
}


def in_order(overalls: Sequence[Overall]) -> list[Overall]:
    """From the rules to use to the rules to skip."""
    return sorted(
        overalls, key=lambda each: (list(_ANSWERS).index(each.verdict), _needs_care(each))
    )


def answer(findings: Findings) -> str:
    names: dict[str, list[str]] = {}
    for each in in_order(findings.overall):
        form = "Use {} with care." if _needs_care(each) else _ANSWERS[each.verdict]
        names.setdefault(form, []).append(short_title(each.title))
    return " ".join(form.format(listed(found, most=4)) for form, found in names.items())


def _harsher(overall: Overall) -> list[Comparison]:
    """The scenarios in which the party would feel the worse for it."""
    return [
        each
        for each in overall.live
        if max(-each.effect["win"].value, each.effect["any_death"].value) >= each.marks.notice
    ]


def _needs_care(overall: Overall) -> bool:
    """Worth it overall, though often too deadly or too strong to be."""
    risky = {*overall.where(Verdict.CHANGES_THE_GAME), *_harsher(overall)} - {*overall.usual.live}
    return overall.verdict is Verdict.WORTH_IT and len(risky) >= _OFTEN * len(overall.live)


def card(overall: Overall, findings: Findings) -> Card:
    rule = RULES[overall.test].entry if overall.test in RULES else None
    own = overall.test in overall.comparisons[0].case.own_rules
    many = len(overall.comparisons) > 1
    why = overall.standing if len(overall.live) > 1 else overall.reason
    if len(overall.live) > 1:
        why += (
            f" On average, over {'both' if len(overall.live) == 2 else f'all {len(overall.live)}'}:"
        )
    return Card(
        title=overall.title,
        tag=f"[{rule.category}]" if rule else "your rule" if own else "",
        summary=rule.summary if rule else "",
        verdict=overall.verdict,
        certain=overall.certain,
        advice=_advice(overall, findings.marks.notice),
        why=why,
        figures=_figures(overall) if overall.live else (),
        scenarios=[
            (verdict, each.scenario)
            for verdict in _ANSWERS
            for each in (overall.where(verdict) if many else ())
        ],
        points=list(_points(overall, findings)),
    )


def _advice(overall: Overall, notice: float) -> str:
    if _needs_care(overall):
        count, but = max(
            (len(_harsher(overall)), "is harder on the party"),
            (len(overall.where(Verdict.CHANGES_THE_GAME)), "changes the game"),
        )
        where = f"{count} of {len(overall.live)} scenarios"
        return f"Use it with care: it speeds play, but {but} in {where}."
    usual = overall.usual
    win, death = usual.effect("win").value, usual.effect("any_death").value
    rolls, rounds = usual.pace("rolls").value, usual.pace("rounds").value
    does = []
    if abs(win) >= notice:
        does.append(f"favours the {'party' if win > 0 else 'monsters'}")
    if abs(death) >= notice:
        does.append("is deadlier" if death > 0 else "is safer")
    if not does and usual.moved >= notice:
        does.append("moves the odds, now one way and now the other")
    match usual.verdict:
        case Verdict.WORTH_IT:
            return sentence(f"use it: {listed(['it speeds play', *does])}")
        case Verdict.CHANGES_THE_GAME:
            return sentence(f"resize your encounters if you use it: it {listed(does)}")
        case Verdict.MATTER_OF_TASTE:
            if death >= notice and rolls < 0 and rounds < 0:
                return sentence(f"your call: it shortens fights, but it {listed(does)}")
            felt = listed(does or ["shortens fights"])
            but = "play is no quicker" if does else "saves too few rolls to speed play"
            return sentence(f"your call: it {felt}, but {but}")
        case Verdict.NOT_WORTH_IT:
            cost = "it adds rolls" if usual.pace("rolls").low > 0 else "it saves little or nothing"
            return sentence(f"skip it: nobody would notice it in the odds, and {cost}")
        case Verdict.NEVER_COMES_UP:
            return "It makes no difference here."


def _figures(overall: Overall) -> list[tuple[str, str, str]]:
    added = f"({signed(overall.rolls_added, 1)} a fight)"
    return [
        ("Comes up in", percent(overall.fired.value, 0), "of fights"),
        ("Party wins", points(overall.effect("win").value), "points"),
        ("Someone dies", points(overall.effect("any_death").value), "points"),
        ("Dice rolls", change(overall.pace("rolls").value), added),
    ]


def _points(overall: Overall, findings: Findings) -> Iterator[tuple[str, str]]:
    if not overall.live:
        return
    for verdict, found in overall.exceptions.items():
        lead = f"{verdict.label} in {counted(len(found), 'scenario')}:"
        yield lead, _exception(found, findings.marks.notice)
    idle = overall.where(Verdict.NEVER_COMES_UP)
    if len(idle) > len(overall.live):
        yield f"Never comes up in {len(idle)}.", what_is_missing(idle[0].question)

    def where(each: Comparison) -> str:
        return f' in "{each.scenario}"' if len(overall.comparisons) > 1 else ""

    prices = [
        worth.in_brief + where(each)
        for each in overall.examples
        for worth in findings.worths
        if worth.comparison is each and worth.monsters and worth.monsters.surely_not_zero
    ]
    if prices:
        yield "In monsters:", f"It {listed(prices)}."
    for each in overall.examples:
        feeding = [p for p in findings.pairings if p.comparison is each and p.relation == "feeds"]
        if feeding:
            yield f"With other rules{where(each)}:", pairings_in_words(feeding, most=1)
            break
    shown = overall.typical
    if rulings := [each for each in findings.rulings if each.comparison is shown]:
        yield f"Ruled otherwise{where(shown)}:", rulings_in_words(rulings)


def _exception(found: Sequence[Comparison], notice: float) -> str:
    """What marks these scenarios out."""
    group = Overall(tuple(found))
    low, *_, high = sorted(2 * [party_level(each.question.on) for each in found])
    levels = f"level {low}" if low == high else f"levels {low} to {high}"
    odds = [
        f"{name} {points(group.effect(metric).value)} points"
        for metric, name in (("win", "wins"), ("any_death", "any death"))
        if abs(group.effect(metric).value) >= notice
    ]
    figures = ", ".join([*odds, more_or_fewer(group.pace("rolls").value, "rolls")])
    names = listed((f'"{each.scenario}"' for each in found), most=1)
    return f"{names} ({levels}; {figures})."
