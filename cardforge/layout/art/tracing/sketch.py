"""What tracing an SVG gives."""

from __future__ import annotations

from typing import NamedTuple

from cardforge.layout.geometry import Rect


class Sketch(NamedTuple):
    """PDF operators. `/O0 gs` sets the first of the opacities, and `/S0 Do` draws the first inner sketch as a whole."""

    operators: str
    opacities: tuple[float, ...]
    inner: tuple[Sketch, ...]


class Tracing(NamedTuple):
    """A whole drawing: its sketch, and the part of the sketch's plane that shows."""

    sketch: Sketch
    view: Rect
