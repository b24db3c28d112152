"""The steps that a player can answer out of turn: attack, ask and challenge."""

from __future__ import annotations

from collections.abc import Generator

from cardforge.model.play_words import EngineStat, Trigger
from cardforge.play.compiled import TRADES, CompiledStep, PlayCard
from cardforge.play.legal import answer_moves, legal_moves
from cardforge.play.life import hurt
from cardforge.play.moves import PASS, Activation, Decision, Flow, Move, Question
from cardforge.play.open_state import Happened, PlaySeat
from cardforge.play.playing import discard, interrupt, note_stand_in, notice_discards, perform
from cardforge.play.running import fire, notice_empty_hand, run_steps, set_off
from cardforge.play.seat_effects import stat, used_stat
from cardforge.play.state import MatchState

_ATTACKED = str(Trigger.ATTACKED)
_MISSES_NEEDED = str(EngineStat.MISSES_NEEDED)
_YOU_BLOCK = str(Trigger.YOU_BLOCK)
_SHOT_STOPPED = str(Trigger.SHOT_STOPPED)


def attack(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> Flow:
    """Hurts the target, unless they block.

    Free blocks are tried first, and only while one is needed. Then the target is asked for cards.
    """
    attacker = activation.actor
    state.note(Happened.ATTACKED, attacker, target, activation.card, activation.effect.source)
    if TRADES in target.effects:
        yield from interrupt(state, target)
    needed = used_stat(state.open, attacker, _MISSES_NEEDED, None, activation.card, activation.played_as)
    for effect in target.effects.get(_ATTACKED, ()):
        if isinstance(effect.times, str) and not stat(state.open, target, effect.times):
            continue
        if effect.is_about(activation.card, activation.played_as) and (needed > 0 or not effect.blocks):
            needed -= yield from set_off(
                state, target, effect, attacker, activation.card, needed if effect.blocks else 0
            )
    while needed > 0 and target.is_alive:
        moves = legal_moves(state, target, blocking=True)
        if not moves and not state.always_asks:
            break
        move = yield Decision(Question.BLOCK, target, [*moves, PASS], activation, step, needed)
        if move is PASS:
            break
        answer = yield from perform(state, target, move, attacker)
        needed -= answer.blocks
        yield from notice_empty_hand(state, target)
    if not target.is_alive:
        return
    if needed > 0:
        yield from hurt(state, step, activation, target)
        return
    state.note(Happened.BLOCKED, target, attacker, activation.card, activation.effect.source)
    if _YOU_BLOCK in target.effects:
        yield from fire(state, target, _YOU_BLOCK, attacker, activation.card, activation.played_as)
    if _SHOT_STOPPED in attacker.effects:
        yield from fire(state, attacker, _SHOT_STOPPED, target, activation.card, activation.played_as)


def block(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> None:
    activation.blocks += 1


def ask(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> Flow:
    """The target gives up a card of the kind that is asked for, or suffers the steps under `else`."""
    state.note(Happened.DEMANDED, activation.actor, target, activation.card, activation.effect.source)
    from_hand: list[PlayCard] = []
    has_answered = yield from _answer(state, step, activation, target, from_hand)
    if has_answered:
        yield from notice_discards(state, target, tuple(from_hand))
        yield from notice_empty_hand(state, target)
    else:
        activation.them = target
        yield from run_steps(state, step.otherwise, activation, target)


def challenge(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> Flow:
    """The two give up cards in turn, and the first to stop suffers the steps under `else`.

    Nobody draws for the cards that they give up until it is over.
    """
    state.note(Happened.DEMANDED, activation.actor, target, activation.card, activation.effect.source)
    given_up: dict[PlaySeat, list[PlayCard]] = {target: [], activation.actor: []}
    asked, waiting = target, activation.actor
    while asked.is_alive and (yield from _answer(state, step, activation, asked, given_up[asked])):
        asked, waiting = waiting, asked
    activation.them = target
    yield from run_steps(state, step.otherwise, activation, asked)
    for seat, cards in given_up.items():
        yield from notice_discards(state, seat, tuple(cards))
    yield from notice_empty_hand(state, target)


def _answer(
    state: MatchState, step: CompiledStep, activation: Activation, seat: PlaySeat, from_hand: list[PlayCard]
) -> Generator[Decision, Move, bool]:
    """Whether the seat gives up a card. One that comes from the hand is added to `from_hand`."""
    moves = answer_moves(state, seat, step)
    if not moves and not state.always_asks:
        return False
    move = yield Decision(Question.ANSWER, seat, [*moves, PASS], activation, step)
    if move.card is None:
        return False
    if move.card not in seat.in_play:
        from_hand.append(move.card)
    if move.stand_in:
        note_stand_in(state, seat, move.stand_in)
    discard(state, seat, move.card)
    return True
