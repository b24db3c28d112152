"""Limits on the work that a template may do for one side of a card."""

from __future__ import annotations

from collections.abc import Iterator
from contextvars import ContextVar
from itertools import islice
from typing import Any

from cardforge.model import codes
from cardforge.model.finding import Problem

MAX_LENGTH, MAX_STEPS = 20_000, 300_000


class Budget:
    """The work that one side of a card may still do. A step is a character, an item or a turn of a loop."""

    def __init__(self) -> None:
        self.steps = MAX_STEPS

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise Problem(
                codes.PAST_LIMIT, f"the template takes more than {MAX_STEPS:,} steps for one card", "simplify it"
            )


budget: ContextVar[Budget] = ContextVar("budget")


def too_long() -> Problem:
    return Problem(codes.PAST_LIMIT, f"this is longer than {MAX_LENGTH:,} characters or items", "shorten it")


def size_of(value: Any) -> int:
    """Counted only until it passes the limit."""
    if not isinstance(value, list | tuple | dict | int):
        return len(value) if isinstance(value, str) else 0
    size, waiting = 0, [value]
    while waiting and size <= MAX_LENGTH:
        item = waiting.pop()
        size += len(item) if isinstance(item, str | list | tuple | dict) else 0
        size += item.bit_length() // 3 if isinstance(item, int) else 0
        waiting += item if isinstance(item, list | tuple) else item.items() if isinstance(item, dict) else ()
    return size


def bounded(value: Any) -> Any:
    if not isinstance(value, str) and isinstance(value, Iterator):
        value = list(islice(value, MAX_LENGTH + 1))
    if (size := size_of(value)) > MAX_LENGTH:
        raise too_long()
    budget.get().spend(size + 1)
    return value
