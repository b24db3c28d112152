"""Cards, decks and games as expressions see them."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from typing import Any

from cardforge.model.game import Card, Deck, Game
from cardforge.model.translation import Bilingual, Translated
from cardforge.model.values import Items, Place, Record, Text, Value, field_key

_NUMBER = re.compile(r"\s*[-+]?[0-9]{1,15}(\.[0-9]{1,15})?\s*")
_BUILT_IN = ("name", "id", "count", "text", "art", "back")


@lru_cache(maxsize=4096)
def as_name(header: str) -> str:
    """What an expression calls a column: `HP (max)` is `hp_max`."""
    return re.sub(r"[\W_]+", "_", header.casefold()).strip("_")


def as_number(value: Any) -> Any:
    """A field that reads as a number becomes one; anything else is returned as it is."""
    match = _NUMBER.fullmatch(value) if isinstance(value, Field) else None
    if not match:
        return value
    has_decimals = bool(match[1])
    return float(value) if has_decimals else int(value)


def _comparison(compare: Callable[[Any, Any], Any]) -> Callable[[Any, Any], bool]:
    def method(self: Field, other: Any) -> bool:
        one, two = as_number(self), as_number(other)
        if isinstance(one, int | float) and isinstance(two, int | float):
            return bool(compare(one, two))
        if isinstance(other, str):
            return bool(compare(str(self), str(other)))
        # An unknown name has to fail on this side of a comparison too, and does so when printed.
        str(other)
        # A cost of X, or of nothing, is neither more nor less than 3.
        return compare is operator.ne

    return method


class Field(Text):
    """A card's value. It prints as typed, and compares as a number where it is one."""

    __eq__ = _comparison(operator.eq)
    __ne__ = _comparison(operator.ne)
    __lt__ = _comparison(operator.lt)
    __le__ = _comparison(operator.le)
    __gt__ = _comparison(operator.gt)
    __ge__ = _comparison(operator.ge)
    __hash__ = Text.__hash__


class BilingualField(Bilingual, Field):
    """A card's value in a translated game."""


class Fields:
    """Named values that match in any case or spacing. It has no public attribute to hide a field behind."""

    def __init__(self, values: dict[str, Any]) -> None:
        self._names = list(values)
        self._values = dict(zip(map(field_key, values), values.values(), strict=True))

    def __getitem__(self, name: str) -> Any:
        try:
            return self._values[name]
        except (KeyError, TypeError):
            return self._values[self._key_for(name)]

    def __contains__(self, name: object) -> bool:
        return (type(name) is str and name in self._values) or self._key_for(name) in self._values

    def _key_for(self, name: object) -> str:
        key = field_key(str(name))
        if key in self._values:
            return key
        # A name with no letters or digits, such as ♥, must not answer to an empty one.
        return _keys_by_name(tuple(self._values)).get(key, key) if key else key

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __repr__(self) -> str:
        return ", ".join(f"{name}: {self[name]}" for name in self._names)


@lru_cache(maxsize=256)
def _keys_by_name(keys: tuple[str, ...]) -> dict[str, str]:
    """The first of the keys that goes by each name in expressions."""
    return {as_name(key): key for key in reversed(keys)}


def with_field(fields: Fields, name: str, value: Any) -> Fields:
    return Fields({own: fields[own] for own in fields} | {name: value})


def exposed(value: Value) -> Any:
    """A typed value as expressions see it."""
    if isinstance(value, Items):
        return [exposed(item) for item in value]
    if isinstance(value, Record):
        return Fields({str(key): exposed(item) for key, item in value.items()})
    if isinstance(value, Translated):
        return BilingualField(value.phrase.original, value.phrase.place).showing_text(value)
    return Field(value, value.place)


def _words(text: str) -> str:
    """A name or a sentence of the deck's or the game's, as expressions see it."""
    if isinstance(text, Translated):
        return Bilingual(text.phrase.original).showing_text(text)
    return text if isinstance(text, Bilingual) else str(text)


def _card_name(name: str, game: Game) -> str:
    """A card's name as a rule has it, which is printed as the card has it."""
    shown = game.shown_name(name)
    return Bilingual(name).showing_text(shown) if isinstance(shown, Translated) else str(name)


def card_fields(card: Card, deck: Deck) -> Fields:
    """Every column of the deck, empty where this card has no value."""
    own = {field_key(name): exposed(value) for name, value in card.shown.fields.items()}
    own["name"] = exposed(card.shown.name)
    own["id"] = Field(card.id, card.place)
    own["count"] = Field(str(card.count), card.place)
    empty = Field("", card.place)
    values = {name: own.get(field_key(name), empty) for name in (*_BUILT_IN, *deck.columns)}
    return Fields({header: values[name] for header, name in deck.aliases.items()} | values)


def described(value: Any) -> Hashable:
    """A key that is equal for values that draw alike. A field's file is part of that, as its paths start there."""
    if isinstance(value, Bilingual):
        file = value.place.file if isinstance(value, Text) else ""
        return str(value), file, str(value.shown), bool(value.missing)
    if isinstance(value, Text):
        return str(value), value.place.file
    if isinstance(value, Fields):
        return tuple((name, described(value[name])) for name in value)
    return tuple(map(described, value)) if isinstance(value, list) else repr(value)


def deck_fields(deck: Deck, game: Game) -> Fields:
    """`deck`, as it is for all of its cards: without `position`."""
    printed = [column for column in deck.columns if column not in deck.foreign_columns]
    return Fields(
        {
            "id": deck.id,
            "name": _words(deck.name),
            "game": _words(deck.game),
            "kind": str(deck.kind),
            "shape": str(deck.shape),
            "color": str(deck.color),
            "count": deck.count,
            "distinct": len(deck.cards),
            "columns": [_words(column) for column in printed if field_key(column) not in game.rules.data_fields],
            "width": deck.size.width,
            "height": deck.size.height,
        }
    )


def game_fields(game: Game) -> Fields:
    roles = []
    for row in game.roles:
        copies = Fields({_card_name(role, game): copies for role, copies in row.copies.items()})
        roles.append(Fields({"players": row.players, "roles": copies}))
    banned = [
        Fields({"names": [_card_name(name, game) for name in pair.names], "reason": _words(pair.reason)})
        for pair in game.rules.banned_pairs
    ]
    return Fields(
        {
            "name": _words(game.name),
            "description": _words(game.description),
            "players": Field(str(game.players or ""), Place(game.place.file)),
            "roles": roles,
            "banned": banned,
            "credits": [_words(line) for line in game.credits],
        }
    )
