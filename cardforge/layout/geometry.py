"""Rectangles and outlines, in millimetres from the top left."""

from __future__ import annotations

import math
from typing import Literal, NamedTuple

from cardforge.model.game import DeckShape
from cardforge.model.units import Size

Point = tuple[float, float]
TOLERANCE = 0.01
# A regular hexagon's width across its flat sides, as a share of that across its points.
_HEX_FLATS = math.sqrt(3) / 2


class Edges(NamedTuple):
    """A length for each side of a rectangle."""

    top: float = 0
    right: float = 0
    bottom: float = 0
    left: float = 0


class Rect(NamedTuple):
    """A rectangle, by its top left corner and its size."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def grown(self, by: Edges | float) -> Rect:
        top, right, bottom, left = by if isinstance(by, Edges) else Edges(by, by, by, by)
        return Rect(self.x - left, self.y - top, max(0, self.width + left + right), max(0, self.height + top + bottom))

    def inset(self, by: Edges) -> Rect:
        return self.grown(Edges(*(-side for side in by)))

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom


class Outline(NamedTuple):
    """A box or an ellipse fills `rect`; a polygon or a line joins `points`."""

    kind: Literal["box", "ellipse", "polygon", "line"]
    rect: Rect
    radius: float = 0
    points: tuple[Point, ...] = ()


def turned(point: Point, degrees: float, pivot: Point) -> Point:
    """The point after a clockwise turn."""
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    x, y = point[0] - pivot[0], point[1] - pivot[1]
    return pivot[0] + x * cos - y * sin, pivot[1] + x * sin + y * cos


def cut_outline(shape: DeckShape, trim: Rect, bleed: float = 0, radius: float = 0) -> Outline:
    """The line along which a piece is cut out of `trim`, moved outwards by `bleed`. `radius` rounds a rectangle."""
    if shape is not DeckShape.HEX:
        return Outline("ellipse" if shape is DeckShape.ROUND else "box", trim.grown(bleed), radius)
    # The largest regular hexagon that fits, so that tiles meet whichever way they are turned.
    stands_on_point = trim.height > trim.width + TOLERANCE
    to_point = min(max(trim.size), min(trim.size) / _HEX_FLATS) / 2 + bleed / _HEX_FLATS
    x, y = trim.centre
    first = (x, y - to_point) if stands_on_point else (x + to_point, y)
    return Outline("polygon", trim.grown(bleed), points=tuple(turned(first, 60 * step, (x, y)) for step in range(6)))


def as_polygon(outline: Outline, steps: int = 120) -> tuple[Point, ...]:
    """Points round a closed outline, clockwise: `steps` of them for an ellipse. A box's rounding is left out."""
    if outline.kind != "ellipse":
        return outline.points or outline.rect.corners
    (x, y), (width, height) = outline.rect.centre, outline.rect.size
    angles = (2 * math.pi * step / steps for step in range(steps))
    return tuple((x + width / 2 * math.cos(angle), y + height / 2 * math.sin(angle)) for angle in angles)
