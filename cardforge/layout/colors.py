"""Colours: reading, mixing and judging contrast."""

from __future__ import annotations

import colorsys
import math
from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from PIL import ImageColor


class Color(NamedTuple):
    """An sRGB colour: channels from 0 to 255, and opacity from 0 to 1."""

    red: int
    green: int
    blue: int
    alpha: float = 1

    def __str__(self) -> str:
        return f"{self.opaque_hex}{round(self.alpha * 255):02x}" if self.alpha < 1 else self.opaque_hex

    @property
    def opaque_hex(self) -> str:
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    def mixed(self, other: Color, share: float) -> Color:
        """The colour that lies `share` of the way to `other`."""
        share = min(1, max(0, share))
        red, green, blue, alpha = (own + (theirs - own) * share for own, theirs in zip(self, other, strict=True))
        return Color(round(red), round(green), round(blue), alpha)


BLACK = Color(0, 0, 0)
WHITE = Color(255, 255, 255)
TRANSPARENT = Color(0, 0, 0, 0)
_LEAST_CONTRAST_FOR_WHITE = 4
# Hues, as shares of the colour wheel.
_YELLOWS = (28 / 360, 70 / 360)
COLOR_NAMES = (*ImageColor.colormap, "none")


@lru_cache(maxsize=4096)
def css_color(text: str) -> Color | None:
    """The colour that CSS means by the text, or None."""
    if text.lower() in ("none", "transparent"):
        return TRANSPARENT
    try:
        red, green, blue, *alpha = (min(255, channel) for channel in ImageColor.getrgb(text))
    except ValueError:
        return None
    return Color(red, green, blue, alpha[0] / 255 if alpha else 1)


def contrast(one: Color, other: Color) -> float:
    """The WCAG 2 contrast ratio, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: Color) -> float:
    shares = (channel / 255 for channel in color[:3])
    red, green, blue = (share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def readable_on(background: Color) -> Color:
    """White, or black where white would not stand out."""
    return WHITE if contrast(background, WHITE) >= _LEAST_CONTRAST_FOR_WHITE else BLACK


def lightness(color: Color) -> float:
    """How light the colour looks, from 0 to 1: CIE's L*, over 100."""
    luminance = _luminance(color)
    return 1.16 * math.cbrt(luminance) - 0.16 if luminance > 0.008856 else 9.033 * luminance


@lru_cache(maxsize=1024)
def with_lightness(color: Color, wanted: float) -> Color:
    """The colour made as light as `wanted`. It stays as vivid, where mixing with white or black would dull it."""
    hue, _, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in color[:3]))
    if _YELLOWS[0] < hue < _YELLOWS[1]:
        # A darkened yellow turns olive, unless it leans towards orange.
        darkening = max(0, lightness(color) - wanted)
        hue -= (hue - _YELLOWS[0]) * min(1, 2 * darkening)

    def at(level: int) -> Color:
        red, green, blue = (round(255 * share) for share in colorsys.hls_to_rgb(hue, level / 255, saturation))
        return Color(red, green, blue, color.alpha)

    return at(bisect_left(range(255), wanted, key=lambda level: lightness(at(level))))
