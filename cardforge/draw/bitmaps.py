"""The pixels that go into a PDF for a picture or a see-through gradient."""

from __future__ import annotations

import io
import math
import zlib
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import PIL.Image
from PIL import ImageCms, ImageOps

from cardforge.layout.art import svg
from cardforge.layout.art.image import ORIENTATION_TAG, Image, open_pixels
from cardforge.layout.colors import Color
from cardforge.layout.face import Picture
from cardforge.model.units import INCH

SVG_DPI, TILED_SVG_DPI, MOST_DPI = 400, 300, 600
_MOST_SVG_PIXELS = 25_000_000
_SMALLEST_SVG = 192
_JPEG_QUALITY = 92


class Bitmap(NamedTuple):
    """Pixels in the form that a PDF holds them: a JPEG file, or deflated samples."""

    size: tuple[int, int]
    is_grey: bool
    is_jpeg: bool
    data: bytes
    alpha: Bitmap | None = None


def _deflated(pixels: PIL.Image.Image) -> Bitmap:
    opacity = pixels.getchannel("A")
    is_opaque = opacity.getextrema() == (255, 255)
    alpha = None if is_opaque else Bitmap(pixels.size, True, False, zlib.compress(opacity.tobytes()))
    return Bitmap(pixels.size, False, False, zlib.compress(pixels.convert("RGB").tobytes()), alpha)


def pixel_size(picture: Picture) -> tuple[int, int]:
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


# A build draws each picture for the sheets, the room and the overview.
@lru_cache(maxsize=512)
def bitmap(image: Image, size: tuple[int, int], tiles: tuple[int, int]) -> Bitmap:
    source = open_pixels(svg.render(image.data, size, image.current_color) if image.is_svg else image.data)
    is_jpeg = source.format in ("JPEG", "MPO") and tiles == (1, 1)
    is_plain = source.format == "JPEG" and source.getexif().get(ORIENTATION_TAG, 1) == 1 and not _profile(source)
    if is_jpeg and is_plain and source.size == size and source.mode in ("RGB", "L"):
        return Bitmap(size, source.mode == "L", True, image.data)
    pixels = _tiled(_srgb(ImageOps.exif_transpose(source)).resize(size, PIL.Image.Resampling.LANCZOS), tiles)
    if is_jpeg:
        pixels.convert("RGB").save(file := io.BytesIO(), "JPEG", quality=_JPEG_QUALITY, subsampling=0)
        return Bitmap(size, False, True, file.getvalue())
    return _deflated(pixels)


def _profile(pixels: PIL.Image.Image) -> ImageCms.ImageCmsProfile | None:
    """The picture's colour profile, unless it is sRGB or unreadable."""
    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(pixels.info["icc_profile"]))
    except (KeyError, OSError, TypeError, ImageCms.PyCMSError):
        return None
    return None if "sRGB" in (profile.profile.profile_description or "") else profile


def _srgb(pixels: PIL.Image.Image) -> PIL.Image.Image:
    if pixels.mode.startswith("I"):
        # Pillow would clip 16-bit grey rather than scale it.
        pixels = pixels.convert("I").point(lambda level: level / 257).convert("L")
    if pixels.mode in ("RGB", "RGBA", "CMYK") and (profile := _profile(pixels)):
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


def fade(stops: tuple[tuple[float, Color], ...], is_radial: bool, reach: float) -> Bitmap:
    """A gradient from -`reach` to `reach` times its length: a strip, or a square round its centre."""
    if not is_radial:
        count = 1024
        colors = (_color_at(stops, ((step + 0.5) / count * 2 - 1) * reach) for step in range(count))
        return _deflated(PIL.Image.frombytes("RGBA", (count, 1), b"".join(colors)))
    # Pillow's ready-made distance map reaches 255 in the corners.
    distances = PIL.Image.radial_gradient("L")
    table = [_color_at(stops, level / 255 * math.sqrt(2) * reach) for level in range(256)]
    bands = [distances.point([color[band] for color in table]) for band in range(4)]
    return _deflated(PIL.Image.merge("RGBA", bands))


def _color_at(stops: tuple[tuple[float, Color], ...], position: float) -> bytes:
    color = stops[0][1] if position <= stops[0][0] else stops[-1][1]
    for (start, first), (end, second) in pairwise(stops):
        if start < position <= end:
            # A clear stop lends no colour: red fading to none stays red rather than passing through black.
            first, second = (
                one if one.alpha else other._replace(alpha=0) for one, other in ((first, second), (second, first))
            )
            color = first.mixed(second, (position - start) / (end - start))
    return bytes([*color[:3], round(color.alpha * 255)])
