"""Finished pixels, kept on disk between runs. Whatever goes wrong with the cache, the work is simply done again."""

from __future__ import annotations

import hashlib
import os
import re
import sys
import threading
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

from isal.isal_zlib import crc32

MOST_BYTES = 2_000_000_000
_LIBRARIES = ("fonttools", "isal", "pillow", "pypdfium2", "resvg-py", "uharfbuzz")
_OWN_FILE = re.compile(r"[0-9a-f]{40}(\.\d+\.\d+)?")


@cache
def _program() -> bytes:
    """The code and libraries that make pixels, so that no entry outlives a change to them."""
    here = Path(__file__).parent
    sources = (path.read_bytes() for path in (*sorted(here.glob("*.py")), here.parent / "layout/art/svg.py"))
    return hashlib.sha256(b"".join([*sources, *(metadata.version(name).encode() for name in _LIBRARIES)])).digest()


def _folder() -> Path:
    if chosen := os.environ.get("CARDFORGE_CACHE"):
        return Path(chosen, "pixels")
    usual = "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
    top = os.environ.get("LOCALAPPDATA") or os.environ.get("XDG_CACHE_HOME") or os.path.expanduser(usual)  # noqa: PTH111
    return Path(top, "cardforge", "pixels")


class Cache:
    """A key of None is for what must not be kept."""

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
        try:
            with (path := self._path(key)).open("rb", buffering=0) as file:
                checksum, data = file.read(4), file.readall()
        except OSError:
            return None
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
        entries = []
        with suppress(OSError):
            for entry in list(os.scandir(self._folder)) if self._added else ():
                with suppress(OSError):
                    entries += [(entry.stat(), entry.path)] if _OWN_FILE.fullmatch(entry.name) else []
        total = 0
        for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime_ns):
            if (total := total + status.st_size) > MOST_BYTES:
                with suppress(OSError):
                    Path(path).unlink()


def _checksum(path: Path, data: bytes) -> bytes:
    return crc32(data, crc32(path.name.encode())).to_bytes(4)
