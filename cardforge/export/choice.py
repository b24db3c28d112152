"""The base of the enums whose values a person types."""

from __future__ import annotations

from enum import StrEnum
from typing import Self

from cardforge.model.finding import UsageError


class WordChoice(StrEnum):
    """One of a few words, in any case. Any other word is a UsageError that lists them."""

    @classmethod
    def _missing_(cls, value: object) -> Self:
        for choice in cls:
            if choice == str(value).lower():
                return choice
        raise UsageError(f"'{value}' is not one of: {', '.join(cls)}")
