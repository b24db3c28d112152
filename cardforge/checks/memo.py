"""Work that several rules share is done once for a game."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

from cardforge.model.game import Game

T = TypeVar("T")


def once(compute: Callable[[Game], T]) -> Callable[[Game], T]:
    """The result must not refer to the game, which could then never be freed."""
    results: WeakKeyDictionary[Game, T] = WeakKeyDictionary()

    @wraps(compute)
    def remembered(game: Game) -> T:
        if game not in results:
            results[game] = compute(game)
        return results[game]

    return remembered
