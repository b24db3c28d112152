"""Ranges of numbers, and conditions that select cards."""

from __future__ import annotations

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from cardforge.model.values import Place, Text

_NUMBER = re.compile(r"[-+]?[0-9]{1,15}(\.[0-9]{1,15})?")


def folded(text: str) -> str:
    """The form in which typed values are compared: without case, or spaces at the ends."""
    return text.strip().casefold()


@lru_cache(maxsize=4096)
def as_number(text: str) -> Fraction | None:
    """The exact number that a text is, or None."""
    return Fraction(text.strip()) if _NUMBER.fullmatch(text.strip()) else None


@dataclass(frozen=True)
class Bounds:
    """A range of numbers, with both ends included. An end that is None is open."""

    low: Fraction | None
    high: Fraction | None
    # In words for a message, such as "40" or "at least 20%".
    typed: str
    place: Place

    def __contains__(self, number: Fraction | int) -> bool:
        return (self.low is None or number >= self.low) and (self.high is None or number <= self.high)

    def nearest(self, number: Fraction | int) -> Fraction:
        """The number in the range that is closest to this one."""
        at_least_low = number if self.low is None else max(number, self.low)
        return Fraction(at_least_low if self.high is None else min(at_least_low, self.high))


@dataclass(frozen=True)
class Wanted:
    """What a field must hold: one of `values`, or a number within `bounds`."""

    values: tuple[Text, ...] = ()
    bounds: Bounds | None = None
    is_negated: bool = False

    def __str__(self) -> str:
        if self.bounds and self.bounds.low is not None and self.bounds.high is not None:
            words = f"{float(self.bounds.low):g} to {float(self.bounds.high):g}"
        else:
            words = self.bounds.typed if self.bounds else " or ".join(value or "empty" for value in self.values)
        words = words or "empty"
        return f"other than {words}" if self.is_negated else words


# By field. A card must meet every entry, so an empty one selects all cards.
Where: TypeAlias = dict[Text, Wanted]


def described(where: Where) -> str:
    """A condition in words, such as "suit hearts and rank 2 to 9"."""
    return " and ".join(f"{name} {wanted}" for name, wanted in where.items())
