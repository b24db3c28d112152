"""The steps that a player can answer out of turn: attack, ask and challenge."""

from __future__ import annotations

from collections.abc import Generator

from cardforge.model.play_words import EngineStat, Trigger
from cardforge.play.kits import TRADES, Op, PlayCard
from cardforge.play.legal import answer_moves, legal_moves
from cardforge.play.life import hurt
from cardforge.play.moves import PASS, Decision, Deed, Flow, Move, Question
from cardforge.play.open_state import Happened, PlaySeat
from cardforge.play.playing import discard, interrupt, note_stand_in, notice_discards, perform
from cardforge.play.running import fire, notice_empty_hand, run_ops, set_off
from cardforge.play.seat_effects import stat, used_stat
from cardforge.play.state import MatchState

_ATTACKED = str(Trigger.ATTACKED)
_MISSES_NEEDED = str(EngineStat.MISSES_NEEDED)
_YOU_BLOCK = str(Trigger.YOU_BLOCK)
_SHOT_STOPPED = str(Trigger.SHOT_STOPPED)


def attack(state: MatchState, op: Op, deed: Deed, target: PlaySeat) -> Flow:
    """Free blocks are tried first, and only while one is needed. Then the target is asked for cards."""
    attacker = deed.actor
    state.note(Happened.ATTACKED, attacker, target, deed.card, deed.clause.kit)
    if TRADES in target.clauses:
        yield from interrupt(state, target)
    needed = used_stat(state.open, attacker, _MISSES_NEEDED, None, deed.card, deed.played_as)
    for clause in target.clauses.get(_ATTACKED, ()):
        if isinstance(clause.times, str) and not stat(state.open, target, clause.times):
            continue
        if clause.is_about(deed.card, deed.played_as) and (needed > 0 or not clause.blocks):
            needed -= yield from set_off(state, target, clause, attacker, deed.card, needed if clause.blocks else 0)
    while needed > 0 and target.is_alive:
        moves = legal_moves(state, target, blocking=True)
        if not moves and not state.always_asks:
            break
        move = yield Decision(Question.BLOCK, target, [*moves, PASS], deed, op, needed)
        if move is PASS:
            break
        answer = yield from perform(state, target, move, attacker)
        needed -= answer.blocks
        yield from notice_empty_hand(state, target)
    if not target.is_alive:
        return
    if needed > 0:
        yield from hurt(state, op, deed, target)
        return
    state.note(Happened.BLOCKED, target, attacker, deed.card, deed.clause.kit)
    if _YOU_BLOCK in target.clauses:
        yield from fire(state, target, _YOU_BLOCK, attacker, deed.card, deed.played_as)
    if _SHOT_STOPPED in attacker.clauses:
        yield from fire(state, attacker, _SHOT_STOPPED, target, deed.card, deed.played_as)


def block(state: MatchState, op: Op, deed: Deed, target: PlaySeat) -> None:
    deed.blocks += 1


def ask(state: MatchState, op: Op, deed: Deed, target: PlaySeat) -> Flow:
    state.note(Happened.DEMANDED, deed.actor, target, deed.card, deed.clause.kit)
    from_hand: list[PlayCard] = []
    has_answered = yield from _answer(state, op, deed, target, from_hand)
    if has_answered:
        yield from notice_discards(state, target, tuple(from_hand))
        yield from notice_empty_hand(state, target)
    else:
        deed.them = target
        yield from run_ops(state, op.otherwise, deed, target)


def challenge(state: MatchState, op: Op, deed: Deed, target: PlaySeat) -> Flow:
    """Nobody draws for the cards that they give up until it is over."""
    state.note(Happened.DEMANDED, deed.actor, target, deed.card, deed.clause.kit)
    given_up: dict[PlaySeat, list[PlayCard]] = {target: [], deed.actor: []}
    asked, waiting = target, deed.actor
    while asked.is_alive and (yield from _answer(state, op, deed, asked, given_up[asked])):
        asked, waiting = waiting, asked
    deed.them = target
    yield from run_ops(state, op.otherwise, deed, asked)
    for seat, cards in given_up.items():
        yield from notice_discards(state, seat, tuple(cards))
    yield from notice_empty_hand(state, target)


def _answer(
    state: MatchState, op: Op, deed: Deed, seat: PlaySeat, from_hand: list[PlayCard]
) -> Generator[Decision, Move, bool]:
    """Whether the seat gives up a card. One that comes from the hand is added to `from_hand`."""
    moves = answer_moves(state, seat, op)
    if not moves and not state.always_asks:
        return False
    move = yield Decision(Question.ANSWER, seat, [*moves, PASS], deed, op)
    if move.card is None:
        return False
    if move.card not in seat.in_play:
        from_hand.append(move.card)
    if move.stand_in:
        note_stand_in(state, seat, move.stand_in)
    discard(state, seat, move.card)
    return True
