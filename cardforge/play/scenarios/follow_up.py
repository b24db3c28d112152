"""The cards that a scenario's move pays, discards or takes. The engine asks for them afterwards, one at a time."""

from __future__ import annotations

from cardforge.model.codes.effects import WRONG_MOVE
from cardforge.model.finding import Problem
from cardforge.model.scenarios import ScenarioMove, SomeCard
from cardforge.play.compiled import CompiledEffect
from cardforge.play.legal import payable
from cardforge.play.moves import PASS, Decision, Move, Question
from cardforge.play.scenarios.finding_cards import CardFinder, in_words
from cardforge.play.scenarios.matching import CHOOSING, MoveMatcher
from cardforge.play.state import MatchState


class FollowUp:
    """The choices that the last move has named, and has still to make."""

    def __init__(self, state: MatchState, finder: CardFinder, matcher: MoveMatcher) -> None:
        self._state = state
        self._finder = finder
        self._matcher = matcher
        self._last_move: ScenarioMove | None = None
        self._to_give: list[SomeCard] = []
        self._to_take: list[SomeCard] = []

    def begin(self, wanted: ScenarioMove) -> None:
        self._last_move = wanted
        self._to_give = list(wanted.pay or wanted.discard)
        self._to_take = list(wanted.take)

    def drop_choice_made(self, decision: Decision, move: Move) -> None:
        """Leaves out the first card named, if the move that answered the decision was the choice of that card."""
        if decision.question in (Question.DISCARD, Question.ANSWER):
            del self._to_give[:1]
        if decision.question in CHOOSING or (decision.question is Question.FIRST_CARD and move.card):
            del self._to_take[:1]

    def drop_takes(self) -> None:
        """Forgets the cards to take, which the move's card has had no use for."""
        self._to_take.clear()

    def answer(self, decision: Decision, declines_next: bool) -> Move | None:
        """The last move's answer to the decision, if it has one. `declines_next` is whether the next move passes."""
        last_move, question = self._last_move, decision.question
        if last_move is None or self._state.open.seats[last_move.seat - 1].player is not decision.seat.player:
            return None
        if question is Question.PAY and self._to_give and decision.cause:
            return self._payment(decision, decision.cause.effect)
        if question is Question.DISCARD and self._to_give and last_move.discard:
            return self._choice(self._to_give.pop(0), decision)
        is_looking_at_a_hand = question is Question.FIRST_CARD and decision.moves[0].effect is None
        if self._to_take and (question in CHOOSING or is_looking_at_a_hand):
            return self._choice(self._to_take.pop(0), decision)
        if is_looking_at_a_hand and not declines_next:
            # The move chose to look, so it takes a card even if it names none.
            return decision.moves[0]
        return None

    def _payment(self, decision: Decision, effect: CompiledEffect) -> Move | None:
        """Pays the next card. All are chosen together, so that a loose condition leaves the others their cards."""
        spare = payable(self._state, decision.seat, effect)
        card = self._finder.assign(self._to_give, spare)[0]
        del self._to_give[0]
        return next((move for move in decision.moves if move.card is card), None)

    def _choice(self, wanted: SomeCard, decision: Decision) -> Move:
        """The move that chooses this card. Raises a Problem if it is not on offer."""
        for move in decision.moves:
            if self._matcher.is_choice_of(wanted, move):
                return move
        choices = [move.card.name if move.card else "hand" for move in decision.moves if move is not PASS]
        message = f"seat {decision.seat.index + 1} cannot choose {in_words(wanted)}"
        raise Problem(WRONG_MOVE, message, f"it can choose from: {', '.join(choices)}", wanted.place)
