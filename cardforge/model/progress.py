"""Long loops say how far they are to whoever listens; by default nobody does."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
listener: ContextVar[Callable[[str, int, int], None] | None] = ContextVar("progress", default=None)


def tracked(items: Collection[T], doing: str) -> Iterator[T]:
    if (tell := listener.get()) is None:
        yield from items
        return
    for done, item in enumerate(items):
        tell(doing, done, len(items))
        yield item
