"""One game under lint, with the work that several checks or outputs share."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from cardforge.model.game import Game, Players
from cardforge.model.memo import Memo

T = TypeVar("T")


class Inspection:
    """A game, and what has been worked out about it so far. Keep one to lint a game again at little cost."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._memo = Memo()

    def shared(self, work_out: Callable[[Inspection], T]) -> T:
        """The result of `work_out(self)`, which is computed only the first time that it is asked for."""
        return self._memo.once(work_out, self)

    def at_count(self, players: int) -> Inspection:
        """An inspection of the game as if it were for that number of players alone."""
        place = (self.game.players or self.game).place
        return Inspection(replace(self.game, players=Players((players,), place)))
