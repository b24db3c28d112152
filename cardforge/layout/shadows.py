"""Shadows, made of the same marks as everything else. PDF has no blur, so a soft edge is several faint copies."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardforge.layout.colors import Color
from cardforge.layout.face import GlyphRun, Group, Mark, Picture, Shape, Stroke
from cardforge.layout.geometry import Outline, Point, Rect
from cardforge.layout.template.paints import Shadow
from cardforge.model.units import Size

_SOFT_COPIES = 12
# Successive turns by this angle never line up, so the copies spread evenly over a disc.
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def shadow_of(marks: list[Mark], shadow: Shadow, card: Size) -> list[Mark]:
    """The marks that lie behind `marks` as their shadow."""
    if not shadow.color.alpha:
        return []
    x, y, blur = (length.of(min(card)) for length in (shadow.x, shadow.y, shadow.blur))
    shifts = _spread(blur / 2) if blur else [(0.0, 0.0)]
    # Where all the copies overlap, they add up to the shadow's own opacity.
    darkest = min(shadow.color.alpha, 0.99) if blur else shadow.color.alpha
    faint = shadow.color._replace(alpha=round(1 - (1 - darkest) ** (1 / len(shifts)), 4))
    return [mark for across, down in shifts for mark in _silhouettes(marks, faint, (x + across, y + down))]


def _spread(radius: float) -> list[Point]:
    """Points that fill a disc evenly, in opposite pairs so that the shadow stays centred."""
    pairs = _SOFT_COPIES // 2
    points = []
    for step in range(pairs):
        distance = radius * math.sqrt((step + 1) / pairs)
        x, y = distance * math.cos(step * _GOLDEN_ANGLE), distance * math.sin(step * _GOLDEN_ANGLE)
        points += [(x, y), (-x, -y)]
    return points


def _silhouettes(marks: Iterable[Mark], color: Color, shift: Point) -> Iterator[Mark]:
    """Each mark's shape, shifted and in one colour."""
    for mark in marks:
        match mark:
            case Shape():
                stroke = mark.stroke and Stroke(color, mark.stroke.width)
                yield Shape(_shifted_outline(mark.outline, shift), color if mark.fill else None, stroke)
            case GlyphRun():
                yield replace(mark, x=mark.x + shift[0], y=mark.y + shift[1], color=color, is_shadow=True)
            case Picture():
                solid = mark.image.silhouette(color._replace(alpha=1))
                yield Group((replace(mark, image=solid, rect=_shifted(mark.rect, shift)),), opacity=color.alpha)
            case Group():
                clip = mark.clip and _shifted_outline(mark.clip, shift)
                pivot = (mark.pivot[0] + shift[0], mark.pivot[1] + shift[1])
                yield replace(mark, marks=tuple(_silhouettes(mark.marks, color, shift)), clip=clip, pivot=pivot)


def _shifted(rect: Rect, shift: Point) -> Rect:
    return rect._replace(x=rect.x + shift[0], y=rect.y + shift[1])


def _shifted_outline(outline: Outline, shift: Point) -> Outline:
    points = tuple((x + shift[0], y + shift[1]) for x, y in outline.points)
    return outline._replace(rect=_shifted(outline.rect, shift), points=points)
