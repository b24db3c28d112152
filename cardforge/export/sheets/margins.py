"""What a front sheet has round its cards: cut marks, a ruler, a caption and the credits."""

from __future__ import annotations

from cardforge.export.sheets.imposition import MARGIN, Grid
from cardforge.layout.colors import BLACK, Color
from cardforge.layout.face import Group, Mark, Shape, Stroke
from cardforge.layout.geometry import Outline, Point, Rect
from cardforge.layout.labels import label
from cardforge.layout.text.setting import Look
from cardforge.layout.text.words import Shaper
from cardforge.model.units import POINT

_HAIRLINE = Stroke(BLACK, 0.25 * POINT)
_MARK_GAP, _MARK_LENGTH = 0.5, 3
_RULER = 50
_BAND = 3.6
_GREY = Color(70, 70, 70)


def _line(start: Point, end: Point) -> Shape:
    return Shape(Outline("line", Rect(*start, 0, 0), points=(start, end)), None, _HAIRLINE)


def cut_marks(grid: Grid) -> list[Mark]:
    block, marks = grid.block, list[Mark]()
    across, down = (bleed + _MARK_GAP for bleed in grid.bleed)
    for x in (block.x + column * grid.cell.width for column in range(grid.columns + 1)):
        marks += [_line((x, y), (x, y + _MARK_LENGTH)) for y in (block.y - down - _MARK_LENGTH, block.bottom + down)]
    for y in (block.y + row * grid.cell.height for row in range(grid.rows + 1)):
        marks += [_line((x, y), (x + _MARK_LENGTH, y)) for x in (block.x - across - _MARK_LENGTH, block.right + across)]
    return marks


def margin_notes(grid: Grid, caption: str, credits: str, shaper: Shaper) -> list[Mark]:
    """In the two widest margins; turned a quarter if those are the sides."""
    block, (x, y) = grid.block, grid.block.centre
    axis = 0 if block.x > block.y else 1
    margin, length = block[axis], grid.paper[1 - axis] - 4 * MARGIN
    beyond_marks = grid.bleed[axis] + _MARK_GAP + _MARK_LENGTH + _BAND / 2
    reach = block.size[axis] / 2 + min(beyond_marks, max(margin / 2, margin - MARGIN - 1))
    head, foot = (Rect(x - length / 2, y + offset - _BAND / 2, length, _BAND) for offset in (-reach, reach))
    beside_ruler = foot._replace(x=foot.x + _RULER + 12, width=foot.width - _RULER - 12)
    marks = [
        *_ruler(foot.x, foot.centre[1]),
        *label(shaper, f"{_RULER} mm", foot._replace(x=foot.x + _RULER + 1, width=10), 6, Look(_GREY, "left")),
        *label(shaper, caption, beside_ruler, 6, Look(_GREY, "right")),
        *label(shaper, credits, head, 5, Look(_GREY)),
    ]
    return marks if axis == 1 else [Group(tuple(marks), rotation=90, pivot=(x, y))]


def _ruler(x: float, y: float) -> list[Mark]:
    ticks = (_line((x + mm, y + 0.8), (x + mm, y - (0.8 if mm % 10 == 0 else 0))) for mm in range(0, _RULER + 1, 5))
    return [_line((x, y + 0.8), (x + _RULER, y + 0.8)), *ticks]
