"""The draw that begins a turn, with the abilities that change it."""

from __future__ import annotations

from collections.abc import Generator

from cardforge.model.play_words import EngineStat, Exemption, Trigger
from cardforge.play.active_effects import refresh
from cardforge.play.card_steps import show_hand, steal_card
from cardforge.play.moves import PASS, Decision, Flow, Move, Question
from cardforge.play.open_state import Happened, PlaySeat
from cardforge.play.reach import takeable
from cardforge.play.running import fire, notice_empty_hand, notice_empty_hands, set_off
from cardforge.play.seat_effects import count_use, in_force, used_stat
from cardforge.play.state import MatchState

_BEFORE_DRAWING = str(Trigger.BEFORE_DRAWING)
_CARDS_DRAWN = str(EngineStat.CARDS_DRAWN)
_CARDS_SEEN = str(EngineStat.CARDS_SEEN)
_SHOW_DRAWN = str(Exemption.SHOW_DRAWN)
OTHER_SOURCES = frozenset(
    {Exemption.DRAW_FROM_HAND, Exemption.PICK_FROM_HAND, Exemption.DRAW_FROM_DISCARDS, Exemption.DRAW_FROM_TABLE}
)
# The card that `must: show a drawn card` shows, counting from 1.
_SHOWN_CARD = 2


def draw_phase(state: MatchState, seat: PlaySeat) -> Flow:
    give_back_copies(state, seat)
    if _BEFORE_DRAWING in seat.effects:
        yield from _before_drawing(state, seat)
    if not seat.is_alive:
        return
    to_draw = used_stat(state.open, seat, _CARDS_DRAWN) + state.extra_draw
    drawn = 0
    if to_draw > 0 and not OTHER_SOURCES.isdisjoint(seat.effects):
        move = yield from _first_card(state, seat)
        if move.effect and move.effect.key == Exemption.DRAW_FROM_TABLE:
            return
        drawn = 0 if move is PASS else 1
    to_see = used_stat(state.open, seat, _CARDS_SEEN, to_draw) if _CARDS_SEEN in seat.effects else to_draw
    if to_draw <= drawn or not seat.is_alive:
        return
    held_before = seat.player.hand_size
    if to_see > to_draw:
        yield from _keep_some(state, seat, to_see - drawn, to_draw - drawn)
    else:
        state.draw(seat, to_draw - drawn)
    if _SHOW_DRAWN in seat.effects:
        yield from _show(state, seat, held_before + _SHOWN_CARD - drawn - 1)


def _show(state: MatchState, seat: PlaySeat, index: int) -> Flow:
    """Shows this card of the hand, if the seat has it and must show it."""
    hand = state.hand_of(seat)
    duty = in_force(state.open, seat, _SHOW_DRAWN)
    if duty and index < len(hand) and not in_force(state.open, seat, Exemption.NO_SHOWING):
        state.note(Happened.SHOWED, seat, None, hand[index], duty.source)
        yield from fire(state, seat, Trigger.SHOW_DRAWN, None, hand[index], hand[index])


def give_back_copies(state: MatchState, seat: PlaySeat) -> None:
    """Ends the player's borrowed abilities. One lasts through the checks of the next turn, and no longer."""
    for own in seat.player.seats:
        if own.copied:
            own.copied = None
            refresh(state, own)


def _before_drawing(state: MatchState, seat: PlaySeat) -> Flow:
    yield from fire(state, seat, _BEFORE_DRAWING)
    # An ability that has just been borrowed may wait for this moment too.
    if seat.copied:
        for effect in seat.copied.effects.get(_BEFORE_DRAWING, ()):
            yield from set_off(state, seat, effect)
        # Or it may wait for an empty hand, which the draw is about to fill.
        yield from notice_empty_hand(state, seat)


def _first_card_moves(state: MatchState, seat: PlaySeat) -> list[Move]:
    table, moves = state.open, []
    living = table.clockwise_from(seat)
    holding = [other for other in living if other.player is not seat.player and other.player.hand_size]
    for key in (Exemption.DRAW_FROM_HAND, Exemption.PICK_FROM_HAND):
        effect = in_force(table, seat, key)
        if effect:
            moves += [Move(None, effect, other) for other in holding]
    top = table.discards[-1] if table.discards else None
    effect = in_force(table, seat, Exemption.DRAW_FROM_DISCARDS, top, top)
    if effect and top:
        moves.append(Move(top, effect))
    if Exemption.DRAW_FROM_TABLE not in seat.effects:
        return moves
    for other in (*living[1:], seat):
        for card in takeable(table, seat, other):
            effect = in_force(table, seat, Exemption.DRAW_FROM_TABLE, card, card)
            if effect:
                moves.append(Move(card, effect, other))
    return moves


def _first_card(state: MatchState, seat: PlaySeat) -> Generator[Decision, Move, Move]:
    """Offers the other places that the first card may come from. Returns `PASS` if no card was taken."""
    moves = _first_card_moves(state, seat)
    if not moves:
        return PASS
    move = yield Decision(Question.FIRST_CARD, seat, [*moves, PASS])
    if move.effect is None:
        return PASS
    count_use(state.open, seat, move.effect)
    state.note(Happened.USED, seat, move.target, None, move.effect.source)
    if move.target is None:
        card = state.open.discards.pop()
        state.give(seat, card)
        state.note(Happened.PICKED, seat, None, card)
    elif move.effect.key == Exemption.PICK_FROM_HAND:
        hand = state.hand_of(move.target)
        show_hand(state, seat, move.target, hand)
        picked = yield Decision(Question.FIRST_CARD, seat, [*(Move(card, None, move.target) for card in hand), PASS])
        if picked.card is None:
            return PASS
        state.take_from_hand(move.target, picked.card)
        state.give(seat, picked.card)
        state.note(Happened.STOLE, seat, move.target)
    else:
        yield from steal_card(state, seat, move.target, move.card)
    yield from notice_empty_hands(state)
    return move


def _keep_some(state: MatchState, seat: PlaySeat, seen: int, kept: int) -> Flow:
    """The seat sees the top cards and keeps some. The rest stay on top, in their order."""
    available = state.stock_deck(seen)
    moves = [Move(card) for card in reversed(state.deck[len(state.deck) - available :])]
    kept = min(kept, available)
    for needed in range(kept, 0, -1):
        move = yield Decision(Question.PICK, seat, moves, needed=needed)
        assert move.card is not None
        state.deck.remove(move.card)
        state.give(seat, move.card)
        moves = [other for other in moves if other is not move]
    state.note(Happened.DREW, seat, amount=kept)
