"""Ranges of numbers, and conditions that select cards."""

from __future__ import annotations

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from cardforge.model.values import Place, Text

_NUMBER = re.compile(r"[-+]?[0-9]{1,15}(\.[0-9]{1,15})?")


def folded(text: str) -> str:
    return text.strip().casefold()


def as_number(text: str) -> Fraction | None:
    return Fraction(text.strip()) if _NUMBER.fullmatch(text.strip()) else None


@dataclass(frozen=True)
class Bounds:
    low: Fraction | None
    high: Fraction | None
    typed: str
    place: Place

    def __contains__(self, number: Fraction | int) -> bool:
        return (self.low is None or number >= self.low) and (self.high is None or number <= self.high)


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
        return "other than " * self.is_negated + (words or "empty")


# By field. A card must meet every entry, so an empty one selects all cards.
Where: TypeAlias = dict[Text, Wanted]


def described(where: Where) -> str:
    return " and ".join(f"{name} {wanted}" for name, wanted in where.items())
