"""The exact odds of a duel, as a Markov chain that shares nothing with the engine."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import chain, cycle

from icepool import Die, d6

READY, LOST, LOST_ON_THE_FLOOR, ON_THE_FLOOR = range(4)


@dataclass(frozen=True, eq=False)
class Duellist:
    hp: int
    needs: int = 10
    damage: Die = d6
    naturals: bool = False
    criticals: bool = False
    fumbles: bool = False
    falls: float = 0
    """The chance, after a fumble."""
    stands_as_lost_action: bool = False
    starts: int = READY


def duel(a, b, each_round="A B", opening=()):
    """The means of `win` (for A), `draw`, `rounds` and `attacks`.

    A round is written as its actions in order: "A B A". "AB" is both at once, and "A+2" adds to
    the damage. The `opening` rounds come first, and then `each_round` repeats: "A B / B".
    """
    odds = dict.fromkeys(("win", "draw", "rounds", "attacks"), 0.0)
    going = {(a.hp, b.hp, a.starts, b.starts): 1.0}
    for actions in chain(opening, cycle(each_round.split("/"))):
        if sum(going.values()) < 1e-9:
            break
        odds["rounds"] += sum(going.values())
        for action in actions.split():
            going = _after(action, a, b, going, odds)
    return odds


def _after(action, a, b, going, odds):
    who, _, extra = action.partition("+")
    after = defaultdict(float)
    for (hp_a, hp_b, state_a, state_b), chance in going.items():
        acting = (("A", state_a), ("B", state_b))
        odds["attacks"] += chance * sum(name in who and state == READY for name, state in acting)
        by_a = _act(a, state_a, state_b, int(extra or 0)) if "A" in who else [(0, state_a, 1)]
        by_b = _act(b, state_b, state_a, int(extra or 0)) if "B" in who else [(0, state_b, 1)]
        for to_b, next_a, p in by_a:
            for to_a, next_b, q in by_b:
                if to_b >= hp_b:
                    odds["draw" if to_a >= hp_a else "win"] += chance * p * q
                elif to_a < hp_a:
                    after[hp_a - to_a, hp_b - to_b, next_a, next_b] += chance * p * q
    return after


@cache
def _act(who, state, foes_state, extra):
    """Each (damage, next state, chance)."""
    if state != READY:
        stays_down = state == LOST_ON_THE_FLOOR and not who.stands_as_lost_action
        return [(0, ON_THE_FLOOR if stays_down else READY, 1)]
    bonus = 4 if foes_state in (LOST_ON_THE_FLOOR, ON_THE_FLOOR) else 0
    results = defaultdict(float)
    for face in range(1, 21):
        hits = face == 20 if who.naturals and face in (1, 20) else face + bonus >= who.needs
        if face == 1 and who.fumbles:
            results[0, LOST] += (1 - who.falls) / 20
            results[0, LOST_ON_THE_FLOOR] += who.falls / 20
        elif face == 20 and who.criticals:
            results[2 * who.damage.max_outcome() + extra, READY] += 1 / 20
        elif hits:
            for damage, ways in who.damage.items():
                results[max(1, damage + extra), READY] += ways / who.damage.denominator() / 20
        else:
            results[0, READY] += 1 / 20
    return [(damage, then, chance) for (damage, then), chance in results.items() if chance]
