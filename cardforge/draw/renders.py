"""Faces as PNG and JPEG files."""

from __future__ import annotations

import io
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from cardforge.draw.pixels import draw_pixels_at
from cardforge.layout.face import Face
from cardforge.model.units import INCH


class Render(NamedTuple):
    """A face stretched over exactly `pixels`. For bleed or a turn, stamp it on a larger face."""

    face: Face
    pixels: tuple[int, int]
    format: Literal["png", "jpeg"] = "png"
    quality: int = 80


def at_dpi(face: Face, dpi: float) -> tuple[int, int]:
    return max(1, round(face.size.width / INCH * dpi)), max(1, round(face.size.height / INCH * dpi))


def render_files(renders: Sequence[Render]) -> Iterator[bytes]:
    """An opaque RGB file for each, in order, tagged with its resolution."""
    pictures = draw_pixels_at([(render.face, render.pixels) for render in renders])
    for render, picture in zip(renders, pictures, strict=True):
        dpi = round(render.pixels[0] / render.face.size.width * INCH)
        picture.save(file := io.BytesIO(), render.format, quality=render.quality, dpi=(dpi, dpi))
        yield file.getvalue()
