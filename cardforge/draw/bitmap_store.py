"""Gets each picture's pixels once: as they are, from the cache, or from a worker."""

from __future__ import annotations

import io
import struct
from collections.abc import Iterable, Iterator, Mapping, Sequence

from cardforge.draw.bitmaps import Bitmap, BleedPatch, Request, is_used_as_it_is, make_bitmap, request_for
from cardforge.draw.cache import PixelCache
from cardforge.draw.medium import Medium
from cardforge.draw.traced import is_drawn_as_paths
from cardforge.layout.face import Face, Picture
from cardforge.layout.geometry import Rect
from cardforge.model.finding import Finding, GameError
from cardforge.system.workers import is_worth_workers, run_all

# Width, height, is_grey, is_jpeg, is_filtered, the data's length, whether an alpha follows, and the count of patches.
_BITMAP_HEAD = struct.Struct("<II???I?B")
# A rectangle, and is_on_top.
_PART_HEAD = struct.Struct("<dddd?")
# Roughly, on one core.
_SVG_PIXELS_A_SECOND, _PIXELS_A_SECOND = 5_000_000, 30_000_000


def requests_of(faces: Iterable[Face], medium: Medium) -> list[Request]:
    """Each once, in drawing order, with those of the faces that are stamped on these."""
    requests: dict[Request, None] = {}
    seen: set[int] = set()

    def add(face: Face) -> None:
        for mark in face.inserts:
            if isinstance(mark, Picture):
                if not is_drawn_as_paths(mark):
                    requests[request_for(mark, medium)] = None
            elif id(mark.face) not in seen:
                seen.add(id(mark.face))
                add(mark.face)

    for face in faces:
        add(face)
    return list(requests)


def needs_work(request: Request) -> bool:
    return bool(request.image.extension) or not is_used_as_it_is(request)


def bitmaps_for(requests: Sequence[Request], at_hand: Mapping[Request, Bitmap]) -> Iterator[tuple[Request, Bitmap]]:
    """Each request with its bitmap, one at a time. Raises GameError if one cannot be drawn."""
    cache = PixelCache()
    missing = dict.fromkeys(_not_kept((request for request in requests if request not in at_hand), cache))
    made = run_all(_bitmap_or_findings, [(request,) for request in missing], _is_much_work(missing))

    def bitmap_for(request: Request) -> Bitmap:
        if not needs_work(request):
            bitmap = make_bitmap(request)
        elif request in missing:
            bitmap = _kept(next(made), request, cache)
        else:
            # An entry that was there a moment ago may be damaged, or cleared by another run.
            data = cache.get(_key(request))
            bitmap = _unpacked(io.BytesIO(data)) if data else _kept(make_bitmap(request), request, cache)
        return bitmap._replace(data=request.image.data) if is_used_as_it_is(request) else bitmap

    return ((request, at_hand.get(request) or bitmap_for(request)) for request in requests)


def needs_every_core(requests: Iterable[Request]) -> bool:
    """Whether so many of the bitmaps have yet to be made that `bitmaps_for` would call in workers."""
    return _is_much_work(_not_kept(requests, PixelCache()))


def _not_kept(requests: Iterable[Request], cache: PixelCache) -> Iterator[Request]:
    return (request for request in requests if needs_work(request) and not cache.has(_key(request)))


def _is_much_work(requests: Iterable[Request]) -> bool:
    return is_worth_workers(sum(map(_seconds_of_work, requests)))


def _kept(made: Bitmap | list[Finding], request: Request, cache: PixelCache) -> Bitmap:
    if not isinstance(made, Bitmap):
        raise GameError(made)
    cache.put(_key(request), _packed(made))
    return made


def _bitmap_or_findings(request: Request) -> Bitmap | list[Finding]:
    """A job that raises in a worker is tried again, and an SVG that ran out of time would only do so twice."""
    try:
        return make_bitmap(request)
    except GameError as error:
        return error.findings


def _seconds_of_work(request: Request) -> float:
    image, (width, height) = request.image, request.size
    if image.is_svg:
        return width * height / _SVG_PIXELS_A_SECOND
    return max(width * height, image.width * image.height) / _PIXELS_A_SECOND


def _key(request: Request) -> str | None:
    """None for an SVG with live text, which depends on the machine's fonts."""
    image = request.image
    if image.has_text:
        return None
    placing = (request.size, request.tiles, request.size_on_paper, image.extension, image.window)
    return f"bitmap {image.digest} {image.current_color} {placing}"


def _packed(bitmap: Bitmap) -> bytes:
    counts = (len(bitmap.data), bitmap.alpha is not None, len(bitmap.bleed))
    form = (bitmap.is_grey, bitmap.is_jpeg, bitmap.is_filtered)
    pieces = [_BITMAP_HEAD.pack(*bitmap.size, *form, *counts), bitmap.data]
    if bitmap.alpha:
        pieces.append(_packed(bitmap.alpha))
    for part in bitmap.bleed:
        pieces += [_PART_HEAD.pack(*part.rect, part.is_on_top), _packed(part.bitmap)]
    return b"".join(pieces)


def _unpacked(file: io.BytesIO) -> Bitmap:
    head = file.read(_BITMAP_HEAD.size)
    width, height, is_grey, is_jpeg, is_filtered, length, has_alpha, parts = _BITMAP_HEAD.unpack(head)
    data = file.read(length)
    alpha = _unpacked(file) if has_alpha else None
    bleed = []
    for _ in range(parts):
        *rect, is_on_top = _PART_HEAD.unpack(file.read(_PART_HEAD.size))
        bleed.append(BleedPatch(_unpacked(file), Rect(*rect), is_on_top))
    return Bitmap((width, height), is_grey, is_jpeg, data, alpha, tuple(bleed), is_filtered)
