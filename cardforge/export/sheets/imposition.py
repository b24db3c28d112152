"""Which card lies where on which sheet."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from cardforge.export.copies import Copies
from cardforge.export.options import SheetLayout, SheetSetup
from cardforge.export.sheets.grid import ACROSS, Grid, best_grid
from cardforge.layout.cards import Layout
from cardforge.layout.geometry import Edges, Point, Rect
from cardforge.model import codes
from cardforge.model.finding import Finding, GameError
from cardforge.model.game import COMPONENT_KINDS, Card, Deck
from cardforge.model.units import Size


class Slot(NamedTuple):
    card: Card
    trim: Rect
    bleed: Edges
    turn: int

    def behind(self, paper: Size, axis: int) -> Slot:
        """The place for its back once the paper is flipped or folded: top behind top, and never mirrored."""
        trim, (top, right, bottom, left) = self.trim, self.bleed
        if axis == ACROSS:
            trim, bleed = trim._replace(x=paper.width - trim.right), Edges(top, left, bottom, right)
            return Slot(self.card, trim, bleed, -self.turn % 360)
        trim, bleed = trim._replace(y=paper.height - trim.bottom), Edges(bottom, right, top, left)
        return Slot(self.card, trim, bleed, (180 - self.turn) % 360)

    def moved(self, by: Point) -> Slot:
        return self._replace(trim=self.trim._replace(x=self.trim.x + by[0], y=self.trim.y + by[1]))


class Sheet(NamedTuple):
    grid: Grid
    slots: list[Slot]


def impose(copies: Copies, layout: Layout, setup: SheetSetup) -> list[Sheet]:
    """Decks of one size follow on without a gap; each other size starts a new sheet."""
    by_grid: dict[Grid, list[tuple[Card, int]]] = {}
    misfits = []
    for deck, cards in copies.items():
        if (grid := grid_for(deck, layout, setup)) is None:
            misfits.append(misfit(deck, setup))
            continue
        # Beside an upright fold, a turned card has its foot at the fold.
        turn = 0 if grid.cell == deck.size else 270 if grid.fold == ACROSS else 90
        by_grid.setdefault(grid, []).extend((card, turn) for card, count in cards.items() for _ in range(count))
    if misfits:
        raise GameError(misfits)
    return [
        _sheet(grid, cards[start : start + grid.places])
        for grid, cards in by_grid.items()
        for start in range(0, len(cards), grid.places)
    ]


def grid_for(deck: Deck, layout: Layout, setup: SheetSetup) -> Grid | None:
    # A board with no back has nothing to fold behind it, and may need the whole sheet.
    is_one_sided = deck.kind in COMPONENT_KINDS and not any(layout.sides[card].back.marks for card in deck.cards)
    return best_grid(deck.size, replace(setup, layout=SheetLayout.SHEET) if is_one_sided else setup, deck.is_round)


def misfit(deck: Deck, setup: SheetSetup) -> Finding:
    name, size = setup.paper
    paper = "half of " * (setup.layout is SheetLayout.FOLD) + (name if name == str(size) else f"{name} ({size})")
    noun = deck.kind if deck.kind in COMPONENT_KINDS else "card"
    bleed = f" with {setup.bleed:g} mm of bleed" if setup.bleed else ""
    message = f"a {deck.size} {noun}{bleed} does not fit on {paper} inside a {setup.margin:g} mm margin"
    hint = f"choose a larger --paper, or make the {noun}s smaller; they are never shrunk to fit"
    return codes.CARD_EXCEEDS_PAPER.at(deck.place, message, hint, deck.id)


def _sheet(grid: Grid, cards: list[tuple[Card, int]]) -> Sheet:
    slots, (across, down) = [], grid.bleed
    for index, (card, turn) in enumerate(cards):
        row, column = divmod(index, grid.columns)
        bleed = Edges(down, across, down, across)
        if not grid.space:
            ends_row = column == grid.columns - 1 or index == len(cards) - 1
            ends_column = index + grid.columns >= len(cards)
            bleed = Edges(down * (row == 0), across * ends_row, down * ends_column, across * (column == 0))
        slots.append(Slot(card, grid.trim(column, row), bleed, turn))
    return Sheet(grid, slots)
