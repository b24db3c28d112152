"""The choices that outputs offer."""

from __future__ import annotations

from enum import StrEnum
from typing import Self

from cardforge.model.finding import UsageError


class _Option(StrEnum):
    @classmethod
    def _missing_(cls, value: object) -> Self:
        for option in cls:
            if option == str(value).lower():
                return option
        raise UsageError(f"'{value}' is not one of: {', '.join(cls)}")


class Paper(_Option):
    A4 = "a4"
    LETTER = "letter"


class SheetLayout(_Option):
    SHEET = "sheet"
    DUPLEX = "duplex"


class RoomFormat(_Option):
    PCIO = "pcio"
    JSON = "json"
