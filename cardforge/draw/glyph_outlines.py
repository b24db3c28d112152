"""The edges of a run's glyphs as a stroked PDF path."""

from __future__ import annotations

from fontTools.pens.basePen import BasePen
from fontTools.pens.transformPen import TransformPen

from cardforge.layout.face import GlyphRun
from cardforge.layout.geometry import Point


def outline_operators(run: GlyphRun) -> str:
    pen, x, scale = _OperatorPen(), run.x, run.size / run.font.units_per_em
    for glyph in run.glyphs:
        origin = x + glyph.x_offset * run.size, run.y - glyph.y_offset * run.size
        run.font.draw(glyph.id, TransformPen(pen, (scale, 0, 0, -scale, *origin)))
        x += glyph.advance * run.size
    return " ".join([*pen.operators, "S"]) if pen.operators else ""


class _OperatorPen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.operators: list[str] = []

    def _add(self, operator: str, *points: Point) -> None:
        self.operators += [*(f"{x:.3f} {y:.3f}" for x, y in points), operator]

    def _moveTo(self, point: Point) -> None:
        self._add("m", point)

    def _lineTo(self, point: Point) -> None:
        self._add("l", point)

    def _curveToOne(self, *points: Point) -> None:
        self._add("c", *points)

    def _closePath(self) -> None:
        self._add("h")
