"""Where to cut and where to fold."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from cardforge.export.page_marks import HAIRLINE, dashed_line, line
from cardforge.export.print_options import CutMarks
from cardforge.export.sheets.grid import ACROSS, DOWN, CardGrid
from cardforge.export.sheets.sheet import CardBlock, SheetSlot
from cardforge.layout.colors import WHITE
from cardforge.layout.face import Group, Mark, Shape, Stroke
from cardforge.layout.geometry import Outline, Point, cut_outline
from cardforge.model.game import DeckShape

MARK_GAP = 0.5
MARK_LENGTH = 3
# How far the marks reach beyond a block's bleed.
MARK_REACH = MARK_GAP + MARK_LENGTH
_LEAST_SPACE_FOR_TICKS = 2
# A pale band under a ring keeps it visible on dark bleed.
_RING_BAND = Stroke(WHITE, 0.3)


def cut_marks(block: CardBlock, style: CutMarks) -> list[Mark]:
    """Marks in line with every straight cut, and a line round every piece that is not a rectangle."""
    if style is CutMarks.NONE:
        return []
    grid = block.grid
    rings = [mark for slot in block.slots if slot.shape is not DeckShape.RECTANGLE for mark in _ring(slot)]
    if grid.shape is not DeckShape.RECTANGLE:
        return rings
    return [*_straight_marks(grid, style), *rings]


@lru_cache(maxsize=16)
def _straight_marks(grid: CardGrid, style: CutMarks) -> tuple[Mark, ...]:
    """Remembered, as most of a deck's sheets have the same grid."""
    marks: list[Mark] = []
    for axis in (DOWN, ACROSS):
        spans = list(_spans(grid, axis))
        if style is CutMarks.LINES:
            spans = [(spans[0][0], spans[-1][1])]
        for cut in _cuts(grid, 1 - axis):
            marks += [line(_point(axis, start, cut), _point(axis, end, cut)) for start, end in spans]
    return tuple(marks)


def fold_line(grid: CardGrid) -> list[Mark]:
    if grid.fold is None:
        return []
    axis, middle = 1 - grid.fold, grid.paper[grid.fold] / 2
    start = max(0, grid.corner[axis] - grid.bleed[axis] - MARK_REACH)
    return dashed_line(_point(axis, start, middle), _point(axis, grid.paper[axis] - start, middle))


def _ring(slot: SheetSlot) -> list[Mark]:
    outline = cut_outline(slot.shape, slot.trim, _RING_BAND.width / 2)
    ring: list[Mark] = [Shape(outline, None, _RING_BAND), Shape(outline, None, HAIRLINE)]
    is_piece_of_a_board = min(slot.bleed) < 0
    return [Group(tuple(ring), Outline("box", slot.trim.grown(slot.bleed)))] if is_piece_of_a_board else ring


def _point(axis: int, along: float, beside: float) -> Point:
    return (along, beside) if axis == ACROSS else (beside, along)


def _cuts(grid: CardGrid, axis: int) -> list[float]:
    """The position along the axis of each cut that crosses it."""
    count, side = (grid.columns, grid.rows)[axis], grid.cell[axis]
    if not grid.space:
        return [grid.corner[axis] + index * side for index in range(count + 1)]
    return [grid.corner[axis] + index * (side + grid.space) + end for index in range(count) for end in (0, side)]


def _spans(grid: CardGrid, axis: int) -> Iterator[tuple[float, float]]:
    """The stretches of a cut that get a mark: before the block, between the cards, and after it."""
    cuts, clear = _cuts(grid, axis), grid.bleed[axis] + MARK_GAP
    yield cuts[0] - clear - MARK_LENGTH, cuts[0] - clear
    # The first cuts take the outer marks away with them.
    if grid.space >= _LEAST_SPACE_FOR_TICKS:
        spaces = list(pairwise(cuts))[1::2]
        yield from ((start + MARK_GAP, end - MARK_GAP) for start, end in spaces)
    if axis == grid.fold:
        yield cuts[-1] + MARK_GAP, grid.paper[axis] / 2
    else:
        yield cuts[-1] + clear, cuts[-1] + clear + MARK_LENGTH
