"""A template as it was read: fixed settings are parsed, and the rest wait for a card."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from cardforge.layout.colors import Color
from cardforge.layout.template.expressions import Expression, has_expression
from cardforge.layout.template.inputs import Input
from cardforge.layout.template.runtime import printed
from cardforge.load.parsers import Parser
from cardforge.model.folder import BUNDLED_TEMPLATES
from cardforge.model.values import Items, Place, Record, Text, Value

Evaluate = Callable[[Expression], Any]


class VaryingSetting:
    """A setting with expressions in it, at any depth."""

    def __init__(self, value: Value, parse: Parser) -> None:
        self.value = value
        # By the identity of their text, as equal texts have different places.
        self.expressions = {id(text): Expression(text) for text in _texts(value) if has_expression(text)}
        self._parse = parse
        self._parsed: dict[str, Any] = {}

    def result(self, evaluate: Evaluate) -> Any:
        """The parsed setting, or None if it comes out empty."""
        filled = self._filled(self.value, evaluate)
        if not isinstance(filled, Text):
            return self._parse(filled)
        if not filled.strip():
            return None
        parsed = self._parsed.get(filled)
        if parsed is None:
            parsed = self._parse(filled)
            # Parsed text keeps its place; anything else is the same for every card that has this value.
            if type(parsed) not in (Text, tuple):
                self._parsed[filled] = parsed
        return parsed

    def _filled(self, value: Value, evaluate: Evaluate) -> Value:
        if isinstance(value, Text):
            if id(value) not in self.expressions:
                return value
            result = evaluate(self.expressions[id(value)])
            # A card's own value keeps its place, so that a finding can point at the cell.
            return Text(printed(result), result.place if isinstance(result, Text) else value.place)
        if isinstance(value, Items):
            return Items((self._filled(item, evaluate) for item in value), value.place)
        return Record(((key, self._filled(item, evaluate)) for key, item in value.entries()), value.place)


def setting(value: Value, parse: Parser) -> Any:
    """The parsed value, or a VaryingSetting if it depends on the card."""
    return VaryingSetting(value, parse) if any(map(has_expression, _texts(value))) else parse(value)


def _texts(value: Value) -> list[Text]:
    if isinstance(value, Text):
        return [value]
    items = value.values() if isinstance(value, Record) else value
    return [text for item in items for text in _texts(item)]


@dataclass(frozen=True, eq=False)
class Layer:
    """One entry of `layers`. Each of its settings, and its list of styles, may be a VaryingSetting."""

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
        inputs = _inputs_in([self.settings, list(self.children), self.condition])
        return not self.styles and all(name != self.item_name for name, _ in inputs)


@dataclass(frozen=True, eq=False)
class Template:
    """A template's file, merged with those that it extends."""

    root: Layer
    # The text of those files: equal templates have equal sources.
    sources: tuple[str, ...]
    # The folder of each of those files, by the name that places give the file.
    folders: dict[str, Path] = field(default_factory=dict)
    # Each is an Expression, or a fixed value as expressions see it.
    values: dict[str, Any] = field(default_factory=dict)
    colors: dict[str, Any] = field(default_factory=dict)
    styles: dict[str, dict[str, Any]] = field(default_factory=dict)
    # The fields that a deck need not have.
    optional: frozenset[str] = frozenset()
    # The names of the bundled templates among its files.
    bundled: frozenset[str] = frozenset()
    # Its named colours as they have turned out, by the key of `color_inputs`.
    known_colors: dict[Hashable, dict[str, Color]] = field(default_factory=dict)

    @cached_property
    def inputs(self) -> frozenset[Input]:
        """All that its expressions read."""
        return frozenset(_inputs_in([self.values, self.colors, self.styles, self.root]))

    @cached_property
    def names(self) -> frozenset[str]:
        """Every name that its expressions use."""
        return frozenset(name for name, _ in self.inputs)

    @cached_property
    def color_inputs(self) -> tuple[Input, ...]:
        """What its colours read."""
        return tuple(set(_inputs_in(self.colors)))

    @cached_property
    def layer_inputs(self) -> dict[Layer, tuple[Input, ...]]:
        """What each of its outermost layers reads, through its own keys, its styles and the layers inside it."""
        return {layer: tuple(set(_inputs_in([layer, *self._styles_of(layer)]))) for layer in self.root.children}

    def _styles_of(self, layer: Layer) -> Iterator[dict[str, Any]]:
        """The styles that a layer, or one inside it, may take."""
        names = self.styles if isinstance(layer.styles, VaryingSetting) else layer.styles
        yield from (self.styles[name] for name in ("default", *names) if name in self.styles)
        for child in layer.children:
            yield from self._styles_of(child)

    @property
    def own_files(self) -> list[str]:
        """Those of its files that are not bundled."""
        return [file for file, folder in self.folders.items() if not folder.is_relative_to(BUNDLED_TEMPLATES)]

    @cached_property
    def numbers_cards(self) -> bool:
        """Whether it may read `deck.position`, which differs between cards that are otherwise alike."""
        return "deck" in self.names and any("position" in source for source in self.sources)


def _inputs_in(value: Any) -> Iterator[Input]:
    if isinstance(value, Expression):
        yield from value.inputs
    elif isinstance(value, VaryingSetting):
        yield from _inputs_in(value.expressions)
    elif isinstance(value, Layer):
        yield from _inputs_in([value.settings, list(value.children), value.styles, value.condition, value.repeat])
    elif isinstance(value, dict):
        yield from _inputs_in(list(value.values()))
    elif isinstance(value, list):
        for item in value:
            yield from _inputs_in(item)
