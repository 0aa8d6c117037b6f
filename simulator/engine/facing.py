"""Which way a combatant faces, and what that gives away."""

from simulator.engine.dice import Purpose, luck_of
from simulator.engine.events import Event, note
from simulator.engine.field import direction_to, foes_around, turn_between
from simulator.engine.native.language import count_bits, inline, kernel
from simulator.engine.state import Combatant, Fight

_FLANKS_AND_REAR = 0b0111_1100
"""Directions at 90 degrees or more from direction 0."""


@inline
def flank_bonus(fight: Fight, defender: Combatant, attacker: Combatant) -> int:
    turn = turn_between(defender.facing, direction_to(defender, attacker))
    return (turn >= 2) + (turn >= fight.rulings.least_rear_turn)


@inline
def is_behind(fight: Fight, defender: Combatant, attacker: Combatant) -> bool:
    return flank_bonus(fight, defender, attacker) == 2


@inline
def given_away(fight: Fight, facing: int, foes: int) -> int:
    """The sum of the bonuses of foes in those directions."""
    seen = (foes | foes << 8) >> facing
    rear = 0b0001_0000 if fight.rulings.least_rear_turn == 4 else 0b0011_1000
    return count_bits(seen & _FLANKS_AND_REAR) + count_bits(seen & rear)


@kernel
def least_given_away(fight: Fight, foes: int) -> int:
    """The same, at the best of all facings."""
    least = given_away(fight, 0, foes)
    for facing in range(1, 8):
        least = min(least, given_away(fight, facing, foes))
    return least


@kernel
def turn_to(fight: Fight, combatant: Combatant, foe: Combatant) -> None:
    """Keep the foe in front, and give away as little as possible to the others."""
    foes = foes_around(fight, combatant, combatant.space)
    straight = best = direction_to(combatant, foe)
    least = given_away(fight, straight, foes)
    if least > 0:
        aside = 1 if luck_of(fight, combatant, Purpose.FACING, 0) & 1 else -1
        for _ in range(2):
            facing = straight + aside & 7
            if given_away(fight, facing, foes) < least:
                best, least = facing, given_away(fight, facing, foes)
            aside = -aside
    if given_away(fight, combatant.facing, foes) > least:
        note(fight, Event.TURNS, combatant)
    combatant.facing = best
