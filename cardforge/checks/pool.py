"""Some cards, indexed by their fields, so that a condition does not cost a pass over all of them."""

from __future__ import annotations

from collections.abc import Iterable

from cardforge.checks.memo import once
from cardforge.model.conditions import Wanted, Where, as_number, folded
from cardforge.model.finding import suggest
from cardforge.model.game import Card, Deck, DeckKind, Game
from cardforge.model.values import Items, Text, Value, field_key

BUILT_IN_FIELDS = ("name", "id", "count")


def value_of(card: Card, name: str) -> Value | None:
    """As `Card.get`, but None for a blank too."""
    value = card.get(name)
    return value if (value.strip() if isinstance(value, Text) else value) else None


def copies(cards: Iterable[Card]) -> int:
    return sum(card.count for card in cards)


class Pool:
    def __init__(self, cards: tuple[Card, ...]) -> None:
        self.cards, self.everything, self.count = cards, frozenset(cards), copies(cards)
        self._columns: dict[str, dict[str, list[Card]]] = {}
        self._spellings: dict[str, dict[str, str]] = {}

    def column(self, name: str) -> dict[str, list[Card]]:
        """The cards under each folded value. A card with a list is under each item, and one with nothing under ''."""
        if (key := field_key(name)) not in self._columns:
            column, spellings = self._columns.setdefault(key, {}), self._spellings.setdefault(key, {})
            for card in self.cards:
                value = value_of(card, name)
                for item in value if isinstance(value, Items) else (value or "",):
                    if (cards := column.get(plain := folded(str(item)))) is None:
                        column[plain], spellings[plain] = [card], str(item).strip()
                    elif cards[-1] is not card:
                        cards.append(card)
        return self._columns[key]

    def spellings(self, name: str) -> dict[str, str]:
        """Each folded value as it was first typed."""
        self.column(name)
        return self._spellings[field_key(name)]

    def select(self, where: Where) -> frozenset[Card]:
        chosen = self.everything
        for name, wanted in where.items():
            chosen &= self._meeting(name, wanted)
        return chosen

    def _meeting(self, name: str, wanted: Wanted) -> frozenset[Card]:
        column, keys = self.column(name), [folded(value) for value in wanted.values]
        if wanted.bounds:
            keys = [key for key in column if (number := as_number(key)) is not None and number in wanted.bounds]
        found = frozenset(card for key in keys for card in column.get(key, ()))
        return self.everything - found if wanted.is_negated else found

    def slip_in(self, where: Where) -> str:
        """A hint, if the condition asks for a value that no card has."""
        for name, wanted in where.items():
            known = self.spellings(name)
            if not any(known):
                return f"no card has a field '{name}'"
            if wanted.values and not any(folded(value) in known for value in wanted.values):
                hint = suggest(wanted.values[0], sorted(known.values()), "add some, or change this line")
                return f"no card has {name} '{wanted.values[0]}'; {hint}"
        return ""


@once
def _pools(game: Game) -> dict[tuple[Card, ...], Pool]:
    return {}


def pool_of(game: Game, cards: tuple[Card, ...]) -> Pool:
    pools = _pools(game)
    return pools.get(cards) or pools.setdefault(cards, Pool(cards))


def all_decks(game: Game) -> dict[str, Deck]:
    return {deck.id: deck for deck in (*game.components, *game.decks)}


def deck_or_playing(game: Game, name: str | None) -> Deck | None:
    """The deck of that id, or by default the first playing deck."""
    return all_decks(game).get(name) if name else next(iter(game.decks_of(DeckKind.PLAYING)), None)


def has_field(deck: Deck, name: str) -> bool:
    return field_key(name) in (*BUILT_IN_FIELDS, *map(field_key, deck.columns))


def is_whole(game: Game) -> bool:
    """Whether every deck could be read. If not, a name that is missing may only be lost."""
    return bool(game.decks) and all(deck.is_whole for deck in all_decks(game).values())
