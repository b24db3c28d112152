"""The function behind each verb, and the steps that flip a card or change the turn."""

from __future__ import annotations

from collections.abc import Mapping

from cardforge.model.effect_steps import Whom
from cardforge.model.play_words import EngineStat
from cardforge.play import card_steps, contests, life
from cardforge.play.active_effects import refresh
from cardforge.play.kits import Op, OpVerb, every_op
from cardforge.play.moves import Decision, Deed, Flow, Move, Question
from cardforge.play.open_state import Happened, PlaySeat
from cardforge.play.running import run_ops
from cardforge.play.seat_effects import base_of, used_stat
from cardforge.play.state import MatchState, StepHandler

_SETBACKS = (OpVerb.LOSE_LIFE, OpVerb.LOSE_CARDS, OpVerb.LOSE_IN_PLAY, OpVerb.SKIP_TURN)


def _flip(state: MatchState, op: Op, deed: Deed, target: PlaySeat) -> Flow:
    """With no card left to turn, the condition is not met."""
    table = state.open
    usual = max(op.amount, base_of(table, target, EngineStat.CARDS_FLIPPED))
    turned = state.off_the_top(
        max(1, used_stat(table, target, EngineStat.CARDS_FLIPPED, usual, deed.card, deed.played_as))
    )
    deed.shown = turned[0] if turned else None
    table.discards += turned
    if len(turned) > 1:
        wants_match = not _is_setback(op.then)
        better_first = sorted(turned, key=lambda card: (card in op.cards) != wants_match)
        move = yield Decision(Question.FLIP, target, [Move(card) for card in better_first], deed, op)
        deed.shown = move.card
    state.note(Happened.FLIPPED, target, None, deed.shown, deed.clause.kit, int(deed.shown in op.cards))
    yield from _branch(state, op, deed, target)


def _is_setback(ops: tuple[Op, ...]) -> bool:
    return any(op.does in _SETBACKS and op.whom in (Whom.UNSTATED, Whom.YOU) for op in every_op(ops))


def _branch(state: MatchState, op: Op, deed: Deed, target: PlaySeat) -> Flow:
    return run_ops(state, op.then if deed.shown in op.cards else op.otherwise, deed, target)


def _copy(state: MatchState, op: Op, deed: Deed, target: PlaySeat) -> None:
    deed.actor.copied = target.character
    refresh(state, deed.actor)
    state.note(Happened.COPIED, deed.actor, target, None, target.character)


def _extra_draw(state: MatchState, op: Op, deed: Deed, target: PlaySeat) -> None:
    if target.player is state.open.on_turn:
        state.extra_draw += op.amount


def _skip_turn(state: MatchState, op: Op, deed: Deed, target: PlaySeat) -> None:
    state.held_back.append(target)


HANDLERS: Mapping[OpVerb, StepHandler] = {
    OpVerb.ATTACK: contests.attack,
    OpVerb.BLOCK: contests.block,
    OpVerb.ASK: contests.ask,
    OpVerb.CHALLENGE: contests.challenge,
    OpVerb.DRAW: card_steps.draw,
    OpVerb.HEAL: life.heal,
    OpVerb.LOSE_LIFE: life.hurt,
    OpVerb.LOSE_CARDS: card_steps.lose_cards,
    OpVerb.LOSE_IN_PLAY: card_steps.lose_cards,
    OpVerb.STEAL: card_steps.take,
    OpVerb.DESTROY: card_steps.take,
    OpVerb.GIVE: card_steps.give,
    OpVerb.SHARE: card_steps.share,
    OpVerb.LOOK: card_steps.look,
    OpVerb.FLIP: _flip,
    OpVerb.IF: _branch,
    OpVerb.PUT: card_steps.put,
    OpVerb.COPY: _copy,
    OpVerb.EXTRA_DRAW: _extra_draw,
    OpVerb.PASS_ON: card_steps.pass_on,
    OpVerb.DISCARD_THIS: card_steps.discard_this,
    OpVerb.SKIP_TURN: _skip_turn,
}
