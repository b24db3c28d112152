"""Limits on the work that a template may do for one side of a card."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Any

from cardforge.model import codes
from cardforge.model.finding import Problem

MAX_LENGTH = 20_000
MAX_STEPS = 300_000
# A decimal digit holds a little more than three bits.
_BITS_IN_A_DIGIT = 3


class Budget:
    """The work that one side of a card may still do. A step is a character, an item or a turn of a loop."""

    def __init__(self) -> None:
        self._steps_left = MAX_STEPS

    @property
    def steps_spent(self) -> int:
        return MAX_STEPS - self._steps_left

    @property
    def is_spent(self) -> bool:
        return self._steps_left < 0

    def spend(self, steps: int) -> None:
        self._steps_left -= steps
        if self._steps_left < 0:
            message = f"the template takes more than {MAX_STEPS:,} steps for one card"
            raise Problem(codes.PAST_LIMIT, message, "simplify it")

    def pay_for(self, value: Any) -> Any:
        """The value, once its size is checked and spent. An iterator comes back as a list."""
        if not isinstance(value, (str, int, float, list)) and isinstance(value, Iterator):
            value = list(islice(value, MAX_LENGTH + 1))
        size = size_of(value)
        if size > MAX_LENGTH:
            raise too_long()
        self.spend(size + 1)
        return value


def too_long() -> Problem:
    return Problem(codes.PAST_LIMIT, f"this is longer than {MAX_LENGTH:,} characters or items", "shorten it")


def size_of(value: Any) -> int:
    """The characters, digits and items in a value, at any depth. Counting stops once it passes the limit."""
    if isinstance(value, str):
        return len(value)
    size = 0
    waiting = [value]
    while waiting and size <= MAX_LENGTH:
        item = waiting.pop()
        if isinstance(item, str):
            size += len(item)
        elif isinstance(item, int):
            size += item.bit_length() // _BITS_IN_A_DIGIT
        elif isinstance(item, (list, tuple, dict)):
            size += len(item)
            waiting += item.items() if isinstance(item, dict) else item
    return size
