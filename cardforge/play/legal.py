"""The legal moves with cards and abilities."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.model.abilities import Verb
from cardforge.model.play_words import EngineStat, Exemption
from cardforge.play.kits import STAND_INS, TRADES, Clause, Op, PlayCard
from cardforge.play.moves import Move
from cardforge.play.open_state import PlaySeat
from cardforge.play.reach import targets
from cardforge.play.seat_effects import applies_now, in_force, is_available, is_useless, stat
from cardforge.play.state import MatchState

_NO_PLAYING = str(Exemption.NO_PLAYING)


def legal_moves(state: MatchState, seat: PlaySeat, blocking: bool) -> list[Move]:
    """The moves that block, or those that do not. Cards as themselves come first, then stand-ins, then trades."""
    moves: list[Move] = []
    is_hindered = seat.cancels or _NO_PLAYING in seat.clauses
    # The ways to play whose `limit` or `during` rules them out, for any copy of the card.
    unavailable: list[Clause] = []
    for card in state.hands[seat.player.index]:
        for clause in card.from_hand:
            if clause.blocks is not blocking or clause in unavailable:
                continue
            if clause.is_limited and not is_available(state.open, seat, clause):
                unavailable.append(clause)
            elif is_hindered or clause.has_a_cost:
                _add(state, seat, clause, card, None, moves)
            elif clause.aim is None:
                moves.append(Move(card, clause))
            else:
                for target in targets(state.open, seat, clause.aim, card, card):
                    moves.append(Move(card, clause, target))
    for card in seat.in_play:
        for clause in card.from_table:
            if clause.blocks is blocking and _is_ready(state, seat, card):
                _add(state, seat, clause, card, None, moves)
    if STAND_INS in seat.clauses:
        for card, stand_in in _stand_ins(state, seat):
            assert stand_in.stands_for is not None
            for clause in stand_in.stands_for.from_table:
                if clause.blocks is blocking:
                    _add(state, seat, clause, card, stand_in, moves)
    if TRADES in seat.clauses:
        for clause in seat.clauses[TRADES]:
            if clause.blocks is blocking:
                _add_trade(state, seat, clause, moves)
    return moves


def save_moves(state: MatchState, seat: PlaySeat) -> list[Move]:
    """What can undo a fatal hit. A covered character has only its own abilities, as cards serve the exposed one."""
    is_exposed = seat.player.exposed is seat

    def saves(clause: Clause) -> bool:
        return clause.saves and (is_exposed or clause.verb is Verb.PAY) and not is_useless(state.open, seat, clause)

    moves = legal_moves(state, seat, blocking=False)
    return [move for move in moves if move.clause and saves(move.clause) and move.target in (None, seat)]


def interrupt_moves(state: MatchState, seat: PlaySeat) -> list[Move]:
    """The trades that can be made in another's turn. Healing is left out when there is nothing to heal."""
    moves: list[Move] = []
    for clause in seat.clauses[TRADES]:
        if not (clause.blocks or (clause.only_heals_its_player and seat.life == seat.max_life)):
            _add_trade(state, seat, clause, moves)
    return moves


def answer_moves(state: MatchState, seat: PlaySeat, op: Op) -> list[Move]:
    """The cards that the seat can give up to an `ask` or a `challenge`."""
    moves = [Move(card) for card in state.hand_of(seat) + _stored(state, seat) if card in op.cards]
    for card, stand_in in _stand_ins(state, seat):
        if stand_in.stands_for in op.cards and card not in op.cards:
            moves.append(Move(card, stand_in=stand_in))
    if seat.cancels:
        return [move for move in moves if not _is_cancelled(seat, move.card, move.stand_in)]
    return moves


def payable(state: MatchState, seat: PlaySeat, clause: Clause, played: PlayCard | None = None) -> list[PlayCard]:
    """The hand cards that can go towards the cost."""
    allowed = clause.cards
    return [card for card in state.hand_of(seat) if card is not played and (allowed is None or card in allowed)]


def price(state: MatchState, seat: PlaySeat, clause: Clause, card: PlayCard | None, played_as: PlayCard | None) -> int:
    """How many hand cards it costs."""
    if clause.verb is not Verb.PLAY or not clause.cost_cards:
        return clause.cost_cards
    return max(0, stat(state.open, seat, EngineStat.EXTRA_COST, clause.cost_cards, card, played_as))


def _is_ready(state: MatchState, seat: PlaySeat, card: PlayCard) -> bool:
    """Whether a card in play can be used: it was laid before this turn, and is not switched off."""
    return card not in state.open.laid_this_turn and card not in seat.switched_off


def _is_cancelled(seat: PlaySeat, card: PlayCard | None, stand_in: Clause | None) -> bool:
    """Whether another player has switched the card off. One that stands in for another goes by that one's name."""
    if stand_in:
        return any(cancel.is_by_name and cancel.is_about(card, stand_in.stands_for) for cancel in seat.cancels)
    return card is not None and any(cancel.is_about(card, card) for cancel in seat.cancels)


def _stored(state: MatchState, seat: PlaySeat) -> list[PlayCard]:
    """The cards in play that can be used now, as if from the hand."""
    return [card for card in seat.in_play if card.from_table and _is_ready(state, seat, card)]


def _stand_ins(state: MatchState, seat: PlaySeat) -> Iterator[tuple[PlayCard, Clause]]:
    """Each card that can be played as another, with the ability that allows it. A stored card has to be named."""
    for stand_in in seat.clauses.get(STAND_INS, ()):
        if stand_in.stands_for and applies_now(state.open, seat, stand_in):
            stored = _stored(state, seat) if stand_in.is_by_name else []
            for card in state.hand_of(seat) + stored:
                if stand_in.is_about(card, card) and card.kit is not stand_in.stands_for.kit:
                    yield card, stand_in


def _add_trade(state: MatchState, seat: PlaySeat, clause: Clause, moves: list[Move]) -> None:
    if seat.player.hand_size >= clause.cost_cards and not is_useless(state.open, seat, clause):
        _add(state, seat, clause, None, None, moves)


def _add(
    state: MatchState, seat: PlaySeat, clause: Clause, card: PlayCard | None, stand_in: Clause | None, moves: list[Move]
) -> None:
    """Adds a move for each target, if the rules allow the play and its cost can be met."""
    played_as = stand_in.stands_for if stand_in else card
    if clause.is_limited and not is_available(state.open, seat, clause):
        return
    if clause.has_a_cost and not _can_pay(state, seat, clause, card, played_as):
        return
    if (seat.cancels or _NO_PLAYING in seat.clauses) and _is_barred(state, seat, clause, card, stand_in):
        return
    if clause.aim is None:
        moves.append(Move(card, clause, None, stand_in))
    else:
        for target in targets(state.open, seat, clause.aim, card, played_as):
            moves.append(Move(card, clause, target, stand_in))


def _can_pay(
    state: MatchState, seat: PlaySeat, clause: Clause, card: PlayCard | None, played_as: PlayCard | None
) -> bool:
    if clause.cost_cards and len(payable(state, seat, clause, card)) < price(state, seat, clause, card, played_as):
        return False
    if clause.cost_life:
        # The last life cannot be paid.
        return seat.life > clause.cost_life and not in_force(state.open, seat, Exemption.NO_HARM)
    return True


def _is_barred(
    state: MatchState, seat: PlaySeat, clause: Clause, card: PlayCard | None, stand_in: Clause | None
) -> bool:
    """A card that is switched off can still be laid down."""
    played_as = stand_in.stands_for if stand_in else card
    if card is not None and in_force(state.open, seat, _NO_PLAYING, card, played_as):
        return True
    return not clause.puts and _is_cancelled(seat, card, stand_in)
