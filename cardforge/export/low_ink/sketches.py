"""Pictures redrawn as lines over a pale wash."""

from __future__ import annotations

import io
import math
from dataclasses import replace
from functools import cache

import PIL.Image
from PIL import ImageChops, ImageFilter, ImageOps, ImageStat

from cardforge.draw.decoding import decoded
from cardforge.layout.art.image import Image, digest_of
from cardforge.model.units import INCH, Size

_DPI = 200
_LEAST_SIDE = 160
_MOST_PIXELS = 4e6
# In millimetres: how far a line reaches from the edge that it marks.
_LINE_REACH = 0.22
# How much a difference in lightness is multiplied to make a line, and a spot's colour to tint that.
_LINE_GAIN = 5
_HUE_GAIN = 2
# A difference of up to so many levels, out of 255, is noise and gets no line.
_GRAIN = 3
# The share of its own colour that a picture keeps under the lines.
_WASH = 0.08
# The share of a picture's own ink that its sketch may use, and the coverage that any sketch may have.
_INK_SHARE = 0.24
_FREE_INK = 0.04
_DARK_LEVEL = 170
_LEAST_DARK_SHARE = 0.08


class Sketcher:
    """Redraws the pictures of one print, each once for each size."""

    def __init__(self) -> None:
        self.sketch = cache(_sketch)
        self.legible_symbol = cache(_legible_symbol)


def _sketch(image: Image, size: Size) -> Image:
    """The picture redrawn for printing at `size`, with a fraction of its ink."""
    return _redrawn(image, _pixels(image, size), size, is_rationed=True)


def _legible_symbol(image: Image, size: Size) -> Image:
    """The symbol itself, unless it is so pale that it needed a dark ground."""
    pixels = _pixels(image, size)
    return _redrawn(image, pixels, size, is_rationed=False) if _is_pale_cut_out(pixels) else image


def _pixels(image: Image, size: Size) -> PIL.Image.Image:
    scale = min(max(_DPI / INCH, _LEAST_SIDE / max(size)), math.sqrt(_MOST_PIXELS / math.prod(size)))
    pixels = max(1, round(size.width * scale)), max(1, round(size.height * scale))
    return decoded(replace(image, window=None), pixels)


def _is_pale_cut_out(pixels: PIL.Image.Image) -> bool:
    """Whether the picture is a pale shape on a clear ground, which would not show on white."""
    histogram = pixels.convert("L").histogram(_mask_above(pixels.getchannel("A"), 127))
    solid_pixels, dark_pixels = sum(histogram), sum(histogram[:_DARK_LEVEL])
    return dark_pixels < _LEAST_DARK_SHARE * solid_pixels and solid_pixels < math.prod(pixels.size)


def _mask_above(channel: PIL.Image.Image, threshold: int) -> PIL.Image.Image:
    return channel.point(lambda level: 255 if level > threshold else 0)


def _on(ground: str, pixels: PIL.Image.Image) -> PIL.Image.Image:
    return PIL.Image.alpha_composite(PIL.Image.new("RGBA", pixels.size, ground), pixels).convert("RGB")


def _coverage(ink: PIL.Image.Image) -> float:
    return sum(ImageStat.Stat(ink).mean) / 3 / 255


def _redrawn(image: Image, pixels: PIL.Image.Image, size: Size, is_rationed: bool) -> Image:
    """A line goes wherever a spot is darker than its surroundings, so white words on a dark picture stay legible."""
    seen = _on("black" if _is_pale_cut_out(pixels) else "white", pixels)
    grey = seen.convert("L")
    surroundings = grey.filter(ImageFilter.GaussianBlur(_LINE_REACH * pixels.width / size.width))
    edges = ImageChops.subtract(surroundings, grey).point(lambda level: max(0, level - _GRAIN) * _LINE_GAIN)
    # In the spot's own hue, so that hearts stay red.
    lines = ImageChops.multiply(edges.convert("RGB"), ImageOps.invert(seen).point(lambda level: level * _HUE_GAIN))
    wash = ImageOps.invert(_on("white", pixels)).point(lambda level: round(level * _WASH))
    used = _coverage(lines)
    if is_rationed and used:
        allowed = max(_FREE_INK, _coverage(ImageOps.invert(seen)) * _INK_SHARE - _coverage(wash))
        lines = lines.point(lambda level: round(level * min(1, allowed / used)))
    drawing = ImageOps.invert(ImageChops.lighter(wash, lines))
    drawing.putalpha(ImageChops.lighter(pixels.getchannel("A"), _mask_above(edges, 8)))
    file = io.BytesIO()
    drawing.save(file, "PNG", compress_level=1)
    data = file.getvalue()
    return Image(digest_of(data), *drawing.size, is_svg=False, source=data, name=image.name, credit=image.credit)
