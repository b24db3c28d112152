"""Distance, range, and whom a step can be aimed at. It needs only what lies open."""

from __future__ import annotations

from cardforge.model.effect_steps import Whom
from cardforge.model.play_words import EngineStat, Exemption
from cardforge.play.compiled import IMMUNITIES, CompiledStep, PlayCard, StepAction
from cardforge.play.open_state import OpenState, PlaySeat
from cardforge.play.seat_effects import base_of, count_use, credit_stat, in_force, stat

# These are read for every legal move, and a plain name is much quicker than a member of an enumeration.
_YOU = Whom.YOU
_ANY = Whom.ANY
_IN_RANGE = Whom.IN_RANGE
_WITHIN = Whom.WITHIN
_PUT = StepAction.PUT
_COPY = StepAction.COPY
_HEAL = StepAction.HEAL
_DISTANCE = str(EngineStat.DISTANCE)
_SIGHT = str(EngineStat.SIGHT)
_GREATEST_DISTANCE = str(EngineStat.GREATEST_DISTANCE)
_RANGE = str(EngineStat.RANGE)
_UNARMED_RANGE = str(EngineStat.UNARMED_RANGE)
_NO_LOSS_IN_PLAY = str(Exemption.NO_LOSS_IN_PLAY)
_TAKING = frozenset({StepAction.STEAL, StepAction.DESTROY})
# The steps that not every seat within reach will do for.
_PARTICULAR = frozenset({*_TAKING, _PUT, _COPY})


def seats_apart(table: OpenState, one: PlaySeat, other: PlaySeat) -> int:
    """How many places apart two seats are, the shorter way round the living."""
    one_way = abs(other.ring_index - one.ring_index)
    other_way = len(table.ring) - one_way
    return one_way if one_way < other_way else other_way


def distance(
    table: OpenState, seat: PlaySeat, target: PlaySeat, card: PlayCard | None = None, played_as: PlayCard | None = None
) -> int:
    """How far `seat` counts another living seat to be, when it plays `card` as `played_as`."""
    counted = seats_apart(table, seat, target)
    if _DISTANCE in target.effects:
        counted += stat(table, target, _DISTANCE, None, card, played_as) - base_of(table, target, _DISTANCE)
    if _SIGHT in seat.effects:
        counted -= stat(table, seat, _SIGHT, None, card, played_as)
    if _GREATEST_DISTANCE in seat.effects:
        counted = min(counted, stat(table, seat, _GREATEST_DISTANCE, None, card, played_as))
    return counted if counted > 1 else 1


def range_of(table: OpenState, seat: PlaySeat, card: PlayCard | None = None, played_as: PlayCard | None = None) -> int:
    """How far `in range` goes."""
    unarmed = stat(table, seat, _UNARMED_RANGE, None, card, played_as)
    return stat(table, seat, _RANGE, unarmed, card, played_as) if _RANGE in seat.effects else unarmed


def targets(
    table: OpenState,
    seat: PlaySeat,
    step: CompiledStep,
    card: PlayCard | None = None,
    played_as: PlayCard | None = None,
) -> list[PlaySeat]:
    """The seats that a step may be aimed at, clockwise, with the player's own last, or first if it heals."""
    whom, does = step.whom, step.does
    if whom is _IN_RANGE or whom is _WITHIN:
        reached = seat.reached.get(step.distance)
        if reached is None:
            reached = _within(table, seat, step.distance, card, played_as)
        if whom is _WITHIN and does in _TAKING:
            reached = [*reached, seat]
    elif whom is _YOU:
        reached = [seat] if len(seat.player.seats) == 1 else _own_seats(seat)
    else:
        reached = table.others_from(seat)
        if whom is _ANY:
            reached.insert(0 if does is _HEAL else len(reached), seat)
    if step.spared_roles or step.spares_you:
        reached = unspared(seat, step, reached)
    if does not in _PARTICULAR:
        return reached
    return _suitable(table, seat, step, card, reached)


def _suitable(
    table: OpenState, seat: PlaySeat, step: CompiledStep, card: PlayCard | None, reached: list[PlaySeat]
) -> list[PlaySeat]:
    """Those of the seats that have room for the card, an ability to copy, or a card to take."""
    suitable = []
    for other in reached:
        if step.does is _PUT:
            suits = card is None or can_hold(other, card)
        elif step.does is _COPY:
            suits = other.character is not None
        else:
            suits = has_hand_to_take(seat, other, step) or bool(takeable(table, seat, other, step))
        if suits:
            suitable.append(other)
    return suitable


def _own_seats(seat: PlaySeat) -> list[PlaySeat]:
    """The player's living seats, this one first. A card that is laid down can go on any of one's own characters."""
    return [seat, *(own for own in seat.player.seats if own.is_alive and own is not seat)]


def unspared(seat: PlaySeat, step: CompiledStep, seats: list[PlaySeat]) -> list[PlaySeat]:
    """Those of the seats that the step's `except` does not name."""
    yourself = seat if step.spares_you else None
    left = []
    for other in seats:
        if other is not yourself and other.player.shown_role not in step.spared_roles:
            left.append(other)
    return left


def _within(
    table: OpenState, seat: PlaySeat, furthest: int, card: PlayCard | None, played_as: PlayCard | None
) -> list[PlaySeat]:
    """The others within that distance, or with 0 in range. The list is shared, so it must not be changed."""
    limit = furthest or range_of(table, seat, card, played_as)
    reached = []
    for other in table.others_from(seat):
        if distance(table, seat, other, card, played_as) <= limit:
            reached.append(other)
    if table.is_reach_steady:
        seat.reached[furthest] = reached
    return reached


def can_hold(seat: PlaySeat, card: PlayCard) -> bool:
    """Whether the card can be put in front of the seat. No seat has two cards of one name in play."""
    return card.namesakes.isdisjoint(seat.in_play)


def has_hand_to_take(seat: PlaySeat, target: PlaySeat, step: CompiledStep) -> bool:
    return step.zone != "in play" and target.player.hand_size > 0 and target.player is not seat.player


def takeable(table: OpenState, seat: PlaySeat, target: PlaySeat, step: CompiledStep | None = None) -> list[PlayCard]:
    """The target's cards in play that `seat` may steal or destroy."""
    if step is not None and step.zone == "hand":
        return []
    if _NO_LOSS_IN_PLAY in target.effects and target.player is not seat.player:
        return _unprotected(table, target)
    return target.in_play


def _unprotected(table: OpenState, seat: PlaySeat) -> list[PlayCard]:
    return [card for card in seat.in_play if not in_force(table, seat, _NO_LOSS_IN_PLAY, card, card)]


def credit_reach(
    table: OpenState,
    seat: PlaySeat,
    target: PlaySeat,
    step: CompiledStep,
    card: PlayCard | None,
    played_as: PlayCard | None,
) -> None:
    """Counts a use of the effects without which the target would have been too far."""
    if _SIGHT not in seat.effects and _RANGE not in seat.effects and _UNARMED_RANGE not in seat.effects:
        return
    if _DISTANCE not in target.effects and seats_apart(table, seat, target) == 1:
        return
    unaided = step.distance or base_of(table, seat, _UNARMED_RANGE)
    furthest = step.distance or range_of(table, seat, card, played_as)
    counted = distance(table, seat, target, card, played_as)
    if _SIGHT in seat.effects:
        hindrance = stat(table, target, _DISTANCE, None, card, played_as) - base_of(table, target, _DISTANCE)
        if seats_apart(table, seat, target) + hindrance > furthest:
            credit_stat(table, seat, _SIGHT, None, card, played_as)
    if counted > unaided:
        credit_stat(table, seat, _RANGE if _RANGE in seat.effects else _UNARMED_RANGE, None, card, played_as)


def credit_immunities(table: OpenState, seat: PlaySeat, target: PlaySeat, step: CompiledStep, card: PlayCard) -> None:
    """Counts a use of each immunity that made a player no target for this card. Nobody aims at one who has it."""
    for other in targets(table, seat, step, card, card):
        if other is not target and other.player is not seat.player:
            immunity = in_force(table, other, IMMUNITIES, card, card)
            if immunity and not immunity.limit:
                count_use(table, other, immunity)


def credit_distances(table: OpenState, seat: PlaySeat) -> None:
    """Counts a use of each effect that keeps a rival out of this seat's range."""
    for other in table.ring:
        if _DISTANCE in other.effects and other.player is not seat.player and other not in seat.reached.get(0, ()):
            furthest = range_of(table, seat)
            if seats_apart(table, seat, other) - stat(table, seat, _SIGHT) <= furthest < distance(table, seat, other):
                credit_stat(table, other, _DISTANCE)
