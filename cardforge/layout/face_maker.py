"""Makes the face for one side of a card: chooses its template, then works out, arranges and paints the layers."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import TYPE_CHECKING

from cardforge.layout.art.gallery import Gallery, is_emblem
from cardforge.layout.art.placing import (
    finished_face,
    is_finished_card,
    is_turned_card,
    lists_only_pictures,
    stand_in_face,
)
from cardforge.layout.designs import ADAPTIVE, Designs, is_picture
from cardforge.layout.face import Face
from cardforge.layout.findings import LayoutFindings
from cardforge.layout.nodes import Node, NodeMaker
from cardforge.layout.painter import paint
from cardforge.layout.repeats import Repeats
from cardforge.layout.reuse.journal import Journal, numbered, report_all
from cardforge.layout.reuse.keys import key_for
from cardforge.layout.reuse.memory import FaceMemory
from cardforge.layout.reuse.needs import PictureNeed
from cardforge.layout.reuse.packing import KeptFace
from cardforge.layout.reuse.surroundings import surroundings_of
from cardforge.layout.squeezing import paint_at_any_cost
from cardforge.layout.subjects import DeckSubjects
from cardforge.layout.template.fields import as_name
from cardforge.layout.template.model import Template
from cardforge.layout.template.scope import Scope
from cardforge.layout.text.shaper import Shaper
from cardforge.model import codes
from cardforge.model.finding import Problem
from cardforge.model.finished_pictures import FinishedPicture
from cardforge.model.game import Card, Deck, Game
from cardforge.model.values import Place, Text

if TYPE_CHECKING:
    from cardforge.layout.adaptive.game_slots import GameSlots


class FaceMaker:
    """Makes a game's faces. Their faults go to the report, and a face that cannot be made has no marks."""

    def __init__(self, game: Game, earlier: FaceMemory | None = None) -> None:
        self.game = game
        self.cards = [card for deck in game.all_decks for card in deck.cards]
        self.shaper = Shaper.for_game(game)
        self.report = LayoutFindings(is_lenient=game.is_bare)
        self.memory = FaceMemory(game, self.shaper, earlier)
        self._surroundings = surroundings_of(game)
        self._designs = Designs(game, self.report.template_findings)
        slots = cache(partial(_game_slots, game, self.shaper.gallery))
        decks = [DeckSubjects(deck, game, slots) for deck in game.all_decks]
        self._subjects = {card: subjects for subjects in decks for card in subjects.deck.cards}
        self._columns_by_file = self._columns_of_sharing_decks(decks)
        self._optional: dict[tuple[str, ...], frozenset[str]] = {}
        self._setting_keys: dict[tuple[str, ...], bytes] = {}
        self._repeats: dict[Deck, Repeats[list[Node]]] = {deck: Repeats() for deck in game.all_decks}
        self._distinct_faces: dict[Face, Face] = {}
        self._past_a_limit: set[Template] = set()

    def front(self, card: Card) -> Face:
        return self._face(card, self._front_design)

    def back(self, card: Card) -> Face:
        return self._face(card, self._back_design)

    def _front_design(self, card: Card) -> Text:
        art = card.shown.get("art")
        if isinstance(art, FinishedPicture):
            return art
        subjects = self._subjects[card]
        design = self._designs.front(subjects.deck, subjects.plain(card))
        if design == ADAPTIVE and isinstance(art, Text) and self._is_whole_card(art, subjects.deck):
            message = "a picture of the card's shape is printed as the whole card"
            hint = "to have a frame and the name round it, add a column of text or choose another template"
            self.report.add(Problem(codes.HOW_READ, message, hint), subjects.deck.place, card)
            return FinishedPicture(art.strip(), art.place)
        return design

    def _is_whole_card(self, art: Text, deck: Deck) -> bool:
        if not lists_only_pictures(deck) or is_emblem(art):
            return False
        try:
            return is_finished_card(self.shaper.gallery.picture(art.strip(), self.game.folder.home_of(art.place)), deck)
        except Problem:
            # The template reports it.
            return False

    def _back_design(self, card: Card) -> Text:
        subjects = self._subjects[card]
        design = self._designs.back(card, subjects.deck, subjects.plain(card))
        if self._lies_across(design, subjects.deck):
            return FinishedPicture(design.strip(), design.place)
        if not self.game.is_bare:
            return design
        # In a file on its own, a back that cannot be found gives way to the usual one.
        try:
            if is_picture(design):
                self.shaper.gallery.picture(design.strip(), self.game.folder.home_of(design.place))
            else:
                self._designs.template(design)
        except Problem as problem:
            warning = Problem(codes.STAND_IN, f"{problem.message}; the usual back is drawn", problem.hint)
            self.report.add(warning, design.place, card)
            return self._designs.deck_back(subjects.deck, subjects.plain(card))
        return design

    def _lies_across(self, design: Text, deck: Deck) -> bool:
        """Such a back is turned. To cover the card as it lies, it would lose half of itself."""
        if isinstance(design, FinishedPicture) or not is_picture(design):
            return False
        try:
            image = self.shaper.gallery.picture(design.strip(), self.game.folder.home_of(design.place))
        except Problem:
            # Drawing it reports this.
            return False
        return is_turned_card(image, deck)

    def _face(self, card: Card, design_of: Callable[[Card], Text]) -> Face:
        deck = self._subjects[card].deck
        face = Face(deck.size, ())
        place = deck.place
        template = None
        try:
            design = design_of(card)
            place = design.place
            if isinstance(design, FinishedPicture):
                return self._finished_face(card, design, is_back=design_of == self._back_design)
            template = self._designs.template(design)
            if template and template not in self._past_a_limit:
                face = self._templated_face(template, card, place)
        except Problem as problem:
            self.report.add(problem, place, card)
            # Meeting the limit again on every card would take as long as the limit is there to prevent.
            if template and problem.code is codes.PAST_LIMIT:
                self._past_a_limit.add(template)
        return self._distinct_faces.setdefault(face, face)

    def _finished_face(self, card: Card, path: FinishedPicture, is_back: bool) -> Face:
        """A picture from a folder of pictures is the whole side, and needs no template."""
        deck, gallery = self._subjects[card].deck, self.shaper.gallery
        try:
            image = gallery.picture(path, self.game.folder.home_of(path.place))
        except Problem as problem:
            self.report.add_stood_in_for(problem, path.place, card)
            return stand_in_face(gallery.stand_in, deck)
        face, problems = finished_face(image, deck, is_back)
        for fault in problems:
            # At the deck, so that a fault that its pictures share is told once.
            self.report.add(fault, deck.place, card)
        return self._distinct_faces.setdefault(face, face)

    def _templated_face(self, template: Template, card: Card, design_place: Place) -> Face:
        """The face from memory, or else a new one. Its findings are reported at the places that the card has now."""
        subjects = self._subjects[card]
        key = subjects.key(card, template, self._setting_key(template))
        kept = self.memory.recall(key)
        if kept and not kept.remarks:
            return kept.face
        if kept is None and self.memory.has_own_faces(key):
            kept = self.memory.recall(key + subjects.own_key(card, design_place))
        if kept:
            report_all(kept.remarks, subjects.places(card, design_place), card, self.report)
            return kept.face
        return self._kept_new_face(template, card, design_place, key)

    def _kept_new_face(self, template: Template, card: Card, design_place: Place, key: bytes) -> Face:
        subjects, journal = self._subjects[card], Journal()
        try:
            face = self._new_face(template, card, journal)
        finally:
            report_all(journal.remarks, (), card, self.report)
        places = subjects.places(card, design_place) if journal.remarks else []
        remarks = numbered(journal.remarks, places, template.folders)
        if remarks is not None:
            # What is said about a card's own cells may depend on those that its template does not show.
            is_own = any(isinstance(remark.place, int) and remark.place > 0 for remark in remarks)
            own_key = subjects.own_key(card, design_place) if is_own else b""
            answers = {need: need.answer(self.shaper) for need in journal.needs}
            self.memory.keep(key + own_key, KeptFace(face, remarks, answers))
        return face

    def _new_face(self, template: Template, card: Card, journal: Journal) -> Face:
        subjects = self._subjects[card]
        seen = subjects.for_template(card, template)
        translation = self.game.translation
        if "slots" in seen:
            art = seen["slots"]["art"]
            if art:
                journal.needs.append(PictureNeed(art.strip(), (self.game.folder.home_of(art.place),)))
            if translation:
                from cardforge.layout.translating.untranslated import untranslated_in

                journal.add_untranslated(untranslated_in(seen["slots"], card, subjects.deck))
        scope = Scope(template, seen, self._optional_fields(template), translation)
        root = NodeMaker(self.game, card, scope, self.shaper, journal).root(self._repeats[subjects.deck])
        if self.game.is_bare:
            face, faults = paint_at_any_cost(root, card, subjects.deck)
        else:
            face, faults = paint(root, subjects.deck.size)
        for problem, place in faults:
            journal.add(problem, place)
        return face

    def _setting_key(self, template: Template) -> bytes:
        """Stands for all that a template's faces depend on, bar their decks and their cards."""
        if template.sources not in self._setting_keys:
            optional = sorted(self._optional_fields(template))
            self._setting_keys[template.sources] = key_for(self._surroundings, template.sources, optional)
        return self._setting_keys[template.sources]

    def _optional_fields(self, template: Template) -> frozenset[str]:
        """The fields that the template lists as optional, and the columns of every deck that shares a file with it."""
        if template.sources not in self._optional:
            shared_columns = (self._columns_by_file.get(file, set()) for file in template.folders)
            self._optional[template.sources] = template.optional.union(*shared_columns)
        return self._optional[template.sources]

    def _columns_of_sharing_decks(self, decks: list[DeckSubjects]) -> dict[str, set[str]]:
        """For each of the game's own template files, the columns of all the decks that it draws."""
        columns: dict[str, set[str]] = {}
        for subjects in decks:
            deck = subjects.deck
            names = set(map(as_name, (*deck.columns, *deck.aliases)))
            for template in self._templates_of(subjects):
                for file in template.own_files:
                    columns.setdefault(file, set()).update(names)
        return columns

    def _templates_of(self, subjects: DeckSubjects) -> set[Template]:
        """The templates that the deck names. One that cannot be found is reported with the cards that it is for."""
        deck = subjects.deck
        if not (deck.template or deck.back):
            return set()
        templates = set()
        for card in deck.cards:
            for design_of in (self._designs.front, self._designs.deck_back):
                with suppress(Problem):
                    design = design_of(deck, subjects.plain(card))
                    template = None if is_picture(design) else self._designs.template(design)
                    if template:
                        templates.add(template)
            if not self._designs.vary_by_card(deck):
                break
        return templates


def _game_slots(game: Game, gallery: Gallery) -> GameSlots:
    """Imported only for a game that has an adaptive card."""
    from cardforge.layout.adaptive.game_slots import GameSlots

    return GameSlots(game, gallery)
