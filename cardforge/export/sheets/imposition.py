"""Which card lies where on which sheet."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from cardforge.export.options import Paper
from cardforge.layout.geometry import Edges, Rect
from cardforge.model import codes
from cardforge.model.finding import GameError
from cardforge.model.game import Card, Deck
from cardforge.model.units import Size

# What most home printers leave blank.
MARGIN = 5
_MOST_BLEED = 1.5
# Bleed gives way to the cut marks, which need this much between it and the margin.
_ROOM_FOR_MARKS = 3


PAPER_SIZES = {Paper.A4: Size(210, 297), Paper.LETTER: Size(215.9, 279.4)}


class Grid(NamedTuple):
    """Touching cards, centred on the paper, so that one cut parts two cards."""

    paper: Size
    cell: Size
    columns: int
    rows: int

    @property
    def block(self) -> Rect:
        width, height = self.columns * self.cell.width, self.rows * self.cell.height
        return Rect((self.paper.width - width) / 2, (self.paper.height - height) / 2, width, height)

    @property
    def bleed(self) -> Size:
        """Round the outside of the block, across and down."""
        return Size(*(min(_MOST_BLEED, max(0, margin - MARGIN - _ROOM_FOR_MARKS)) for margin in self.block[:2]))


class Slot(NamedTuple):
    card: Card
    trim: Rect
    bleed: Edges
    turn: int

    def behind(self, paper: Size) -> Slot:
        """The same slot once the paper is flipped on its long edge."""
        trim, (top, right, bottom, left) = self.trim._replace(x=paper.width - self.trim.right), self.bleed
        return Slot(self.card, trim, Edges(top, left, bottom, right), -self.turn % 360)


class Sheet(NamedTuple):
    grid: Grid
    slots: list[Slot]


def impose(decks: Iterable[Deck], paper: Paper) -> list[Sheet]:
    """Decks of one size follow on without a gap; each other size starts a new sheet."""
    by_grid: dict[Grid, list[tuple[Card, int]]] = {}
    for deck in (deck for deck in decks if deck.cards):
        grid = _best_grid(deck, paper)
        turn = 0 if grid.cell == deck.size else 90
        by_grid.setdefault(grid, []).extend((card, turn) for card in deck.cards for _ in range(card.count))
    return [
        _sheet(grid, cards[start : start + grid.columns * grid.rows])
        for grid, cards in by_grid.items()
        for start in range(0, len(cards), grid.columns * grid.rows)
    ]


def _best_grid(deck: Deck, paper: Paper) -> Grid:
    size, grids = PAPER_SIZES[paper], []
    for cell in (Size(*sorted(deck.size)), Size(*sorted(deck.size, reverse=True))):
        columns, rows = (math.floor((size[axis] - 2 * MARGIN) / cell[axis] + 1e-6) for axis in (0, 1))
        grids.append(Grid(size, cell, columns, rows))
    if not (best := max(grids, key=lambda grid: grid.columns * grid.rows)).columns * best.rows:
        message = f"a {deck.size} card does not fit on {paper.capitalize()} ({size}) inside a {MARGIN} mm margin"
        hint = "make the cards smaller; they are never shrunk to fit"
        raise GameError([codes.CARD_EXCEEDS_PAPER.at(deck.place, message, hint, deck.id)])
    return best


def _sheet(grid: Grid, cards: list[tuple[Card, int]]) -> Sheet:
    slots, (across, down) = [], grid.bleed
    for index, (card, turn) in enumerate(cards):
        row, column = divmod(index, grid.columns)
        trim = Rect(grid.block.x + column * grid.cell.width, grid.block.y + row * grid.cell.height, *grid.cell)
        ends_row, ends_column = (
            column == grid.columns - 1 or index == len(cards) - 1,
            index + grid.columns >= len(cards),
        )
        bleed = Edges(down * (row == 0), across * ends_row, down * ends_column, across * (column == 0))
        slots.append(Slot(card, trim, bleed, turn))
    return Sheet(grid, slots)
