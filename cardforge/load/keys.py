"""A key of a YAML file, stated once. The loader, the JSON Schemas and the docs' tables all come from it.

    DEAL = Keys("a deal", {
        "from": Key(parsers.text, "The deck that is dealt.", required=True),
        "each": Key(parsers.whole_number(0, 99), "How many cards each player gets.", default="1"),
        "keep": Key(parsers.whole_number(1, 99), "How many of them are kept.", otherwise="all"),
    })
    DEAL.read(value, findings)   # {"from": "heroes", "each": 1}

A key's type is a parser, as in `parsers.py`, or one of the classes here, which nest.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, TypeAlias

from cardforge.load import parsers
from cardforge.model.finding import Finding, Problem
from cardforge.model.values import Items, Place, Record, Text, Value, is_null


class Structure:
    """A type with parts. It reports each faulty part as a finding, and goes on with the others."""

    def read(self, value: Value, findings: list[Finding]) -> Any:
        raise NotImplementedError


ValueType: TypeAlias = "parsers.Parser | Structure"


def read_as(value_type: ValueType, value: Value, findings: list[Finding]) -> Any:
    """The value as that type. Raises a Problem if the value as a whole is of another kind."""
    if isinstance(value_type, Structure):
        return value_type.read(value, findings)
    return value_type(value)


@dataclass(frozen=True)
class Key:
    """What one key takes, and what it means, in a sentence or two of Markdown for a designer."""

    type: ValueType
    meaning: str
    # The value of a key that is left out, as a designer would type it. `Keys.read` fills it in.
    default: str | None = None
    # In words, what holds when it is left out and no fixed value says so, as in "the deck's id".
    otherwise: str = ""
    required: bool = False
    # Values for an editor to offer, or a function that lists them.
    examples: Iterable[str] | Callable[[], Iterable[str]] = ()

    def __call__(self, value: Value) -> Any:
        """The value, parsed. Only a key whose type is a plain parser can be called."""
        assert not isinstance(self.type, Structure)
        return self.type(value)


class Keys(Structure, Mapping[str, Key]):
    """A mapping with fixed keys. Findings call it `owner`, as in "a deck has no key 'colour'".

    With `build`, reading gives `build(**keys)` in place of the dict, or None if a required key is missing or faulty.
    One that `is_open` may have keys of the designer's own too, which are left unread.
    """

    def __init__(
        self, owner: str, keys: Mapping[str, Key], build: Callable[..., Any] | None = None, is_open: bool = False
    ) -> None:
        self.owner = owner
        self.is_open = is_open
        self._keys = dict(keys)
        self._build = build

    def __getitem__(self, name: str) -> Key:
        return self._keys[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    @cached_property
    def required(self) -> list[str]:
        return [name for name, key in self.items() if key.required]

    @cached_property
    def defaults(self) -> dict[str, Any]:
        """The parsed value of each key that has a default."""
        typed = {name: Text(key.default, Place("")) for name, key in self.items() if key.default is not None}
        return {name: read_as(self[name].type, text, []) for name, text in typed.items()}

    def stated(self, value: Value, findings: list[Finding], required: Iterable[str] | None = None) -> dict[str, Any]:
        """The keys that were typed, parsed. Unknown, faulty and empty ones are left out, with findings."""
        readers = {name: partial(read_as, key.type, findings=findings) for name, key in self.items()}
        if self.is_open and isinstance(value, Record):
            value = Record((entry for entry in value.entries() if entry[0] in self), value.place)
        needed = self.required if required is None else required
        return parsers.read_keys(value, readers, self.owner, findings, needed)

    def read(self, value: Value, findings: list[Finding]) -> Any:
        """The keys that were typed, over the defaults of those that were not."""
        parsed = self.defaults | self.stated(value, findings)
        if self._build is None:
            return parsed
        is_complete = all(name in parsed for name in self.required)
        return self._build(**parsed) if is_complete else None


@dataclass(frozen=True)
class ListOf(Structure):
    """A list whose entries are of one type. It is read as a tuple, without the faulty entries."""

    entry: ValueType

    def read(self, value: Value, findings: list[Finding]) -> tuple[Any, ...]:
        read_entry = partial(read_as, self.entry, findings=findings)
        entries = (parsers.attempt(read_entry, item, findings) for item in parsers.items(value))
        return tuple(entry for entry in entries if entry is not None)


@dataclass(frozen=True)
class ByName(Structure):
    """A mapping whose keys the designer chooses. It is read as a dict, without the faulty and the empty entries."""

    entry: ValueType

    def read(self, value: Value, findings: list[Finding]) -> dict[Text, Any]:
        read_entry = partial(read_as, self.entry, findings=findings)
        given = {name: item for name, item in parsers.record(value).entries() if not is_null(item)}
        entries = {name: parsers.attempt(read_entry, item, findings) for name, item in given.items()}
        return {name: entry for name, entry in entries.items() if entry is not None}


class Either(Structure):
    """One of several types. It is read by the first that suits what was typed: a mapping, a list or a single value."""

    def __init__(self, *choices: ValueType) -> None:
        self.choices = choices

    def read(self, value: Value, findings: list[Finding]) -> Any:
        suitable: list[ValueType] = []
        if isinstance(value, Record):
            suitable = [choice for choice in self.choices if isinstance(choice, Keys | ByName)]
        elif isinstance(value, Items):
            suitable = [choice for choice in self.choices if isinstance(choice, ListOf)]
        others = [choice for choice in self.choices if not isinstance(choice, Keys | ByName | ListOf)]
        first, *rest = suitable or others or self.choices[:1]
        try:
            return read_as(first, value, findings)
        except Problem:
            for choice in rest:
                with suppress(Problem):
                    return read_as(choice, value, findings)
            raise


@dataclass(frozen=True)
class Custom(Structure):
    """A type that a function of the value and the findings reads. `shape` tells editors and docs what it takes."""

    reader: Callable[[Value, list[Finding]], Any]
    shape: ValueType
    # For the docs, where the shape's own words would not do.
    words: str = ""

    def read(self, value: Value, findings: list[Finding]) -> Any:
        return self.reader(value, findings)


@dataclass(frozen=True)
class AsTyped(Structure):
    """A type whose value is kept as it was typed, to be read once the game's files or cards are at hand."""

    shape: ValueType
    words: str = ""

    def read(self, value: Value, findings: list[Finding]) -> Value:
        return value


@dataclass(frozen=True)
class Recursive(Structure):
    """A type that holds itself, such as an effect with an `else`. `resolve` gives it once it has been declared."""

    name: str
    resolve: Callable[[], ValueType]

    def read(self, value: Value, findings: list[Finding]) -> Any:
        return read_as(self.resolve(), value, findings)
