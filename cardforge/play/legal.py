"""The legal moves with cards and abilities."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.model.abilities import Verb
from cardforge.model.play_words import EngineStat, Exemption
from cardforge.play.compiled import STAND_INS, TRADES, CompiledEffect, CompiledStep, PlayCard
from cardforge.play.moves import Move
from cardforge.play.open_state import PlaySeat
from cardforge.play.reach import targets
from cardforge.play.seat_effects import applies_now, in_force, is_available, is_useless, stat
from cardforge.play.state import MatchState

_NO_PLAYING = str(Exemption.NO_PLAYING)


def legal_moves(state: MatchState, seat: PlaySeat, blocking: bool) -> list[Move]:
    """The moves that block, or those that do not. Cards as themselves come first, then stand-ins, then trades."""
    moves: list[Move] = []
    is_hindered = seat.cancels or _NO_PLAYING in seat.effects
    # Whether the `limit` and `during` of a way to play allow it. That is the same for every copy of the card.
    availability: dict[CompiledEffect, bool] = {}
    for card in state.hands[seat.player.index]:
        for effect in card.from_hand:
            if effect.blocks is not blocking:
                continue
            if effect.is_limited:
                if effect not in availability:
                    availability[effect] = is_available(state.open, seat, effect)
                if not availability[effect]:
                    continue
            if is_hindered or effect.has_a_cost:
                _add(state, seat, effect, card, None, moves)
            elif effect.aim is None:
                moves.append(Move(card, effect))
            else:
                for target in targets(state.open, seat, effect.aim, card, card):
                    moves.append(Move(card, effect, target))
    for card in seat.in_play:
        for effect in card.from_table:
            if effect.blocks is blocking and _is_ready(state, seat, card):
                _add(state, seat, effect, card, None, moves)
    if STAND_INS in seat.effects:
        for card, stand_in in _stand_ins(state, seat):
            assert stand_in.stands_for is not None
            for effect in stand_in.stands_for.from_table:
                if effect.blocks is blocking:
                    _add(state, seat, effect, card, stand_in, moves)
    if TRADES in seat.effects:
        for effect in seat.effects[TRADES]:
            if effect.blocks is blocking:
                _add_trade(state, seat, effect, moves)
    return moves


def save_moves(state: MatchState, seat: PlaySeat) -> list[Move]:
    """What can undo a fatal hit. A covered character has only its own abilities, as cards serve the exposed one."""
    is_exposed = seat.player.exposed is seat

    def saves(effect: CompiledEffect) -> bool:
        return effect.saves and (is_exposed or effect.verb is Verb.PAY) and not is_useless(state.open, seat, effect)

    moves = legal_moves(state, seat, blocking=False)
    return [move for move in moves if move.effect and saves(move.effect) and move.target in (None, seat)]


def interrupt_moves(state: MatchState, seat: PlaySeat) -> list[Move]:
    """The trades that can be made in another's turn. Healing is left out when there is nothing to heal."""
    moves: list[Move] = []
    for effect in seat.effects[TRADES]:
        if not (effect.blocks or (effect.only_heals_its_player and seat.life == seat.max_life)):
            _add_trade(state, seat, effect, moves)
    return moves


def answer_moves(state: MatchState, seat: PlaySeat, step: CompiledStep) -> list[Move]:
    """The cards that the seat can give up to an `ask` or a `challenge`."""
    moves = []
    for card in state.hand_of(seat) + _stored(state, seat):
        if card in step.cards:
            moves.append(Move(card))
    if STAND_INS in seat.effects:
        for card, stand_in in _stand_ins(state, seat):
            if stand_in.stands_for in step.cards and card not in step.cards:
                moves.append(Move(card, stand_in=stand_in))
    if seat.cancels:
        return [move for move in moves if not _is_cancelled(seat, move.card, move.stand_in)]
    return moves


def payable(
    state: MatchState, seat: PlaySeat, effect: CompiledEffect, played: PlayCard | None = None
) -> list[PlayCard]:
    """The hand cards that can go towards the cost."""
    allowed = effect.cards
    return [card for card in state.hand_of(seat) if card is not played and (allowed is None or card in allowed)]


def price(
    state: MatchState, seat: PlaySeat, effect: CompiledEffect, card: PlayCard | None, played_as: PlayCard | None
) -> int:
    """How many hand cards it costs."""
    if effect.verb is not Verb.PLAY or not effect.cost_cards:
        return effect.cost_cards
    return max(0, stat(state.open, seat, EngineStat.EXTRA_COST, effect.cost_cards, card, played_as))


def _is_ready(state: MatchState, seat: PlaySeat, card: PlayCard) -> bool:
    """Whether a card in play can be used: it was laid before this turn, and is not switched off."""
    return card not in state.open.laid_this_turn and card not in seat.switched_off


def _is_cancelled(seat: PlaySeat, card: PlayCard | None, stand_in: CompiledEffect | None) -> bool:
    """Whether another player has switched the card off. One that stands in for another goes by that one's name."""
    if stand_in:
        return any(cancel.is_by_name and cancel.is_about(card, stand_in.stands_for) for cancel in seat.cancels)
    return card is not None and any(cancel.is_about(card, card) for cancel in seat.cancels)


def _stored(state: MatchState, seat: PlaySeat) -> list[PlayCard]:
    """The cards in play that can be used now, as if from the hand."""
    stored = []
    for card in seat.in_play:
        if card.from_table and _is_ready(state, seat, card):
            stored.append(card)
    return stored


def _stand_ins(state: MatchState, seat: PlaySeat) -> Iterator[tuple[PlayCard, CompiledEffect]]:
    """Each card that can be played as another, with the ability that allows it. A stored card has to be named."""
    for stand_in in seat.effects.get(STAND_INS, ()):
        if stand_in.stands_for and applies_now(state.open, seat, stand_in):
            stored = _stored(state, seat) if stand_in.is_by_name else []
            for card in state.hand_of(seat) + stored:
                if stand_in.is_about(card, card) and card.behaviour is not stand_in.stands_for.behaviour:
                    yield card, stand_in


def _add_trade(state: MatchState, seat: PlaySeat, effect: CompiledEffect, moves: list[Move]) -> None:
    if seat.player.hand_size >= effect.cost_cards and not is_useless(state.open, seat, effect):
        _add(state, seat, effect, None, None, moves)


def _add(
    state: MatchState,
    seat: PlaySeat,
    effect: CompiledEffect,
    card: PlayCard | None,
    stand_in: CompiledEffect | None,
    moves: list[Move],
) -> None:
    """Adds a move for each target, if the rules allow the play and its cost can be met."""
    played_as = stand_in.stands_for if stand_in else card
    if effect.is_limited and not is_available(state.open, seat, effect):
        return
    if effect.has_a_cost and not _can_pay(state, seat, effect, card, played_as):
        return
    if (seat.cancels or _NO_PLAYING in seat.effects) and _is_barred(state, seat, effect, card, stand_in):
        return
    if effect.aim is None:
        moves.append(Move(card, effect, None, stand_in))
    else:
        for target in targets(state.open, seat, effect.aim, card, played_as):
            moves.append(Move(card, effect, target, stand_in))


def _can_pay(
    state: MatchState, seat: PlaySeat, effect: CompiledEffect, card: PlayCard | None, played_as: PlayCard | None
) -> bool:
    if effect.cost_cards and len(payable(state, seat, effect, card)) < price(state, seat, effect, card, played_as):
        return False
    if effect.cost_life:
        # The last life cannot be paid.
        return seat.life > effect.cost_life and not in_force(state.open, seat, Exemption.NO_HARM)
    return True


def _is_barred(
    state: MatchState, seat: PlaySeat, effect: CompiledEffect, card: PlayCard | None, stand_in: CompiledEffect | None
) -> bool:
    """Whether an effect forbids the play. A card that is switched off can still be laid down."""
    played_as = stand_in.stands_for if stand_in else card
    if card is not None and in_force(state.open, seat, _NO_PLAYING, card, played_as):
        return True
    return not effect.puts and _is_cancelled(seat, card, stand_in)
