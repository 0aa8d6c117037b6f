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
    any_of,
    bearing,
    bearing_of,
    direction_to,
    distance,
    foes_around,
    friends_around,
    in_sight,
    is_engaged,
    move_to,
    neighbour,
    next_to_foes,
    occupant,
    open_steps,
    step_x,
    step_y,
    touches,
)
from simulator.engine.gear import reach_of
from simulator.engine.native.language import apart, inline, kernel, lowest_bit, rare
from simulator.engine.order import add_place, drop_place, next_place
from simulator.engine.routes import ANY_DISTANCE, downhill, send_round, way_from
from simulator.engine.state import PACES_PER_SPACE, Combatant, Fight, Side
from simulator.engine.tactics.footwork import foe_faced
from simulator.engine.tactics.stalking import step_to_the_rear
from simulator.engine.tactics.stance import move_of, will_advance
from simulator.engine.tactics.targets import find_quarry, remoteness
from simulator.rulebook.rules import Rule

_SECOND_LOOK = 2
"""Steps. Having looked once, the blocked look again only for spaces this near."""


@inline
def move(fight: Fight) -> None:
    if next_place(fight, fight.to_move, 0) < len(fight.order):
        _move_those_called(fight)
        if len(fight.blocked):
            _find_ways_round(fight)


@apart
def _move_those_called(fight: Fight) -> None:
    fight.place = next_place(fight, fight.to_move, 0)
    while fight.place < len(fight.order) and not fight.over:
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
    # From behind a friend there is no better foe to be seen.
    screened = mover.quarry.able and _friend_in_the_way(fight, mover).side is mover.side
    if not screened or fight.immunity_known:
        find_quarry(fight, mover)
    if will_advance(fight, mover, mover.quarry):
        mover.advanced_in = fight.round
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
        if routed:
            direction = downhill(fight, detour, space, _path_luck(fight, mover))
        elif mover.group.thief and _stalk(fight, mover, x, y) != NO_DIRECTION:
            direction = _stalk(fight, mover, x, y)
        elif fight.field.inner_walls:
            direction = downhill(fight, way_from(fight, mover), space, _path_luck(fight, mover))
        else:
            direction = _straight_on(fight, mover, space, quarry.x - x, quarry.y - y)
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
def _path_luck(fight: Fight, mover: Combatant) -> int:
    return luck_of(fight, mover, Purpose.PATH, 2 + mover.steps_left)


@rare
def _stalk(fight: Fight, thief: Combatant, x: int, y: int) -> int:
    return step_to_the_rear(fight, thief, x, y, _path_luck(fight, thief))


@inline
def _straight_on(fight: Fight, mover: Combatant, space: int, dx: int, dy: int) -> int:
    """An open space next to a foe, or else one that is nearer the offset (dx, dy)."""
    steps = open_steps(fight, space)
    straight = bearing(dx, dy)
    if max(abs(dx), abs(dy)) <= 2:
        closing = steps & next_to_foes(fight, mover, space)
        if closing:
            return (
                straight
                if closing >> straight & 1
                else any_of(fight, closing, _path_luck(fight, mover))
            )
    if steps >> straight & 1:
        return straight
    if not (steps | steps << 8 | steps << 16) >> straight + 7 & 0b101:
        return NO_DIRECTION
    aside = (_path_luck(fight, mover) & 2) - 1
    chosen, best = NO_DIRECTION, remoteness(dx, dy)
    for _ in range(2):
        direction = straight + aside & 7
        away = remoteness(dx - step_x(direction), dy - step_y(direction))
        better = (away < best) & (steps >> direction & 1 != 0)
        chosen, best = (direction, away) if better else (chosen, best)
        aside = -aside
    return chosen


@inline
def _call_up_friends(fight: Fight, mover: Combatant, vacated: int) -> None:
    around = friends_around(fight, mover, vacated)
    while around:
        friend = occupant(fight, vacated, lowest_bit(around))
        around &= around - 1
        fight.to_move[friend.place >> 5] |= friend.blocked << (friend.place & 31)
        fight.place = min(fight.place, friend.place)
        friend.quarry = friend.quarry if friend.quarry.able else mover.quarry


@apart
def _find_ways_round(fight: Fight) -> None:
    arrivals, rings = -1, ANY_DISTANCE
    # Those who arrive take spaces that others were making for, and then the others look again.
    while arrivals != fight.arrivals and not fight.over:
        arrivals = fight.arrivals
        _route_the_blocked(fight, fight.party, rings)
        _route_the_blocked(fight, fight.monsters, rings)
        _move_those_called(fight)
        rings = _SECOND_LOOK
    for mover in fight.blocked:
        mover.blocked = mover.listed = False
    fight.blocked.clear()


@kernel
def _route_the_blocked(fight: Fight, side: Side, rings: int) -> None:
    count, anyone, far_and_wide = (
        0,
        fight.nobody,
        fight.field.inner_walls and not fight.field.in_line,
    )
    for mover in fight.blocked:
        mover.blocked &= mover.able and not is_engaged(fight, mover)
        if mover.blocked and mover.side is side and open_steps(fight, mover.space):
            count, anyone = count + 1, mover
            far_and_wide = far_and_wide or _is_behind_a_bystander(fight, mover)
    if count == 0:
        return
    side.detour.made_in = fight.round
    send_round(fight, anyone, count, rings, far_and_wide)
    for mover in fight.blocked:
        lost_the_way = mover.detouring and mover.routed_at != side.detour.base
        if mover.blocked and mover.side is side and lost_the_way:
            mover.detouring = False
            add_place(fight.to_move, mover.place)


@inline
def _is_behind_a_bystander(fight: Fight, mover: Combatant) -> bool:
    """A friend in its way who stands clear of the melee by choice, such as an archer."""
    friend = _friend_in_the_way(fight, mover)
    on_its_way = friend.listed or friend.jammed or friend.advanced_in == fight.round
    return friend.able and not on_its_way and not is_engaged(fight, friend)


@inline
def _friend_in_the_way(fight: Fight, mover: Combatant) -> Combatant:
    return occupant(fight, mover.space, bearing_of(mover, mover.quarry))
