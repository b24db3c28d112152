"""Marks that need not be turned into pixels, as they cannot be seen."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from cardforge.draw.bitmaps import drawn_rect
from cardforge.layout.face import Gradient, Group, Mark, Picture, Shape
from cardforge.layout.geometry import Outline, Rect

# In millimetres. A picture that is fitted to a box can miss its edge by a rounding error.
_SLACK = 1e-6


def without_hidden(marks: Sequence[Mark]) -> list[Mark]:
    """The marks, bar each gradient that the next one covers. That behind a card's art takes a fifth of its time."""
    return [mark for mark, above in zip_longest(marks, marks[1:]) if not _is_hidden(mark, above)]


def _is_hidden(mark: Mark, above: Mark | None) -> bool:
    match mark:
        case Shape(fill=Gradient(), stroke=None, outline=Outline(kind="box" | "ellipse")):
            return _covers(above, mark.outline)
    return False


def _covers(mark: Mark | None, outline: Outline) -> bool:
    match mark:
        case Picture():
            # Only a JPEG is known to be solid without decoding it.
            return bool(mark.image.jpeg_mode) and _holds(drawn_rect(mark), outline.rect)
        case Group(marks=(inner,), rotation=0, opacity=1):
            return _lets_through(mark.clip, outline) and _covers(inner, outline)
    return False


def _lets_through(clip: Outline | None, outline: Outline) -> bool:
    if clip is None or clip == outline:
        return True
    return clip.kind == "box" and not clip.radius and _holds(clip.rect, outline.rect)


def _holds(outer: Rect, inner: Rect) -> bool:
    return all(map(outer.grown(_SLACK).holds, inner.corners))
