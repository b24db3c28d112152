"""Runs the steps of an effect on their targets, and sets off the effects that wait for an event."""

from __future__ import annotations

from collections.abc import Generator, Iterable

from cardforge.model.abilities import Verb
from cardforge.model.effect_steps import CHOSEN, Whom
from cardforge.model.play_words import Trigger
from cardforge.play.compiled import IMMUNITIES, BehaviourKind, CompiledEffect, CompiledStep, PlayCard, StepAction
from cardforge.play.moves import Activation, Decision, Flow, Move, Question
from cardforge.play.open_state import Happened, PlaySeat
from cardforge.play.reach import targets, unspared
from cardforge.play.seat_effects import applies_now, count_use, credit_stat, stat
from cardforge.play.state import Ending, MatchOver, MatchState

# Past either of these, the match is stopped as a loop.
MOST_STEPS_IN_A_TURN = 1000
DEEPEST_CHAIN = 20
_EMPTY_HAND = str(Trigger.EMPTY_HAND)
_UNSTATED = Whom.UNSTATED
_SHARE = StepAction.SHARE


def run_steps(state: MatchState, steps: Iterable[CompiledStep], activation: Activation, subject: PlaySeat) -> Flow:
    """Runs each step on each of its targets. `subject` is whom a step without a target acts on."""
    for step in steps:
        state.steps_run += 1
        if state.steps_run > MOST_STEPS_IN_A_TURN:
            raise MatchOver(Ending.LOOP)
        if step.whom is _UNSTATED or step.does is _SHARE:
            affected = [subject]
        elif step is activation.effect.aim and activation.aimed_at is not None:
            activation.them, activation.aimed_at = activation.aimed_at, None
            affected = [activation.them]
        elif step.whom in CHOSEN:
            affected = yield from _picked_target(state, step, activation)
        else:
            affected = unspared(activation.actor, step, group(state, step.whom, activation))
        for target in affected:
            if target.is_alive and not (IMMUNITIES in target.effects and _shrugs_off(state, target, step, activation)):
                flow = state.handlers[step.does](state, step, activation, target)
                if flow is not None:
                    yield from flow


def group(state: MatchState, whom: Whom, activation: Activation) -> list[PlaySeat]:
    """The seats that a target word means, clockwise from the player, where there is nothing to pick."""
    if whom is Whom.YOU:
        return [activation.actor]
    if whom is Whom.THEM or whom in CHOSEN:
        return [activation.them] if activation.them else []
    living = state.open.clockwise_from(activation.actor)
    if whom is Whom.OTHERS:
        return [seat for seat in living if seat.player is not activation.actor.player]
    if whom is Whom.WEAKEST:
        least = min(seat.life for seat in living)
        return [seat for seat in living if seat.life == least]
    return living


def _picked_target(
    state: MatchState, step: CompiledStep, activation: Activation
) -> Generator[Decision, Move, list[PlaySeat]]:
    if not activation.actor.is_alive:
        return []
    possible = targets(state.open, activation.actor, step, activation.card, activation.played_as)
    if not possible:
        return []
    moves = [Move(effect=activation.effect, target=seat) for seat in possible]
    move = yield Decision(Question.TARGET, activation.actor, moves, activation, step)
    activation.them = move.target
    return group(state, Whom.THEM, activation)


def _shrugs_off(state: MatchState, target: PlaySeat, step: CompiledStep, activation: Activation) -> bool:
    """Whether the target is immune. Against an ability, it must be immune to every card that was paid."""
    is_by_rival = activation.actor.player is not target.player
    # A card in one's own play area can still harm its holder, if it is named.
    is_own_hazard = activation.effect.verb is Verb.WHEN and step.does in (StepAction.LOSE_LIFE, StepAction.SKIP_TURN)
    used = [(activation.card, activation.played_as)] if activation.card else [(card, card) for card in activation.paid]
    if not used:
        return False
    for immunity in target.effects[IMMUNITIES]:
        applies = is_by_rival or (is_own_hazard and immunity.is_by_name)
        covers_all = applies and all(immunity.is_about(card, played_as) for card, played_as in used)
        if covers_all and applies_now(state.open, target, immunity):
            count_use(state.open, target, immunity)
            state.note(Happened.IMMUNE, target, activation.actor, activation.card, immunity.source)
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
    for effect in seat.effects.get(trigger, ()):
        if effect.is_about(card, played_as):
            yield from set_off(state, seat, effect, them, card)


def set_off(
    state: MatchState,
    seat: PlaySeat,
    effect: CompiledEffect,
    them: PlaySeat | None = None,
    shown: PlayCard | None = None,
    blocks_needed: int = 0,
) -> Generator[Decision, Move, int]:
    """Runs one `when` effect as often as it goes off, or until it has blocked enough. Returns its blocks."""
    times = effect.times if isinstance(effect.times, int) else stat(state.open, seat, effect.times)
    blocks = 0
    for _ in range(times):
        has_blocked_enough = 0 < blocks_needed <= blocks
        if has_blocked_enough or not seat.is_alive or not applies_now(state.open, seat, effect):
            break
        in_play = _card_with(seat, effect)
        if in_play is None and effect.source.kind is BehaviourKind.PLAYING:
            break
        state.depth += 1
        if state.depth > DEEPEST_CHAIN:
            raise MatchOver(Ending.LOOP)
        count_use(state.open, seat, effect)
        if isinstance(effect.times, str):
            credit_stat(state.open, seat, effect.times)
        state.note(Happened.USED, seat, them, in_play, effect.source)
        activation = Activation(seat, effect, in_play, in_play, them, shown=shown)
        yield from run_steps(state, effect.steps, activation, seat)
        blocks += activation.blocks
        state.depth -= 1
    return blocks


def _card_with(seat: PlaySeat, effect: CompiledEffect) -> PlayCard | None:
    """The seat's card in play that has the effect."""
    for card in seat.in_play:
        if card.behaviour is effect.source:
            return card
    return None


def fire_for_bystanders(
    state: MatchState, trigger: str, them: PlaySeat, card: PlayCard | None = None, played_as: PlayCard | None = None
) -> Flow:
    """Tells the others of something that `them` did or suffered. A covered character does not notice."""
    for seat in state.open.clockwise_from(them):
        if trigger in seat.effects and seat is not them and seat.player.exposed is seat:
            yield from fire(state, seat, trigger, them, card, played_as)


def notice_empty_hand(state: MatchState, seat: PlaySeat) -> Flow:
    """Sets off the seat's `empty hand` effects, once each time that its hand runs out."""
    if _EMPTY_HAND in seat.effects and not seat.player.hand_size and not seat.player.is_empty_hand_noticed:
        seat.player.is_empty_hand_noticed = True
        yield from fire(state, seat, _EMPTY_HAND)


def notice_empty_hands(state: MatchState) -> Flow:
    """Sets off everyone's `empty hand` effects.

    Call it once a card is done with, so that a card which refills the hand itself sets nothing off.
    """
    for seat in state.open.ring:
        if _EMPTY_HAND in seat.effects and not seat.player.hand_size and seat.player.exposed is seat:
            yield from notice_empty_hand(state, seat)
