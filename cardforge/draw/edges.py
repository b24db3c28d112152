"""Bleed for a finished picture, made by drawing its edges outwards and filling in its rounded corners."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple, cast

import PIL.Image
from PIL import ImageDraw, ImageFilter

from cardforge.layout.art.image import Extension
from cardforge.layout.geometry import Point, Rect, as_polygon, cut_outline
from cardforge.model.game import DeckShape
from cardforge.model.units import Size

# All in millimetres. The outermost pixels of a scan or an export are often blurred into the background.
_INSET = 0.17
# Edges are drawn on this far under the picture, as viewers show a hairline between pictures that only touch.
_OVERLAP = 0.3
_LEAST_RADIUS, _MOST_RADIUS = 0.6, 9
# A corner's colours are read this far inside its curve.
_CURVE_INSET = 0.45
_MOST_CORNER_PIXELS = 600
_CORNER_WEDGES, _SHAPE_WEDGES = 48, 360
_LEAST_WHITE = 236
_LEAST_SOLID = 128
_SAME_GREY = 28
# Outside a curve, the outermost pixels run at least this share of its radius. A straight cut's run 0.59.
_LEAST_TAPER = 0.66
# On the diagonal, a rounded corner begins this share of its radius from each side.
_DIAGONAL_SHARE = 1 - math.sqrt(0.5)
# Whether each corner is on the right, and at the bottom.
_CORNERS = ((False, False), (True, False), (True, True), (False, True))


class Patch(NamedTuple):
    """Pixels to stretch over `rect`, which is in millimetres from the picture's top left corner."""

    pixels: PIL.Image.Image
    rect: Rect
    is_on_top: bool


def bleed_patches(picture: PIL.Image.Image, size: Size, extension: Extension) -> list[Patch]:
    """What to draw round an RGBA picture that is `size` on paper. The picture itself is left as it is."""
    if not extension.reach:
        return []
    if extension.is_trimmed and extension.shape is not DeckShape.RECTANGLE:
        return [_round_a_shape(picture, size, extension)]
    patches = list(_sides(picture, size, extension.reach))
    radius = _corner_radius(picture, size) if extension.is_trimmed else None
    if radius:
        patches += [_round_corner(picture, size, extension.reach, radius, corner) for corner in _CORNERS]
    return [patch for patch in patches if patch.pixels.getchannel("A").getbbox()]


def _sides(picture: PIL.Image.Image, size: Size, reach: float) -> Iterator[Patch]:
    """A row or column of pixels for each side and one pixel for each corner, stretched outwards."""
    inset = min(round(_INSET * picture.width / size.width), (min(picture.size) - 1) // 2)
    # Under a see-through picture, an overlap would show.
    is_see_through = picture.getchannel("A").histogram()[255] < 0.95 * picture.width * picture.height
    overlap = 0 if is_see_through else _OVERLAP

    def bands(pixels: int, length: float) -> list[tuple[int, int, float, float]]:
        """Before, along and after the picture: the first and last pixel, and the start and length on paper."""
        before = (inset, inset + 1, -reach, reach + overlap)
        after = (pixels - inset - 1, pixels - inset, length - overlap, reach + overlap)
        return [before, after, (0, pixels, 0, length)]

    for left, right, x, width in bands(picture.width, size.width):
        for top, bottom, y, height in bands(picture.height, size.height):
            if (right - left, bottom - top) != picture.size:
                yield Patch(picture.crop((left, top, right, bottom)), Rect(x, y, width, height), is_on_top=False)


def _corner(picture: PIL.Image.Image, side: int, corner: tuple[bool, bool]) -> PIL.Image.Image:
    """A square from that corner, mirrored so that the corner is its top left one."""
    is_right, is_bottom = corner
    left, top = picture.width - side if is_right else 0, picture.height - side if is_bottom else 0
    return _mirrored(picture.crop((left, top, left + side, top + side)), corner)


def _mirrored(square: PIL.Image.Image, corner: tuple[bool, bool]) -> PIL.Image.Image:
    is_right, is_bottom = corner
    square = square.transpose(PIL.Image.Transpose.FLIP_LEFT_RIGHT) if is_right else square
    return square.transpose(PIL.Image.Transpose.FLIP_TOP_BOTTOM) if is_bottom else square


def _corner_radius(picture: PIL.Image.Image, size: Size) -> float | None:
    """In millimetres, if at least three corners are rounded alike, with white, grey, black or nothing outside them."""
    per_mm = picture.width / size.width
    most = min(_MOST_RADIUS, min(size) / 5)
    side = min(math.ceil((most + 1) * per_mm), min(picture.size) // 2)
    found = (_radius_in_pixels(_corner(picture, side, corner), round(_INSET * per_mm)) for corner in _CORNERS)
    radii = [radius / per_mm for radius in found if _LEAST_RADIUS <= radius / per_mm <= most]
    alike = [radius for radius in radii if abs(radius - median(radii)) <= 0.25 * radius + 0.3]
    return max(alike) if len(alike) >= 3 else None


def _radius_in_pixels(square: PIL.Image.Image, inset: int) -> float:
    """Of the curve at the top left of `square`; 0 if there is none."""
    if square.width <= inset:
        return 0
    *ground, opacity = _pixel(square, 0, 0)
    is_clear, is_white = opacity < _LEAST_SOLID, min(ground) >= _LEAST_WHITE
    # A scanner's lid is grey, and clear corners turn black in a JPEG. A colour is part of the design.
    if not is_clear and max(ground) - min(ground) > _SAME_GREY:
        return 0

    def is_outside(x: int, y: int) -> bool:
        *color, alpha = _pixel(square, x, y)
        if is_clear:
            return alpha < _LEAST_SOLID
        if is_white:
            return min(color) >= _LEAST_WHITE
        return all(abs(level - other) <= _SAME_GREY for level, other in zip(color, ground, strict=True))

    steps = range(square.width)
    on_diagonal = next((step for step in steps if not is_outside(step, step)), 0)
    # A thin outline round a white card is at the very edge, and a scan's blur is too.
    near_edge = range(inset + 1)
    along_top = next((step for step in steps if not all(is_outside(step, y) for y in near_edge)), None)
    along_left = next((step for step in steps if not all(is_outside(x, step) for x in near_edge)), None)
    # A white margin, unlike a rounded corner, goes on along the sides.
    if along_top is None or along_left is None or not on_diagonal:
        return 0
    radius = (on_diagonal + 0.5) / _DIAGONAL_SHARE
    # A dark ornament in the corner, unlike a curve, does not taper along the edges.
    tip = int(_LEAST_TAPER * radius)
    return radius if is_clear or is_white or (is_outside(tip, 0) and is_outside(0, tip)) else 0


def _round_corner(
    picture: PIL.Image.Image, size: Size, reach: float, radius: float, corner: tuple[bool, bool]
) -> Patch:
    """All that lies outside one corner's curve, as a fan of wedges in the colours just inside it."""
    per_mm = picture.width / size.width
    square = _corner(picture, min(math.ceil(radius * per_mm) + 1, min(picture.size)), corner)
    # A JPEG is noisy beside a sharp edge, and each speck would become a ray.
    square = square.filter(ImageFilter.MedianFilter(5 if per_mm > 8 else 3))
    inner = radius - _CURVE_INSET
    # The patch runs from the end of the bleed to the curve's centre, which is its bottom right corner.
    length = reach + radius
    side = min(_MOST_CORNER_PIXELS, max(32, round(length * per_mm)))
    patch = PIL.Image.new("RGBA", (side, side))
    pen = ImageDraw.Draw(patch)
    angles = [math.pi / 2 * step / _CORNER_WEDGES for step in range(_CORNER_WEDGES + 1)]
    for start, end in pairwise(angles):
        x, y = (int((radius - inner * share) * per_mm) for share in _heading((start + end) / 2))
        far = [(side - 2 * side * across, side - 2 * side * down) for across, down in map(_heading, (start, end))]
        pen.polygon([(side, side), *far], fill=_pixel(square, x, y))
    # Only the opacity is cleared inside the curve, so that no dark fringe is blended in.
    opacity, hole = patch.getchannel("A"), inner * side / length
    ImageDraw.Draw(opacity).ellipse((side - hole, side - hole, side + hole, side + hole), fill=0)
    patch.putalpha(opacity)
    is_right, is_bottom = corner
    left = size.width - radius if is_right else -reach
    top = size.height - radius if is_bottom else -reach
    return Patch(_mirrored(patch, corner), Rect(left, top, length, length), is_on_top=True)


def _round_a_shape(picture: PIL.Image.Image, size: Size, extension: Extension) -> Patch:
    """All that lies outside a round or hexagonal piece, as a fan of wedges from its centre."""
    trim = Rect(0, 0, *size)
    rect = trim.grown(extension.reach)
    per_mm = picture.width / size.width
    scale = min(per_mm, 2 * _MOST_CORNER_PIXELS / max(rect.size))
    patch = PIL.Image.new("RGBA", (max(1, round(rect.width * scale)), max(1, round(rect.height * scale))))
    rim = _evenly_spaced(as_polygon(cut_outline(extension.shape, trim, -_CURVE_INSET)), _SHAPE_WEDGES)

    def on_patch(point: Point, stretch: float = 1) -> Point:
        across, down = point[0] - trim.centre[0], point[1] - trim.centre[1]
        return patch.width / 2 + across * scale * stretch, patch.height / 2 + down * scale * stretch

    pen, far = ImageDraw.Draw(patch), 2 * max(rect.size) / min(size)
    for start, end in pairwise([*rim, rim[0]]):
        color = _pixel(picture, int(start[0] * per_mm), int(start[1] * per_mm))
        pen.polygon([on_patch(trim.centre), on_patch(start, far), on_patch(end, far)], fill=color)
    opacity = patch.getchannel("A")
    ImageDraw.Draw(opacity).polygon([on_patch(point) for point in rim], fill=0)
    patch.putalpha(opacity)
    return Patch(patch, rect, is_on_top=True)


def _evenly_spaced(corners: tuple[Point, ...], count: int) -> list[Point]:
    """About `count` points round a polygon, its corners among them."""
    steps = max(1, count // len(corners))
    return [
        (x + (next_x - x) * step / steps, y + (next_y - y) * step / steps)
        for (x, y), (next_x, next_y) in pairwise([*corners, corners[0]])
        for step in range(steps)
    ]


def _heading(angle: float) -> tuple[float, float]:
    return math.cos(angle), math.sin(angle)


def _pixel(square: PIL.Image.Image, x: int, y: int) -> tuple[int, int, int, int]:
    """Its RGBA colour, or that of the nearest pixel if it lies just outside."""
    color = square.getpixel((min(x, square.width - 1), min(y, square.height - 1)))
    return cast(tuple[int, int, int, int], color)
