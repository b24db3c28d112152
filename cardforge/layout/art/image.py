"""A picture file, checked and measured."""

from __future__ import annotations

import hashlib
import io
import warnings
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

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
_JPEG_END = b"\xff\xd9"
MOST_PIXELS = 64_000_000
_known: WeakValueDictionary[tuple[str, str, str], Image] = WeakValueDictionary()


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
    # RGB or L for a JPEG that a PDF can hold as it is.
    jpeg_mode: str = ""

    @property
    def aspect(self) -> float:
        return self.width / self.height

    def inked(self, color: Color) -> Image:
        """The image with `color` wherever an SVG says currentColor."""
        return replace(self, current_color=str(color)) if self.current_color else self


def read_image(path: Path, credit: str = "") -> Image:
    """A file that has not changed since it was last read is not checked again."""
    data = read_bytes(path)
    digest = hashlib.sha256(data).hexdigest()[:20]
    if image := _known.get(key := (digest, path.name, credit)):
        return image
    if path.suffix.lower() == ".svg":
        drawing = svg.inspect(data, path.name)
        color = "#000000" if b"currentcolor" in data.lower() else ""
        image = Image(digest, *drawing.size, True, data, path.name, color, drawing.has_text, credit)
    else:
        width, height, jpeg_mode = _inspect(data, path.name)
        image = Image(digest, width, height, False, data, path.name, credit=credit, jpeg_mode=jpeg_mode)
    return _known.setdefault(key, image)


def open_pixels(data: bytes) -> PIL.Image.Image:
    with warnings.catch_warnings():
        # Pillow warns of odd EXIF data and of large scans, which both draw well; it still refuses huge ones.
        warnings.simplefilter("ignore")
        pixels = PIL.Image.open(io.BytesIO(data), formats=_FORMATS)
        if pixels.width * pixels.height <= MOST_PIXELS:
            pixels.getexif()
    return pixels


def upright(pixels: PIL.Image.Image) -> PIL.Image.Image:
    """Turned as its EXIF says, with eight bits to a channel."""
    from PIL import ImageOps

    pixels = ImageOps.exif_transpose(pixels)
    # Pillow would clip 16-bit grey rather than scale it.
    return pixels.convert("I").point(lambda level: level / 257).convert("L") if pixels.mode.startswith("I") else pixels


def color_profile(pixels: PIL.Image.Image) -> Any:
    """None if it is sRGB, missing or unreadable."""
    if not pixels.info.get("icc_profile"):
        return None
    from PIL import ImageCms

    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(pixels.info["icc_profile"]))
    except (OSError, TypeError, ImageCms.PyCMSError):
        return None
    return None if "sRGB" in (profile.profile.profile_description or "") else profile


def _inspect(data: bytes, name: str) -> tuple[int, int, str]:
    too_large = Problem(codes.PAST_LIMIT, f"'{name}' has more than {MOST_PIXELS:,} pixels", "scale it down to 600 dpi")
    try:
        pixels = open_pixels(data)
        if pixels.width * pixels.height > MOST_PIXELS:
            raise too_large
        (width, height), orientation = pixels.size, pixels.getexif().get(ORIENTATION_TAG, 1)
        is_plain = pixels.format == "JPEG" and pixels.mode in ("RGB", "L") and orientation == 1
        jpeg_mode = pixels.mode if is_plain and not color_profile(pixels) else ""
        # A cut-off file is found now rather than halfway through a build. A JPEG with its end mark is whole.
        if not (jpeg_mode and data.endswith(_JPEG_END)):
            pixels.draft(None, (64, 64))
            pixels.load()
    except PIL.Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        hint = "export it again as PNG, JPEG, WebP or SVG"
        raise Problem(codes.BAD_PICTURE, f"'{name}' is damaged or is not a picture", hint) from None
    return (height, width, "") if orientation in _QUARTER_TURNED else (width, height, jpeg_mode)
