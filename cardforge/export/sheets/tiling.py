"""Spreads a board that is larger than the paper over several sheets, with flaps and marks to join them by."""

from __future__ import annotations

import math
from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from cardforge.export.page_marks import GREY, line
from cardforge.export.print_options import SheetLayout, SheetSetup
from cardforge.export.sheets.cut_marks import MARK_GAP, MARK_LENGTH
from cardforge.export.sheets.grid import MOST_OUTER_BLEED, CardGrid
from cardforge.export.sheets.margins import ROOM_FOR_NOTES
from cardforge.export.sheets.sheet import CardBlock, PaperSheet, SheetSlot, Tile
from cardforge.layout.cards import Layout
from cardforge.layout.colors import BLACK, Color
from cardforge.layout.face import Group, Mark, Shape
from cardforge.layout.geometry import Edges, Outline, Point, Rect
from cardforge.layout.labels import label
from cardforge.layout.text.setting import TextLook
from cardforge.layout.text.shaper import Shaper
from cardforge.model.game import Card, Deck
from cardforge.model.units import Size

MOST_PIECES = 100
# A piece keeps a strip this wide on its right and at its foot, on which its neighbours are glued.
_FLAP = 9
_SMALLEST_PIECE = 30
_ARROW = 2.4
_FLAP_COLOR = Color(228, 228, 228)


class Tiling(NamedTuple):
    """A board as it lies on the paper, divided into equal pieces."""

    board: Size
    turn: int
    columns: int
    rows: int

    @property
    def piece(self) -> Size:
        return Size(self.board.width / self.columns, self.board.height / self.rows)


def tiling_for(board: Size, setup: SheetSetup) -> Tiling | None:
    """The tiling with the fewest pieces. None if the paper is so small that there would be more than MOST_PIECES."""
    width, height = (side - 2 * (setup.margin + _FLAP) for side in setup.paper.size)
    height -= 2 * ROOM_FOR_NOTES
    if min(width, height) < _SMALLEST_PIECE:
        return None
    tilings = []
    for size, turn in ((board, 0), (Size(board.height, board.width), 90)):
        columns, rows = math.ceil(size.width / width), math.ceil(size.height / height)
        tilings.append(Tiling(size, turn, columns, rows))
    best = min(tilings, key=lambda tiling: tiling.columns * tiling.rows)
    return best if best.columns * best.rows <= MOST_PIECES else None


def tiled_sheets(card: Card, deck: Deck, layout: Layout, setup: SheetSetup) -> Iterator[PaperSheet]:
    """A sheet for each piece of one board, row by row."""
    tiling = tiling_for(deck.size, setup)
    assert tiling
    paper, piece = setup.paper.size, tiling.piece
    bleed = MOST_OUTER_BLEED if setup.bleed is None else setup.bleed
    window = Rect((paper.width - piece.width) / 2, (paper.height - piece.height) / 2, *piece)
    grid = CardGrid(paper, piece, 1, 1, (window.x, window.y), 0, Size(bleed, bleed))
    frame = grid._replace(bleed=Size(_FLAP - MARK_LENGTH, _FLAP - MARK_LENGTH))
    needs_back_sheets = setup.layout is SheetLayout.FOLD and bool(layout.sides[card].back.marks)
    sides = (False, True) if needs_back_sheets else (False,)
    for is_back in sides:
        for row in range(tiling.rows):
            for column in range(tiling.columns):
                # Each sheet has the whole board, moved so that its own piece lies in the window, and cut off round it.
                whole = Rect(window.x - column * piece.width, window.y - row * piece.height, *tiling.board)
                hidden = Edges(
                    top=window.y - whole.y,
                    right=whole.right - window.right,
                    bottom=whole.bottom - window.bottom,
                    left=window.x - whole.x,
                )
                slot = SheetSlot(card, whole, Edges(*(bleed - side for side in hidden)), tiling.turn, deck.shape)
                tile = Tile(column, row, tiling.columns, tiling.rows, is_back)
                yield PaperSheet(frame, [CardBlock(grid, [slot])], tile)


def piece_name(column: int, row: int) -> str:
    """As in a spreadsheet: B1 is to the right of A1."""
    alphabets, letter = divmod(column, 26)
    prefix = ascii_uppercase[alphabets - 1] if alphabets else ""
    return f"{prefix}{ascii_uppercase[letter]}{row + 1}"


def join_marks(grid: CardGrid, tile: Tile, shaper: Shaper) -> list[Mark]:
    """A flap where the next piece is glued on, and an arrow and a name on each side that has a neighbour."""
    window, bleed = grid.trim(0, 0), grid.bleed.width
    (x, y), (column, row) = window.centre, (tile.column, tile.row)
    # The middle of each side, the turn that makes it the foot, its length, and the piece beyond it.
    sides = (
        ((x, window.bottom), 0, window.width, (column, row + 1)),
        ((window.right, y), 270, window.height, (column + 1, row)),
        ((x, window.y), 180, window.width, (column, row - 1)),
        ((window.x, y), 90, window.height, (column - 1, row)),
    )
    marks: list[Mark] = []
    for middle, turn, length, (next_column, next_row) in sides:
        if 0 <= next_column < tile.columns and 0 <= next_row < tile.rows:
            is_flap = next_column > column or next_row > row
            joint = _joint(middle, length, bleed, piece_name(next_column, next_row), is_flap, shaper)
            marks.append(Group(tuple(joint), rotation=turn, pivot=middle))
    return marks


def _joint(middle: Point, length: float, bleed: float, neighbour: str, is_flap: bool, shaper: Shaper) -> list[Mark]:
    """The marks for joining one side, drawn as if it were the foot."""
    x, y = middle
    strip = Rect(x - length / 2, y + bleed, length, _FLAP - bleed)
    marks: list[Mark] = []
    if is_flap:
        marks += [Shape(Outline("box", strip), _FLAP_COLOR), line((strip.x, strip.bottom), (strip.right, strip.bottom))]
    for along in (x - length / 3, x + length / 3):
        tip = strip.y + MARK_GAP
        arrow = ((along, tip), (along + _ARROW / 2, tip + _ARROW), (along - _ARROW / 2, tip + _ARROW))
        marks.append(Shape(Outline("polygon", strip, points=arrow), BLACK))
    words = f"keep this flap, and glue {neighbour} over it" if is_flap else f"cut this off, and lay on {neighbour}"
    return [*marks, *label(shaper, words, Rect(x - length / 4, strip.y, length / 2, strip.height), 7, TextLook(GREY))]
