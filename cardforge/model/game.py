"""A game, its decks and its cards."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Any

from cardforge.model.finding import Finding
from cardforge.model.folder import Folder
from cardforge.model.units import Size
from cardforge.model.values import Place, Record, Text, Value, field_key, plain


class DeckKind(StrEnum):
    PLAYING = "playing"
    ROLE = "role"
    CHARACTER = "character"
    ACCOMPLICE = "accomplice"
    EVENT = "event"
    REFERENCE = "reference"


@dataclass(frozen=True, eq=False)
class Card:
    """One entry of a deck, standing for `count` identical copies."""

    id: str
    deck: str
    name: Text
    count: int
    fields: Record
    place: Place

    def get(self, name: str) -> Value | None:
        """A field, `name`, `id` or `count`, in any case or spacing."""
        wanted = field_key(name)
        if wanted == "name":
            return self.name
        if wanted in ("id", "count"):
            return Text(str(getattr(self, wanted)), self.place)
        return next((value for key, value in self.fields.items() if field_key(key) == wanted), None)

    @property
    def label(self) -> str:
        """What to call the card: its name, or the start of its text if it has none."""
        return str(self.name) or " ".join(str(self.get("text") or self.id).split())[:60]

    def to_dict(self) -> dict[str, Any]:
        """The card as `cards --format json` gives it."""
        fields = plain(self.fields)
        return {"id": self.id, "deck": self.deck, "name": str(self.name), "count": self.count, "fields": fields}


@dataclass(frozen=True, eq=False)
class Deck:
    id: str
    name: str
    kind: DeckKind
    size: Size
    cards: tuple[Card, ...] = field(repr=False)
    columns: tuple[str, ...]
    color: Text
    template: Text | None
    back: Text | None
    place: Place
    # False if some of it could not be read: checks then stay quiet rather than report the same fault again.
    is_whole: bool = True

    @property
    def count(self) -> int:
        """Physical cards, copies included."""
        return sum(card.count for card in self.cards)


@dataclass(frozen=True)
class Players:
    counts: tuple[int, ...]
    place: Place

    def __str__(self) -> str:
        first, last = self.counts[0], self.counts[-1]
        if len(self.counts) == last - first + 1 > 1:
            return f"{first}-{last}"
        return ", ".join(map(str, self.counts))


@dataclass(frozen=True)
class RoleRow:
    """Who is dealt at one player count."""

    players: int
    copies: dict[Text, int]
    place: Place


@dataclass(frozen=True)
class Bounds:
    low: Fraction | None
    high: Fraction | None
    typed: str
    place: Place

    def __contains__(self, number: Fraction | int) -> bool:
        return (self.low is None or number >= self.low) and (self.high is None or number <= self.high)


@dataclass(frozen=True)
class Expectation:
    deck: Text
    where: dict[Text, tuple[Text, ...]]
    count: Bounds | None
    share: Bounds | None


@dataclass(frozen=True)
class Counter:
    name: str
    start: int = 0
    min: int = 0
    max: int = 9999


@dataclass(frozen=True)
class Table:
    """What a room has beyond what the decks imply."""

    draw: int = 1
    counters: tuple[Counter, ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Game:
    """A game as it was read. It may have faults: `lint` reports them, and the writers refuse errors."""

    id: str
    name: str
    folder: Folder = field(repr=False)
    place: Place
    decks: tuple[Deck, ...] = ()
    description: str = ""
    players: Players | None = None
    roles: tuple[RoleRow, ...] = ()
    expectations: tuple[Expectation, ...] = field(default=(), repr=False)
    table: Table = Table()
    credits: tuple[str, ...] = ()
    fallback_fonts: tuple[Text, ...] = ()
    read_findings: tuple[Finding, ...] = field(default=(), repr=False)

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for deck in self.decks for card in deck.cards)

    def decks_of(self, kind: DeckKind) -> list[Deck]:
        return [deck for deck in self.decks if deck.kind is kind]


def same(one: str, other: str) -> bool:
    """Whether two typed values mean the same, whatever their case."""
    return one.strip().casefold() == other.strip().casefold()


def cards_for_role(decks: Iterable[Deck], role: str) -> list[Card]:
    return [card for deck in decks if deck.kind is DeckKind.ROLE for card in deck.cards if same(card.name, role)]
