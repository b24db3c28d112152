"""A choice that an output offers."""

from __future__ import annotations

from enum import StrEnum
from typing import Self

from cardforge.model.finding import UsageError


class Option(StrEnum):
    @classmethod
    def _missing_(cls, value: object) -> Self:
        for option in cls:
            if option == str(value).lower():
                return option
        raise UsageError(f"'{value}' is not one of: {', '.join(cls)}")
