"""Carries whatever touches the trim on into the bleed."""

from __future__ import annotations

from functools import lru_cache

from cardforge.layout.geometry import TOLERANCE, Edges, Outline, Point, Rect
from cardforge.model.units import BLEED, Size


@lru_cache(maxsize=1024)
def bled_rect(rect: Rect, card: Size) -> Rect:
    """The rectangle with each side that reaches the card's edge moved out to the end of the bleed."""
    gaps = (rect.y, card.width - rect.right, card.height - rect.bottom, rect.x)
    return rect.grown(Edges(*(max(0, BLEED + gap) if gap <= TOLERANCE else 0 for gap in gaps)))


@lru_cache(maxsize=1024)
def bled(outline: Outline, card: Size) -> Outline:
    """The same for a box or a polygon. Other outlines keep their shape."""
    if outline.kind == "box":
        return outline._replace(rect=bled_rect(outline.rect, card))
    if outline.kind == "polygon":
        return outline._replace(points=_bled_polygon(outline.points, card))
    return outline


def _bled_polygon(points: tuple[Point, ...], card: Size) -> tuple[Point, ...]:
    """A side that lies along the trim gets a strip outside it, so the slope of the others is kept."""
    result = []
    for index, point in enumerate(points):
        arrives_along_trim = _is_along_trim(points[index - 1], point, card)
        leaves_along_trim = _is_along_trim(point, points[(index + 1) % len(points)], card)
        if not arrives_along_trim:
            result.append(point)
        if arrives_along_trim or leaves_along_trim:
            result.append(_outward(point, card))
        if arrives_along_trim and not leaves_along_trim:
            result.append(point)
    return tuple(result)


def _is_along_trim(one: Point, other: Point, card: Size) -> bool:
    moved_one, moved_other = _outward(one, card), _outward(other, card)
    return any(moved_one[axis] == moved_other[axis] != one[axis] for axis in (0, 1))


def _outward(point: Point, card: Size) -> Point:
    """The point moved to the end of the bleed, if it lies on the trim."""

    def moved(position: float, side: float) -> float:
        if abs(position) <= TOLERANCE:
            return -BLEED
        return side + BLEED if abs(position - side) <= TOLERANCE else position

    return moved(point[0], card.width), moved(point[1], card.height)
