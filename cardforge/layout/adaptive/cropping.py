"""Whether a card's art may be cropped to fill its window."""

from __future__ import annotations

import io
from itertools import product

import PIL.Image

from cardforge.layout.art.image import Image
from cardforge.layout.geometry import Rect

_LEAST_KEPT = 0.3
_SQUARISH = (0.75, 1.33)
# A larger picture is not opened to see whether it is an icon.
_MOST_PIXELS_IN_AN_ICON = 1100 * 1100
# Lines on a plain ground pack well; paintings and photographs do not.
_MOST_BYTES_A_PIXEL_IN_A_DRAWING = 0.15
_NEARLY_WHITE = 245


def art_fit(image: Image, window: Rect) -> str:
    """The template's style for the picture. An upright one most likely has a head near its top."""
    if _is_spoilt_by_cropping(image, window):
        return "contain"
    return "upright" if image.aspect < 1 and image.aspect * window.height < window.width else "cover"


def _is_spoilt_by_cropping(image: Image, window: Rect) -> bool:
    """Whether the picture is an icon, which has no background to lose, or has a shape far from the window's."""
    if min(window.size) <= 0:
        return False
    stretch = image.aspect * window.height / window.width
    if min(stretch, 1 / stretch) < _LEAST_KEPT:
        return True
    is_squarish = _SQUARISH[0] < image.aspect < _SQUARISH[1]
    return is_squarish and (image.is_svg or _is_drawn_on_nothing(image))


def _is_drawn_on_nothing(image: Image) -> bool:
    """Whether the picture has a clear ground, or is a drawing or diagram on white."""
    pixels = image.width * image.height
    may_be_drawing = image.byte_count < pixels * _MOST_BYTES_A_PIXEL_IN_A_DRAWING
    if pixels > _MOST_PIXELS_IN_AN_ICON or (image.jpeg_mode and not may_be_drawing):
        return False
    try:
        with PIL.Image.open(io.BytesIO(image.data)) as picture:
            if not (picture.has_transparency_data or may_be_drawing):
                return False
            # A JPEG file can be read at a fraction of its size, which is much quicker.
            picture.draft(None, (1, 1))
            corners = product((0, picture.width - 1), (0, picture.height - 1))
            dots = [picture.crop((x, y, x + 1, y + 1)).convert("RGBA").tobytes() for x, y in corners]
            is_clear = dots[0][3] == 0
            return is_clear or (may_be_drawing and all(min(dot) >= _NEARLY_WHITE for dot in dots))
    except (OSError, ValueError, SyntaxError):
        # Drawing it will say what is wrong.
        return False
