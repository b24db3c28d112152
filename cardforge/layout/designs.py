"""Chooses the template for each side of each card, and reads each template once."""

from __future__ import annotations

from pathlib import Path

from cardforge.layout.art.image import SUFFIXES as PICTURE_SUFFIXES
from cardforge.layout.template.expressions import Expression, has_expression
from cardforge.layout.template.fields import Fields
from cardforge.layout.template.model import Layer, Template
from cardforge.layout.template.reader import find_template, read_template
from cardforge.layout.template.runtime import printed
from cardforge.layout.template.scope import Scope
from cardforge.model.finding import Finding, Problem
from cardforge.model.finished_pictures import FinishedPicture
from cardforge.model.game import COMPONENT_KINDS, Card, Deck, DeckKind, DeckShape, Game
from cardforge.model.values import Text

NO_BACK = "none"
ADAPTIVE = "adaptive"
_FRONT_BY_KIND = {DeckKind.ROLE: "role", DeckKind.TOKEN: "token"}
# The bundled backs that go with bundled fronts, and with the templates that extend those.
_BACK_BY_FRONT = {ADAPTIVE: "adaptive-back", "trading-card": "adaptive-back", "standard-deck": "standard-deck-back"}


class Designs:
    """A design is what a deck's `template` or `back` names: a template, a picture or `none`.

    `subjects` are the card, the deck and the game, as expressions see them. The templates' own faults go to `findings`.
    """

    def __init__(self, game: Game, findings: list[Finding]) -> None:
        self._game = game
        self._findings = findings
        self._paths: dict[tuple[str, str], Path] = {}
        self._templates: dict[Path, Template | None] = {}
        self._steady_backs: dict[Deck, Text] = {}
        self._expressions: dict[int, Expression] = {}

    def front(self, deck: Deck, subjects: dict[str, Fields]) -> Text:
        return self._chosen(deck.template, subjects) or Text(self._usual_front(deck), deck.place)

    def back(self, card: Card, deck: Deck, subjects: dict[str, Fields]) -> Text:
        own = card.shown.get("back")
        if isinstance(own, Text) and own:
            return own
        art = card.shown.get("art") if deck.kind is DeckKind.TOKEN and not deck.back else None
        if isinstance(art, FinishedPicture):
            return art
        return self.deck_back(deck, subjects)

    def deck_back(self, deck: Deck, subjects: dict[str, Fields]) -> Text:
        """The back of a card that names none of its own."""
        if deck in self._steady_backs:
            return self._steady_backs[deck]
        back = self._deck_back(deck, subjects)
        if not self.vary_by_card(deck):
            self._steady_backs[deck] = back
        return back

    def _deck_back(self, deck: Deck, subjects: dict[str, Fields]) -> Text:
        stated = self._chosen(deck.back, subjects)
        if stated:
            return stated
        if deck.kind is DeckKind.TOKEN:
            return self.front(deck, subjects)
        if deck.kind is DeckKind.BOARD:
            return Text(NO_BACK, deck.place)
        return Text(self._matching_back(deck, subjects), deck.place)

    def vary_by_card(self, deck: Deck) -> bool:
        """Whether a column chooses the deck's template or its back."""
        return any(design and has_expression(design) for design in (deck.template, deck.back))

    def template(self, design: Text) -> Template | None:
        """None for `none`, and for a template with errors. Raises a Problem if there is no such file."""
        if design.lower() == NO_BACK:
            return None
        if is_picture(design):
            picture = Layer("picture", design.place, {"picture": design})
            return Template(Layer("group", design.place, {}, (picture,)), (design.place.file, str(design)))
        # The same name can lead to another file in an expansion's folder.
        named = (str(design), design.place.file)
        if named not in self._paths:
            self._paths[named] = find_template(design, self._game.folder)
        path = self._paths[named]
        if path not in self._templates:
            self._templates[path] = read_template(path, self._game.folder, self._findings)
        return self._templates[path]

    def _usual_front(self, deck: Deck) -> str:
        # The cut would take the corners off the older templates.
        is_shaped_card = deck.shape is not DeckShape.RECTANGLE and deck.kind not in COMPONENT_KINDS
        if self._game.is_bare or is_shaped_card:
            return ADAPTIVE
        return _FRONT_BY_KIND.get(deck.kind, "default")

    def _matching_back(self, deck: Deck, subjects: dict[str, Fields]) -> str:
        # A back that went with a front chosen by a column would give the card away.
        if deck.template and has_expression(deck.template):
            return "back"
        try:
            front = self.template(self.front(deck, subjects))
        except Problem:
            # The front reports it.
            return "back"
        return next((back for name, back in _BACK_BY_FRONT.items() if front and name in front.bundled), "back")

    def _chosen(self, design: Text | None, subjects: dict[str, Fields]) -> Text | None:
        """The design with its expressions worked out for one card. It is empty if the column that chooses it is."""
        if design is None or not has_expression(design):
            return design
        if id(design) not in self._expressions:
            self._expressions[id(design)] = Expression(design)
        expression = self._expressions[id(design)]
        no_template = Template(Layer("group", design.place), ())
        name = printed(Scope(no_template, subjects).evaluate(expression)).strip()
        if not name or Path(name).name.lower() in (".yaml", ".yml"):
            return None
        return Text(name, design.place)


def is_picture(design: str) -> bool:
    return design.lower().endswith(PICTURE_SUFFIXES)
