"""One game under lint, with the work that several checks or outputs share."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from cardforge.model.game import Game, Players

T = TypeVar("T")


class Inspection:
    """A game, and what has been worked out about it so far. Keep one to lint a game again at little cost."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._results: dict[Callable[[Inspection], Any], Any] = {}

    def shared(self, work_out: Callable[[Inspection], T]) -> T:
        """The result of `work_out(self)`, which is computed only the first time that it is asked for."""
        if work_out not in self._results:
            self._results[work_out] = work_out(self)
        result: T = self._results[work_out]
        return result

    def at_count(self, players: int) -> Inspection:
        """An inspection of the game as if it were for that number of players alone."""
        place = (self.game.players or self.game).place
        return Inspection(replace(self.game, players=Players((players,), place)))
