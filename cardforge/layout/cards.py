"""Lays out both sides of every card in a game."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cardforge.layout.art.gallery import Gallery
from cardforge.layout.art.image import SUFFIXES as PICTURE_SUFFIXES
from cardforge.layout.face import Face, credits_for
from cardforge.layout.nodes import NodeMaker
from cardforge.layout.painter import paint
from cardforge.layout.report import Report
from cardforge.layout.reuse import FaceMemory
from cardforge.layout.rulebook import rulebook_findings
from cardforge.layout.template import fields
from cardforge.layout.template.model import Layer, Template
from cardforge.layout.template.reader import find_template, read_template
from cardforge.layout.template.scope import Scope
from cardforge.layout.text.font_book import FontBook
from cardforge.layout.text.words import Shaper
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem
from cardforge.model.game import Card, Deck, DeckKind, Game
from cardforge.model.progress import tracked
from cardforge.model.units import POINT
from cardforge.model.values import Text

NO_BACK = "none"
_TINIEST_POINTS = 4
_DEFAULT_FRONTS = {DeckKind.ROLE: "role", DeckKind.TOKEN: "token"}


class Sides(NamedTuple):
    """A card that has no back has one without marks."""

    front: Face
    back: Face


@dataclass(frozen=True)
class Layout:
    """The sides are only fit to print if no finding is an error."""

    sides: dict[Card, Sides]
    findings: list[Finding]
    shaper: Shaper
    # A finding names only the first of the cards that share its fault.
    concerned: dict[Finding, tuple[Card, ...]]

    def backs(self, deck: Deck) -> list[Face]:
        """The deck's distinct backs, bar blank ones and those that are also its fronts."""
        sides = [self.sides[card] for card in deck.cards]
        fronts = {front for front, _ in sides}
        return list(dict.fromkeys(back for _, back in sides if back.marks and back not in fronts))

    def credits(self, game: Game) -> list[str]:
        """The game's own lines, then those that its pictures ask for."""
        return [
            *game.credits,
            *credits_for(face for deck in game.all_decks for card in deck.cards for face in self.sides[card]),
        ]


def lay_out(game: Game) -> Layout:
    studio = _Studio(game)
    cards = [(card, deck) for deck in game.all_decks for card in deck.cards]
    sides = {card: studio.sides(card, deck) for card, deck in tracked(cards, "Laying out cards")}
    concerned = studio.report.concerned()
    findings = [*concerned, *_telltale_backs(game, sides), *rulebook_findings(game, studio.shaper)]
    return Layout(sides, findings, studio.shaper, concerned)


class _Studio:
    def __init__(self, game: Game) -> None:
        self.game, self.report = game, Report(game.is_bare)
        self.shaper = Shaper(FontBook(game.folder), Gallery(game.folder))
        self.game_fields = fields.game_fields(game)
        self.deck_fields = {deck: fields.deck_fields(deck, game) for deck in game.all_decks}
        self.paths: dict[tuple[str, str], Path] = {}
        self.templates: dict[Path, Template | None] = {}
        self.faces: dict[Face, Face] = {}
        self.memory, self.past_limits = FaceMemory(game, self.shaper.gallery), set[int]()
        self.descriptions = {
            deck: {"deck": fields.described(own), "game": fields.described(self.game_fields)}
            for deck, own in self.deck_fields.items()
        }

    def sides(self, card: Card, deck: Deck) -> Sides:
        own_back = card.get("back")
        front = deck.template or Text(_DEFAULT_FRONTS.get(deck.kind, "default"), deck.place)
        default_back = (
            front
            if deck.kind is DeckKind.TOKEN
            else Text(NO_BACK if deck.kind is DeckKind.BOARD else "back", deck.place)
        )
        back = own_back if isinstance(own_back, Text) and own_back else deck.back or default_back
        card_fields = fields.card_fields(card, deck)
        return Sides(self.face(front, card, deck, card_fields), self.face(back, card, deck, card_fields))

    def face(self, design: Text, card: Card, deck: Deck, card_fields: fields.Fields) -> Face:
        template, face = None, Face(deck.size, ())
        try:
            if (template := self.template(design)) and id(template) not in self.past_limits:
                key = self.key(template, card, deck, card_fields)
                face = self.memory.recall(key) or self.new_face(template, card, deck, card_fields, key)
        except Problem as problem:
            self.report.add(problem, design.place, card)
            # Meeting the limit again on every card would take as long as the limit is there to prevent.
            self.past_limits |= {id(template)} if problem.code is codes.PAST_LIMIT else set()
        # Equal faces become one object.
        return self.faces.setdefault(face, face)

    def key(self, template: Template, card: Card, deck: Deck, card_fields: fields.Fields) -> Hashable:
        """All that the template can see of the game, the deck and the card."""
        names = card_fields if "card" in template.names else sorted(template.names)
        own = tuple((name, fields.described(card_fields[name])) for name in names if name in card_fields)
        outer = tuple(self.descriptions[deck][name] for name in ("deck", "game") if name in template.names)
        return template.sources, deck.size, outer, own

    def new_face(self, template: Template, card: Card, deck: Deck, card_fields: fields.Fields, key: Hashable) -> Face:
        before, scope = self.report.added, Scope(template, card_fields, self.deck_fields[deck], self.game_fields)
        maker = NodeMaker(self.game, card, scope, self.shaper, self.report)
        face, problems = paint(root := maker.root(), deck.size)
        # A first print from a bare spreadsheet should come out, and small type loses less than an error.
        if self.game.is_bare and (places := [place for fault, place in problems if fault.code is codes.TEXT_OVERFLOW]):
            face, problems = paint(root, deck.size, _TINIEST_POINTS * POINT)
            if not any(fault.code is codes.TEXT_OVERFLOW for fault, _ in problems):
                hint = "shorten it, or run `cardforge new DIR --from FILE` and choose a larger card_size"
                problems += [(Problem(codes.TINY_TEXT, "the text fits only in very small type", hint), places[0])]
        for problem, place in problems:
            self.report.add(problem, place, card)
        if self.report.added == before and not maker.uses_font_file:
            self.memory.keep(key, face, maker.pictures)
        return face

    def template(self, design: Text) -> Template | None:
        if design.lower() == NO_BACK:
            return None
        if design.lower().endswith(PICTURE_SUFFIXES):
            root = Layer("group", design.place, {}, (Layer("picture", design.place, {"picture": design}),))
            return Template({}, {}, {}, root, {}, (design.place.file, str(design)))
        if (key := (design, design.place.file)) not in self.paths:
            self.paths[key] = find_template(design, self.game.folder)
        if (path := self.paths[key]) not in self.templates:
            self.templates[path] = None
            self.templates[path] = read_template(path, self.game.folder, self.report.template_findings)
        return self.templates[path]


def _telltale_backs(game: Game, sides: dict[Card, Sides]) -> list[Finding]:
    """Roles are dealt face down, so a back that differs gives one away."""
    roles = [card for deck in game.decks_of(DeckKind.ROLE) for card in deck.cards]
    odd = next((card for card in roles if sides[card].back != sides[roles[0]].back), None)
    if odd is None or not game.roles:
        return []
    message = f"'{odd.label}' and '{roles[0].label}' have different backs, which gives the roles away"
    return [codes.TELLTALE_BACK.at(odd.place, message, "give all role cards one back", odd.deck, odd.id)]
