"""What a PDF is drawn for. One that is only a step on the way to pixels can take short cuts."""

from __future__ import annotations

from enum import Enum

_PATTERN_DPI = 300
_COARSE_DPI = 150


class Medium(Enum):
    """Paper, or pixels of about print resolution, or the coarse ones of a room or a thumbnail."""

    PAPER = "paper"
    FINE_PIXELS = "fine pixels"
    COARSE_PIXELS = "coarse pixels"

    @staticmethod
    def of_pixels(dpi: float) -> Medium:
        return Medium.COARSE_PIXELS if dpi <= _COARSE_DPI else Medium.FINE_PIXELS

    @property
    def pattern_dpi(self) -> int:
        """For an SVG that is tiled. Reducing one that was made for paper would take half a coarse picture's time."""
        return _COARSE_DPI if self is Medium.COARSE_PIXELS else _PATTERN_DPI
