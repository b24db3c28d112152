"""Outlines and glyphs as PDF path operators."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise

from cardforge.draw.contours import contours_of
from cardforge.layout.face import GlyphRun
from cardforge.layout.geometry import Outline, Point, Rect
from cardforge.layout.text.font import Font

# Control points this far along a corner's sides draw a quarter of an ellipse.
_KAPPA = 0.5523
# The way that a clockwise pen is going as it comes to each corner, from the top left one on.
_HEADINGS = ((0, -1), (1, 0), (0, 1), (-1, 0))
# In millimetres. The overlap is a few pixels, as a rectangle's edges are moved to whole ones.
_LEAST_MIDDLE, _OVERLAP = 10, 0.5


def _step(operator: str, *points: Point) -> str:
    # Minus zero is written as zero. The two are equal, so a remembered path may be used for either.
    return " ".join([*(f"{x:z.4f} {y:z.4f}" for x, y in points), operator])


@lru_cache(maxsize=4096)
def outline_path(outline: Outline) -> str:
    rect = outline.rect
    if outline.kind == "ellipse":
        return _round_box(rect, rect.width / 2, rect.height / 2)
    if outline.kind == "box":
        return _round_box(rect, outline.radius, outline.radius) if outline.radius else _step("re", rect[:2], rect[2:])
    steps = [_step("l" if index else "m", point) for index, point in enumerate(outline.points)]
    if outline.kind == "polygon":
        steps.append("h")
    return " ".join(steps)


def filled_in_two(outline: Outline) -> str:
    """The operators that fill the outline: a large rounded box as its rim, and then its middle.

    PDFium fills a plain rectangle four times as fast as any other path. The two overlap, so the ink must be solid.
    """
    path = outline_path(outline)
    middle = outline.rect.grown(-outline.radius - _OVERLAP)
    if outline.kind != "box" or not outline.radius or min(middle.size) < _LEAST_MIDDLE:
        return f"{path} f"
    hole = middle.grown(-_OVERLAP)
    return f"{path} {outline_path(Outline('box', hole))} f* {outline_path(Outline('box', middle))} f"


def _round_box(rect: Rect, across: float, down: float) -> str:
    """A box whose corners are quarters of an ellipse with these radii."""
    steps = []
    for index, (x, y) in enumerate(rect.corners):
        (in_x, in_y), (out_x, out_y) = _HEADINGS[index], _HEADINGS[(index + 1) % 4]
        start, first = ((x - in_x * across * share, y - in_y * down * share) for share in (1, 1 - _KAPPA))
        second, end = ((x + out_x * across * share, y + out_y * down * share) for share in (1 - _KAPPA, 1))
        steps += [_step("l" if index else "m", start), _step("c", first, second, end)]
    return " ".join([*steps, "h"])


@lru_cache(maxsize=512)
def glyph_path(run: GlyphRun) -> str:
    steps = []
    pen, scale = run.x, run.size / run.font.units_per_em
    for glyph in run.glyphs:
        left, baseline = pen + glyph.x_offset * run.size, run.y - glyph.y_offset * run.size
        pattern, points = _glyph_steps(run.font, glyph.id)
        steps.append(pattern % tuple([side for x, y in points for side in (left + x * scale, baseline - y * scale)]))
        pen += glyph.advance * run.size
    return " ".join(filter(None, steps))


@lru_cache(maxsize=4096)
def _glyph_steps(font: Font, glyph_id: int) -> tuple[str, list[Point]]:
    """A glyph's operators with gaps for their numbers, and the points that go in the gaps."""
    operators = []
    points: list[Point] = []
    for contour in contours_of(font, glyph_id):
        operators.append("%.4f %.4f m")
        points += contour[0]
        for previous, segment in pairwise(contour):
            operators.append("%.4f %.4f l" if len(segment) == 1 else "%.4f %.4f %.4f %.4f %.4f %.4f c")
            points += _as_cubic(previous[-1], *segment) if len(segment) == 2 else segment
        operators.append("h")
    return " ".join(operators), points


def _as_cubic(start: Point, control: Point, end: Point) -> tuple[Point, ...]:
    """The same curve as a quadratic one, which a PDF cannot draw."""
    first, second = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (start, end))
    return first, second, end
