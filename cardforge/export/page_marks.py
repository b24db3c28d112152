"""The lines that are printed to work by: solid ones, dashed ones and a ruler."""

from __future__ import annotations

import math

from cardforge.layout.colors import BLACK, Color
from cardforge.layout.face import Mark, Shape, Stroke
from cardforge.layout.geometry import Outline, Point, Rect
from cardforge.layout.labels import label
from cardforge.layout.text.setting import TextLook
from cardforge.layout.text.shaper import Shaper
from cardforge.model.units import POINT

HAIRLINE = Stroke(BLACK, 0.25 * POINT)
GREY = Color(70, 70, 70)
RULER_LENGTH = 50
# With the words beside it.
RULER_WIDTH = RULER_LENGTH + 12
_TICK = 0.8
_DASH = 2


def line(start: Point, end: Point, stroke: Stroke = HAIRLINE) -> Shape:
    return Shape(Outline("line", Rect(*start, 0, 0), points=(start, end)), None, stroke)


def dashed_line(start: Point, end: Point, stroke: Stroke = HAIRLINE) -> list[Mark]:
    # An odd number of steps, so that it ends on a dash.
    steps = int(math.dist(start, end) / _DASH) | 1
    across, down = (end[0] - start[0]) / steps, (end[1] - start[1]) / steps
    points = [(start[0] + across * step, start[1] + down * step) for step in range(steps + 1)]
    return [line(points[step], points[step + 1], stroke) for step in range(0, steps, 2)]


def ruler(x: float, y: float, shaper: Shaper) -> list[Mark]:
    """It starts at `x` and is centred on `y`. It shows whether the page was printed at its actual size."""
    foot = y + _TICK
    marks: list[Mark] = [line((x, foot), (x + RULER_LENGTH, foot))]
    for distance in range(0, RULER_LENGTH + 1, 5):
        top = y - _TICK if distance % 10 == 0 else y
        marks.append(line((x + distance, foot), (x + distance, top)))
    beside = Rect(x + RULER_LENGTH + 1, y - 1.8, 10, 3.6)
    return [*marks, *label(shaper, f"{RULER_LENGTH} mm", beside, 6, TextLook(GREY, "left"))]
