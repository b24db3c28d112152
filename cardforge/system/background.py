"""Hashing and writing on another core. Python lets other threads run during both, if the pieces are large."""

from __future__ import annotations

import queue
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

_CHUNK_BYTES = 2 << 20
_CHUNKS_WAITING = 4


@contextmanager
def in_background(work: Callable[[], object]) -> Iterator[None]:
    """Runs `work` in a thread during the block. Leaving the block waits for it, and raises what it raised."""
    failures: list[Exception] = []

    def attempt() -> None:
        try:
            work()
        except Exception as error:
            failures.append(error)

    thread = threading.Thread(target=attempt, daemon=True)
    thread.start()
    try:
        yield
    finally:
        thread.join()
    if failures:
        raise failures[0]


def relay(pieces: Iterable[bytes], consume: Callable[[Iterator[bytes]], object]) -> None:
    """Makes the pieces in this thread, while `consume` takes them in another. If either fails, both stop."""
    waiting: queue.Queue[list[bytes] | None] = queue.Queue(_CHUNKS_WAITING)
    has_stopped = threading.Event()

    def take() -> None:
        incoming = iter(waiting.get, None)
        try:
            consume(map(b"".join, incoming))
        finally:
            has_stopped.set()
            # The maker may be waiting for room.
            for _ in incoming:
                pass

    with in_background(take):
        try:
            for chunk in _chunks(pieces):
                if has_stopped.is_set():
                    break
                waiting.put(chunk)
        finally:
            waiting.put(None)


def joined(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """The same bytes, in pieces that are large enough for a thread to take without holding up the others."""
    return map(b"".join, _chunks(pieces))


def _chunks(pieces: Iterable[bytes]) -> Iterator[list[bytes]]:
    gathered, length = [], 0
    for piece in pieces:
        gathered.append(piece)
        length += len(piece)
        if length >= _CHUNK_BYTES:
            yield gathered
            gathered, length = [], 0
    yield gathered
