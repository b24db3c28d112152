"""Gets each picture's pixels once: as they are, from the cache, or from a worker."""

from __future__ import annotations

import struct
from collections.abc import Iterable

from cardforge.draw.bitmaps import Bitmap, Request, as_it_is, make_bitmap, request_for
from cardforge.layout.face import Face, Picture, Stamp, walk
from cardforge.model.progress import tracked

_HEAD = struct.Struct("<II??I")
# Starting the workers takes about as long as drawing this many pixels.
_WORTH_WORKERS = 4_000_000


def bitmaps_for(faces: Iterable[Face]) -> dict[Request, Bitmap]:
    found = {request: as_it_is(request) for request in _requests(faces)}
    ready = {request: bitmap for request, bitmap in found.items() if bitmap}
    return ready | _made([request for request in found if request not in ready])


def _requests(faces: Iterable[Face]) -> dict[Request, None]:
    requests, waiting = dict[Request, None](), list(dict.fromkeys(faces))
    seen = set(waiting)
    for face in waiting:
        for mark in walk(face.marks):
            if isinstance(mark, Picture):
                requests[request_for(mark)] = None
            elif isinstance(mark, Stamp) and mark.face not in seen:
                seen.add(mark.face)
                waiting.append(mark.face)
    return requests


def _made(requests: list[Request]) -> dict[Request, Bitmap]:
    if not requests:
        return {}
    from cardforge.draw.cache import Cache
    from cardforge.draw.workers import run_all

    cache = Cache()
    made = {request: _unpacked(data) for request in requests if (data := cache.get(_key(request)))}
    missing = [request for request in requests if request not in made]
    work = sum(max(size[0] * size[1], 0 if image.is_svg else image.width * image.height) for image, size, _ in missing)
    results = run_all(make_bitmap, ((request,) for request in missing), len(missing) > 1 and work > _WORTH_WORKERS)
    for bitmap, request in zip(results, tracked(missing, "Drawing pictures"), strict=True):
        made[request] = bitmap
        cache.put(_key(request), _packed(bitmap))
    cache.trim()
    return made


def _key(request: Request) -> str | None:
    """Live text in an SVG depends on the machine's fonts."""
    image, size, tiles = request
    return None if image.has_text else f"bitmap {image.digest} {image.current_color} {size} {tiles}"


def _packed(bitmap: Bitmap) -> bytes:
    head = _HEAD.pack(*bitmap.size, bitmap.is_grey, bitmap.is_jpeg, len(bitmap.data))
    return head + bitmap.data + (_packed(bitmap.alpha) if bitmap.alpha else b"")


def _unpacked(data: bytes) -> Bitmap:
    width, height, is_grey, is_jpeg, length = _HEAD.unpack_from(data)
    own, rest = data[_HEAD.size : _HEAD.size + length], data[_HEAD.size + length :]
    return Bitmap((width, height), is_grey, is_jpeg, own, _unpacked(rest) if rest else None)
