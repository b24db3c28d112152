"""A picture file, checked and measured."""

from __future__ import annotations

import hashlib
import io
import warnings
from dataclasses import dataclass, field, replace
from pathlib import Path

import PIL.Image

from cardforge.layout.art import svg
from cardforge.layout.colors import Color
from cardforge.model import codes
from cardforge.model.finding import Problem
from cardforge.model.folder import read_bytes

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp")
ORIENTATION_TAG = 0x0112
_FORMATS = ("PNG", "JPEG", "WEBP")
_QUARTER_TURNED = (5, 6, 7, 8)


@dataclass(frozen=True)
class Image:
    """`width` and `height` are as shown: pixels after any EXIF turn, or an SVG's own units."""

    digest: str
    width: float
    height: float
    is_svg: bool
    data: bytes = field(compare=False, repr=False)
    name: str = field(default="", compare=False)
    current_color: str = ""
    has_text: bool = False
    credit: str = ""

    @property
    def aspect(self) -> float:
        return self.width / self.height

    def inked(self, color: Color) -> Image:
        """The image with `color` wherever an SVG says currentColor."""
        return replace(self, current_color=str(color)) if self.current_color else self


def read_image(path: Path, credit: str = "") -> Image:
    data = read_bytes(path)
    digest = hashlib.sha256(data).hexdigest()[:20]
    if path.suffix.lower() == ".svg":
        drawing = svg.inspect(data, path.name)
        color = "#000000" if b"currentcolor" in data.lower() else ""
        return Image(digest, *drawing.size, True, data, path.name, color, drawing.has_text, credit)
    return Image(digest, *_pixel_size(data, path.name), False, data, path.name, credit=credit)


def open_pixels(data: bytes) -> PIL.Image.Image:
    with warnings.catch_warnings():
        # Pillow warns of odd EXIF data and of large scans, which both draw well; it still refuses huge ones.
        warnings.simplefilter("ignore")
        pixels = PIL.Image.open(io.BytesIO(data), formats=_FORMATS)
        pixels.getexif()
    return pixels


def _pixel_size(data: bytes, name: str) -> tuple[int, int]:
    try:
        pixels = open_pixels(data)
        width, height = pixels.size
        is_turned = pixels.getexif().get(ORIENTATION_TAG) in _QUARTER_TURNED
        # Decoding finds a cut-off file now rather than halfway through a build; a JPEG's draft does it quickly.
        pixels.draft(None, (64, 64))
        pixels.load()
    except PIL.Image.DecompressionBombError:
        raise Problem(codes.BAD_PICTURE, f"'{name}' has too many pixels", "scale it down to about 600 dpi") from None
    except (OSError, ValueError, SyntaxError):
        hint = "export it again as PNG, JPEG, WebP or SVG"
        raise Problem(codes.BAD_PICTURE, f"'{name}' is damaged or is not a picture", hint) from None
    return (height, width) if is_turned else (width, height)
