"""How many cards of one size fit on a sheet, and where."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from cardforge.export.options import SheetLayout, SheetSetup
from cardforge.layout.geometry import Point, Rect
from cardforge.model.units import Size

ACROSS, DOWN = 0, 1
_MOST_OUTER_BLEED = 1.5
# Bleed gives way to the cut marks, which need this much between it and the margin.
_ROOM_FOR_MARKS = 3
_GUTTER = 3
# Round pieces cannot share a cut, so each has its own bleed and room for the scissors.
_ROUND_BLEED, _ROUND_GAP = 1.5, 1


class Grid(NamedTuple):
    """The places for faces. With their backs, if it folds, they are centred on the paper."""

    paper: Size
    cell: Size
    columns: int
    rows: int
    corner: Point
    # Between neighbouring trims. At 0 the cards touch, and one cut parts two.
    space: float
    # Across and down: round each card, or round the whole block if they touch.
    bleed: Size
    # The axis along which the backs are mirrored on the same page.
    fold: int | None
    is_round: bool

    @property
    def places(self) -> int:
        return self.columns * self.rows

    def trim(self, column: int, row: int) -> Rect:
        (x, y), (width, height) = self.corner, self.cell
        return Rect(x + column * (width + self.space), y + row * (height + self.space), width, height)


def best_grid(card: Size, setup: SheetSetup, is_round: bool = False) -> Grid | None:
    """The one that holds most; None if not even one card fits."""
    best = max(_grids(card, setup, is_round), key=lambda grid: grid.places)
    return best if best.places else None


def _grids(card: Size, setup: SheetSetup, is_round: bool) -> Iterator[Grid]:
    upright, turned = Size(*sorted(card)), Size(*sorted(card, reverse=True))
    for fold in (ACROSS, DOWN) if setup.layout is SheetLayout.FOLD else (None,):
        for cell in (upright, turned):
            yield _grid(cell, setup, fold, is_round)


def _grid(cell: Size, setup: SheetSetup, fold: int | None, is_round: bool) -> Grid:
    paper, own_bleed, gap = setup.paper.size, setup.bleed, setup.gap
    if is_round and own_bleed is None:
        own_bleed, gap = _ROUND_BLEED, gap or _ROUND_GAP
    bleed = own_bleed or 0
    space, gutter = 2 * bleed + gap, max(_GUTTER, bleed)
    counts, corner = [], []
    for axis in (ACROSS, DOWN):
        half = paper[axis] / 2 - setup.margin - bleed
        room = half - gutter if axis == fold else 2 * half
        # Without the millionth, rounding would cost Letter with a quarter-inch margin its third row.
        counts.append(max(0, math.floor((room + space) / (cell[axis] + space) + 1e-6)))
        length = counts[axis] * (cell[axis] + space) - space
        corner.append(paper[axis] / 2 - gutter - length if axis == fold else (paper[axis] - length) / 2)
    bleeds = Size(bleed, bleed)
    if own_bleed is None and not gap:
        bleeds = Size(*(min(_MOST_OUTER_BLEED, max(0, edge - setup.margin - _ROOM_FOR_MARKS)) for edge in corner))
    return Grid(paper, cell, counts[0], counts[1], (corner[0], corner[1]), space, bleeds, fold, is_round)
