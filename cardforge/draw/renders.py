"""Faces as PNG and JPEG files, drawn on every core and cached."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from cardforge.draw import workers
from cardforge.draw.cache import Cache
from cardforge.layout.face import Face
from cardforge.layout.fingerprint import depends_on_machine, fingerprint
from cardforge.model.progress import tracked
from cardforge.model.units import INCH

_PAGES_IN_A_JOB, _PIXELS_IN_A_JOB = 16, 6_000_000
# Starting the workers takes about as long as drawing this many pages, or pixels.
_WORTH_WORKERS_PAGES, _WORTH_WORKERS_PIXELS = 30, 20_000_000


class Render(NamedTuple):
    """A face stretched over exactly `pixels`. For bleed or a turn, stamp it on a larger face."""

    face: Face
    pixels: tuple[int, int]
    format: Literal["png", "jpeg"] = "png"
    quality: int = 80


def at_dpi(face: Face, dpi: float) -> tuple[int, int]:
    return max(1, round(face.size.width / INCH * dpi)), max(1, round(face.size.height / INCH * dpi))


def render_key(render: Render) -> str | None:
    """Equal only for renders that give the same file; None if that cannot be known."""
    face, *rest = render
    return None if depends_on_machine(face) else f"render {fingerprint(face)} {rest}"


def render_files(renders: Sequence[Render]) -> Iterator[bytes]:
    """An opaque RGB file for each, in order, tagged with its resolution."""
    cache = Cache()
    keys = list(map(render_key, renders))
    is_kept = list(map(cache.has, keys))
    fresh = _drawn([render for render, kept in zip(renders, is_kept, strict=True) if not kept])
    try:
        for render, key, kept in zip(tracked(renders, "Drawing cards"), keys, is_kept, strict=True):
            if not kept or (data := cache.get(key)) is None:
                (data,) = _drawn([render]) if kept else [next(fresh)]
                cache.put(key, data)
            yield data
    finally:
        cache.trim()


def _drawn(renders: list[Render]) -> Iterator[bytes]:
    from cardforge.draw.bitmap_store import bitmaps_for
    from cardforge.draw.pdf import draw_pdf
    from cardforge.draw.rasterising import Output, page_files

    def job(batch: list[Render]) -> tuple[bytes, list[Output]]:
        outputs = [Output(size, round(size[0] / face.size.width * INCH), *rest) for face, size, *rest in batch]  # type: ignore[arg-type]
        return draw_pdf([render.face for render in batch], bitmaps=bitmaps), outputs

    areas = [width * height for _, (width, height), *_ in renders]
    is_worth_it = len(renders) > _WORTH_WORKERS_PAGES or sum(areas) - max(areas) > _WORTH_WORKERS_PIXELS
    step = max(1, min(_PAGES_IN_A_JOB, _PIXELS_IN_A_JOB // max(areas)))
    bitmaps = bitmaps_for(render.face for render in renders)
    jobs = (job(renders[start : start + step]) for start in range(0, len(renders), step))
    for files in workers.run_all(page_files, jobs, is_worth_it):
        yield from files
