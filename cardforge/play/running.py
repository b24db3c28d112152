"""Runs the steps of an effect on their targets, and sets off the effects that wait for an event."""

from __future__ import annotations

from collections.abc import Generator, Iterable

from cardforge.model.abilities import Verb
from cardforge.model.effect_steps import CHOSEN, Whom
from cardforge.model.play_words import Trigger
from cardforge.play.kits import IMMUNITIES, Clause, KitKind, Op, OpVerb, PlayCard
from cardforge.play.moves import Decision, Deed, Flow, Move, Question
from cardforge.play.open_state import Happened, PlaySeat
from cardforge.play.reach import targets, unspared
from cardforge.play.seat_effects import applies_now, count_use, credit_stat, stat
from cardforge.play.state import Ending, MatchOver, MatchState

# Past either of these, the match is stopped as a loop.
MOST_STEPS_IN_A_TURN = 1000
DEEPEST_CHAIN = 20
_EMPTY_HAND = str(Trigger.EMPTY_HAND)
_UNSTATED = Whom.UNSTATED
_SHARE = OpVerb.SHARE


def run_ops(state: MatchState, ops: Iterable[Op], deed: Deed, subject: PlaySeat) -> Flow:
    """`subject` is whom a step without a target acts on."""
    for op in ops:
        state.steps_run += 1
        if state.steps_run > MOST_STEPS_IN_A_TURN:
            raise MatchOver(Ending.LOOP)
        if op.whom is _UNSTATED or op.does is _SHARE:
            affected = [subject]
        elif op is deed.clause.aim and deed.aimed_at is not None:
            deed.them, deed.aimed_at = deed.aimed_at, None
            affected = [deed.them]
        elif op.whom in CHOSEN:
            affected = yield from _picked_target(state, op, deed)
        else:
            affected = unspared(deed.actor, op, group(state, op.whom, deed))
        for target in affected:
            if target.is_alive and not (IMMUNITIES in target.clauses and _shrugs_off(state, target, op, deed)):
                flow = state.handlers[op.does](state, op, deed, target)
                if flow is not None:
                    yield from flow


def group(state: MatchState, whom: Whom, deed: Deed) -> list[PlaySeat]:
    """The seats that a target word means, clockwise from the player, where there is nothing to pick."""
    if whom is Whom.YOU:
        return [deed.actor]
    if whom is Whom.THEM or whom in CHOSEN:
        return [deed.them] if deed.them else []
    living = state.open.clockwise_from(deed.actor)
    if whom is Whom.OTHERS:
        return [seat for seat in living if seat.player is not deed.actor.player]
    if whom is Whom.WEAKEST:
        least = min(seat.life for seat in living)
        return [seat for seat in living if seat.life == least]
    return living


def _picked_target(state: MatchState, op: Op, deed: Deed) -> Generator[Decision, Move, list[PlaySeat]]:
    possible = targets(state.open, deed.actor, op, deed.card, deed.played_as) if deed.actor.is_alive else []
    if not possible:
        return []
    moves = [Move(clause=deed.clause, target=seat) for seat in possible]
    move = yield Decision(Question.TARGET, deed.actor, moves, deed, op)
    deed.them = move.target
    return group(state, Whom.THEM, deed)


def _shrugs_off(state: MatchState, target: PlaySeat, op: Op, deed: Deed) -> bool:
    """Whether the target is immune. Against an ability, it must be immune to every card that was paid."""
    is_by_rival = deed.actor.player is not target.player
    # A card in one's own play area can still harm its holder, if it is named.
    is_own_hazard = deed.clause.verb is Verb.WHEN and op.does in (OpVerb.LOSE_LIFE, OpVerb.SKIP_TURN)
    used = [(deed.card, deed.played_as)] if deed.card else [(card, card) for card in deed.paid]
    for immunity in target.clauses[IMMUNITIES]:
        applies = is_by_rival or (is_own_hazard and immunity.is_by_name)
        if (
            applies
            and used
            and all(immunity.is_about(*pair) for pair in used)
            and applies_now(state.open, target, immunity)
        ):
            count_use(state.open, target, immunity)
            state.note(Happened.IMMUNE, target, deed.actor, deed.card, immunity.kit)
            return True
    return False


def fire(
    state: MatchState,
    seat: PlaySeat,
    trigger: str,
    them: PlaySeat | None = None,
    card: PlayCard | None = None,
    played_as: PlayCard | None = None,
) -> Flow:
    """Sets off each of the seat's effects that waits for this event, about `card` played as `played_as`."""
    for clause in seat.clauses.get(trigger, ()):
        if clause.is_about(card, played_as):
            yield from set_off(state, seat, clause, them, card)


def set_off(
    state: MatchState,
    seat: PlaySeat,
    clause: Clause,
    them: PlaySeat | None = None,
    shown: PlayCard | None = None,
    blocks_needed: int = 0,
) -> Generator[Decision, Move, int]:
    """Runs one `when` effect as often as it goes off, or until it has blocked enough. Returns its blocks."""
    times = clause.times if isinstance(clause.times, int) else stat(state.open, seat, clause.times)
    blocks = 0
    for _ in range(times):
        if (
            not seat.is_alive
            or not applies_now(state.open, seat, clause)
            or (blocks_needed and blocks >= blocks_needed)
        ):
            break
        source = next((card for card in seat.in_play if card.kit is clause.kit), None)
        if source is None and clause.kit.kind is KitKind.PLAYING:
            break
        state.depth += 1
        if state.depth > DEEPEST_CHAIN:
            raise MatchOver(Ending.LOOP)
        count_use(state.open, seat, clause)
        if isinstance(clause.times, str):
            credit_stat(state.open, seat, clause.times)
        state.note(Happened.USED, seat, them, source, clause.kit)
        deed = Deed(seat, clause, source, source, them, shown=shown)
        yield from run_ops(state, clause.ops, deed, seat)
        blocks += deed.blocks
        state.depth -= 1
    return blocks


def fire_for_bystanders(
    state: MatchState, trigger: str, them: PlaySeat, card: PlayCard | None = None, played_as: PlayCard | None = None
) -> Flow:
    """Tells the others of something that `them` did or suffered. A covered character does not notice."""
    for seat in state.open.clockwise_from(them):
        if trigger in seat.clauses and seat is not them and seat.player.exposed is seat:
            yield from fire(state, seat, trigger, them, card, played_as)


def notice_empty_hand(state: MatchState, seat: PlaySeat) -> Flow:
    if _EMPTY_HAND in seat.clauses and not seat.player.hand_size and not seat.player.is_empty_hand_noticed:
        seat.player.is_empty_hand_noticed = True
        yield from fire(state, seat, _EMPTY_HAND)


def notice_empty_hands(state: MatchState) -> Flow:
    """It waits until a card is done with, so that a card which refills the hand itself sets nothing off."""
    for seat in state.open.ring:
        if _EMPTY_HAND in seat.clauses and seat.player.exposed is seat:
            yield from notice_empty_hand(state, seat)
