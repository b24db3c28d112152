"""A template as it was read: fixed settings are parsed, and the rest wait for a card."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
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

    def result(self, evaluate: Callable[[Expression], Any]) -> Any:
        """The parsed setting, or None if it comes out empty."""
        filled = self._filled(self.value, evaluate)
        return None if isinstance(filled, Text) and not filled.strip() else self.parse(filled)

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


@dataclass(frozen=True)
class Template:
    values: dict[str, Expression | Value]
    colors: dict[str, Any]
    styles: dict[str, dict[str, Any]]
    root: Layer
    # The folder of each file that it was read from, by the name that places give the file.
    folders: dict[str, Path]
