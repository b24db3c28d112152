"""The pixels that go into a PDF for a picture."""

from __future__ import annotations

import io
import math
from typing import NamedTuple

import PIL.Image
from PIL import ImageStat

from cardforge.draw.deflating import deflated_stream
from cardforge.draw.medium import Medium
from cardforge.draw.png import filtered_stream
from cardforge.layout.art.image import Image
from cardforge.layout.face import Picture
from cardforge.layout.geometry import Rect
from cardforge.model.units import INCH, Size

SVG_DPI = 400
MOST_DPI = 600
# A picture is scaled down only if that saves a good deal.
_WORTH_SCALING = 1.5
_MOST_SVG_PIXELS = 25_000_000
_SMALLEST_SVG = 192
_JPEG_QUALITY = 92
_MOST_FLAT_COLORS = 4096
_ONCE = (1, 1)


class Request(NamedTuple):
    """All that decides a picture's bitmap."""

    image: Image
    # In pixels, of one tile.
    size: tuple[int, int]
    tiles: tuple[int, int]
    # In millimetres, for a finished picture alone: others share a bitmap between their sizes.
    size_on_paper: Size | None = None


class Bitmap(NamedTuple):
    """Pixels in the form that a PDF holds them: a JPEG file, or deflated samples."""

    size: tuple[int, int]
    is_grey: bool
    is_jpeg: bool
    data: bytes
    alpha: Bitmap | None = None
    bleed: tuple[BleedPatch, ...] = ()
    # Whether the rows were filtered, as a PNG's are, before they were deflated.
    is_filtered: bool = False


class BleedPatch(NamedTuple):
    """Some of the bleed that was made for a picture. `rect` is in millimetres from the picture's top left."""

    bitmap: Bitmap
    rect: Rect
    is_on_top: bool


def request_for(picture: Picture, medium: Medium = Medium.PAPER) -> Request:
    size_on_paper = picture.rect.size if picture.image.extension else None
    return Request(picture.image, _pixel_size(picture, medium), picture.tiles, size_on_paper)


def is_used_as_it_is(request: Request) -> bool:
    """Most JPEGs go into the PDF undecoded."""
    image = request.image
    return bool(image.jpeg_mode) and request.size == (image.width, image.height) and request.tiles == _ONCE


def make_bitmap(request: Request) -> Bitmap:
    """For a JPEG that is used as it is, `data` is left empty, so that the file is not copied into the cache."""
    image = request.image
    as_it_is = Bitmap(request.size, image.jpeg_mode == "L", is_jpeg=True, data=b"")
    if is_used_as_it_is(request) and not image.extension:
        return as_it_is
    from cardforge.draw.decoding import decoded

    pixels = decoded(image, request.size)
    if is_used_as_it_is(request):
        bitmap = as_it_is
    elif pixels.format in ("JPEG", "MPO") and request.tiles == _ONCE:
        bitmap = _as_jpeg(pixels)
    else:
        bitmap = deflated(_tiled(_without_fringe(pixels), request.tiles))
    if not image.extension or not request.size_on_paper:
        return bitmap
    from cardforge.draw.edges import bleed_patches

    patches = bleed_patches(pixels, request.size_on_paper, image.extension)
    return bitmap._replace(bleed=tuple(BleedPatch(deflated(part.pixels), *part[1:]) for part in patches))


def deflated(pixels: PIL.Image.Image) -> Bitmap:
    """RGBA pixels, without loss."""
    opacity = pixels.getchannel("A")
    is_opaque = opacity.getextrema() == (255, 255)
    alpha = None if is_opaque else Bitmap(pixels.size, True, False, deflated_stream(opacity.tobytes()))
    colors = pixels.convert("RGB")
    # Flat colours deflate best as they are, and painted art as the differences between its rows.
    if colors.getcolors(_MOST_FLAT_COLORS):
        return Bitmap(pixels.size, False, False, deflated_stream(colors.tobytes()), alpha)
    return Bitmap(pixels.size, False, False, filtered_stream(colors.tobytes(), colors.height), alpha, is_filtered=True)


def _without_fringe(pixels: PIL.Image.Image) -> PIL.Image.Image:
    """Viewers smooth colour and opacity apart, so the black of clear pixels would seep into a pale symbol's edge."""
    opacity = pixels.getchannel("A")
    clearest, most_solid = opacity.getextrema()
    if clearest or not most_solid:
        return pixels
    is_seen = opacity.point(lambda level: 255 if level else 0)
    red, green, blue, _ = (round(level) for level in ImageStat.Stat(pixels, is_seen).mean)
    return PIL.Image.composite(pixels, PIL.Image.new("RGBA", pixels.size, (red, green, blue, 0)), is_seen)


def _as_jpeg(pixels: PIL.Image.Image) -> Bitmap:
    file = io.BytesIO()
    pixels.convert("RGB").save(file, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    return Bitmap(pixels.size, is_grey=False, is_jpeg=True, data=file.getvalue())


def drawn_rect(picture: Picture) -> Rect:
    """Where the picture's window lies, or all of it if it has none."""
    rect, window = picture.rect, picture.image.window
    if window is None:
        return rect
    left, top = rect.x + window.x * rect.width, rect.y + window.y * rect.height
    return Rect(left, top, window.width * rect.width, window.height * rect.height)


def _pixel_size(picture: Picture, medium: Medium) -> tuple[int, int]:
    """Of one tile. It depends on this placing alone, so a card looks the same whatever it is built with."""
    image, rect, (across, down) = picture.image, drawn_rect(picture), picture.tiles
    is_tiled = picture.tiles != _ONCE
    inches_wide, inches_high = rect.width / across / INCH, rect.height / down / INCH
    if image.is_svg:
        # Small symbols share one size that is enough for all.
        dpi = medium.pattern_dpi if is_tiled else max(SVG_DPI, _SMALLEST_SVG / max(inches_wide, inches_high))
        dpi = min(dpi, math.sqrt(_MOST_SVG_PIXELS / (inches_wide * across * inches_high * down)))
    elif image.width / inches_wide > (MOST_DPI if is_tiled else MOST_DPI * _WORTH_SCALING):
        dpi = MOST_DPI
    else:
        return int(image.width), int(image.height)
    return max(1, round(inches_wide * dpi)), max(1, round(inches_high * dpi))


def _tiled(tile: PIL.Image.Image, tiles: tuple[int, int]) -> PIL.Image.Image:
    """One picture rather than many, as viewers show hairlines between abutting ones."""
    if tiles == _ONCE:
        return tile
    sheet = PIL.Image.new("RGBA", (tile.width * tiles[0], tile.height * tiles[1]))
    for column in range(tiles[0]):
        for row in range(tiles[1]):
            sheet.paste(tile, (column * tile.width, row * tile.height))
    return sheet
