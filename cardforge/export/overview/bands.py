"""Draws the overview's bands on every core, and keeps each as a strip of the finished file."""

from __future__ import annotations

import io
import struct
from collections.abc import Iterator, Mapping

import PIL.Image
from PIL import ImageDraw

from cardforge.draw.cache import PixelCache
from cardforge.draw.png import DeflatedRows, strip_of
from cardforge.draw.renders import Render, render_files, render_key
from cardforge.export.overview.page import PageBand, ShownFace
from cardforge.layout.face import Face
from cardforge.layout.geometry import Outline, as_polygon
from cardforge.model.progress import Progress, tracked
from cardforge.system.workers import is_worth_workers, run_all

# A room's JPEG has to be reduced this much for its flaws to vanish. A face that is shown larger is drawn anew.
_LEAST_REDUCTION = 1.3
_OVERSAMPLING = 3
# Roughly, on one core.
_SECONDS_A_FACE, _PIXELS_A_SECOND = 0.002, 30_000_000
# A strip's length and checksum.
_STRIP_HEAD = struct.Struct("<QI")


def strips_of(
    bands: list[PageBand], room_pictures: Mapping[Face, Render], progress: Progress
) -> Iterator[DeflatedRows]:
    """The strip of each band, from the cache or from a worker."""
    cache = PixelCache()
    jobs = [(band, [_render_for(shown, room_pictures) for shown in band.faces]) for band in bands]
    keys = [_key(*job) for job in jobs]
    were_kept = [cache.has(key) for key in keys]
    missing = [job for job, was_kept in zip(jobs, were_kept, strict=True) if not was_kept]
    fresh = run_all(_strip, missing, is_worth_workers(sum(_seconds_of_work(band) for band, _ in missing)))

    def strip_for(job: tuple[PageBand, list[Render]], key: str | None, was_kept: bool) -> DeflatedRows:
        kept = cache.get(key) if was_kept else None
        if kept:
            return DeflatedRows(kept[_STRIP_HEAD.size :], *_STRIP_HEAD.unpack_from(kept))
        # An entry that was there a moment ago may be damaged, or cleared by another run.
        strip = _strip(*job) if was_kept else next(fresh)
        cache.put(key, _STRIP_HEAD.pack(strip.length, strip.checksum) + strip.data)
        return strip

    return map(strip_for, tracked(jobs, "Drawing overview", progress), keys, were_kept)


def _render_for(shown: ShownFace, room_pictures: Mapping[Face, Render]) -> Render:
    shared = room_pictures.get(shown.face)
    if shared and shared.pixels[0] >= shown.pixels[0] * _LEAST_REDUCTION:
        return shared
    return Render(shown.face, shown.pixels)


def _key(band: PageBand, renders: list[Render]) -> str | None:
    keys = [render_key(render) for render in (Render(band.ground, band.pixels), *renders)]
    if None in keys:
        return None
    # The ground has an edge round each face, which shows where it lies and what shape it has.
    return f"overview band {keys}"


def _seconds_of_work(band: PageBand) -> float:
    return len(band.faces) * _SECONDS_A_FACE + band.pixels[0] * band.pixels[1] / _PIXELS_A_SECOND


def _strip(band: PageBand, renders: list[Render]) -> DeflatedRows:
    from cardforge.draw.pixels import draw_pixels_at

    (picture,) = draw_pixels_at([(band.ground, band.pixels)])
    if band.faces:
        mask = _mask(band.faces[0].outline, band.faces[0].pixels)
        for shown, file in zip(band.faces, render_files(renders), strict=True):
            picture.paste(_reduced(file, shown.pixels), shown.corner, mask)
    return strip_of(picture.tobytes(), picture.height)


def _reduced(file: bytes, pixels: tuple[int, int]) -> PIL.Image.Image:
    picture = PIL.Image.open(io.BytesIO(file))
    # A JPEG is decoded at a fraction of its size if that is enough, which is much quicker.
    draft = picture.draft(None, (round(pixels[0] * _LEAST_REDUCTION), round(pixels[1] * _LEAST_REDUCTION)))
    return picture.resize(pixels, PIL.Image.Resampling.LANCZOS, box=draft[1] if draft else None)


def _mask(outline: Outline, pixels: tuple[int, int]) -> PIL.Image.Image:
    """White inside the outline. It is drawn too large and scaled down, which smooths its edge."""
    mask = PIL.Image.new("L", (pixels[0] * _OVERSAMPLING, pixels[1] * _OVERSAMPLING))
    pen, per_mm = ImageDraw.Draw(mask), mask.width / outline.rect.width
    if outline.kind == "box":
        pen.rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), outline.radius * per_mm, fill=255)
    else:
        pen.polygon([(x * per_mm, y * per_mm) for x, y in as_polygon(outline)], fill=255)
    return mask.reduce(_OVERSAMPLING)
