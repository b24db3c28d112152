"""The pixels that go into a PDF for a picture."""

from __future__ import annotations

import io
import math
import zlib
from typing import NamedTuple

import PIL.Image

from cardforge.layout.art import svg
from cardforge.layout.art.image import Image, color_profile, open_pixels, upright
from cardforge.layout.face import Picture
from cardforge.model.units import INCH

SVG_DPI, TILED_SVG_DPI, MOST_DPI = 400, 300, 600
_MOST_SVG_PIXELS = 25_000_000
_SMALLEST_SVG = 192
_JPEG_QUALITY = 92


class Request(NamedTuple):
    image: Image
    size: tuple[int, int]
    tiles: tuple[int, int]


class Bitmap(NamedTuple):
    """Pixels in the form that a PDF holds them: a JPEG file, or deflated samples."""

    size: tuple[int, int]
    is_grey: bool
    is_jpeg: bool
    data: bytes
    alpha: Bitmap | None = None


def deflated(pixels: PIL.Image.Image) -> Bitmap:
    opacity = pixels.getchannel("A")
    is_opaque = opacity.getextrema() == (255, 255)
    alpha = None if is_opaque else Bitmap(pixels.size, True, False, zlib.compress(opacity.tobytes(), 4))
    return Bitmap(pixels.size, False, False, zlib.compress(pixels.convert("RGB").tobytes(), 4), alpha)


def _pixel_size(picture: Picture) -> tuple[int, int]:
    """Of one tile. It depends on this placing alone, so a card looks the same whatever it is built with."""
    image, (across, down) = picture.image, picture.tiles
    inches = picture.rect.width / across / INCH, picture.rect.height / down / INCH
    if image.is_svg:
        # Small symbols share one size that is enough for all.
        dpi = max(SVG_DPI, _SMALLEST_SVG / max(inches)) if picture.tiles == (1, 1) else TILED_SVG_DPI
        dpi = min(dpi, math.sqrt(_MOST_SVG_PIXELS / (inches[0] * across * inches[1] * down)))
    elif image.width / inches[0] > MOST_DPI * (1.5 if picture.tiles == (1, 1) else 1):
        dpi = MOST_DPI
    else:
        return int(image.width), int(image.height)
    return max(1, round(inches[0] * dpi)), max(1, round(inches[1] * dpi))


def request_for(picture: Picture) -> Request:
    return Request(picture.image, _pixel_size(picture), picture.tiles)


def as_it_is(request: Request) -> Bitmap | None:
    """Most JPEGs go into the PDF undecoded."""
    image, size, tiles = request
    is_whole = image.jpeg_mode and size == (image.width, image.height) and tiles == (1, 1)
    return Bitmap(size, image.jpeg_mode == "L", True, image.data) if is_whole else None


def make_bitmap(request: Request) -> Bitmap:
    image, size, tiles = request
    source = open_pixels(svg.render(image.data, size, image.current_color) if image.is_svg else image.data)
    is_jpeg = source.format in ("JPEG", "MPO") and tiles == (1, 1)
    source.draft(None, (2 * max(size),) * 2)
    pixels = _tiled(_srgb(upright(source)).resize(size, PIL.Image.Resampling.LANCZOS), tiles)
    if is_jpeg:
        pixels.convert("RGB").save(file := io.BytesIO(), "JPEG", quality=_JPEG_QUALITY, subsampling=0)
        return Bitmap(size, False, True, file.getvalue())
    return deflated(pixels)


def _srgb(pixels: PIL.Image.Image) -> PIL.Image.Image:
    from PIL import ImageCms

    if pixels.mode in ("RGB", "RGBA", "CMYK") and (profile := color_profile(pixels)):
        try:
            mode = "RGBA" if pixels.mode == "RGBA" else "RGB"
            pixels = (
                ImageCms.profileToProfile(pixels, profile, ImageCms.createProfile("sRGB"), outputMode=mode) or pixels
            )
        except ImageCms.PyCMSError:
            pass  # A profile that does not suit the pixels is ignored, as viewers do.
    return pixels.convert("RGBA")


def _tiled(tile: PIL.Image.Image, tiles: tuple[int, int]) -> PIL.Image.Image:
    """One picture rather than many, as viewers show hairlines between abutting ones."""
    if tiles == (1, 1):
        return tile
    sheet = PIL.Image.new("RGBA", (tile.width * tiles[0], tile.height * tiles[1]))
    for column in range(tiles[0]):
        for row in range(tiles[1]):
            sheet.paste(tile, (column * tile.width, row * tile.height))
    return sheet
