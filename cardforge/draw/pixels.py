"""Faces as Pillow images, by way of the same PDF drawing that is printed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import PIL.Image

from cardforge.draw.pdf import draw_pdf
from cardforge.draw.rasterising import page_pixels
from cardforge.draw.renders import at_dpi
from cardforge.layout.face import Face


def draw_pixels(faces: Iterable[Face], dpi: float) -> Iterator[PIL.Image.Image]:
    """An RGB picture of each face's trim."""
    return draw_pixels_at([(face, at_dpi(face, dpi)) for face in faces])


def draw_pixels_at(faces: list[tuple[Face, tuple[int, int]]]) -> Iterator[PIL.Image.Image]:
    """An RGB picture of each face, stretched over the pixels that go with it."""
    if faces:
        yield from page_pixels(draw_pdf([face for face, _ in faces]), [size for _, size in faces])
