"""The table that a game declares for its room."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from cardforge.model.values import Text


class Per(StrEnum):
    """How many of something there are, or whose places a step touches."""

    TABLE = "table"
    SEAT = "seat"
    CHARACTER = "character"


@dataclass(frozen=True)
class Spot:
    """A place for cards: a shared pile, or an area at each seat."""

    name: str
    per: Per
    deck: Text | None = None
    # How many cards wide it is, at least. Above 1, its cards lie side by side.
    spread: int = 1
    forward: bool = False


@dataclass(frozen=True)
class Counter:
    name: str
    per: Per = Per.SEAT
    start: int = 0
    min: int = 0
    max: int = 9999


@dataclass(frozen=True)
class Move:
    source: Text
    target: Text
    # None is all of them.
    cards: int | None = 1
    face: str | None = None
    under: bool = False
    fill: bool = False
    scope: Per | None = None


@dataclass(frozen=True)
class Shuffle:
    source: Text
    scope: Per | None = None


@dataclass(frozen=True)
class Recall:
    deck: Text


@dataclass(frozen=True)
class Count:
    counter: Text
    number: int
    is_added: bool
    scope: Per | None = None


Step = Move | Shuffle | Recall | Count


@dataclass(frozen=True)
class Action:
    name: str
    steps: tuple[Step, ...]
    per: Per = Per.TABLE
    ask: str = ""
    optional: bool = False


@dataclass(frozen=True)
class Table:
    """What a room has beyond what the decks and the set-up imply. None is left to the room."""

    color: Text | None = None
    draw: tuple[int, ...] = (1,)
    deal: int = 1
    random_card: bool | None = None
    turn: bool | None = None
    piles: dict[Text, Spot] = field(default_factory=dict)
    areas: dict[Text, Spot] | None = None
    counters: dict[Text, Counter] | None = None
    # A component's id, and how many of each of its tokens; None is all.
    tokens: dict[Text, int | None] = field(default_factory=dict)
    new_game: tuple[Step, ...] = ()
    actions: dict[Text, Action] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
