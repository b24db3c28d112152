"""What a front sheet says round its cards: a ruler, a caption and the credits."""

from __future__ import annotations

from cardforge.export.options import MARGIN
from cardforge.export.sheets.cut_marks import MARK_GAP, MARK_LENGTH, line
from cardforge.export.sheets.grid import ACROSS, DOWN, Grid
from cardforge.layout.colors import Color
from cardforge.layout.face import Group, Mark
from cardforge.layout.geometry import Rect
from cardforge.layout.labels import label
from cardforge.layout.text.setting import Look
from cardforge.layout.text.shaper import Shaper

_RULER = 50
_BAND = 3.6
_LEAST_CAPTION = 90
_GREY = Color(70, 70, 70)


def has_room_for_notes(grid: Grid) -> bool:
    axis = _widest(grid)
    return grid.corner[axis] - grid.bleed[axis] >= _BAND


def margin_notes(grid: Grid, caption: str, credits: str, shaper: Shaper) -> list[Mark]:
    """In the two widest margins; turned a quarter if those are the sides."""
    if not has_room_for_notes(grid):
        return []
    axis, (x, y) = _widest(grid), Rect(0, 0, *grid.paper).centre
    margin, bleed, length = grid.corner[axis], grid.bleed[axis], grid.paper[1 - axis] - 4 * MARGIN
    beyond_marks = bleed + (0 if grid.is_round else MARK_GAP + MARK_LENGTH) + _BAND / 2
    from_cards = min(beyond_marks, max(margin / 2, margin - MARGIN - 1, bleed + _BAND / 2))
    reach = grid.paper[axis] / 2 - margin + from_cards
    head, foot = (Rect(x - length / 2, y + offset - _BAND / 2, length, _BAND) for offset in (-reach, reach))
    beside_ruler = foot._replace(x=foot.x + _RULER + 12, width=foot.width - _RULER - 12)
    if beside_ruler.width < _LEAST_CAPTION:
        caption, credits = "", "  ·  ".join(filter(None, (caption, credits)))
    marks = [
        *_ruler(foot.x, foot.centre[1]),
        *label(shaper, f"{_RULER} mm", foot._replace(x=foot.x + _RULER + 1, width=10), 6, Look(_GREY, "left")),
        *label(shaper, caption, beside_ruler, 6, Look(_GREY, "right")),
        *label(shaper, credits, head, 5, Look(_GREY)),
    ]
    return marks if axis == DOWN else [Group(tuple(marks), rotation=90, pivot=(x, y))]


def _widest(grid: Grid) -> int:
    return ACROSS if grid.corner[ACROSS] > grid.corner[DOWN] else DOWN


def _ruler(x: float, y: float) -> list[Mark]:
    ticks = (line((x + mm, y + 0.8), (x + mm, y - (0.8 if mm % 10 == 0 else 0))) for mm in range(0, _RULER + 1, 5))
    return [line((x, y + 0.8), (x + _RULER, y + 0.8)), *ticks]
