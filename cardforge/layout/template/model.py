"""A template as it was read: fixed settings are parsed, and the rest wait for a card."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from cardforge.layout.template.expressions import Expression, has_expression, printed
from cardforge.load.parsers import Parser
from cardforge.model.values import Items, Place, Record, Text, Value


class Formula:
    """A setting with expressions in it, at any depth."""

    def __init__(self, value: Value, parse: Parser) -> None:
        self.value, self.parse = value, parse
        self._expressions = {id(text): Expression(text) for text in _texts(value) if has_expression(text)}
        self._parsed: dict[str, Any] = {}

    def result(self, evaluate: Callable[[Expression], Any]) -> Any:
        """The parsed setting, or None if it comes out empty."""
        if not isinstance(filled := self._filled(self.value, evaluate), Text):
            return self.parse(filled)
        if not filled.strip():
            return None
        # Parsed text keeps its place; anything else is the same for every card that has this value.
        if (parsed := self._parsed.get(filled)) is None and type(parsed := self.parse(filled)) not in (Text, tuple):
            self._parsed[filled] = parsed
        return parsed

    def _filled(self, value: Value, evaluate: Callable[[Expression], Any]) -> Value:
        if isinstance(value, Items):
            return Items((self._filled(item, evaluate) for item in value), value.place)
        if isinstance(value, Record):
            return Record(((key, self._filled(item, evaluate)) for key, item in value.entries()), value.place)
        if id(value) not in self._expressions:
            return value
        result = evaluate(self._expressions[id(value)])
        # A card's own value keeps its place, so that a finding can point at the cell.
        return Text(printed(result), result.place if isinstance(result, Text) else value.place)


def setting(value: Value, parse: Parser) -> Any:
    """The parsed value, or a Formula if it depends on the card."""
    return Formula(value, parse) if any(map(has_expression, _texts(value))) else parse(value)


def _texts(value: Value) -> list[Text]:
    if isinstance(value, Text):
        return [value]
    return [text for item in (value.values() if isinstance(value, Record) else value) for text in _texts(item)]


@dataclass(frozen=True)
class Layer:
    kind: str
    place: Place
    settings: dict[str, Any] = field(default_factory=dict)
    children: tuple[Layer, ...] = ()
    styles: Any = ()
    condition: Expression | None = None
    repeat: Expression | Items | None = None
    item_name: str = "item"

    @cached_property
    def only_counts(self) -> bool:
        """Whether its copies are all alike, so that what it repeats over can only be meant as a number."""
        return not self.styles and self.item_name not in _names([self.settings, list(self.children), self.condition])


@dataclass(frozen=True)
class Template:
    values: dict[str, Expression | Value]
    colors: dict[str, Any]
    styles: dict[str, dict[str, Any]]
    root: Layer
    # The folder of each file that it was read from, by the name that places give the file.
    folders: dict[str, Path]
    # The text of those files: equal templates have equal sources.
    sources: tuple[str, ...] = ()

    @cached_property
    def names(self) -> frozenset[str]:
        """Every name that its expressions use."""
        return frozenset(_names([self.values, self.colors, self.styles, self.root]))


def _names(value: Any) -> Iterator[str]:
    if isinstance(value, Expression):
        yield from value.names
    elif isinstance(value, Formula):
        yield from _names(value._expressions)
    elif isinstance(value, Layer):
        yield from _names([value.settings, list(value.children), value.styles, value.condition, value.repeat])
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _names(item)
