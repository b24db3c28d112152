"""The steps that move cards about."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import zip_longest

from cardforge.model.effect_steps import DISCARDS
from cardforge.model.play_words import EngineStat, Exemption, Trigger
from cardforge.play.active_effects import put_in_play, take_away
from cardforge.play.compiled import CompiledStep, PlayCard, StepAction
from cardforge.play.moves import Activation, Decision, Flow, Move, Question
from cardforge.play.open_state import Happened, MatchPlayer, PlaySeat
from cardforge.play.playing import discard
from cardforge.play.reach import can_hold, has_hand_to_take, takeable
from cardforge.play.running import fire, group
from cardforge.play.seat_effects import count_use, in_force, used_stat
from cardforge.play.state import Glimpse, MatchState

_CARDS_GAINED = str(EngineStat.CARDS_GAINED)
_PICK_FIRST = str(Exemption.PICK_FIRST)


def draw(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> None:
    amount = used_stat(state.open, target, _CARDS_GAINED, step.amount, activation.card, activation.played_as)
    if step.zone == DISCARDS:
        _draw_discards(state, activation, target, amount)
    else:
        state.draw(target, amount)


def _draw_discards(state: MatchState, activation: Activation, seat: PlaySeat, amount: int) -> None:
    """Draws from the top of the discards.

    The card that is being played, and those that paid for it, are passed over.
    """
    discards = state.open.discards
    top_first = [card for card in reversed(discards) if card is not activation.card and card not in activation.paid]
    for card in top_first[: max(0, amount)]:
        discards.remove(card)
        state.give(seat, card)
        state.note(Happened.PICKED, seat, None, card)


def give(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> Flow:
    """The player hands over cards of their choice, or as many as they have."""
    seat, hand = activation.actor, state.hand_of(activation.actor)
    amount = min(step.amount, len(hand))
    if not amount or not seat.is_alive or target.player is seat.player:
        return
    for needed in range(amount, 0, -1):
        move = yield Decision(
            Question.GIVE, seat, [Move(card, target=target) for card in hand], activation, step, needed
        )
        assert move.card is not None
        state.take_from_hand(seat, move.card)
        state.give(target, move.card)
    state.note(Happened.GAVE, seat, target, amount=amount)


def lose_cards(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> Flow:
    """The target discards cards of its own choice, from the hand or in play."""
    zone = state.hand_of(target) if step.does is StepAction.LOSE_CARDS else target.in_play
    yield from discard_some(state, target, [card for card in zone if card not in step.cards], step.amount, activation)


def discard_some(
    state: MatchState, seat: PlaySeat, cards: list[PlayCard], amount: int, cause: Activation | None
) -> Flow:
    """The seat chooses so many of these cards to discard. It is not asked if all of them must go."""
    if amount >= len(cards):
        for card in cards:
            discard(state, seat, card)
        return
    moves = [Move(card) for card in cards]
    for needed in range(amount, 0, -1):
        move = yield Decision(Question.DISCARD, seat, moves.copy(), cause, needed=needed)
        assert move.card is not None
        discard(state, seat, move.card)
        moves.remove(move)


def take(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> Flow:
    """Steals or destroys one card: a random one from the hand, or a chosen one in play."""
    table, seat = state.open, activation.actor
    in_play = takeable(table, seat, target, step)
    if step.zone != "hand" and len(in_play) < len(target.in_play):
        _credit_protections(state, target)
    moves = [Move(None, None, target)] if has_hand_to_take(seat, target, step) else []
    for held in in_play:
        moves.append(Move(held, None, target))
    if not moves or not seat.is_alive:
        return
    move = yield Decision(Question.TAKE, seat, moves, activation, step)
    if step.does is StepAction.STEAL:
        yield from steal_card(state, seat, target, move.card)
        return
    card = move.card or state.chance.choice(state.hand_of(target))
    take_away(state, target, card)
    table.discards.append(card)
    state.note(Happened.DESTROYED, seat, target, card, amount=int(move.card is not None))
    yield from _notice_loss_in_play(state, seat, target, move.card)


def _credit_protections(state: MatchState, target: PlaySeat) -> None:
    for card in target.in_play:
        protection = in_force(state.open, target, Exemption.NO_LOSS_IN_PLAY, card, card)
        if protection:
            count_use(state.open, target, protection)


def steal_card(state: MatchState, seat: PlaySeat, target: PlaySeat, in_play: PlayCard | None) -> Flow:
    """Moves that card in play, or else a random hand card, into the seat's hand."""
    card = in_play or state.chance.choice(state.hand_of(target))
    take_away(state, target, card)
    state.give(seat, card)
    state.note(Happened.STOLE, seat, target, in_play)
    yield from _notice_loss_in_play(state, seat, target, in_play)


def _notice_loss_in_play(state: MatchState, seat: PlaySeat, target: PlaySeat, card: PlayCard | None) -> Flow:
    if card is not None and target.player is not seat.player:
        yield from fire(state, target, Trigger.CARD_IN_PLAY_LOST, seat, card, card)


def share(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> Flow:
    """Turns up a card for each target, and has them pick one each."""
    table = state.open
    pickers = _alternating(seat for seat in group(state, step.whom, activation) if seat.is_alive)
    for seat in reversed(pickers.copy()):
        privilege = in_force(table, seat, _PICK_FIRST, activation.card, activation.played_as)
        if privilege and seat is not pickers[0]:
            count_use(table, seat, privilege)
            state.note(Happened.USED, seat, None, None, privilege.source)
            pickers.remove(seat)
            pickers.insert(0, seat)
    cards = state.off_the_top(len(pickers))
    table.laid_out += cards
    moves = [Move(card) for card in cards]
    for seat in pickers[: len(cards)]:
        move = yield Decision(Question.PICK, seat, moves.copy(), activation, step)
        assert move.card is not None
        moves.remove(move)
        table.laid_out.remove(move.card)
        state.give(seat, move.card)
        state.note(Happened.PICKED, seat, None, move.card)


def _alternating(seats: Iterable[PlaySeat]) -> list[PlaySeat]:
    """The seats in an order in which no player has a second go before all have had a first."""
    by_player: dict[MatchPlayer, list[PlaySeat]] = {}
    for seat in seats:
        by_player.setdefault(seat.player, []).append(seat)
    return [seat for lap in zip_longest(*by_player.values()) for seat in lap if seat]


def look(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> None:
    hand = state.hand_of(target)
    show_hand(
        state, activation.actor, target, state.chance.sample(hand, step.amount) if step.amount < len(hand) else hand
    )


def show_hand(state: MatchState, seat: PlaySeat, target: PlaySeat, cards: list[PlayCard]) -> None:
    """Lets the seat alone see these cards of the target's hand."""
    state.note(Happened.LOOKED, seat, target, amount=len(cards))
    state.glimpses[seat.player.index].append(Glimpse(target, tuple(cards), len(state.open.history)))


def put(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> None:
    """Lays the card that is being played in front of the target, discarding any that it replaces."""
    table, card = state.open, activation.card
    if card is None or card not in table.laid_out or not can_hold(target, card):
        return
    for held in target.in_play.copy():
        if held in card.replaces:
            discard(state, target, held)
    table.laid_out.remove(card)
    table.laid_this_turn.append(card)
    put_in_play(state, target, card)
    state.note(Happened.PUT, activation.actor, target, card)


def pass_on(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> None:
    """Moves the card to the first seat clockwise that has none of its name. With no such seat, it stays."""
    holder, card = activation.actor, activation.card
    if card is None or card not in holder.in_play:
        return
    receiver = next((seat for seat in state.open.clockwise_from(holder) if can_hold(seat, card)), None)
    if receiver:
        take_away(state, holder, card)
        put_in_play(state, receiver, card)
        state.note(Happened.PUT, None, receiver, card)


def discard_this(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> None:
    if activation.card is not None and activation.card in activation.actor.in_play:
        discard(state, activation.actor, activation.card)
