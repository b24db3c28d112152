"""Makes a scenario's moves, and answers for the players whatever it leaves unsaid.

The engine asks one question at a time, and a scenario has fewer moves than there are questions. Each question gets the
first of these answers that there is:

1. A card that the last move named, to pay or to take (`follow_up.py`).
2. The next move, if it answers the question (`matching.py`).
3. The default: the player declines, takes the first choice, or ends the turn.

Two kinds of move answer no question, and are only checked: one that is marked illegal (`illegal_moves.py`), and one
that names an effect which needs no decision (`free_effects.py`).
"""

from __future__ import annotations

from collections import Counter, deque

from cardforge.model.codes.effects import WRONG_MOVE
from cardforge.model.finding import Problem
from cardforge.model.scenarios import Scenario, ScenarioMove
from cardforge.play.match import PlayMatch
from cardforge.play.moves import PASS, Decision, Move, Question
from cardforge.play.scenarios.finding_cards import CardFinder
from cardforge.play.scenarios.follow_up import FollowUp
from cardforge.play.scenarios.free_effects import FreeEffects
from cardforge.play.scenarios.illegal_moves import IllegalMoves
from cardforge.play.scenarios.matching import MoveMatcher
from cardforge.play.scenarios.refusals import described, why_refused

# A move that no turn of so many rounds has allowed is refused.
_MOST_ROUNDS_WAITED = 2


class Director:
    """Plays one scenario. `play` raises a Problem at the first move that goes wrong."""

    def __init__(self, match: PlayMatch, scenario: Scenario, finder: CardFinder) -> None:
        self._match = match
        self._table = match.state.open
        self._finder = finder
        self._expects_an_end = scenario.expect.tells_of_an_end
        self._moves_left = deque(scenario.moves)
        self._turns_waited: Counter[ScenarioMove] = Counter()
        self._matcher = MoveMatcher(match.state, finder)
        self._follow_up = FollowUp(match.state, finder, self._matcher)
        self._free_effects = FreeEffects(match.state, finder)
        self._illegal_moves = IllegalMoves(self._matcher, self._free_effects)

    def play(self) -> None:
        while True:
            self._take_in_unasked_moves()
            decision = self._match.decision
            self._illegal_moves.check(decision)
            if decision is None:
                self._check_no_move_is_left()
                return
            move = self._answer(decision)
            if move is None:
                return
            self._match.apply(move)

    def _take_in_unasked_moves(self) -> None:
        """Takes in the next moves for as long as they are illegal ones, or name what needs no decision."""
        while self._moves_left:
            wanted = self._moves_left[0]
            if wanted.illegal:
                self._illegal_moves.add(self._moves_left.popleft())
            elif self._free_effects.has_gone_off(wanted) and not self._is_on_offer(wanted):
                self._free_effects.tick_off(wanted)
                self._begin_next_move()
            elif self._free_effects.is_always_on(wanted, self._match.decision):
                self._begin_next_move()
            else:
                return

    def _is_on_offer(self, wanted: ScenarioMove) -> bool:
        decision = self._match.decision
        return decision is not None and self._matcher.find(wanted, decision) is not None

    def _begin_next_move(self) -> None:
        self._follow_up.begin(self._moves_left.popleft())
        self._illegal_moves.clear()

    def _answer(self, decision: Decision) -> Move | None:
        """The move that answers the decision, or None if the scenario ends here."""
        declines_next = bool(self._moves_left) and self._moves_left[0].declines
        move = self._follow_up.answer(decision, declines_next) or self._next_move(decision)
        if move is not None:
            return move
        if decision.question is Question.PLAY:
            return self._end_turn(decision)
        return PASS if PASS in decision.moves else decision.moves[0]

    def _next_move(self, decision: Decision) -> Move | None:
        """The scenario's next move, if it answers the decision."""
        if not self._moves_left:
            return None
        wanted = self._moves_left[0]
        move = self._matcher.find(wanted, decision)
        if move is None:
            return None
        self._begin_next_move()
        self._follow_up.drop_choice_made(decision, move)
        self._free_effects.tick_off_all()
        if wanted.ends_turn and move is not PASS:
            # It plays a card and also ends the turn, which to the engine is a second move.
            self._moves_left.appendleft(ScenarioMove(wanted.place, wanted.seat, ends_turn=True))
        return move

    def _end_turn(self, decision: Decision) -> Move | None:
        """Ends the turn, so that the next move can be made in a later one. With no move left, the scenario ends."""
        self._illegal_moves.clear()
        self._follow_up.drop_takes()
        if not self._moves_left:
            return None
        wanted = self._moves_left[0]
        self._turns_waited[wanted] += 1
        if not self._may_come_later(wanted, decision):
            hint = why_refused(self._match.state, self._finder, wanted)
            raise Problem(WRONG_MOVE, f"it is not legal that {described(wanted)}", hint, wanted.place)
        return PASS

    def _may_come_later(self, wanted: ScenarioMove, decision: Decision) -> bool:
        """Whether a move that cannot be made now is worth ending the turn for."""
        mover = self._table.seats[wanted.seat - 1]
        has_waited_too_long = self._turns_waited[wanted] > _MOST_ROUNDS_WAITED * len(self._table.players)
        if has_waited_too_long or not mover.is_alive:
            return False
        is_a_discard = bool(wanted.discard) and not wanted.play
        return is_a_discard or mover.player is not decision.seat.player

    def _check_no_move_is_left(self) -> None:
        """Raises a Problem if the game has ended before a move, and the scenario does not expect an end."""
        if self._moves_left and not self._expects_an_end:
            wanted = self._moves_left[0]
            hint = "remove the move, or say under expect who wins or who is out"
            raise Problem(WRONG_MOVE, f"it is all over before {described(wanted)}", hint, wanted.place)
