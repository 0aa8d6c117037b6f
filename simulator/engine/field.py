"""Spaces, directions, and who stands next to whom.

Directions run clockwise from 0, which is up the map. A set of them is a mask of eight bits, and
each space keeps four: where the party stands next to it, where monsters do, where one may step (no
wall, nor a wall's corner), and where one may strike (no wall, nor a crack between two).
"""

from simulator.engine.native.language import inline, kernel, lowest_bit, rare
from simulator.engine.order import add_place
from simulator.engine.state import Combatant, Fight

EXITS_SHIFT, TOUCHES_SHIFT = 16, 24
NO_DIRECTION = 8
ALL_ROUND = 255


@inline
def step_x(direction: int) -> int:
    return (0b00_00_00_01_10_10_10_01 >> 2 * direction & 3) - 1


@inline
def step_y(direction: int) -> int:
    return step_x(direction + 6 & 7)


@inline
def bearing(dx: int, dy: int) -> int:
    """The nearest of the eight directions."""
    column = 1 + (2 * dx >= max(abs(dy), 1)) - (-2 * dx >= max(abs(dy), 1))
    row = 1 + (2 * dy >= max(abs(dx), 1)) - (-2 * dy >= max(abs(dx), 1))
    return 0x345_206_107 >> 4 * (3 * row + column) & 7


@inline
def direction_to(origin: Combatant, other: Combatant) -> int:
    return bearing(other.x - origin.x, other.y - origin.y)


@inline
def turn_between(first: int, second: int) -> int:
    """In eighths of a circle, from 0 to 4."""
    return min(first - second & 7, second - first & 7)


@inline
def distance(first: Combatant, second: Combatant) -> int:
    """In spaces."""
    return max(abs(first.x - second.x), abs(first.y - second.y))


@inline
def neighbour(fight: Fight, space: int, direction: int) -> int:
    return space + fight.field.offsets[direction]


@inline
def occupant(fight: Fight, space: int, direction: int) -> Combatant:
    return fight.combatants[fight.occupants[neighbour(fight, space, direction)]]


@inline
def exits(fight: Fight, space: int) -> int:
    return fight.field.spaces[space] >> EXITS_SHIFT & ALL_ROUND


@inline
def touches(fight: Fight, space: int) -> int:
    return fight.field.spaces[space] >> TOUCHES_SHIFT


@inline
def crowded(fight: Fight, space: int) -> int:
    masks = fight.field.spaces[space]
    return (masks | masks >> 8) & ALL_ROUND


@inline
def open_steps(fight: Fight, space: int) -> int:
    return exits(fight, space) & ~crowded(fight, space)


@inline
def friends_around(fight: Fight, combatant: Combatant, space: int) -> int:
    return fight.field.spaces[space] >> 8 * combatant.side.number & touches(fight, space)


@inline
def foes_around(fight: Fight, combatant: Combatant, space: int) -> int:
    return fight.field.spaces[space] >> 8 - 8 * combatant.side.number & touches(fight, space)


@inline
def is_engaged(fight: Fight, combatant: Combatant) -> bool:
    return foes_around(fight, combatant, combatant.space) != 0


@inline
def _tell_neighbours(fight: Fight, combatant: Combatant) -> None:
    """Flip this combatant's bit in the eight spaces round it."""
    spaces, space, stride = fight.field.spaces, combatant.space, fight.field.stride
    bit = 1 << 8 * combatant.side.number
    spaces[space - stride - 1] ^= bit << 3
    spaces[space - stride] ^= bit << 4
    spaces[space - stride + 1] ^= bit << 5
    spaces[space - 1] ^= bit << 2
    spaces[space + 1] ^= bit << 6
    spaces[space + stride - 1] ^= bit << 1
    spaces[space + stride] ^= bit
    spaces[space + stride + 1] ^= bit << 7


@inline
def occupy(fight: Fight, combatant: Combatant, x: int, y: int) -> None:
    combatant.x, combatant.y, combatant.space = x, y, y * fight.field.stride + x
    fight.occupants[combatant.space] = combatant.number
    _tell_neighbours(fight, combatant)


@inline
def vacate(fight: Fight, combatant: Combatant) -> None:
    fight.occupants[combatant.space] = 0
    _tell_neighbours(fight, combatant)
    if fight.jams:
        _end_jams(fight, combatant)


@rare
def _end_jams(fight: Fight, leaver: Combatant) -> None:
    around = friends_around(fight, leaver, leaver.space)
    while around:
        friend = occupant(fight, leaver.space, lowest_bit(around))
        around &= around - 1
        friend.jammed = False
        add_place(fight.awake, friend.place)


@kernel
def move_to(fight: Fight, combatant: Combatant, x: int, y: int) -> None:
    fight.stirred_in = fight.round
    if combatant.able:
        vacate(fight, combatant)
        occupy(fight, combatant, x, y)
    else:
        # It fell on this count, and is finishing its charge.
        combatant.x, combatant.y, combatant.space = x, y, y * fight.field.stride + x


@inline
def take_step(fight: Fight, combatant: Combatant, direction: int) -> None:
    move_to(fight, combatant, combatant.x + step_x(direction), combatant.y + step_y(direction))


@inline
def _along(offset: int, length: int, steps: int, lean: int) -> int:
    spaces = (2 * steps * abs(offset) + length - lean) // (2 * length)
    return spaces if offset > 0 else -spaces


@kernel
def line_step(dx: int, dy: int, nth: int, lean: int) -> int:
    """The direction of step `nth`, from 0, of a straight line through the offset (dx, dy).

    Where the line runs exactly between two spaces, `lean` (0 or 1) picks one.
    """
    length = max(abs(dx), abs(dy))
    return bearing(
        _along(dx, length, nth + 1, lean) - _along(dx, length, nth, lean),
        _along(dy, length, nth + 1, lean) - _along(dy, length, nth, lean),
    )


@inline
def in_sight(fight: Fight, first: Combatant, second: Combatant) -> bool:
    if not fight.field.inner_walls:
        return True
    return _line_is_clear(fight, first, second, 0) or _line_is_clear(fight, first, second, 1)


@rare
def _line_is_clear(fight: Fight, first: Combatant, second: Combatant, lean: int) -> bool:
    space = first.space
    for nth in range(distance(first, second)):
        direction = line_step(second.x - first.x, second.y - first.y, nth, lean)
        if not touches(fight, space) >> direction & 1:
            return False
        space = neighbour(fight, space, direction)
    return True
