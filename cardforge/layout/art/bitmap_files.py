"""What a bitmap file says about its own pixels: their colour profile, and whether a PDF can take them unchanged."""

from __future__ import annotations

import io
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING

import PIL.Image
from PIL import ImageChops

from cardforge.load.formats.pictures import orientation_of

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

# The markers that begin a JPEG's frame. PDF readers decode the first three: baseline, extended and progressive.
_PDF_FRAMES = (0xC0, 0xC1, 0xC2)
_OTHER_FRAMES = (0xC3, 0xC5, 0xC6, 0xC7, 0xC9, 0xCA, 0xCB, 0xCD, 0xCE, 0xCF)
_MARKER = 0xFF
# The many sRGB profiles in use differ from each other by a level or two.
_SAME_LEVEL = 2
_SAMPLE_LEVELS = (0, 24, 64, 128, 192, 255)


def jpeg_mode(pixels: PIL.Image.Image, data: bytes) -> str:
    """RGB or L for a JPEG that looks right in a PDF as it is; otherwise empty."""
    if pixels.format != "JPEG" or pixels.mode not in ("RGB", "L") or orientation_of(pixels) != 1:
        return ""
    needs_converting = to_srgb(pixels.info.get("icc_profile"), pixels.mode) is not None
    return "" if needs_converting or _frame_marker(data) not in _PDF_FRAMES else pixels.mode


def _frame_marker(jpeg: bytes) -> int | None:
    """Found by stepping from segment to segment, as a thumbnail inside one has a frame of its own."""
    position = 2
    while position + 4 <= len(jpeg) and jpeg[position] == _MARKER:
        marker = jpeg[position + 1]
        if marker in _PDF_FRAMES or marker in _OTHER_FRAMES:
            return marker
        is_padding = marker == _MARKER
        position += 1 if is_padding else 2 + int.from_bytes(jpeg[position + 2 : position + 4])
    return None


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
