"""A template's layers as they turn out for one card: repeated or left out, styled, and with their content."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from cardforge.layout.art.gallery import Gallery
from cardforge.layout.art.image import Image
from cardforge.layout.report import Report
from cardforge.layout.reuse import Found
from cardforge.layout.template.budget import bounded
from cardforge.layout.template.keys import CONTAINERS, LAYER_KEYS, LETTERING_KEYS
from cardforge.layout.template.measures import Blend, Length
from cardforge.layout.template.model import Formula, Layer
from cardforge.layout.template.scope import Scope
from cardforge.layout.text.font_files import catalogue
from cardforge.layout.text.words import Lettering, ShapedText, Shaper
from cardforge.model import codes
from cardforge.model.finding import Problem, suggest
from cardforge.model.game import Card, Game
from cardforge.model.values import Place, Text

MAX_LAYERS = 5000
_COLOR_KEYS = ("fill", "stroke", "color", "outline")
# These say something about the template, not about one card's words.
_ABOUT_FONTS = (codes.FALLBACK_FONT, codes.MISSING_FONT_STYLE)


@dataclass(eq=False)
class Node:
    kind: str
    place: Place
    settings: dict[str, Any]
    children: list[Node] = field(default_factory=list)
    text: ShapedText | None = None
    image: Image | None = None
    # Where the text or the picture's name was typed.
    content_place: Place | None = None

    def length(self, key: str, whole: float) -> float | None:
        value = self.settings.get(key)
        return value[0] + value[1] * whole if type(value) is Length else None


class NodeMaker:
    def __init__(self, game: Game, card: Card, scope: Scope, shaper: Shaper, report: Report) -> None:
        self.game, self.card, self.scope, self.shaper, self.report = game, card, scope, shaper, report
        self.gallery: Gallery = shaper.gallery
        self.made = 0
        self.pictures: list[Found] = []
        self.uses_font_file = False

    def root(self) -> Node:
        layer = self.scope.template.root
        default = self.resolved(self.scope.template.styles.get("default", {}))
        inherited = {key: value for key, value in default.items() if key in LETTERING_KEYS}
        root = Node("group", layer.place, self.resolved(layer.settings))
        root.children = [node for child in layer.children for node in self.nodes(child, inherited)]
        return root

    def nodes(self, layer: Layer, inherited: dict[str, Any]) -> Iterator[Node]:
        outer = self.scope.names
        try:
            items = [None] if layer.repeat is None else self.scope.repeats(layer.repeat, layer.only_counts)
            for index, item in enumerate(items, 1):
                if layer.repeat is not None:
                    self.scope.names = outer | {layer.item_name: item, "index": index}
                self.made += 1
                if self.made > MAX_LAYERS:
                    message = f"the template makes more than {MAX_LAYERS:,} layers"
                    raise Problem(codes.PAST_LIMIT, message, "repeat fewer", self.scope.template.root.place)
                if (not layer.condition or self.scope.holds(layer.condition)) and (node := self.node(layer, inherited)):
                    yield node
        except Problem as problem:
            if self.scope.budget.steps < 0 or self.made > MAX_LAYERS:
                raise
            self.report.add(problem, layer.place, self.card)
        finally:
            self.scope.names = outer

    def node(self, layer: Layer, inherited: dict[str, Any]) -> Node | None:
        """None for a layer with nothing to show, which then takes no room."""
        if layer.styles:
            styled = {key: value for key, value in self.styled(layer).items() if key in LAYER_KEYS[layer.kind]}
            inherited = inherited | self.resolved(styled)
        settings = inherited | self.resolved(layer.settings)
        node = Node(layer.kind, layer.place, settings)
        if layer.kind in CONTAINERS:
            passed_on = {key: value for key, value in settings.items() if key in LETTERING_KEYS}
            node.children = [made for child in layer.children for made in self.nodes(child, passed_on)]
            return node if node.children or not layer.children else None
        if not (content := settings.get(layer.kind)):
            return None
        if layer.kind != "shape":
            typed = layer.settings[layer.kind]
            is_composed = isinstance(typed, Formula) and content.place == typed.value.place
            node.content_place = self.card.place if is_composed else content.place
            try:
                self.fill_in(node, content)
            except Problem as problem:
                if self.scope.budget.steps < 0:
                    raise
                self.report.add(self.advised(problem, content), node.content_place, self.card)
                if node.kind == "text":
                    return None
                node.image, settings["fit"] = self.gallery.stand_in, "contain"
        return node

    def advised(self, problem: Problem, content: Text) -> Problem:
        """A missing picture or symbol that a template calls by a field's name was meant to be that field."""
        if (
            problem.code in (codes.MISSING_PICTURE, codes.UNKNOWN_SYMBOL)
            and content.place.file in self.scope.template.folders
        ):
            for name in (content, *re.findall(r"\{(\w+)\}", content)):
                if name in self.scope.names["card"] and f"'{name}'" in problem.message:
                    return Problem(problem.code, problem.message, f'for the card\'s {name}, write "{{{{ {name} }}}}"')
        return problem

    def styled(self, layer: Layer) -> dict[str, Any]:
        styles, settings = self.scope.template.styles, {}
        for name in self.scope.resolve(layer.styles) or ():
            if name not in styles:
                hint = suggest(name, styles, "" if styles else "define it under styles")
                raise Problem(codes.BAD_VALUE, f"there is no style '{name}'", hint, name.place)
            settings.update(styles[name])
        return settings

    def resolved(self, settings: dict[str, Any]) -> dict[str, Any]:
        result = dict(settings)
        for key, setting in settings.items():
            if type(setting) is not Formula and key not in _COLOR_KEYS:
                continue
            del result[key]
            try:
                value = self.scope.resolve(setting)
                if isinstance(value, Blend):
                    value = value._replace(colors=tuple(map(self.scope.color, value.colors)))
                elif value is not None and key in _COLOR_KEYS:
                    value = self.scope.color(value)
            except Problem as problem:
                if self.scope.budget.steps < 0:
                    raise
                self.report.add(problem, self.scope.template.root.place, self.card)
            else:
                result.update({} if value is None else {key: value})
        return result

    def fill_in(self, node: Node, content: Text) -> None:
        assert node.content_place
        if node.kind == "text":
            bounded(content)
            node.text = self.shaper.shape(str(content), self.lettering(node))
            for problem in (self.advised(problem, content) for problem in node.text.problems):
                self.report.add(problem, node.place if problem.code in _ABOUT_FONTS else node.content_place, self.card)
            return
        if node.kind == "symbol":
            node.image = self.gallery.symbol(content.strip())
        else:
            beside_template = self.scope.template.folders.get(content.place.file)
            folder = self.game.folder
            bases = (beside_template, *folder.all_homes[::-1]) if beside_template else (folder.home_of(content.place),)
            node.image = self.gallery.picture(content.strip(), *bases)
            self.pictures.append(Found(content.strip(), bases, node.image))
        if node.image.has_text:
            message = f"'{node.image.name}' has live text, whose font depends on the machine"
            problem = Problem(codes.FALLBACK_FONT, message, "convert its text to paths")
            self.report.add(problem, node.content_place, self.card)

    def lettering(self, node: Node) -> Lettering:
        get = node.settings.get
        weight, italic = get("weight", 400), get("italic", False)
        names = (*(get("font") or [Text(catalogue().default, node.place)]), *self.game.fallback_fonts)
        for name in names:
            self.uses_font_file |= "." in name
            try:
                self.shaper.fonts.choose(name, weight, italic)
            except Problem as problem:
                raise problem.at(name.place) from None
        spacing, symbol_size = get("letter_spacing", 0), get("symbol_size", 1.1)
        return Lettering(tuple(map(str, names)), weight, italic, get("caps", False), spacing, symbol_size)
