"""How a long loop says how far it is."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

Item = TypeVar("Item")
# Called with what is being done, the steps done so far, and the steps in all.
Progress = Callable[[str, int, int], None]


def silent(doing: str, done: int, total: int) -> None:
    """The progress of a run that nobody watches."""


def tracked(items: Collection[Item], doing: str, progress: Progress = silent) -> Iterator[Item]:
    """The items one by one, with a word to `progress` before each and after the last."""
    for done, item in enumerate(items):
        progress(doing, done, len(items))
        yield item
    progress(doing, len(items), len(items))
