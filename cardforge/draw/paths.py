"""Outlines and glyphs as PDF path operators."""

from __future__ import annotations

from functools import lru_cache

from fontTools.pens.basePen import BasePen
from fontTools.pens.transformPen import TransformPen

from cardforge.layout.face import GlyphRun
from cardforge.layout.geometry import Outline, Point, Rect

# Control points this far along a corner's sides draw a quarter of an ellipse.
_KAPPA = 0.5523
# The way that a clockwise pen is going as it comes to each corner, from the top left one on.
_HEADINGS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def _step(operator: str, *points: Point) -> str:
    return " ".join([*(f"{x:.4f} {y:.4f}" for x, y in points), operator])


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
    pen = _OperatorPen()
    x, scale = run.x, run.size / run.font.units_per_em
    for glyph in run.glyphs:
        origin = x + glyph.x_offset * run.size, run.y - glyph.y_offset * run.size
        run.font.draw(glyph.id, TransformPen(pen, (scale, 0, 0, -scale, *origin)))
        x += glyph.advance * run.size
    return " ".join(pen.steps)


class _OperatorPen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.steps: list[str] = []

    def _moveTo(self, point: Point) -> None:
        self.steps.append(_step("m", point))

    def _lineTo(self, point: Point) -> None:
        self.steps.append(_step("l", point))

    def _curveToOne(self, *points: Point) -> None:
        self.steps.append(_step("c", *points))

    def _closePath(self) -> None:
        self.steps.append("h")
