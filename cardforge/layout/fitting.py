"""Where a picture or a gradient lies in its layer's rectangle."""

from __future__ import annotations

import math

from cardforge.layout.face import Gradient
from cardforge.layout.geometry import Point, Rect
from cardforge.layout.template.paints import Blend
from cardforge.model.units import Size


def contained(aspect: float, frame: Rect, focus: Point) -> Rect:
    """The largest rectangle of that aspect inside the frame. `focus` shares out the spare room."""
    height = min(frame.height, frame.width / aspect)
    width = height * aspect
    return Rect(frame.x + (frame.width - width) * focus[0], frame.y + (frame.height - height) * focus[1], width, height)


def covering(aspect: float, frame: Rect, focus: Point) -> Rect:
    """The smallest rectangle of that aspect that covers the frame."""
    height = max(frame.height, frame.width / aspect)
    width = height * aspect
    x = frame.x + _crop_offset(frame.width, width, focus[0])
    y = frame.y + _crop_offset(frame.height, height, focus[1])
    return Rect(x, y, width, height)


def _crop_offset(frame: float, picture: float, focus: float) -> float:
    """The offset that brings the focal point as near to the middle as it can without leaving a gap."""
    return min(0, max(frame - picture, frame / 2 - picture * focus))


def tiled(tile: Size, centre: Point, frame: Rect) -> tuple[Rect, tuple[int, int]]:
    """The tiles that cover the frame, and their number each way. One is centred, so the pattern is symmetrical."""
    x, y = centre
    across = _odd_count(max(x - frame.x, frame.right - x), tile.width)
    down = _odd_count(max(y - frame.y, frame.bottom - y), tile.height)
    width = across * tile.width
    height = down * tile.height
    return Rect(x - width / 2, y - height / 2, width, height), (across, down)


def _odd_count(reach: float, side: float) -> int:
    return 2 * math.ceil(reach / side - 0.5) + 1


def gradient_in(blend: Blend, rect: Rect) -> Gradient:
    x, y = rect.centre
    stops = tuple(zip(blend.stops, blend.colors, strict=True))
    if blend.is_radial:
        return Gradient(True, (x, y), (rect.right, rect.bottom), stops)
    # As in CSS: 0 runs upwards, 90 to the right, and the ends pass through the corners.
    across = math.sin(math.radians(blend.angle))
    down = -math.cos(math.radians(blend.angle))
    half = (abs(rect.width * across) + abs(rect.height * down)) / 2
    return Gradient(False, (x - across * half, y - down * half), (x + across * half, y + down * half), stops)
