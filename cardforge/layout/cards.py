"""Lays out both sides of every card in a game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from cardforge.layout.face import Face, credits_for
from cardforge.layout.face_maker import FaceMaker
from cardforge.layout.in_parallel import prepared
from cardforge.layout.reuse.memory import FaceMemory
from cardforge.layout.rulebook import rulebook_findings
from cardforge.layout.template.known_inputs import known_inputs
from cardforge.layout.text.shaper import Shaper
from cardforge.model import codes
from cardforge.model.finding import Finding
from cardforge.model.game import Card, Deck, DeckKind, Game
from cardforge.model.progress import Progress, silent, tracked


class Sides(NamedTuple):
    """A card's two faces. A card that has no back has one without marks."""

    front: Face
    back: Face


@dataclass(frozen=True)
class Layout:
    """The faces of a game's cards, and what was found in making them. They are fit to print if none is an error."""

    sides: dict[Card, Sides]
    findings: list[Finding]
    shaper: Shaper
    # Each finding with all the cards that share its fault, as its message names only the first.
    concerned: dict[Finding, tuple[Card, ...]]
    # The faces that a later layout of the same game can reuse.
    memory: FaceMemory
    # Hears how far the drawing of these faces is.
    progress: Progress

    def backs(self, deck: Deck) -> list[Face]:
        """The deck's distinct backs, bar blank ones and those that are also its fronts."""
        sides = [self.sides[card] for card in deck.cards]
        fronts = {front for front, _ in sides}
        return list(dict.fromkeys(back for _, back in sides if back.marks and back not in fronts))

    def credits(self, game: Game) -> list[str]:
        """The game's own lines, then those that its pictures ask for."""
        cards = (card for deck in game.all_decks for card in deck.cards)
        faces = (face for card in cards for face in self.sides[card])
        return [*game.credits, *credits_for(faces)]


def lay_out(game: Game, earlier: Layout | None = None, progress: Progress = silent) -> Layout:
    """`earlier` is the layout of the same game before an edit, which saves reading its faces from the cache."""
    maker = FaceMaker(game, earlier.memory if earlier else None)
    sides = {}
    for card, _ in zip(prepared(maker), tracked(maker.cards, "Laying out cards", progress), strict=True):
        sides[card] = Sides(maker.front(card), maker.back(card))
    concerned = maker.report.concerned()
    findings = [*concerned, *_telltale_backs(game, sides), *rulebook_findings(game, maker.shaper)]
    maker.memory.save()
    known_inputs().save()
    return Layout(sides, findings, maker.shaper, concerned, maker.memory, progress)


def _telltale_backs(game: Game, sides: dict[Card, Sides]) -> list[Finding]:
    """A finding for the first role whose back differs. Roles are dealt face down, so such a back gives one away."""
    roles = [card for deck in game.decks_of(DeckKind.ROLE) for card in deck.cards]
    odd = next((card for card in roles if sides[card].back != sides[roles[0]].back), None)
    if odd is None or not game.roles:
        return []
    message = f"'{odd.label}' and '{roles[0].label}' have different backs, which gives the roles away"
    return [codes.TELLTALE_BACK.at(odd.place, message, "give all role cards one back", odd.deck, odd.id)]
