"""What is printed to make a box by: lines to cut and fold along, where the glue goes, and the steps."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.export.box.artwork import BOX_BLEED
from cardforge.export.box.net import BoxPanel, Net, PanelKind, on_its_side
from cardforge.export.page_marks import GREY, RULER_WIDTH, dashed_line, line, ruler
from cardforge.layout.colors import Color
from cardforge.layout.face import Group, Mark, Shape, Stroke
from cardforge.layout.geometry import Edges, Outline, Rect
from cardforge.layout.labels import label
from cardforge.layout.text.setting import TextLook
from cardforge.layout.text.shaper import Shaper

# A middle grey shows on both the art and the paper, and hardly at all on the edges of the finished box.
_LINE_COLOR = Color(135, 135, 135)
_CUT, _FOLD = Stroke(_LINE_COLOR, 0.2), Stroke(_LINE_COLOR, 0.15)
_GLUE_COLOR = Color(232, 232, 232)
_GLUED = {PanelKind.GLUE_TAB: "glue inside the side", PanelKind.INNER_BASE: "glue the base over this"}
_STEPS = (
    "Print on card at 100% (actual size). Score along the dashes, cut along the solid line, and fold with the print "
    "outside. Glue the side, then fold in the lower flaps and glue the base."
)
# In millimetres: the room that the steps like to have, and that the ruler needs.
_STEPS_HEIGHT, _RULER_HEIGHT = 20, 5


def glue_areas(net: Net, shaper: Shaper) -> Iterator[Mark]:
    """These go under the art, whose bleed runs on to them."""
    for panel in net.panels:
        if panel.kind in _GLUED:
            yield Shape(Outline("polygon", panel.rect, points=panel.points), _GLUE_COLOR)
            yield _glue_label(panel, shaper)


def cut_and_fold_lines(net: Net) -> Iterator[Mark]:
    for start, end in net.folds:
        yield from dashed_line(start, end, _FOLD)
    for start, end in net.cuts:
        yield line(start, end, _CUT)


def instructions(net: Net, printable: Rect, caption: str, shaper: Shaper) -> list[Mark]:
    """The caption, the steps and a ruler: below the net if there is room, and otherwise above its rear wall."""
    below = printable._replace(y=net.rect.bottom + 2 * BOX_BLEED, height=_STEPS_HEIGHT)
    rear = next((panel.rect for panel in net.panels if panel.kind is PanelKind.REAR), None)
    if below.bottom <= printable.bottom:
        width = max(RULER_WIDTH, min(net.rect.width, 150))
        box = below._replace(x=printable.centre[0] - width / 2, width=width)
    elif rear:
        box = Rect(net.rect.x, printable.y, rear.right - net.rect.x - 1, rear.y - printable.y - 2 * BOX_BLEED)
    else:
        # The sheet with the other piece has them.
        return []
    words = box.inset(Edges(bottom=_RULER_HEIGHT))
    marks = label(shaper, f"{caption}\n{_STEPS}", words, 8, TextLook(GREY, "left", "bottom"))
    if box.width >= RULER_WIDTH:
        marks += ruler(box.x, box.bottom - _RULER_HEIGHT / 2, shaper)
    return marks


def _glue_label(panel: BoxPanel, shaper: Shaper) -> Mark:
    is_upright = panel.kind is PanelKind.GLUE_TAB
    rect = panel.rect.inset(Edges(right=BOX_BLEED) if is_upright else Edges(top=BOX_BLEED))
    box = on_its_side(rect) if is_upright else rect
    words = label(shaper, _GLUED[panel.kind], box, 7, TextLook(GREY))
    return Group(tuple(words), rotation=270 if is_upright else 0, pivot=rect.centre)
