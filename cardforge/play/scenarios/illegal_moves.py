"""Checks that the moves which a scenario marks illegal are never possible."""

from __future__ import annotations

from cardforge.model.codes.effects import WRONG_MOVE
from cardforge.model.finding import Problem
from cardforge.model.scenarios import ScenarioMove
from cardforge.play.moves import Decision, Question
from cardforge.play.scenarios.free_effects import FreeEffects
from cardforge.play.scenarios.matching import MoveMatcher
from cardforge.play.scenarios.refusals import described

_ANSWERING = (Question.BLOCK, Question.ANSWER, Question.SAVE)


class IllegalMoves:
    """The illegal moves since the last real one. None may be possible until the next, or until play is free."""

    def __init__(self, matcher: MoveMatcher, free_effects: FreeEffects) -> None:
        self._matcher = matcher
        self._free_effects = free_effects
        self._moves: list[ScenarioMove] = []
        # Those with no target whose player was asked for an answer, as in a challenge on their own turn.
        # They were meant as that answer, so the same card may be legal as a play afterwards.
        self._refused_as_answers: set[ScenarioMove] = set()

    def add(self, wanted: ScenarioMove) -> None:
        self._moves.append(wanted)

    def clear(self) -> None:
        self._moves.clear()

    def check(self, decision: Decision | None) -> None:
        """Raises a Problem if one of them has happened by itself, or would answer the decision."""
        for wanted in self._moves:
            if self._free_effects.has_gone_off(wanted):
                raise _allowed(wanted)
            if decision is not None:
                self._check_not_on_offer(wanted, decision)

    def _check_not_on_offer(self, wanted: ScenarioMove, decision: Decision) -> None:
        if decision.question is Question.PLAY and wanted in self._refused_as_answers:
            return
        if self._matcher.find(wanted, decision):
            raise _allowed(wanted)
        is_asked_to_answer = decision.question in _ANSWERING and decision.seat.index + 1 == wanted.seat
        if is_asked_to_answer and wanted.at is None:
            self._refused_as_answers.add(wanted)


def _allowed(wanted: ScenarioMove) -> Problem:
    hint = "remove 'illegal', or change the effects that allow it"
    return Problem(WRONG_MOVE, f"it is legal that {described(wanted)}", hint, wanted.place)
