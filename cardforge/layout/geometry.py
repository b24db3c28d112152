"""Rectangles and outlines, in millimetres from the top left."""

from __future__ import annotations

import math
from typing import Literal, NamedTuple

from cardforge.model.units import Size

Point = tuple[float, float]
TOLERANCE = 0.01


class Edges(NamedTuple):
    top: float = 0
    right: float = 0
    bottom: float = 0
    left: float = 0


class Rect(NamedTuple):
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
        top, right, bottom, left = by if isinstance(by, Edges) else (by,) * 4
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
