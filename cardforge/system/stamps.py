"""Tells whether files have changed, without reading them."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_SECOND = 1_000_000_000
# How long one reading of the clock lasts in a file's times: on most disks, and on those that count in seconds.
_FINE_TICK, _COARSE_TICK = _SECOND // 20, 2 * _SECOND
_AnyPath = str | os.PathLike[str]


class FileStamp(NamedTuple):
    """What any change to a file alters. The times are in nanoseconds."""

    size: int
    modified: int
    changed: int
    inode: int

    def was_settled_at(self, moment: int) -> bool:
        """Whether a change after that moment would show. One within the same tick of the clock might not."""
        # A file from an archive can be dated in the future, and a change to that one shows as well.
        return all(abs(moment - time) > self._tick for time in (self.modified, self.changed))

    def is_older_than(self, moment: int) -> bool:
        """Whether the file has surely not changed since that moment."""
        return max(self.modified, self.changed) < moment - self._tick

    @property
    def _tick(self) -> int:
        return _FINE_TICK if self.modified % _SECOND or self.changed % _SECOND else _COARSE_TICK


def stamp_of(path: _AnyPath) -> FileStamp | None:
    """None if there is no such file."""
    try:
        status = os.stat(path)  # noqa: PTH116 - a plain string is quicker
    except (OSError, ValueError):
        return None
    return FileStamp(status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)


def files_below(folder: _AnyPath) -> Iterator[str]:
    """Every file at any depth, in a steady order, bar Python's compiled ones."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name != "__pycache__")
        yield from (f"{parent}{os.sep}{name}" for name in sorted(names))


def stamp_of_all(paths: Iterable[_AnyPath]) -> str:
    """A name that changes if any of the files does, or comes or goes."""
    stamps = [(os.fspath(path), tuple(stamp_of(path) or ())) for path in paths]
    return hashlib.sha256(ascii(stamps).encode()).hexdigest()[:32]
