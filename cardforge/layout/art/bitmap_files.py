"""What a bitmap file says about its own pixels: their colour profile, and whether a PDF can take them unchanged."""

from __future__ import annotations

import io
import re
import struct
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING

import PIL.Image
from PIL import ImageChops

from cardforge.load.formats.pictures import MOST_PIXELS, orientation_of
from cardforge.model.finished_pictures import PictureSize

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

# The markers that begin a JPEG's frame. PDF readers decode the first three: baseline, extended and progressive.
_PDF_FRAMES = (0xC0, 0xC1, 0xC2)
_OTHER_FRAMES = (0xC3, 0xC5, 0xC6, 0xC7, 0xC9, 0xCA, 0xCB, 0xCD, 0xCE, 0xCF)
_MARKER = 0xFF
_JPEG_START, JPEG_END = b"\xff\xd8", b"\xff\xd9"
_JFIF = 0xE0
_CODE_TABLES = 0xC4
_STEP_TABLES = 0xDB
_RESTARTS = 0xDD
_COMMENT = 0xFE
_SCAN = 0xDA
_NEEDED_MARKERS = {_CODE_TABLES, _STEP_TABLES, _SCAN}
_PLAIN_MARKERS = {*_NEEDED_MARKERS, *_PDF_FRAMES, _JFIF, _RESTARTS, _COMMENT}
# After the version: no unit, or inches with fewer than 100 pixels to each, which programs write to mean nothing.
_JFIF_WITHOUT_DPI = re.compile(rb"JFIF\0..(\0|\x01\0[\0-\x63])", re.DOTALL)
_FRAME_HEAD = struct.Struct(">BHHB")
_JPEG_MODES = {1: "L", 3: "RGB"}
# The many sRGB profiles in use differ from each other by a level or two.
_SAME_LEVEL = 2
_SAMPLE_LEVELS = (0, 24, 64, 128, 192, 255)


def jpeg_mode(pixels: PIL.Image.Image, data: bytes) -> str:
    """RGB or L for a JPEG that looks right in a PDF as it is; otherwise empty."""
    if pixels.format != "JPEG" or pixels.mode not in ("RGB", "L") or orientation_of(pixels) != 1:
        return ""
    needs_converting = to_srgb(pixels.info.get("icc_profile"), pixels.mode) is not None
    return "" if needs_converting or _frame_marker(data) not in _PDF_FRAMES else pixels.mode


def plain_jpeg(data: bytes) -> tuple[PictureSize, str] | None:
    """The size and the `jpeg_mode` of a whole JPEG that says nothing but its pixels, as most exported art does.

    None for any other file. This takes a tenth of the time that Pillow does.
    """
    if not data.startswith(_JPEG_START) or not data.endswith(JPEG_END):
        return None
    markers, frame = set(), b""
    for marker, content in _segments(data):
        markers.add(marker)
        if marker == _JFIF and not _JFIF_WITHOUT_DPI.match(content):
            return None
        frame = content if marker in _PDF_FRAMES else frame
    if len(frame) < _FRAME_HEAD.size or not _NEEDED_MARKERS <= markers <= _PLAIN_MARKERS:
        return None
    bits, height, width, channels = _FRAME_HEAD.unpack_from(frame)
    if bits != 8 or channels not in _JPEG_MODES or not 0 < width * height <= MOST_PIXELS:
        return None
    return PictureSize(width, height), _JPEG_MODES[channels]


def _frame_marker(jpeg: bytes) -> int | None:
    return next((marker for marker, _ in _segments(jpeg) if marker in _PDF_FRAMES + _OTHER_FRAMES), None)


def _segments(jpeg: bytes) -> Iterator[tuple[int, bytes]]:
    """The marker and the content of each, up to the pixels. Searching would find a thumbnail's markers too."""
    position = len(_JPEG_START)
    while position + 4 <= len(jpeg) and jpeg[position] == _MARKER:
        marker = jpeg[position + 1]
        if marker == _MARKER:
            # Padding.
            position += 1
            continue
        end = position + 2 + int.from_bytes(jpeg[position + 2 : position + 4])
        yield marker, jpeg[position + 4 : end]
        if marker == _SCAN:
            return
        position = end


@lru_cache(maxsize=16)
def to_srgb(profile: bytes | None, mode: str) -> ImageCmsTransform | None:
    """What turns L, RGB or CMYK pixels with this profile into sRGB.

    None if they are sRGB already, or the profile is missing or does not suit them: viewers ignore such a one too.
    """
    if not profile:
        return None
    from PIL import ImageCms

    try:
        own = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        # Shortcuts make dark greys uneven.
        flags = ImageCms.Flags.NOOPTIMIZE if mode == "L" else ImageCms.Flags.NONE
        transform = ImageCms.buildTransform(own, ImageCms.createProfile("sRGB"), mode, "RGB", flags=flags)
    except (OSError, TypeError, ValueError, ImageCms.PyCMSError):
        return None
    return transform if mode == "CMYK" or _changes_colors(transform, mode) else None


def _changes_colors(transform: ImageCmsTransform, mode: str) -> bool:
    """A profile is judged by what it does. Its name says nothing: linear ones are often called sRGB."""
    colors = list(product(_SAMPLE_LEVELS, repeat=len(mode)))
    sample = PIL.Image.frombytes(mode, (len(colors), 1), b"".join(map(bytes, colors)))
    difference = ImageChops.difference(transform.apply(sample), sample.convert("RGB"))
    return max(difference.tobytes()) > _SAME_LEVEL
