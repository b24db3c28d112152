"""Text, lists and mappings that remember their place in a file."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import ItemsView, Iterable, Iterator, Mapping, ValuesView
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeAlias

_NOT_A_LETTER = re.compile(r"[\W_]+")


@dataclass(frozen=True, slots=True)
class Place:
    """Where a value was typed. Lines and columns count from 1; in a workbook, `line` is the row."""

    file: str
    line: int | None = None
    column: int | None = None
    width: int = 1
    excerpt: str = field(default="", repr=False)
    sheet: str | None = None
    cell: str | None = None

    def __str__(self) -> str:
        if self.sheet is not None:
            return f"{self.file}:{self.sheet}" + (f"!{self.cell}" if self.cell else "")
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part is not None)


class Text(str):
    """A scalar exactly as typed. `is_null` marks an empty value, `null` or `~`."""

    __slots__ = ("is_null", "place")
    place: Place
    is_null: bool

    def __new__(cls, text: str, place: Place, is_null: bool = False) -> Text:
        self = super().__new__(cls, text)
        self.place, self.is_null = place, is_null
        return self

    def __getnewargs__(self) -> tuple[Any, ...]:
        return str(self), self.place


class Items(tuple["Value", ...]):
    """A list that was typed, with its place."""

    place: Place

    def __new__(cls, items: Iterable[Value], place: Place) -> Items:
        self = super().__new__(cls, items)
        self.place = place
        return self

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self), self.place


class Record(Mapping[str, "Value"]):
    """A read-only mapping whose keys have places too."""

    def __init__(self, entries: Iterable[tuple[Text, Value]], place: Place) -> None:
        pairs = list(entries)
        self._values: dict[Any, Value] = dict(pairs)
        if len(self._values) < len(pairs):
            # A key that comes again has the place of its last value.
            last_keys = {key: key for key, _ in pairs}
            self._values = {last_keys[key]: value for key, value in self._values.items()}
        self.place = place

    def entries(self) -> list[tuple[Text, Value]]:
        return list(self._values.items())

    def __getitem__(self, key: str) -> Value:
        return self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    # Mapping would supply the next three, at several times the cost.
    def __contains__(self, key: object) -> bool:
        return key in self._values

    def items(self) -> ItemsView[str, Value]:
        return self._values.items()

    def values(self) -> ValuesView[Value]:
        return self._values.values()

    def __repr__(self) -> str:
        return repr(plain(self))


Value: TypeAlias = Text | Items | Record


def is_null(value: Value) -> bool:
    return isinstance(value, Text) and value.is_null


def texts_in(value: Value) -> Iterator[Text]:
    """Every single value in a value, at any depth."""
    if isinstance(value, Text):
        yield value
    else:
        items = value.values() if isinstance(value, Record) else value
        for item in items:
            yield from texts_in(item)


def plain(value: Value) -> Any:
    """The value as built-in strings, lists and dicts."""
    if isinstance(value, Record):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, Items):
        return [plain(item) for item in value]
    return str(value)


@lru_cache(maxsize=4096)
def field_key(name: str) -> str:
    """The spelling under which field names match: `Mana Cost` is `mana_cost`."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


def slug(text: str) -> str:
    """Lower-case words joined by hyphens, safe in a file name."""
    if text.isascii():
        return _NOT_A_LETTER.sub("-", text.lower())[:60].strip("-")
    letters = (char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char))
    return _NOT_A_LETTER.sub("-", unicodedata.normalize("NFC", "".join(letters)))[:60].strip("-")
