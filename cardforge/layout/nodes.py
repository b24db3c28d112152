"""A template's layers as they turn out for one card: repeated or left out, styled, and with their content."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

from cardforge.layout.art.image import Image
from cardforge.layout.face import Mark
from cardforge.layout.repeats import Outcome, Repeats
from cardforge.layout.reuse.journal import Journal
from cardforge.layout.reuse.needs import FontNeed, PictureNeed
from cardforge.layout.template.keys import CONTAINERS, LAYER_KEYS, LETTERING_KEYS
from cardforge.layout.template.measures import Length
from cardforge.layout.template.model import Layer, VaryingSetting
from cardforge.layout.template.paints import with_colors
from cardforge.layout.template.scope import Scope
from cardforge.layout.text.font_files import catalogue
from cardforge.layout.text.shaped import Lettering, ShapedText
from cardforge.layout.text.shaper import Shaper
from cardforge.model import codes
from cardforge.model.finding import Problem, suggest
from cardforge.model.game import Card, Game
from cardforge.model.translation import Bilingual
from cardforge.model.values import Place, Text

MAX_LAYERS = 5000
_COLOR_KEYS = frozenset(["fill", "stroke", "color", "outline", "shadow"])
# These say something about the template, not about one card's words.
_ABOUT_FONTS = (codes.FALLBACK_FONT, codes.MISSING_FONT_STYLE)
Settings = dict[str, Any]


@dataclass(eq=False)
class Node:
    """One layer on one card. Its settings are final: no expression or colour's name is left in them."""

    kind: str
    place: Place
    settings: Settings
    children: list[Node] = field(default_factory=list)
    text: ShapedText | None = None
    image: Image | None = None
    # Where the text or the picture's name was typed.
    content_place: Place | None = None
    # The bleed that the deck says its finished pictures have.
    image_bleed: float | None = None
    # What an outermost layer was painted as, if that went without a fault. Other cards may share the node.
    marks: list[Mark] | None = None

    def length(self, key: str, whole: float) -> float | None:
        """A setting in millimetres, with a percentage taken of `whole`. None if it is not set, or is `auto`."""
        value = self.settings.get(key)
        return value.mm + value.share * whole if type(value) is Length else None


class NodeMaker:
    """Makes the nodes of one side of a card. A layer's problem is noted, and the other layers are still made."""

    def __init__(self, game: Game, card: Card, scope: Scope, shaper: Shaper, journal: Journal) -> None:
        self._game = game
        self._card = card
        self._scope = scope
        self._template = scope.template
        self._shaper = shaper
        self._journal = journal
        self._layers_made = 0

    def root(self, repeats: Repeats[list[Node]]) -> Node:
        """The card's background, with all of its layers."""
        background = self._template.root
        inherited = _lettering_among(self._resolved(self._template.styles.get("default", {})))
        root = Node("group", background.place, self._resolved(background.settings))
        for layer in background.children:
            root.children += self._outermost(layer, inherited, repeats)
        return root

    def _outermost(self, layer: Layer, inherited: Settings, repeats: Repeats[list[Node]]) -> list[Node]:
        """The layer's nodes: those of an earlier card, if all that the layer reads was the same there."""
        budget = self._scope.runtime.budget
        key = (self._scope.colors_key, self._scope.key_of(self._template.layer_inputs[layer]))
        outcome = repeats.recall(layer, key)
        # A node that was painted with a fault is not shared, as its place is that of the other card's cell.
        is_sound = outcome and all(node.marks is not None for node in outcome.made)
        if outcome and is_sound and self._layers_made + outcome.layers <= MAX_LAYERS:
            budget.spend(outcome.steps)
            self._layers_made += outcome.layers
            self._journal.needs += outcome.needs
            return outcome.made
        remarks_before, needs_before = len(self._journal.remarks), len(self._journal.needs)
        steps_before, layers_before = budget.steps_spent, self._layers_made
        nodes = self._copies(layer, inherited)
        if len(self._journal.remarks) == remarks_before:
            steps, layers = budget.steps_spent - steps_before, self._layers_made - layers_before
            repeats.keep(layer, key, Outcome(nodes, self._journal.needs[needs_before:], steps, layers))
        return nodes

    def _copies(self, layer: Layer, inherited: Settings) -> list[Node]:
        """A node for each copy of the layer that has something to show."""
        nodes: list[Node] = []
        outer_names = self._scope.names
        try:
            self._add_copies(layer, inherited, nodes)
        except Problem as problem:
            self._note(problem, layer.place)
        finally:
            self._scope.names = outer_names
        return nodes

    def _add_copies(self, layer: Layer, inherited: Settings, nodes: list[Node]) -> None:
        if layer.repeat is None:
            self._add(layer, inherited, nodes)
            return
        outer_names = self._scope.names
        for index, item in enumerate(self._scope.repeats(layer.repeat, layer.only_counts), 1):
            self._scope.names = outer_names | {layer.item_name: item, "index": index}
            self._add(layer, inherited, nodes)

    def _add(self, layer: Layer, inherited: Settings, nodes: list[Node]) -> None:
        self._layers_made += 1
        if self._layers_made > MAX_LAYERS:
            message = f"the template makes more than {MAX_LAYERS:,} layers"
            raise Problem(codes.PAST_LIMIT, message, "repeat fewer", self._template.root.place)
        if layer.condition and not self._scope.holds(layer.condition):
            return
        node = self._node(layer, inherited)
        if node:
            nodes.append(node)

    def _note(self, problem: Problem, place: Place) -> None:
        """Reports the problem, unless the card has met a limit: then no more of it is made."""
        if self._scope.runtime.budget.is_spent or self._layers_made > MAX_LAYERS:
            raise problem
        self._journal.add(problem, place)

    def _node(self, layer: Layer, inherited: Settings) -> Node | None:
        """None for a layer with nothing to show, which then takes no room."""
        settings = dict(inherited)
        if layer.styles:
            settings |= self._resolved(self._style_settings(layer))
        settings |= self._resolved(layer.settings)
        node = Node(layer.kind, layer.place, settings)
        if layer.kind in CONTAINERS:
            passed_on = _lettering_among(settings)
            node.children = [made for child in layer.children for made in self._copies(child, passed_on)]
            return node if node.children or not layer.children else None
        content = settings.get(layer.kind)
        if not content:
            return None
        if layer.kind == "shape":
            return node
        typed = layer.settings[layer.kind]
        if layer.kind == "text" and self._game.translation:
            content = self._translated(typed, content)
        is_composed = isinstance(typed, VaryingSetting) and content.place == typed.value.place
        node.content_place = self._card.place if is_composed else content.place
        if layer.kind == "text":
            self._set_text(node, content)
        else:
            self._set_image(node, content)
        return node if node.text or node.image else None

    def _translated(self, typed: VaryingSetting | Text, original: Text) -> Text:
        """The text as players read it. Any fault in it is then told at the translator's cell."""
        words = self._scope.words(typed)
        if not isinstance(words, Bilingual):
            return original
        self._journal.add_untranslated(words.missing)
        return words.shown if isinstance(words.shown, Text) else Text(words.shown, original.place)

    def _style_settings(self, layer: Layer) -> Settings:
        """What the layer's styles set, as far as its kind has those keys."""
        styles = self._template.styles
        settings: Settings = {}
        for name in self._scope.resolve(layer.styles) or ():
            if name not in styles:
                hint = suggest(name, styles, "" if styles else "define it under styles")
                raise Problem(codes.BAD_VALUE, f"there is no style '{name}'", hint, name.place)
            settings |= styles[name]
        return {key: value for key, value in settings.items() if key in LAYER_KEYS[layer.kind]}

    def _resolved(self, settings: Settings) -> Settings:
        """The settings for this card. One that comes out empty, or fails, is left out."""
        resolved = {}
        for key, setting in settings.items():
            try:
                value = setting.result(self._scope.evaluate) if type(setting) is VaryingSetting else setting
                if value is not None:
                    resolved[key] = with_colors(value, self._scope.runtime.color) if key in _COLOR_KEYS else value
            except Problem as problem:
                self._note(problem, self._template.root.place)
        if "area" in resolved:
            return {**resolved.pop("area")._asdict(), **resolved}
        return resolved

    def _set_text(self, node: Node, content: Text) -> None:
        assert node.content_place
        try:
            self._scope.runtime.budget.pay_for(content)
            node.text = self._shaper.shape(str(content), self._lettering(node, content))
        except Problem as problem:
            self._note(problem, node.content_place)
            return
        for fault in node.text.problems:
            place = node.place if fault.code in _ABOUT_FONTS else node.content_place
            self._journal.add(self._advised(fault, content), place)

    def _lettering(self, node: Node, content: Text) -> Lettering:
        settings = node.settings
        weight = settings.get("weight", 400)
        italic = settings.get("italic", False)
        own_fonts = settings.get("font") or [Text(catalogue().default, node.place)]
        fonts = (*own_fonts, *self._game.fallback_fonts)
        for name in fonts:
            if "." in name:
                self._journal.needs.append(FontNeed(str(name)))
            try:
                self._shaper.fonts.choose(name, weight, italic)
            except Problem as problem:
                raise problem.at(name.place) from None
        palette = self._scope.runtime.colors
        return Lettering(
            fonts=tuple(map(str, fonts)),
            weight=weight,
            italic=italic,
            caps=settings.get("caps", False),
            spacing=settings.get("letter_spacing", 0),
            symbol_size=settings.get("symbol_size", 1.1),
            bullets=settings.get("bullets", False),
            hyphenate=settings.get("hyphenate", True),
            colors=tuple((name, palette[name]) for name in self._shaper.color_names(content) if name in palette),
        )

    def _set_image(self, node: Node, content: Text) -> None:
        assert node.content_place
        gallery = self._shaper.gallery
        try:
            node.image = gallery.symbol(content.strip()) if node.kind == "symbol" else self._picture(content)
        except Problem as problem:
            self._journal.add(self._advised(problem, content), node.content_place, is_stood_in_for=True)
            if node.settings.get("stand_in", True):
                node.image = gallery.stand_in
                node.settings["fit"] = "contain"
            return
        deck = self._game.deck(self._card.deck)
        node.image_bleed = deck.image_bleed if deck else None
        for fault in node.image.problems():
            self._journal.add(fault, node.content_place)

    def _picture(self, name: Text) -> Image:
        """A path that a template gives starts beside the template; a card's starts in its game's folder."""
        folder = self._game.folder
        template_folder = self._template.folders.get(name.place.file)
        bases = (template_folder, *reversed(folder.all_homes)) if template_folder else (folder.home_of(name.place),)
        self._journal.needs.append(PictureNeed(name.strip(), bases))
        return self._shaper.gallery.picture(name.strip(), *bases)

    def _advised(self, problem: Problem, content: Text) -> Problem:
        """The problem, with a better hint if a template calls a missing picture or symbol by a field's name."""
        is_missing = problem.code in (codes.MISSING_PICTURE, codes.UNKNOWN_SYMBOL)
        if not is_missing or content.place.file not in self._template.folders:
            return problem
        for name in (content, *re.findall(r"\{(\w+)\}", content)):
            if name in self._scope.card and f"'{name}'" in problem.message:
                return Problem(problem.code, problem.message, f'for the card\'s {name}, write "{{{{ {name} }}}}"')
        return problem


def _lettering_among(settings: Settings) -> Settings:
    return {key: value for key, value in settings.items() if key in LETTERING_KEYS}
