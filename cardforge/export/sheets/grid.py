"""How many cards of one size fit on a sheet, and where."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from cardforge.export.print_options import SheetLayout, SheetSetup
from cardforge.layout.geometry import Point, Rect
from cardforge.model.game import DeckShape
from cardforge.model.units import Size

# The two axes, as indexes into a point or a size.
ACROSS = 0
DOWN = 1
MOST_OUTER_BLEED = 1.5
# From a fold to the cards beside it.
GUTTER = 3
# Bleed gives way to the cut marks, which need this much between it and the margin.
_ROOM_FOR_MARKS = 3
# Round and hexagonal pieces cannot share a cut, so each has its own bleed and room for the scissors.
_SHAPED_BLEED = 1.5
_SHAPED_GAP = 1


class CardGrid(NamedTuple):
    """The places for faces of one size."""

    paper: Size
    cell: Size
    columns: int
    rows: int
    # The top left of the first place.
    corner: Point
    # Between neighbouring trims. At 0 the cards touch, and one cut parts two.
    space: float
    # Across and down: round each card, or round the whole block if they touch.
    bleed: Size
    # The axis along which the backs are mirrored on the same page.
    fold: int | None = None
    shape: DeckShape = DeckShape.RECTANGLE

    @property
    def places(self) -> int:
        return self.columns * self.rows

    @property
    def extent(self) -> Size:
        """From the first trim to the last."""
        width = self.columns * (self.cell.width + self.space) - self.space
        height = self.rows * (self.cell.height + self.space) - self.space
        return Size(width, height)

    def trim(self, column: int, row: int) -> Rect:
        (x, y), (width, height) = self.corner, self.cell
        return Rect(x + column * (width + self.space), y + row * (height + self.space), width, height)


def best_grid(card: Size, setup: SheetSetup, shape: DeckShape = DeckShape.RECTANGLE) -> CardGrid | None:
    """The centred grid that holds most, with the backs if it folds. None if not even one card fits."""
    best = max(_grids(card, setup, shape), key=lambda grid: grid.places)
    return best if best.places else None


def how_many_fit(room: float, side: float, space: float) -> int:
    # Without the millionth, rounding would cost Letter with a quarter-inch margin its third row.
    return max(0, math.floor((room + space) / (side + space) + 1e-6))


def _grids(card: Size, setup: SheetSetup, shape: DeckShape) -> Iterator[CardGrid]:
    upright, turned = Size(*sorted(card)), Size(*sorted(card, reverse=True))
    folds = (ACROSS, DOWN) if setup.layout is SheetLayout.FOLD else (None,)
    for fold in folds:
        for cell in (upright, turned):
            yield _grid(cell, setup, fold, shape)


def _grid(cell: Size, setup: SheetSetup, fold: int | None, shape: DeckShape) -> CardGrid:
    """The centred grid of as many such cells as fit. With a fold, it lies in the first half of the paper."""
    paper, own_bleed, gap = setup.paper.size, setup.bleed, setup.gap
    if shape is not DeckShape.RECTANGLE and own_bleed is None:
        own_bleed, gap = _SHAPED_BLEED, gap or _SHAPED_GAP
    bleed = own_bleed or 0
    space, gutter = 2 * bleed + gap, max(GUTTER, bleed)
    counts, corner = [], []
    for axis in (ACROSS, DOWN):
        middle = paper[axis] / 2
        half_room = middle - setup.margin - bleed
        room = half_room - gutter if axis == fold else 2 * half_room
        count = how_many_fit(room, cell[axis], space)
        length = count * (cell[axis] + space) - space
        counts.append(count)
        corner.append(middle - gutter - length if axis == fold else middle - length / 2)
    bleeds = Size(bleed, bleed)
    if own_bleed is None and not gap:
        # Cards that touch get bleed round their whole block, from whatever room the paper has left.
        spare_room = (max(0, edge - setup.margin - _ROOM_FOR_MARKS) for edge in corner)
        bleeds = Size(*(min(MOST_OUTER_BLEED, spare) for spare in spare_room))
    columns, rows = counts
    left, top = corner
    return CardGrid(paper, cell, columns, rows, (left, top), space, bleeds, fold, shape)
