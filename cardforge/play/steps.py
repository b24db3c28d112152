"""The function behind each verb, and the steps that flip a card or change the turn."""

from __future__ import annotations

from collections.abc import Mapping

from cardforge.model.effect_steps import Whom
from cardforge.model.play_words import EngineStat
from cardforge.play import card_steps, contests, life
from cardforge.play.active_effects import refresh
from cardforge.play.compiled import CompiledStep, StepAction, every_step
from cardforge.play.moves import Activation, Decision, Flow, Move, Question
from cardforge.play.open_state import Happened, PlaySeat
from cardforge.play.running import run_steps
from cardforge.play.seat_effects import base_of, used_stat
from cardforge.play.state import MatchState, StepHandler

_CARDS_FLIPPED = str(EngineStat.CARDS_FLIPPED)
_SETBACKS = (StepAction.LOSE_LIFE, StepAction.LOSE_CARDS, StepAction.LOSE_IN_PLAY, StepAction.SKIP_TURN)


def _flip(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> Flow:
    """Turns up the top card, and runs `then` or `else`. With no card left to turn, the condition is not met."""
    table = state.open
    usual = max(step.amount, base_of(table, target, _CARDS_FLIPPED))
    to_turn = used_stat(table, target, _CARDS_FLIPPED, usual, activation.card, activation.played_as)
    turned = state.off_the_top(max(1, to_turn))
    activation.shown = turned[0] if turned else None
    table.discards += turned
    if len(turned) > 1:
        wants_match = not _is_setback(step.then)
        better_first = sorted(turned, key=lambda card: (card in step.cards) != wants_match)
        move = yield Decision(Question.FLIP, target, [Move(card) for card in better_first], activation, step)
        activation.shown = move.card
    state.note(
        Happened.FLIPPED, target, None, activation.shown, activation.effect.source, int(activation.shown in step.cards)
    )
    yield from _branch(state, step, activation, target)


def _is_setback(steps: tuple[CompiledStep, ...]) -> bool:
    return any(step.does in _SETBACKS and step.whom in (Whom.UNSTATED, Whom.YOU) for step in every_step(steps))


def _branch(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> Flow:
    return run_steps(state, step.then if activation.shown in step.cards else step.otherwise, activation, target)


def _copy(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> None:
    activation.actor.copied = target.character
    refresh(state, activation.actor)
    state.note(Happened.COPIED, activation.actor, target, None, target.character)


def _extra_draw(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> None:
    if target.player is state.open.on_turn:
        state.extra_draw += step.amount


def _skip_turn(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> None:
    state.held_back.append(target)


HANDLERS: Mapping[StepAction, StepHandler] = {
    StepAction.ATTACK: contests.attack,
    StepAction.BLOCK: contests.block,
    StepAction.ASK: contests.ask,
    StepAction.CHALLENGE: contests.challenge,
    StepAction.DRAW: card_steps.draw,
    StepAction.HEAL: life.heal,
    StepAction.LOSE_LIFE: life.hurt,
    StepAction.LOSE_CARDS: card_steps.lose_cards,
    StepAction.LOSE_IN_PLAY: card_steps.lose_cards,
    StepAction.STEAL: card_steps.take,
    StepAction.DESTROY: card_steps.take,
    StepAction.GIVE: card_steps.give,
    StepAction.SHARE: card_steps.share,
    StepAction.LOOK: card_steps.look,
    StepAction.FLIP: _flip,
    StepAction.IF: _branch,
    StepAction.PUT: card_steps.put,
    StepAction.COPY: _copy,
    StepAction.EXTRA_DRAW: _extra_draw,
    StepAction.PASS_ON: card_steps.pass_on,
    StepAction.DISCARD_THIS: card_steps.discard_this,
    StepAction.SKIP_TURN: _skip_turn,
}
