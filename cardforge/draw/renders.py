"""Faces as PNG and JPEG files, drawn on every core and cached."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from cardforge.draw.cache import PixelCache
from cardforge.draw.medium import Medium
from cardforge.layout.colors import WHITE
from cardforge.layout.face import Face, Picture, PlacedFace, Shape
from cardforge.layout.fingerprint import depends_on_machine, fingerprint
from cardforge.layout.geometry import Rect, as_polygon, cut_outline
from cardforge.model.finding import Finding, GameError
from cardforge.model.game import DeckShape
from cardforge.model.progress import Progress, silent, tracked
from cardforge.model.units import INCH
from cardforge.system.workers import cores, is_worth_workers, run_all

if TYPE_CHECKING:
    from cardforge.draw.bitmaps import Bitmap, Request
    from cardforge.draw.rasterising import PictureFile

_MOST_PAGES_IN_A_JOB, _MOST_PIXELS_IN_A_JOB = 24, 6_000_000
# What is left to draw makes at least so many jobs for each core. So the last are short, and no core waits long.
_JOBS_A_CORE = 3
# Pictures that several jobs need are kept in memory, up to so many pixels in all.
_MOST_PIXELS_AT_HAND = 100_000_000
# Roughly, on one core.
_SECONDS_A_PAGE, _PIXELS_A_SECOND = 0.004, 40_000_000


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
    # A PNG that is clear, rather than white, wherever nothing is drawn.
    is_clear: bool = False

    @property
    def dpi(self) -> int:
        return round(self.pixels[0] / self.face.size.width * INCH)

    @property
    def medium(self) -> Medium:
        return Medium.of_pixels(self.dpi)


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
    for mark in face.inserts:
        if isinstance(mark, Picture) and mark.image.extension:
            yield mark.image.extension
        elif isinstance(mark, PlacedFace):
            yield from _placings(mark.face)


def render_files(renders: Sequence[Render], progress: Progress = silent) -> Iterator[bytes]:
    """A file for each, in order, tagged with its resolution."""
    cache = PixelCache()
    keys = [render_key(render) for render in renders]
    were_kept = [cache.has(key) for key in keys]
    fresh = _drawn([render for render, was_kept in zip(renders, were_kept, strict=True) if not was_kept])
    for render, key, was_kept in zip(tracked(renders, "Drawing cards", progress), keys, were_kept, strict=True):
        data = cache.get(key) if was_kept else None
        if data is None:
            # An entry that was there a moment ago may be damaged, or cleared by another run.
            (data,) = _drawn([render]) if was_kept else [next(fresh)]
            cache.put(key, data)
        yield data


def _drawn(renders: list[Render]) -> Iterator[bytes]:
    # Imported before workers are started, so that they need not each do so.
    from cardforge.draw import pdf, rasterising  # noqa: F401

    batches = _batches(renders)
    seconds = len(renders) * _SECONDS_A_PAGE + sum(map(_area, renders)) / _PIXELS_A_SECOND
    draw = partial(_files_or_findings, _common_bitmaps(batches))
    for files in run_all(draw, [(batch,) for batch in batches], is_worth_workers(seconds)):
        if isinstance(files, tuple):
            raise GameError(files)
        yield from files


def _batches(renders: list[Render]) -> list[list[Render]]:
    """The renders in order, a job's worth at a time. A job makes one PDF, which is for one medium."""
    least_jobs = cores() * _JOBS_A_CORE
    batches: list[list[Render]] = []
    for done, render in enumerate(renders):
        most_pages = min(_MOST_PAGES_IN_A_JOB, (len(renders) - done) // least_jobs)
        last = batches[-1] if batches else []
        has_room = 0 < len(last) < most_pages and sum(map(_area, [*last, render])) <= _MOST_PIXELS_IN_A_JOB
        if has_room and render.medium == last[0].medium:
            last.append(render)
        else:
            batches.append([render])
    return batches


def _area(render: Render) -> int:
    return render.pixels[0] * render.pixels[1]


def _common_bitmaps(batches: list[list[Render]]) -> dict[Request, Bitmap]:
    """Those that take work and that several batches need, as far as there is room. Each job gets its others itself."""
    from cardforge.draw.bitmap_store import bitmaps_for, needs_work, requests_of

    uses: Counter[Request] = Counter()
    for batch in batches:
        uses.update(requests_of([render.face for render in batch], batch[0].medium))
    common = []
    room = _MOST_PIXELS_AT_HAND
    for request, count in uses.most_common():
        if count > 1 and needs_work(request):
            room -= request.size[0] * request.size[1] * request.tiles[0] * request.tiles[1]
            if room < 0:
                break
            common.append(request)
    return dict(bitmaps_for(common, {}))


def _files_or_findings(at_hand: dict[Request, Bitmap], batch: list[Render]) -> list[bytes] | tuple[Finding, ...]:
    """A job that raises in a worker is tried again, and an SVG that ran out of time would only do so twice."""
    from cardforge.draw.pdf import draw_pdf
    from cardforge.draw.rasterising import page_files

    try:
        pdf = draw_pdf([_page_of(render) for render in batch], at_hand=at_hand, medium=batch[0].medium)
    except GameError as error:
        return tuple(error.findings)
    return page_files(pdf, [_file_for(render) for render in batch])


def _page_of(render: Render) -> Face:
    """The face, without a white background that would only be painted over white pixels."""
    match render.face.marks:
        case Shape(fill=fill, stroke=None), *others if fill == WHITE and not render.is_clear:
            return Face(render.face.size, tuple(others))
    return render.face


def _file_for(render: Render) -> PictureFile:
    from cardforge.draw.rasterising import PictureFile

    file = PictureFile(render.pixels, render.dpi, render.format, render.quality, is_clear=render.is_clear)
    if render.shape is DeckShape.RECTANGLE:
        return file
    size = render.face.size
    outline = cut_outline(render.shape, Rect(0, 0, *size).grown(-render.bleed), render.bleed)
    shares = tuple((x / size.width, y / size.height) for x, y in as_polygon(outline, steps=360))
    return file._replace(outline=shares)
