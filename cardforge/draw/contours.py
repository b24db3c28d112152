"""The outlines of glyphs, in a font's own units."""

from __future__ import annotations

from functools import lru_cache

from cardforge.layout.geometry import Point
from cardforge.layout.text.font import Font

# A line has its end alone, a quadratic curve one control point before that, and a cubic curve two.
Segment = tuple[Point, ...]
# The first segment is only the starting point.
Contour = list[Segment]


@lru_cache(maxsize=8192)
def contours_of(font: Font, glyph_id: int) -> list[Contour]:
    pen = _ContourPen()
    font.draw(glyph_id, pen)
    return pen.contours


class _ContourPen:
    """Notes what HarfBuzz draws. The methods have the names that it calls."""

    def __init__(self) -> None:
        self.contours: list[Contour] = []

    def moveTo(self, point: Point) -> None:
        self.contours.append([(point,)])

    def lineTo(self, *points: Point) -> None:
        self.contours[-1].append(points)

    curveTo = qCurveTo = lineTo

    def closePath(self) -> None:
        """Every contour of a glyph is closed."""
