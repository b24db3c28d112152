"""The one way to choose cards by a condition. `expect`, `remove`, `change`, flips and effects all go through it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from cardforge.model.conditions import Wanted, Where, as_number, folded
from cardforge.model.finding import suggest
from cardforge.model.values import Items, Text, Value, field_key

if TYPE_CHECKING:
    from cardforge.model.game import Card


def value_of(card: Card, name: str) -> Value | None:
    """A card's field, or None if it is missing or blank."""
    value = card.get(name)
    content = value.strip() if isinstance(value, Text) else value
    return value if content else None


def copies(cards: Iterable[Card]) -> int:
    """How many physical cards these stand for."""
    return sum(card.count for card in cards)


def matches(card: Card, where: Where) -> bool:
    """Whether one card meets a condition. To ask it of many, `Pool.select` is quicker."""
    return bool(Pool((card,)).select(where))


class Pool:
    """Some cards, indexed by their fields, so that a condition does not cost a pass over all of them."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = tuple(cards)
        self.everything = frozenset(self.cards)
        self.count = copies(self.cards)
        self._columns: dict[str, dict[str, list[Card]]] = {}
        self._spellings: dict[str, dict[str, str]] = {}

    def select(self, where: Where) -> frozenset[Card]:
        """The cards that meet a condition."""
        chosen = self.everything
        for name, wanted in where.items():
            chosen &= self._meeting(name, wanted)
        return chosen

    def in_order(self, where: Where) -> list[Card]:
        """The cards that meet a condition, in the deck's order."""
        chosen = self.select(where)
        return [card for card in self.cards if card in chosen]

    def column(self, name: str) -> dict[str, list[Card]]:
        """The cards under each folded value. A card with a list is under each item, and one with nothing under ''."""
        if field_key(name) not in self._columns:
            self._index(name)
        return self._columns[field_key(name)]

    def spellings(self, name: str) -> dict[str, str]:
        """Each folded value of a field, as it was first typed."""
        self.column(name)
        return self._spellings[field_key(name)]

    def slip_in(self, where: Where) -> str:
        """A hint if the condition asks for a field or a value that no card has, and otherwise ''."""
        for name, wanted in where.items():
            known = self.spellings(name)
            if not any(known):
                return f"no card has a field '{name}'"
            if wanted.values and not any(folded(value) in known for value in wanted.values):
                hint = suggest(wanted.values[0], sorted(known.values()), "add some, or change this line")
                return f"no card has {name} '{wanted.values[0]}'; {hint}"
        return ""

    def _index(self, name: str) -> None:
        column: dict[str, list[Card]] = {}
        spellings: dict[str, str] = {}
        for card in self.cards:
            value = value_of(card, name)
            items = value if isinstance(value, Items) else (value or "",)
            for item in items:
                typed = str(item).strip()
                key = folded(typed)
                if key not in column:
                    column[key] = [card]
                    spellings[key] = typed
                elif column[key][-1] is not card:
                    column[key].append(card)
        self._spellings[field_key(name)] = spellings
        self._columns[field_key(name)] = column

    def _meeting(self, name: str, wanted: Wanted) -> frozenset[Card]:
        column = self.column(name)
        if wanted.bounds:
            numbers = {key: as_number(key) for key in column}
            keys = [key for key, number in numbers.items() if number is not None and number in wanted.bounds]
        else:
            keys = [folded(value) for value in wanted.values]
        found = frozenset(card for key in keys for card in column.get(key, ()))
        return self.everything - found if wanted.is_negated else found
