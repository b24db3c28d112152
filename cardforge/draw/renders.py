"""Faces as PNG and JPEG files, drawn on every core and cached."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from cardforge.draw import workers
from cardforge.draw.cache import Cache
from cardforge.layout.face import Face, Picture, Stamp, walk
from cardforge.layout.fingerprint import depends_on_machine, fingerprint
from cardforge.layout.geometry import Rect, as_polygon, cut_outline
from cardforge.model.game import DeckShape
from cardforge.model.progress import Progress, silent, tracked
from cardforge.model.units import INCH

if TYPE_CHECKING:
    from cardforge.draw.rasterising import PictureFile

_PAGES_IN_A_JOB, _PIXELS_IN_A_JOB = 16, 6_000_000
# Only this many faces' bitmaps are in memory at a time.
_PAGES_IN_A_ROUND = 96
# Starting the workers takes about as long as drawing this many pages, or pixels.
_WORTH_WORKERS_PAGES, _WORTH_WORKERS_PIXELS = 30, 20_000_000


class Render(NamedTuple):
    """A face stretched over exactly `pixels`. For bleed or a turn, stamp it on a larger face."""

    face: Face
    pixels: tuple[int, int]
    format: Literal["png", "jpeg"] = "png"
    quality: int = 80
    # A PNG is clear outside a round or hexagonal piece.
    shape: DeckShape = DeckShape.RECTANGLE
    # How much of the face, on each side, is the piece's bleed.
    bleed: float = 0


def at_dpi(face: Face, dpi: float) -> tuple[int, int]:
    """The face's size in pixels."""
    return max(1, round(face.size.width / INCH * dpi)), max(1, round(face.size.height / INCH * dpi))


def render_key(render: Render) -> str | None:
    """Equal only for renders that give the same file; None if that cannot be known."""
    face, *choices = render
    if depends_on_machine(face):
        return None
    return f"render {fingerprint(face)} {choices} {list(_placings(face))}"


def _placings(face: Face) -> Iterator[object]:
    """What a fingerprint leaves out, as it changes nothing inside the trim."""
    for mark in walk(face.marks):
        if isinstance(mark, Picture) and mark.image.extension:
            yield mark.image.extension
        elif isinstance(mark, Stamp):
            yield from _placings(mark.face)


def render_files(renders: Sequence[Render], progress: Progress = silent) -> Iterator[bytes]:
    """An RGB file for each, in order, tagged with its resolution."""
    cache = Cache()
    keys = [render_key(render) for render in renders]
    were_kept = [cache.has(key) for key in keys]
    fresh = _drawn([render for render, was_kept in zip(renders, were_kept, strict=True) if not was_kept])
    try:
        for render, key, was_kept in zip(tracked(renders, "Drawing cards", progress), keys, were_kept, strict=True):
            data = cache.get(key) if was_kept else None
            if data is None:
                # An entry that was there a moment ago may be damaged, or cleared by another run.
                (data,) = _drawn([render]) if was_kept else [next(fresh)]
                cache.put(key, data)
            yield data
    finally:
        cache.trim()


def _drawn(renders: list[Render]) -> Iterator[bytes]:
    from cardforge.draw.bitmap_store import bitmaps_for
    from cardforge.draw.pdf import draw_pdf
    from cardforge.draw.rasterising import page_files

    areas = [render.pixels[0] * render.pixels[1] for render in renders]
    is_worth_workers = len(renders) > _WORTH_WORKERS_PAGES or sum(areas) - max(areas) > _WORTH_WORKERS_PIXELS
    pages_in_a_job = max(1, min(_PAGES_IN_A_JOB, _PIXELS_IN_A_JOB // max(areas)))
    for this_round in _batches(renders, _PAGES_IN_A_ROUND):
        bitmaps = bitmaps_for(render.face for render in this_round)
        jobs = (
            (draw_pdf([render.face for render in batch], bitmaps=bitmaps), [_file_for(render) for render in batch])
            for batch in _batches(this_round, pages_in_a_job)
        )
        for files in workers.run_all(page_files, jobs, is_worth_workers):
            yield from files


def _batches(renders: list[Render], size: int) -> list[list[Render]]:
    return [renders[start : start + size] for start in range(0, len(renders), size)]


def _file_for(render: Render) -> PictureFile:
    from cardforge.draw.rasterising import PictureFile

    size = render.face.size
    dpi = round(render.pixels[0] / size.width * INCH)
    if render.shape is DeckShape.RECTANGLE:
        return PictureFile(render.pixels, dpi, render.format, render.quality)
    outline = cut_outline(render.shape, Rect(0, 0, *size).grown(-render.bleed), render.bleed)
    shares = tuple((x / size.width, y / size.height) for x, y in as_polygon(outline, steps=360))
    return PictureFile(render.pixels, dpi, render.format, render.quality, shares)
