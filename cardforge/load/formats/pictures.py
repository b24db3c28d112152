"""Picture files: which kinds are read, and how large one is."""

from __future__ import annotations

import io
import re
import struct
import warnings
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from cardforge.model.finding import Problem
from cardforge.model.finished_pictures import PictureSize
from cardforge.model.folder import read_bytes
from cardforge.model.units import INCH

if TYPE_CHECKING:
    import PIL.Image
    import PIL.ImageFile

# Best for print first.
SUFFIXES = (".png", ".tif", ".tiff", ".svg", ".bmp", ".jpg", ".jpeg", ".jfif", ".webp", ".avif", ".gif")
MOST_PIXELS = 64_000_000
ORIENTATION_TAG = 0x0112
# What Pillow's readers raise for a file that they cannot make sense of.
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, TypeError, KeyError, IndexError, RuntimeError, struct.error)
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
# EXIF's orientations in which width and height change places.
_QUARTER_TURNED = (5, 6, 7, 8)
# Programs write 72 or 96 when they mean nothing by it.
_LEAST_MEANT_DPI, _MOST_DPI = 100, 10_000
_SVG_NAMESPACE = "http://www.w3.org/2000/svg"
_SVG_DPI = 96
_SVG_PIXELS_PER_UNIT = {
    "": 1,
    "px": 1,
    "pt": _SVG_DPI / 72,
    "pc": _SVG_DPI / 6,
    "mm": _SVG_DPI / INCH,
    "cm": 10 * _SVG_DPI / INCH,
    "in": _SVG_DPI,
}
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"


def open_pixels(source: bytes | Path) -> PIL.ImageFile.ImageFile:
    """A picture of which only the header has been read. Raises one of DAMAGE, or DecompressionBombError."""
    import PIL.Image

    file = io.BytesIO(source) if isinstance(source, bytes) else source
    with warnings.catch_warnings():
        # Pillow warns of odd EXIF data and of large scans, which both draw well; it still refuses huge ones.
        warnings.simplefilter("ignore")
        return PIL.Image.open(file, formats=_FORMATS)


def orientation_of(pixels: PIL.Image.Image) -> int:
    """EXIF's number for how a picture is to be turned; 1 is not at all."""
    # Pillow would decode a whole PNG to look for EXIF data behind its pixels.
    if pixels.format == "PNG" and "exif" not in pixels.info:
        return 1
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        orientation = pixels.getexif().get(ORIENTATION_TAG, 1)
    return orientation if isinstance(orientation, int) else 1


def pixels_size(pixels: PIL.Image.Image) -> PictureSize:
    """The size as shown, after any EXIF turn."""
    width, height = pixels.size
    # Pillow turns a TIFF as it opens it.
    if pixels.format != "TIFF" and orientation_of(pixels) in _QUARTER_TURNED:
        width, height = height, width
    dpi = float(pixels.info.get("dpi", (0,))[0])
    if not _LEAST_MEANT_DPI <= dpi <= _MOST_DPI:
        return PictureSize(width, height)
    # PNG stores pixels to the metre, which makes 300 into 299.9994.
    return PictureSize(width, height, round(dpi, 1))


def parse_svg(data: bytes) -> ElementTree.Element:
    """The <svg> element. Raises ParseError, ValueError or LookupError."""
    root = ElementTree.fromstring(data)
    if local_name(root.tag) != "svg":
        raise ValueError("its outer element is not <svg>")
    if root.tag == "svg":
        root.set("xmlns", _SVG_NAMESPACE)
    return root


def local_name(name: str) -> str:
    """An XML name without its namespace."""
    return name.rpartition("}")[2]


def view_box(root: ElementTree.Element) -> list[float]:
    """The left, top, width and height of an SVG, in its own units."""
    box = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", "").lower())]
    if len(box) != 4:
        box = [0, 0, _svg_pixels(root.get("width", "")), _svg_pixels(root.get("height", ""))]
    if not all(1e-3 < side < 1e9 for side in box[2:]):
        raise ValueError("it has no size")
    return box


def svg_size(root: ElementTree.Element) -> PictureSize:
    """An SVG has a resolution if its width is a length on paper, such as 63mm."""
    *_, width, height = view_box(root)
    stated_width = root.get("width", "").strip().lower()
    inches = _svg_pixels(stated_width) / _SVG_DPI
    if stated_width.endswith(("mm", "cm", "in", "pt", "pc")) and 1e-3 < inches < 1e9:
        return PictureSize(width, height, width / inches)
    return PictureSize(width, height)


def _svg_pixels(length: str) -> float:
    match = re.fullmatch(rf"({_NUMBER})\s*([a-z]*)", length.strip().lower())
    return float(match[1]) * _SVG_PIXELS_PER_UNIT.get(match[2], 0) if match else 0


def measure(path: Path) -> PictureSize | None:
    """The size of a picture, from its header alone. None if it is damaged, which layout will report."""
    from PIL.Image import DecompressionBombError

    try:
        if path.suffix.lower() == ".svg":
            return svg_size(parse_svg(read_bytes(path)))
        with open_pixels(path) as pixels:
            return pixels_size(pixels) if min(pixels.size) else None
    except (*DAMAGE, LookupError, DecompressionBombError, Problem):
        return None
