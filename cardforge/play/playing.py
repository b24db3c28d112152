"""Plays a card or makes a trade: its cost, its steps, and the effects that it sets off."""

from __future__ import annotations

from collections.abc import Generator

from cardforge.model.abilities import Verb
from cardforge.model.effect_steps import Whom
from cardforge.model.play_words import EngineStat, Trigger
from cardforge.play.active_effects import take_away
from cardforge.play.compiled import IMMUNITIES, TRADES, CompiledEffect, PlayCard
from cardforge.play.legal import interrupt_moves, payable, price
from cardforge.play.moves import PASS, Activation, Decision, Flow, Move, Question
from cardforge.play.open_state import Happened, PlaySeat
from cardforge.play.reach import credit_immunities, credit_reach
from cardforge.play.running import fire, fire_for_bystanders, notice_empty_hands, run_steps
from cardforge.play.seat_effects import count_use, credit_stat, is_useless
from cardforge.play.state import MatchState

_PLAYED = Happened.PLAYED
_DISCARDED = Happened.DISCARDED
_PLAY = str(Trigger.PLAY)
_LOSE_CARDS = str(Trigger.LOSE_CARDS)
_ANOTHER_PLAYS = str(Trigger.ANOTHER_PLAYS)
_AT_A_DISTANCE = frozenset({Whom.IN_RANGE, Whom.WITHIN})


def perform(
    state: MatchState, seat: PlaySeat, move: Move, against: PlaySeat | None = None
) -> Generator[Decision, Move, Activation]:
    """Carries out a move that has an effect. `against` is the player whom it answers."""
    table, effect, card, target = state.open, move.effect, move.card, move.target
    assert effect is not None
    played_as = move.stand_in.stands_for if move.stand_in else card
    activation = Activation(seat, effect, card, played_as, target or against, target)
    is_from_hand = card is not None and card not in seat.in_play
    count_use(table, seat, effect)
    if target is not None and effect.aim is not None and effect.aim.whom in _AT_A_DISTANCE:
        credit_reach(table, seat, target, effect.aim, card, played_as)
    if IMMUNITIES in state.ruleset.keys and card is not None and target is not None and effect.aim is not None:
        credit_immunities(table, seat, target, effect.aim, card)
    if card is None:
        state.note(Happened.USED, seat, target, None, effect.source)
    else:
        if move.stand_in:
            note_stand_in(state, seat, move.stand_in)
        if is_from_hand:
            state.take_from_hand(seat, card)
        else:
            take_away(state, seat, card)
        destination = table.laid_out if effect.puts else table.discards
        destination.append(card)
        state.note(_PLAYED, seat, target, card, effect.source)
        if seat.player is table.on_turn:
            state.played.append(activation)
    if effect.has_a_cost:
        yield from _pay(state, activation)
    if not (effect.unless and is_useless(table, seat, effect)):
        yield from run_steps(state, effect.steps, activation, seat)
    if effect.puts and card in table.laid_out:
        # Its target was immune.
        table.laid_out.remove(card)
        table.discards.append(card)
    if activation.paid:
        yield from notice_discards(state, seat, activation.paid)
    if is_from_hand and _PLAY in seat.effects:
        yield from fire(state, seat, _PLAY, activation.them, card, played_as)
    if card is not None and _ANOTHER_PLAYS in state.ruleset.keys:
        yield from fire_for_bystanders(state, _ANOTHER_PLAYS, seat, card, played_as)
    return activation


def interrupt(state: MatchState, seat: PlaySeat) -> Flow:
    """Offers the seat its trades in another's turn: between cards, before it blocks, and after it is hurt."""
    if seat.player is state.open.on_turn or state.is_interrupted:
        return
    state.is_interrupted = True
    while seat.is_alive and TRADES in seat.effects:
        moves = interrupt_moves(state, seat)
        if not moves:
            break
        move = yield Decision(Question.INTERRUPT, seat, [*moves, PASS])
        if move is PASS:
            break
        yield from perform(state, seat, move)
        yield from notice_empty_hands(state)
    state.is_interrupted = False


def note_stand_in(state: MatchState, seat: PlaySeat, stand_in: CompiledEffect) -> None:
    count_use(state.open, seat, stand_in)
    state.note(Happened.USED, seat, None, None, stand_in.source)


def discard(state: MatchState, seat: PlaySeat, card: PlayCard) -> None:
    """Discards one of the seat's own cards, from the hand or in play."""
    take_away(state, seat, card)
    state.open.discards.append(card)
    state.note(_DISCARDED, seat, None, card)


def notice_discards(state: MatchState, seat: PlaySeat, cards: tuple[PlayCard, ...]) -> Flow:
    """Sets off `lose cards` for hand cards that were given up by choice."""
    if _LOSE_CARDS in seat.effects:
        for card in cards:
            yield from fire(state, seat, _LOSE_CARDS, None, card, card)


def _pay(state: MatchState, activation: Activation) -> Flow:
    seat, effect = activation.actor, activation.effect
    cards = price(state, seat, effect, activation.card, activation.played_as)
    if effect.verb is Verb.PLAY and cards != effect.cost_cards:
        credit_stat(state.open, seat, EngineStat.EXTRA_COST, effect.cost_cards, activation.card, activation.played_as)
    for still_owed in range(cards, 0, -1):
        moves = [Move(card) for card in payable(state, seat, effect)]
        if not moves:
            break
        move = yield Decision(Question.PAY, seat, moves, activation, needed=still_owed)
        assert move.card is not None
        discard(state, seat, move.card)
        activation.paid += (move.card,)
    if effect.cost_life:
        seat.life -= effect.cost_life
        state.note(Happened.HURT, None, seat, activation.card, effect.source, effect.cost_life)
        for _ in range(effect.cost_life):
            yield from fire(state, seat, Trigger.LOSE_LIFE)
