"""What a front sheet says round its cards: a ruler, a caption and the credits."""

from __future__ import annotations

from cardforge.export.page_marks import GREY, RULER_WIDTH, ruler
from cardforge.export.print_options import MARGIN
from cardforge.export.sheets.cut_marks import MARK_REACH
from cardforge.export.sheets.grid import ACROSS, DOWN, CardGrid
from cardforge.layout.face import Group, Mark
from cardforge.layout.geometry import Rect
from cardforge.layout.labels import label
from cardforge.layout.text.setting import TextLook
from cardforge.layout.text.shaper import Shaper
from cardforge.model.game import DeckShape

SEPARATOR = "  ·  "
_NOTE_HEIGHT = 3.6
# What a sheet that could be filled to its edges keeps free for the notes, at its top and at its foot.
ROOM_FOR_NOTES = 4
_LEAST_CAPTION = 90


def has_room_for_notes(grid: CardGrid) -> bool:
    axis = _axis_of_widest_margins(grid)
    return grid.corner[axis] - grid.bleed[axis] >= _NOTE_HEIGHT


def margin_notes(grid: CardGrid, caption: str, credits: str, shaper: Shaper) -> list[Mark]:
    """The ruler, the caption and the credits, in the two widest margins. At the sides they are turned a quarter."""
    if not has_room_for_notes(grid):
        return []
    axis = _axis_of_widest_margins(grid)
    x, y = Rect(0, 0, *grid.paper).centre
    length = grid.paper[1 - axis] - 4 * MARGIN
    from_centre = grid.paper[axis] / 2 - grid.corner[axis] + _distance_from_cards(grid, axis)
    head = Rect(x - length / 2, y - from_centre - _NOTE_HEIGHT / 2, length, _NOTE_HEIGHT)
    foot = head._replace(y=y + from_centre - _NOTE_HEIGHT / 2)
    beside_ruler = foot._replace(x=foot.x + RULER_WIDTH, width=foot.width - RULER_WIDTH)
    if beside_ruler.width < _LEAST_CAPTION:
        caption, credits = "", SEPARATOR.join(filter(None, (caption, credits)))
    marks = [
        *ruler(foot.x, foot.centre[1], shaper),
        *label(shaper, caption, beside_ruler, 6, TextLook(GREY, "right")),
        *label(shaper, credits, head, 5, TextLook(GREY)),
    ]
    return marks if axis == DOWN else [Group(tuple(marks), rotation=90, pivot=(x, y))]


def _axis_of_widest_margins(grid: CardGrid) -> int:
    return ACROSS if grid.corner[ACROSS] > grid.corner[DOWN] else DOWN


def _distance_from_cards(grid: CardGrid, axis: int) -> float:
    """How far out the notes' middle lies: beyond the cut marks if a printer reaches there, or else among them."""
    margin, beyond_bleed = grid.corner[axis], grid.bleed[axis] + _NOTE_HEIGHT / 2
    beyond_marks = beyond_bleed + (MARK_REACH if grid.shape is DeckShape.RECTANGLE else 0)
    farthest_printed = margin - MARGIN - 1
    return min(beyond_marks, max(margin / 2, farthest_printed, beyond_bleed))
