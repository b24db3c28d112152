"""What stands on the table, before it has a size or a position."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple

from cardforge.tabletop.piles import Pile


class Detail(IntEnum):
    """How much a table has. Each level is tried, from the highest, until one fits."""

    # Without the conveniences that the game did not ask for.
    BARE = 0
    NEEDED = 1
    # With spreads at their full width, and the shared buttons that players can do without.
    SHARED_EXTRAS = 2
    SEAT_EXTRAS = 3


class Owner(NamedTuple):
    """A seat and one of its characters, both from 1. Zero is any, or none."""

    seat: int = 0
    character: int = 0

    def meets(self, other: Owner) -> bool:
        return all(not own or not theirs or own == theirs for own, theirs in zip(self, other, strict=True))

    def widget_id(self, name: str) -> str:
        return f"seat-{self.seat}-" * bool(self.seat) + f"character-{self.character}-" * bool(self.character) + name


@dataclass(frozen=True)
class Holder:
    id: str
    label: str
    # Whose cards it is sized for.
    piles: tuple[Pile, ...]
    spread: int = 1
    # The only decks that it takes.
    only: tuple[str, ...] = ()
    forward: bool = False


# Buttons, counters and the turn button are plain widgets.
Thing = Holder | dict[str, Any]


@dataclass
class Seat:
    number: int
    things: list[Thing] = field(default_factory=list)
    # What each character has, if the player has several.
    characters: list[list[Thing]] = field(default_factory=list)

    @property
    def id(self) -> str:
        return seat_id(self.number)


def seat_id(number: int) -> str:
    return f"seat-{number}"
