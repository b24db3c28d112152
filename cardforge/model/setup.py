"""How a game is set up. Lint checks the supply against it, and a room's buttons carry it out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from cardforge.model.values import Place, Text

T = TypeVar("T")


def _nearest(values: Mapping[int, T], players: int) -> T:
    """The value for that many players, or else for the next count below, or else for the smallest."""
    count = max((count for count in values if count <= players), default=min(values))
    return values[count]


@dataclass(frozen=True)
class ByCount(Generic[T]):
    """A value that varies with the number of players, as in `{2-3: 5, 4: 4}`."""

    values: dict[int, T]
    place: Place

    def at(self, players: int) -> T:
        return _nearest(self.values, players)


def at_count(value: T | ByCount[T], players: int) -> T:
    """The value for that many players, whether or not it varies."""
    return value.at(players) if isinstance(value, ByCount) else value


@dataclass(frozen=True)
class Deal:
    """What each player gets from one deck or component."""

    place: Place
    each: int = 1
    keep: int | None = None
    # The cards of all players are laid face up and picked in turn.
    pick: bool = False
    # Copies of cards by name, in place of cards off the top. `each` is their sum.
    cards: dict[Text, int] = field(default_factory=dict)

    @property
    def kept(self) -> int:
        return self.keep or self.each


@dataclass(frozen=True)
class PersonalDeck:
    """The shuffled deck that each player starts with, and draws from."""

    place: Place
    # The id of the deck that its cards come from.
    source: Text
    cards: dict[Text, int]


@dataclass(frozen=True)
class Draft:
    """A column of sets, one card from each deck. Taking a set costs one card for each set above it."""

    place: Place
    decks: tuple[Text, ...]
    places: int = 4
    paid_from: Text | None = None


@dataclass(frozen=True)
class Life:
    """Where a player's life comes from, and what counts it."""

    place: Place
    # The field of a character that holds its life.
    field: Text
    bonus: dict[Text, int]
    tokens: Text | None = None


@dataclass(frozen=True)
class Setup:
    """The set-up. A number that varies has its value for the most players here; `at` gives any other count's."""

    deal: dict[Text, Deal] = field(default_factory=dict)
    draft: Draft | None = None
    reveal: tuple[Text, ...] = ()
    open_roles: tuple[int, ...] = ()
    life: Life | None = None
    # A number of cards, or `life`.
    hand: Text | None = None
    personal_deck: PersonalDeck | None = None
    # One more person runs the game. They are not one of the players, and are dealt nothing.
    moderator: bool = False
    # The numbers that vary, as typed, and the set-up for each count that they name.
    varying: tuple[ByCount[object], ...] = field(default=(), repr=False)
    by_count: dict[int, Setup] = field(default_factory=dict, repr=False)

    def at(self, players: int) -> Setup:
        """The set-up for that many players."""
        return _nearest(self.by_count, players) if self.by_count else self
