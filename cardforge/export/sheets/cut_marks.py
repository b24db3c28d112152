"""Where to cut and where to fold."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from cardforge.export.options import Marks
from cardforge.export.sheets.grid import ACROSS, DOWN, Grid
from cardforge.export.sheets.imposition import Sheet
from cardforge.layout.colors import BLACK, WHITE
from cardforge.layout.face import Mark, Shape, Stroke
from cardforge.layout.geometry import Outline, Point, Rect
from cardforge.model.units import POINT

HAIRLINE = Stroke(BLACK, 0.25 * POINT)
MARK_GAP, MARK_LENGTH = 0.5, 3
_LEAST_SPACE_FOR_TICKS = 2
_DASH = 2
# A pale band under a ring keeps it visible on dark bleed.
_RING_BAND = Stroke(WHITE, 0.3)


def line(start: Point, end: Point, stroke: Stroke = HAIRLINE) -> Shape:
    return Shape(Outline("line", Rect(*start, 0, 0), points=(start, end)), None, stroke)


def cut_marks(sheet: Sheet, style: Marks) -> list[Mark]:
    grid = sheet.grid
    if style is Marks.NONE:
        return []
    if grid.is_round:
        rings = (Outline("ellipse", slot.trim.grown(_RING_BAND.width / 2)) for slot in sheet.slots)
        return [Shape(ring, None, stroke) for ring in rings for stroke in (_RING_BAND, HAIRLINE)]
    marks: list[Mark] = []
    for axis in (DOWN, ACROSS):
        spans = list(_spans(grid, axis))
        spans = [(spans[0][0], spans[-1][1])] if style is Marks.LINES else spans
        marks += [_along(axis, cut, *span) for cut in _cuts(grid, 1 - axis) for span in spans]
    return marks


def fold_line(grid: Grid) -> list[Mark]:
    if grid.fold is None:
        return []
    axis = 1 - grid.fold
    start = max(0, grid.corner[axis] - grid.bleed[axis] - MARK_GAP - MARK_LENGTH)
    length = grid.paper[axis] - 2 * start
    # An odd number of steps, so that it ends on a dash.
    steps = int(length / _DASH) | 1
    ends = [start + length * step / steps for step in range(steps + 1)]
    return [_along(axis, grid.paper[grid.fold] / 2, *dash) for dash in zip(ends[::2], ends[1::2], strict=True)]


def _along(axis: int, at: float, start: float, end: float) -> Shape:
    return line((start, at), (end, at)) if axis == ACROSS else line((at, start), (at, end))


def _cuts(grid: Grid, axis: int) -> list[float]:
    count, side = (grid.columns, grid.rows)[axis], grid.cell[axis]
    if not grid.space:
        return [grid.corner[axis] + index * side for index in range(count + 1)]
    return [grid.corner[axis] + index * (side + grid.space) + end for index in range(count) for end in (0, side)]


def _spans(grid: Grid, axis: int) -> Iterator[tuple[float, float]]:
    """The stretches of a cut that get a mark: before the block, between the cards, and after it."""
    cuts, clear = _cuts(grid, axis), grid.bleed[axis] + MARK_GAP
    yield cuts[0] - clear - MARK_LENGTH, cuts[0] - clear
    # The first cuts take the outer marks away with them.
    if grid.space >= _LEAST_SPACE_FOR_TICKS:
        yield from ((start + MARK_GAP, end - MARK_GAP) for start, end in list(pairwise(cuts))[1::2])
    if axis == grid.fold:
        yield cuts[-1] + MARK_GAP, grid.paper[axis] / 2
    else:
        yield cuts[-1] + clear, cuts[-1] + clear + MARK_LENGTH
