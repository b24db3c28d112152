"""How a game is set up. Lint checks the supply against it, and a room's buttons carry it out."""

from __future__ import annotations

from dataclasses import dataclass, field

from cardforge.model.values import Place, Text


@dataclass(frozen=True)
class Deal:
    """What each player gets from one deck or component."""

    place: Place
    each: int = 1
    keep: int | None = None
    # The cards of all players are laid face up and picked in turn.
    pick: bool = False

    @property
    def kept(self) -> int:
        return self.keep or self.each


@dataclass(frozen=True)
class Draft:
    """A column of sets, one card from each deck. Taking a set costs one card for each set above it."""

    place: Place
    decks: tuple[Text, ...]
    places: int = 4
    paid_from: Text | None = None


@dataclass(frozen=True)
class Life:
    place: Place
    # The field of a character that holds its life.
    field: Text
    bonus: dict[Text, int]
    tokens: Text | None = None


@dataclass(frozen=True)
class Setup:
    deal: dict[Text, Deal] = field(default_factory=dict)
    draft: Draft | None = None
    reveal: tuple[Text, ...] = ()
    open_roles: tuple[int, ...] = ()
    life: Life | None = None
    # A number of cards, or `life`.
    hand: Text | None = None
