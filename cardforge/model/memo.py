"""What has been worked out about one game."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

Subject = TypeVar("Subject")
Result = TypeVar("Result")


class Memo:
    """Results by the function that gave them. Each game has its own, which goes when the game does."""

    def __init__(self) -> None:
        self._results: dict[Callable[[Any], Any], Any] = {}

    def once(self, compute: Callable[[Subject], Result], subject: Subject) -> Result:
        """`compute(subject)`, which is called only the first time."""
        if compute not in self._results:
            self._results[compute] = compute(subject)
        result: Result = self._results[compute]
        return result

    def __reduce__(self) -> tuple[type[Memo], tuple[()]]:
        """A game that is pickled or copied leaves its results behind, as open fonts cannot travel."""
        return Memo, ()
