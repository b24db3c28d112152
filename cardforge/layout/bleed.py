"""Carries whatever touches the trim on into the bleed."""

from __future__ import annotations

from functools import lru_cache

from cardforge.layout.geometry import TOLERANCE, Edges, Outline, Point, Rect
from cardforge.model.units import BLEED, Size


@lru_cache(maxsize=1024)
def bled_rect(rect: Rect, card: Size) -> Rect:
    gaps = (rect.y, card.width - rect.right, card.height - rect.bottom, rect.x)
    return rect.grown(Edges(*(max(0, BLEED + gap) if gap <= TOLERANCE else 0 for gap in gaps)))


@lru_cache(maxsize=1024)
def bled(outline: Outline, card: Size) -> Outline:
    if outline.kind == "box":
        return outline._replace(rect=bled_rect(outline.rect, card))
    if outline.kind == "polygon":
        return outline._replace(points=_bled_polygon(outline.points, card))
    return outline


def _bled_polygon(points: tuple[Point, ...], card: Size) -> tuple[Point, ...]:
    """A side that lies along the trim gets a strip outside it, so the slope of the others is kept."""

    def outward(point: Point) -> Point:
        x, y = (
            -BLEED if abs(own) <= TOLERANCE else side + BLEED if abs(own - side) <= TOLERANCE else own
            for own, side in zip(point, card, strict=True)
        )
        return x, y

    def along_trim(one: Point, other: Point) -> bool:
        return any(outward(one)[axis] == outward(other)[axis] != one[axis] for axis in (0, 1))

    result = []
    for index, point in enumerate(points):
        arrives, leaves = along_trim(points[index - 1], point), along_trim(point, points[(index + 1) % len(points)])
        result += [point] * (not arrives) + [outward(point)] * (arrives or leaves) + [point] * (arrives and not leaves)
    return tuple(result)
