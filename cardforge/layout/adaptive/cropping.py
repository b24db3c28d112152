"""Whether a card's art may be cropped to fill its window."""

from __future__ import annotations

import io

import PIL.Image

from cardforge.layout.art.image import Image
from cardforge.layout.geometry import Rect

_LEAST_KEPT = 0.3
_SQUARISH = (0.75, 1.33)
# A larger picture is not opened to see whether it is an icon.
_MOST_PIXELS_IN_AN_ICON = 1100 * 1100


def is_spoilt_by_cropping(image: Image, window: Rect) -> bool:
    """Whether the picture is an icon, which has no background to lose, or has a shape far from the window's."""
    if min(window.size) <= 0:
        return False
    stretch = image.aspect * window.height / window.width
    if min(stretch, 1 / stretch) < _LEAST_KEPT:
        return True
    is_squarish = _SQUARISH[0] < image.aspect < _SQUARISH[1]
    return is_squarish and (image.is_svg or _has_clear_corner(image))


def _has_clear_corner(image: Image) -> bool:
    if image.jpeg_mode or image.width * image.height > _MOST_PIXELS_IN_AN_ICON:
        return False
    try:
        with PIL.Image.open(io.BytesIO(image.data)) as picture:
            if not picture.has_transparency_data:
                return False
            return picture.crop((0, 0, 1, 1)).convert("RGBA").getchannel("A").getbbox() is None
    except (OSError, ValueError, SyntaxError):
        # Drawing it will say what is wrong.
        return False
