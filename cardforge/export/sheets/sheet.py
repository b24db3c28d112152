"""A sheet of paper, and the cards that lie on it."""

from __future__ import annotations

from typing import NamedTuple

from cardforge.export.sheets.grid import ACROSS, CardGrid
from cardforge.layout.geometry import Edges, Point, Rect
from cardforge.model.game import Card, DeckShape
from cardforge.model.units import Size


class SheetSlot(NamedTuple):
    """One copy of a card on a page."""

    card: Card
    trim: Rect
    # How far it is drawn beyond its trim. For a piece of a board, the sides that lie on other sheets are negative.
    bleed: Edges
    # Clockwise, in degrees.
    turn: int
    shape: DeckShape = DeckShape.RECTANGLE

    def behind(self, paper: Size, axis: int) -> SheetSlot:
        """The place for its back once the paper is flipped or folded: top behind top, and never mirrored."""
        top, right, bottom, left = self.bleed
        if axis == ACROSS:
            trim = self.trim._replace(x=paper.width - self.trim.right)
            return self._replace(trim=trim, bleed=Edges(top, left, bottom, right), turn=-self.turn % 360)
        trim = self.trim._replace(y=paper.height - self.trim.bottom)
        return self._replace(trim=trim, bleed=Edges(bottom, right, top, left), turn=(180 - self.turn) % 360)

    def moved(self, by: Point) -> SheetSlot:
        return self._replace(trim=self.trim._replace(x=self.trim.x + by[0], y=self.trim.y + by[1]))


class CardBlock(NamedTuple):
    """Cards of one size, in a grid."""

    grid: CardGrid
    slots: list[SheetSlot]


class Tile(NamedTuple):
    """Which piece of a board a sheet holds."""

    column: int
    row: int
    columns: int
    rows: int
    # A piece is too large to fold, so in the fold layout a board's back is printed on sheets of its own.
    is_back: bool = False


class PaperSheet(NamedTuple):
    """One sheet of paper: blocks of cards, or a tile of a large board."""

    # The grid that the margins and the fold go by. Blocks that share a sheet lie inside its one cell.
    frame: CardGrid
    blocks: list[CardBlock]
    tile: Tile | None = None

    @property
    def slots(self) -> list[SheetSlot]:
        return [slot for block in self.blocks for slot in block.slots]


class WaitingCard(NamedTuple):
    """A card that is waiting for its place, and the size of its deck."""

    card: Card
    size: Size


def filled(grid: CardGrid, copies: list[WaitingCard], fold: int | None) -> CardBlock:
    """The grid with the copies in its places, row by row. `fold` is that of the sheet."""
    across, down = grid.bleed
    # Beside an upright fold, a turned card has its foot at the fold.
    quarter_turn = 270 if fold == ACROSS else 90
    slots = []
    for index, (card, size) in enumerate(copies):
        row, column = divmod(index, grid.columns)
        bleed = Edges(top=down, right=across, bottom=down, left=across)
        if not grid.space:
            # Cards that touch have bleed only where they have no neighbour.
            ends_row = column == grid.columns - 1 or index == len(copies) - 1
            ends_column = index + grid.columns >= len(copies)
            is_free = (row == 0, ends_row, ends_column, column == 0)
            bleed = Edges(*(side if free else 0 for side, free in zip(bleed, is_free, strict=True)))
        turn = 0 if grid.cell == size else quarter_turn
        slots.append(SheetSlot(card, grid.trim(column, row), bleed, turn, grid.shape))
    return CardBlock(grid, slots)
