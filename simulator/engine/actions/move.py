"""The move step.

Each mover, in count order, heads straight for its foe. One who is blocked tries again whenever a
friend makes room, and when all have had their turn it looks for a way round.
"""

from simulator.engine.actions.defend import let_ally_by, may_let_by
from simulator.engine.actions.maneuver import maneuver
from simulator.engine.dice import Purpose, luck_of
from simulator.engine.events import Event, came_up, note, uses
from simulator.engine.field import (
    NO_DIRECTION,
    direction_to,
    distance,
    foes_around,
    friends_around,
    in_sight,
    is_engaged,
    move_to,
    neighbour,
    occupant,
    open_steps,
    step_x,
    step_y,
    touches,
)
from simulator.engine.gear import reach_of
from simulator.engine.native.language import inline, kernel, lowest_bit, rare
from simulator.engine.order import add_place, drop_place, next_place
from simulator.engine.routes import downhill, send_round, way_from
from simulator.engine.state import PACES_PER_SPACE, Combatant, Fight, Side
from simulator.engine.tactics.footwork import foe_faced
from simulator.engine.tactics.stalking import step_to_the_rear
from simulator.engine.tactics.stance import move_of, will_advance
from simulator.engine.tactics.targets import find_quarry, remoteness
from simulator.engine.wounds import is_over
from simulator.rulebook.rules import Rule


@inline
def move(fight: Fight) -> None:
    for word in range(len(fight.order) // 32 + 1):
        fight.to_move[word] = fight.awake[word]
    _move_those_called(fight)
    if len(fight.blocked):
        _find_ways_round(fight)


@kernel
def _move_those_called(fight: Fight) -> None:
    fight.place = next_place(fight, fight.to_move, 0)
    while fight.place < len(fight.order) and not is_over(fight):
        mover = fight.order[fight.place]
        drop_place(fight.to_move, fight.place)
        if not mover.able:
            pass
        elif not is_engaged(fight, mover):
            if mover.acted_in != fight.round:
                _advance(fight, mover)
        elif mover.rules:
            _shift_in_melee(fight, mover)
        fight.place = next_place(fight, fight.to_move, fight.place)


@inline
def _shift_in_melee(fight: Fight, mover: Combatant) -> None:
    start = mover.space
    if uses(mover, Rule.MANEUVER):
        maneuver(fight, mover)
    if may_let_by(fight, mover) and mover.able and mover.space == start:
        let_ally_by(fight, mover)
    if mover.space != start:
        _call_up_friends(fight, mover, start)


@kernel
def _advance(fight: Fight, mover: Combatant) -> None:
    if mover.set_out_in != fight.round:
        _set_out(fight, mover)
    if mover.steps_left == 0:
        return
    start, steps = mover.space, _walk(fight, mover)
    if steps:
        mover.moved_in = fight.round
        if is_engaged(fight, mover):
            mover.steps_left, mover.detouring = 0, False
            fight.arrivals += 1
            if fight.facing_matters:
                mover.facing = direction_to(mover, foe_faced(fight, mover))
        if steps > 2 and move_of(mover) != mover.group.move:
            came_up(fight, Rule.HALF_ARMORED_MOVE)
        note(fight, Event.MOVES, mover, steps, foe_faced(fight, mover))
        _call_up_friends(fight, mover, start)
    mover.blocked = mover.steps_left > 0
    if mover.blocked and not mover.listed:
        mover.listed = True
        fight.blocked.append(mover)


@inline
def _set_out(fight: Fight, mover: Combatant) -> None:
    mover.steps_left = 0
    busy = mover.idle_in == fight.round or mover.stepped_in == fight.round
    mover.set_out_in = fight.round
    if busy or mover.prone or mover.waiting or _is_jammed(fight, mover):
        return
    if will_advance(fight, mover, find_quarry(fight, mover)):
        paces = move_of(mover) + mover.spare_paces
        mover.steps_left, mover.spare_paces = paces // PACES_PER_SPACE, paces % PACES_PER_SPACE
        if mover.steps_left == 0:
            fight.stirred_in = fight.round


@inline
def _is_jammed(fight: Fight, mover: Combatant) -> bool:
    """One with only friends and walls round it is passed over until one of them makes room."""
    packed = touches(fight, mover.space) == friends_around(fight, mover, mover.space)
    if packed and mover.armed and mover.group.only_fights_in_contact:
        mover.jammed = fight.jams = True
        mover.set_out_in -= 1
        drop_place(fight.awake, mover.place)
    return mover.jammed


@inline
def _walk(fight: Fight, mover: Combatant) -> int:
    """Take what steps it can. They are taken on paper, and the combatant is moved once."""
    x, y, space, steps = mover.x, mover.y, mover.space, 0
    quarry, detour = mover.quarry, mover.side.detour
    routed = mover.routed_at == detour.base and detour.made_in == fight.round
    if mover.detouring and not routed:
        return 0
    while mover.steps_left and not foes_around(fight, mover, space):
        luck = luck_of(fight, mover, Purpose.PATH, 2 + mover.steps_left)
        if routed:
            direction = downhill(fight, detour, space, luck)
        elif mover.group.thief and step_to_the_rear(fight, mover, x, y, luck) != NO_DIRECTION:
            direction = step_to_the_rear(fight, mover, x, y, luck)
        elif fight.field.inner_walls:
            direction = downhill(fight, way_from(fight, mover), space, luck)
        else:
            direction = _straight_on(fight, mover, space, quarry.x - x, quarry.y - y, luck)
        if direction == NO_DIRECTION:
            break
        x, y = x + step_x(direction), y + step_y(direction)
        space = neighbour(fight, space, direction)
        mover.facing, mover.detouring = direction, routed
        mover.steps_left -= 1
        steps += 1
        if reach_of(mover) == 2:
            move_to(fight, mover, x, y)
            if distance(mover, quarry) == 2 and in_sight(fight, mover, quarry):
                mover.steps_left, mover.detouring = 0, False
    if space != mover.space:
        move_to(fight, mover, x, y)
    return steps


@inline
def _straight_on(fight: Fight, mover: Combatant, space: int, dx: int, dy: int, luck: int) -> int:
    """An open space next to a foe, or else the one that is nearest the offset (dx, dy)."""
    chosen, best = NO_DIRECTION, remoteness(dx, dy) << 28
    around = open_steps(fight, space)
    while around:
        direction = lowest_bit(around)
        around &= around - 1
        away = remoteness(dx - step_x(direction), dy - step_y(direction))
        engages = foes_around(fight, mover, neighbour(fight, space, direction)) != 0
        merit = (away - (engages << 30) << 28) + (luck >> 7 * direction & 127)
        chosen, best = (direction if merit < best else chosen), min(merit, best)
    return chosen


@inline
def _call_up_friends(fight: Fight, mover: Combatant, vacated: int) -> None:
    around = friends_around(fight, mover, vacated)
    while around:
        friend = occupant(fight, vacated, lowest_bit(around))
        around &= around - 1
        if friend is not mover and (friend.blocked or friend.set_out_in != fight.round):
            add_place(fight.to_move, friend.place)
            fight.place = min(fight.place, friend.place)
            if not friend.quarry.able:
                friend.quarry = mover.quarry


@rare
def _find_ways_round(fight: Fight) -> None:
    arrivals = -1
    # Those who arrive take spaces that others were making for, and then the others look again.
    while arrivals != fight.arrivals and not is_over(fight):
        arrivals = fight.arrivals
        _route_the_blocked(fight, fight.party)
        _route_the_blocked(fight, fight.monsters)
        _move_those_called(fight)
    for mover in fight.blocked:
        mover.blocked = mover.listed = False
    fight.blocked.clear()


@kernel
def _route_the_blocked(fight: Fight, side: Side) -> None:
    count, anyone = 0, fight.nobody
    for mover in fight.blocked:
        mover.blocked &= mover.able and not is_engaged(fight, mover)
        if mover.blocked and mover.side is side:
            count, anyone = count + 1, mover
    if count == 0:
        return
    side.detour.made_in = fight.round
    send_round(fight, side, count, anyone)
    for mover in fight.blocked:
        lost_the_way = mover.detouring and mover.routed_at != side.detour.base
        if mover.blocked and mover.side is side and lost_the_way:
            mover.detouring = False
            add_place(fight.to_move, mover.place)
