"""Finished pixels, kept on disk between runs. Whatever goes wrong with the cache, the work is simply done again."""

from __future__ import annotations

import hashlib
import os
import re
import threading
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

from isal.isal_zlib import crc32

MOST_BYTES = 2_000_000_000
_LIBRARIES = ("fonttools", "isal", "pillow", "pypdfium2", "resvg-py", "uharfbuzz")
_SOURCES = ("draw/*.py", "layout/art/*.py", "load/formats/pictures.py")
# An entry, or the draft of one with its process and thread.
_OWN_FILE = re.compile(r"[0-9a-f]{40}(\.\d+\.\d+)?")


@cache
def _program() -> bytes:
    """The code and libraries that make pixels, so that no entry outlives a change to them."""
    package = Path(__file__).parent.parent
    sources = [path.read_bytes() for pattern in _SOURCES for path in sorted(package.glob(pattern))]
    versions = [metadata.version(name).encode() for name in _LIBRARIES]
    return hashlib.sha256(b"".join([*sources, *versions])).digest()


def _folder() -> Path:
    chosen = os.environ.get("CARDFORGE_CACHE")
    if chosen:
        return Path(chosen, "pixels")
    from platformdirs import user_cache_path

    return user_cache_path("cardforge", appauthor=False, opinion=False) / "pixels"


class Cache:
    """Bytes on disk, by key. A key of None is for what must not be kept."""

    def __init__(self) -> None:
        self._folder = _folder()
        self._added = 0

    def _path(self, key: str) -> Path:
        return self._folder / hashlib.sha256(_program() + key.encode()).hexdigest()[:40]

    def has(self, key: str | None) -> bool:
        return key is not None and os.path.isfile(self._path(key))  # noqa: PTH113 - it never raises

    def get(self, key: str | None) -> bytes | None:
        if key is None:
            return None
        path = self._path(key)
        try:
            with path.open("rb", buffering=0) as file:
                checksum, data = file.read(4), file.readall()
        except OSError:
            return None
        # The time of last use decides what `trim` removes.
        with suppress(OSError):
            os.utime(path)
        return data if checksum == _checksum(path, data) else None

    def put(self, key: str | None, data: bytes) -> None:
        # A run that makes more than the cache holds would only push out its own first entries.
        if key is None or self._added + len(data) > MOST_BYTES:
            return
        path = self._path(key)
        draft = path.with_name(f"{path.name}.{os.getpid()}.{threading.get_ident()}")
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                file.writelines([_checksum(path, data), data])
            draft.replace(path)
            self._added += len(data)
        except OSError:
            with suppress(OSError):
                draft.unlink()

    def trim(self) -> None:
        """Removes the entries that were used longest ago, down to the limit."""
        if not self._added:
            return
        total = 0
        for path, status in sorted(self._entries(), key=lambda entry: entry[1].st_mtime_ns, reverse=True):
            total += status.st_size
            if total > MOST_BYTES:
                with suppress(OSError):
                    Path(path).unlink()

    def _entries(self) -> list[tuple[str, os.stat_result]]:
        """The files that are the cache's own. Another run may be removing them meanwhile."""
        entries = []
        with suppress(OSError):
            for entry in list(os.scandir(self._folder)):
                if _OWN_FILE.fullmatch(entry.name):
                    with suppress(OSError):
                        entries.append((entry.path, entry.stat()))
        return entries


def _checksum(path: Path, data: bytes) -> bytes:
    return crc32(data, crc32(path.name.encode())).to_bytes(4)
