"""Faces as the page shows them, each drawn once."""

from __future__ import annotations

import threading
from collections import OrderedDict

from cardforge.draw.renders import Render, render_files
from cardforge.export.canvas import centred
from cardforge.layout.face import Face
from cardforge.layout.fingerprint import fingerprint
from cardforge.model.finished_pictures import with_bleed
from cardforge.model.units import BLEED
from cardforge.preview.worker import Urgency, Worker

_MOST_BYTES = 64_000_000
_Key = tuple[str, int, bool]


class FacePictures:
    """The cards' faces as PNG files, each drawn when it is first asked for."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._kept: OrderedDict[_Key, bytes] = OrderedDict()
        self._bytes = 0
        self._lock = threading.Lock()

    def png(self, face: Face, size: int, has_bleed: bool) -> bytes:
        """The face as a PNG file. `size` is the longer side, in pixels."""
        key = fingerprint(face), size, has_bleed

        def drawn() -> bytes:
            # An equal request may have been ahead in the queue.
            return self._recall(key) or self._keep(key, _draw(face, size, has_bleed))

        return self._recall(key) or self._worker.ask(Urgency.PICTURE, drawn)

    def _recall(self, key: _Key) -> bytes | None:
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
            return self._kept.get(key)

    def _keep(self, key: _Key, picture: bytes) -> bytes:
        with self._lock:
            self._kept[key] = picture
            self._bytes += len(picture)
            while self._bytes > _MOST_BYTES:
                _, oldest = self._kept.popitem(last=False)
                self._bytes -= len(oldest)
        return picture


def _draw(face: Face, size: int, has_bleed: bool) -> bytes:
    if has_bleed:
        face = centred(face, with_bleed(face.size, BLEED))
    width, height = (max(1, round(side * size / max(face.size))) for side in face.size)
    (picture,) = render_files([Render(face, (width, height))])
    return picture
