"""Gets each picture's pixels once: as they are, from the cache, or from a worker."""

from __future__ import annotations

import io
import struct
from collections.abc import Iterable

from cardforge.draw.bitmaps import Bitmap, BleedPart, Request, is_used_as_it_is, make_bitmap, request_for
from cardforge.layout.face import Face, Picture, Stamp, walk
from cardforge.layout.geometry import Rect
from cardforge.model.finding import Finding, GameError
from cardforge.model.progress import Progress, silent, tracked

# Width, height, is_grey, is_jpeg, the data's length, whether an alpha follows, and how many parts of bleed.
_BITMAP_HEAD = struct.Struct("<II??I?B")
# A rectangle, and is_on_top.
_PART_HEAD = struct.Struct("<dddd?")
# Starting the workers takes about as long as drawing this many pixels.
_WORTH_WORKERS = 4_000_000


def bitmaps_for(faces: Iterable[Face], progress: Progress = silent) -> dict[Request, Bitmap]:
    """The bitmap of every picture on the faces. Raises GameError if one cannot be drawn."""
    requests = _requests(faces)
    needing_work = [request for request in requests if request.image.extension or not is_used_as_it_is(request)]
    made = _made(needing_work, progress)
    bitmaps = {}
    for request in requests:
        bitmap = made.get(request) or make_bitmap(request)
        bitmaps[request] = bitmap._replace(data=request.image.data) if is_used_as_it_is(request) else bitmap
    return bitmaps


def _requests(faces: Iterable[Face]) -> list[Request]:
    """Each once, with those of the faces that are stamped on these."""
    requests: dict[Request, None] = {}
    waiting = list(dict.fromkeys(faces))
    seen = set(waiting)
    for face in waiting:
        for mark in walk(face.marks):
            if isinstance(mark, Picture):
                requests[request_for(mark)] = None
            elif isinstance(mark, Stamp) and mark.face not in seen:
                seen.add(mark.face)
                waiting.append(mark.face)
    return list(requests)


def _made(requests: list[Request], progress: Progress) -> dict[Request, Bitmap]:
    if not requests:
        return {}
    from cardforge.draw.cache import Cache
    from cardforge.draw.workers import run_all

    cache = Cache()
    made = {}
    for request in requests:
        kept = cache.get(_key(request))
        if kept:
            made[request] = _unpacked(io.BytesIO(kept))
    missing = [request for request in requests if request not in made]
    is_worth_workers = len(missing) > 1 and sum(map(_pixels_of_work, missing)) > _WORTH_WORKERS
    results = run_all(_bitmap_or_findings, ((request,) for request in missing), is_worth_workers)
    for result, request in zip(results, tracked(missing, "Drawing pictures", progress), strict=True):
        if not isinstance(result, Bitmap):
            raise GameError(result)
        made[request] = result
        cache.put(_key(request), _packed(result))
    cache.trim()
    return made


def _bitmap_or_findings(request: Request) -> Bitmap | list[Finding]:
    """A job that raises in a worker is tried again, and an SVG that ran out of time would only do so twice."""
    try:
        return make_bitmap(request)
    except GameError as error:
        return error.findings


def _pixels_of_work(request: Request) -> float:
    image, (width, height) = request.image, request.size
    return width * height if image.is_svg else max(width * height, image.width * image.height)


def _key(request: Request) -> str | None:
    """None for an SVG with live text, which depends on the machine's fonts."""
    image = request.image
    if image.has_text:
        return None
    placing = (request.size, request.tiles, request.size_on_paper, image.extension, image.window)
    return f"bitmap {image.digest} {image.current_color} {placing}"


def _packed(bitmap: Bitmap) -> bytes:
    counts = (len(bitmap.data), bitmap.alpha is not None, len(bitmap.bleed))
    pieces = [_BITMAP_HEAD.pack(*bitmap.size, bitmap.is_grey, bitmap.is_jpeg, *counts), bitmap.data]
    if bitmap.alpha:
        pieces.append(_packed(bitmap.alpha))
    for part in bitmap.bleed:
        pieces += [_PART_HEAD.pack(*part.rect, part.is_on_top), _packed(part.bitmap)]
    return b"".join(pieces)


def _unpacked(file: io.BytesIO) -> Bitmap:
    width, height, is_grey, is_jpeg, length, has_alpha, parts = _BITMAP_HEAD.unpack(file.read(_BITMAP_HEAD.size))
    data = file.read(length)
    alpha = _unpacked(file) if has_alpha else None
    bleed = []
    for _ in range(parts):
        *rect, is_on_top = _PART_HEAD.unpack(file.read(_PART_HEAD.size))
        bleed.append(BleedPart(_unpacked(file), Rect(*rect), is_on_top))
    return Bitmap((width, height), is_grey, is_jpeg, data, alpha, tuple(bleed))
