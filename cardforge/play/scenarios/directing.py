"""Makes a scenario's moves, and answers for the players whatever it leaves unsaid."""

from __future__ import annotations

from collections import Counter, deque

from cardforge.model.codes.effects import WRONG_MOVE
from cardforge.model.finding import Problem
from cardforge.model.scenarios import Scenario, ScenarioMove, SomeCard
from cardforge.play.compiled import Behaviour
from cardforge.play.legal import payable
from cardforge.play.match import PlayMatch
from cardforge.play.moves import PASS, Decision, Move, Question
from cardforge.play.open_state import Happened, PlaySeat
from cardforge.play.scenarios.finding_cards import CardFinder, in_words, is_named
from cardforge.play.scenarios.matching import CHOOSING, MoveMatcher, is_ability_named, is_always_on, is_automatic
from cardforge.play.scenarios.refusals import described, why_refused

_ANSWERING = (Question.BLOCK, Question.ANSWER, Question.SAVE)


class Director:
    """Plays one scenario. `play` raises a Problem at the first move that goes wrong."""

    def __init__(self, match: PlayMatch, scenario: Scenario, finder: CardFinder) -> None:
        self._match = match
        self._table = match.state.open
        self._finder = finder
        self._matcher = MoveMatcher(match.state, finder)
        self._expects_an_end = scenario.expect.tells_of_an_end
        self._moves = deque(scenario.moves)
        # The illegal moves since the last real one. None may be possible until the next, or until play is free.
        self._forbidden: list[ScenarioMove] = []
        self._refused_answers: set[ScenarioMove] = set()
        # The last real move, and the choices that it has still to make.
        self._current: ScenarioMove | None = None
        self._to_give: list[SomeCard] = []
        self._to_take: list[SomeCard] = []
        # How often each effect that needs no decision had gone off by the last real move.
        self._accounted: Counter[tuple[PlaySeat, Behaviour]] = Counter()
        self._turns_waited: Counter[ScenarioMove] = Counter()

    def play(self) -> None:
        while True:
            self._catch_up()
            decision = self._match.decision
            if decision is None:
                break
            self._check_forbidden(decision)
            move = self._rest_of_current(decision) or self._next_move(decision) or self._by_default(decision)
            if move is None:
                return
            self._match.apply(move)
        if self._moves and not self._expects_an_end:
            wanted = self._moves[0]
            hint = "remove the move, or say under expect who wins or who is out"
            raise Problem(WRONG_MOVE, f"it is all over before {described(wanted)}", hint, wanted.place)

    def _check_forbidden(self, decision: Decision) -> None:
        """Raises a Problem if the decision allows a move that is marked illegal.

        An illegal move with no target, by a player who is asked for an answer on turn, is about that answer.
        """
        for wanted in self._forbidden:
            if decision.question is Question.PLAY and wanted in self._refused_answers:
                continue
            if self._matcher.find(wanted, decision):
                raise _allowed(wanted)
            if decision.question in _ANSWERING and decision.seat.index + 1 == wanted.seat and wanted.at is None:
                self._refused_answers.add(wanted)

    def _catch_up(self) -> None:
        """Takes in the illegal moves that come next, and the moves that have already happened by themselves."""
        while self._moves:
            wanted = self._moves[0]
            is_on_offer = self._match.decision is not None and self._matcher.find(wanted, self._match.decision)
            went_off = [] if is_on_offer else self._went_off(wanted)
            if wanted.illegal:
                self._forbidden.append(self._moves.popleft())
            elif went_off:
                self._accounted[went_off[0]] += 1
                self._begin(self._moves.popleft())
            elif self._names_a_standing_ability(wanted):
                self._begin(self._moves.popleft())
            else:
                break
        for wanted in self._forbidden:
            if self._went_off(wanted):
                raise _allowed(wanted)

    def _names_a_standing_ability(self, wanted: ScenarioMove) -> bool:
        """Whether the player who is free to play only points at an ability that is always on."""
        decision, mover = self._match.decision, self._table.seats[wanted.seat - 1]
        is_free = decision is not None and decision.question is Question.PLAY and decision.seat is mover
        says_more = wanted.play or wanted.at or wanted.pay or wanted.take
        return is_free and not says_more and is_always_on(mover, wanted.use or "")

    def _automatic_uses(self) -> Counter[tuple[PlaySeat, Behaviour]]:
        """How often each ability has made a difference, and each card in play has gone off."""
        uses = Counter(
            {(seat, behaviour): times for seat in self._table.seats for behaviour, times in seat.uses.items()}
        )
        for kind, seat, _, _, behaviour, _ in self._table.history:
            if kind is Happened.PLAYED and seat and behaviour:
                uses[seat, behaviour] -= 1
        return uses

    def _went_off(self, wanted: ScenarioMove) -> list[tuple[PlaySeat, Behaviour]]:
        """The effects that the move may mean, and that have gone off since the last move with no decision."""
        mover = self._table.seats[wanted.seat - 1]
        unaccounted = self._automatic_uses() - self._accounted
        fresh = [(seat, behaviour) for seat, behaviour in unaccounted if seat is mover and is_automatic(behaviour)]
        if wanted.play:
            cards = [card for card in self._match.state.ruleset.deck if self._finder.fits(wanted.play, card)]
            is_held = any(card in cards for card in self._match.state.hand_of(mover))
            named = {card.behaviour for card in cards} if wanted.at is None and not is_held else set()
            return [(seat, behaviour) for seat, behaviour in fresh if behaviour in named]
        if not wanted.use or wanted.pay or wanted.played_as or not self._has_concerned(mover, wanted.at):
            return []
        if wanted.at is not None:
            # With a target, a borrower's name means the borrowing, and not the ability that was borrowed.
            return [(seat, behaviour) for seat, behaviour in fresh if is_named(behaviour, wanted.use)]
        return [(seat, behaviour) for seat, behaviour in fresh if is_ability_named(seat, behaviour, wanted.use)]

    def _has_concerned(self, mover: PlaySeat, at: int | None) -> bool:
        """Whether the seat that a move is aimed at, if any, is the mover or one that it has done something to."""
        if at is None or at == mover.index + 1:
            return True
        target = self._table.seats[at - 1]
        return any(happening.seat is mover and happening.target is target for happening in self._table.history)

    def _begin(self, wanted: ScenarioMove) -> None:
        self._current = wanted
        self._to_give = list(wanted.pay or wanted.discard)
        self._to_take = list(wanted.take)
        self._forbidden.clear()

    def _rest_of_current(self, decision: Decision) -> Move | None:
        """The cost that the last move pays, or the cards that it chooses, when the engine asks for them."""
        current = self._current
        if current is None or self._table.seats[current.seat - 1].player is not decision.seat.player:
            return None
        if decision.question is Question.PAY and self._to_give and decision.cause:
            spare = payable(self._match.state, decision.seat, decision.cause.effect)
            card = self._finder.assign(self._to_give, spare)[0]
            del self._to_give[0]
            return next((move for move in decision.moves if move.card is card), None)
        if decision.question is Question.DISCARD and current.discard and self._to_give:
            return self._choice(self._to_give.pop(0), decision)
        is_looking_at_a_hand = decision.question is Question.FIRST_CARD and decision.moves[0].effect is None
        if self._to_take and (decision.question in CHOOSING or is_looking_at_a_hand):
            return self._choice(self._to_take.pop(0), decision)
        declines_next = bool(self._moves) and self._moves[0].declines
        return decision.moves[0] if is_looking_at_a_hand and not declines_next else None

    def _choice(self, wanted: SomeCard, decision: Decision) -> Move:
        move = next((move for move in decision.moves if self._matcher.is_choice_of(wanted, move)), None)
        if move is None:
            choices = [move.card.name if move.card else "hand" for move in decision.moves if move is not PASS]
            message = f"seat {decision.seat.index + 1} cannot choose {in_words(wanted)}"
            raise Problem(WRONG_MOVE, message, f"it can choose from: {', '.join(choices)}", wanted.place)
        return move

    def _next_move(self, decision: Decision) -> Move | None:
        move = self._matcher.find(self._moves[0], decision) if self._moves else None
        if move is None:
            return None
        wanted = self._moves.popleft()
        self._begin(wanted)
        self._accounted = self._automatic_uses()
        # The move that was found has already made the first of these choices.
        if decision.question in (Question.DISCARD, Question.ANSWER):
            del self._to_give[:1]
        if decision.question in CHOOSING or (decision.question is Question.FIRST_CARD and move.card):
            del self._to_take[:1]
        if wanted.ends_turn and move is not PASS:
            self._moves.appendleft(ScenarioMove(wanted.place, wanted.seat, ends_turn=True))
        return move

    def _by_default(self, decision: Decision) -> Move | None:
        """Declines, or takes the first choice. None ends the scenario."""
        if decision.question is not Question.PLAY:
            return PASS if PASS in decision.moves else decision.moves[0]
        self._forbidden.clear()
        self._to_take.clear()
        if not self._moves:
            return None
        wanted = self._moves[0]
        mover = self._table.seats[wanted.seat - 1]
        is_for_this_turn = mover.player is decision.seat.player and not (wanted.discard and not wanted.play)
        if is_for_this_turn or not mover.is_alive or self._has_waited_a_round(wanted):
            hint = why_refused(self._match.state, self._finder, wanted)
            raise Problem(WRONG_MOVE, f"it is not legal that {described(wanted)}", hint, wanted.place)
        return PASS

    def _has_waited_a_round(self, wanted: ScenarioMove) -> bool:
        """Whether the turn has come back to the mover twice with no chance to make the move."""
        self._turns_waited[wanted] += 1
        return self._turns_waited[wanted] > 2 * len(self._table.players)


def _allowed(wanted: ScenarioMove) -> Problem:
    hint = "remove 'illegal', or change the effects that allow it"
    return Problem(WRONG_MOVE, f"it is legal that {described(wanted)}", hint, wanted.place)
