"""Bytes that are kept on disk between runs. Whatever goes wrong with the cache, the work is simply done again."""

from __future__ import annotations

import hashlib
import os
import re
import threading
from contextlib import suppress
from pathlib import Path

from isal.isal_zlib import crc32

_NAME_LENGTH = 40
# An entry, or the draft of one with its process and thread.
_OWN_FILE = re.compile(rf"[0-9a-f]{{{_NAME_LENGTH}}}(\.\d+\.\d+)?")
# Measuring every entry takes a while, so it is done only when this share of the limit has been added.
_SHARE_BETWEEN_TRIMS = 0.05
# The tally is a file that grows by a byte for each block that is added. Several runs can append to it at once.
_TALLY, _BLOCK = "added", 4096


class Cache:
    """One folder of the cache. A key of None is for what must not be kept.

    `version` names the code that makes the entries, so that none outlives a change to it.
    """

    def __init__(self, name: str, version: str, most_bytes: int) -> None:
        home = cache_home()
        # As text: joining paths would take a third of the time that reading a small entry does.
        self._folder = str(home / name) if home else None
        self._version = version
        self._most_bytes = most_bytes
        self._added = 0

    def has(self, key: str | None) -> bool:
        path = self._path(key)
        return path is not None and os.path.isfile(path)  # noqa: PTH113 - it never raises

    def get(self, key: str | None) -> bytes | None:
        path = self._path(key)
        if path is None:
            return None
        try:
            with open(path, "rb", buffering=0) as file:  # noqa: PTH123
                checksum, data = file.read(4), file.readall()
        except OSError:
            return None
        # The time of last use decides what is removed first.
        with suppress(OSError):
            os.utime(path)
        return data if checksum == _checksum(path, data) else None

    def put(self, key: str | None, data: bytes) -> None:
        path = self._path(key)
        # A run that makes more than the cache holds would only push out its own first entries.
        if path is None or self._added + len(data) > self._most_bytes:
            return
        draft = Path(f"{path}.{os.getpid()}.{threading.get_ident()}")
        try:
            if not self._added:
                draft.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                file.writelines([_checksum(path, data), data])
            draft.replace(path)
            self._added += len(data)
            self._make_room(draft.parent, len(data))
        except OSError:
            with suppress(OSError):
                draft.unlink()

    def _path(self, key: str | None) -> str | None:
        if key is None or self._folder is None:
            return None
        # A key may hold a file's name, which need not be valid text.
        name = hashlib.sha256(f"{self._version} {key}".encode(errors="backslashreplace")).hexdigest()
        return f"{self._folder}{os.sep}{name[:_NAME_LENGTH]}"

    def _make_room(self, folder: Path, added: int) -> None:
        slack = self._most_bytes * _SHARE_BETWEEN_TRIMS
        with (folder / _TALLY).open("ab", buffering=0) as tally:
            tally.write(bytes(added // _BLOCK + 1))
            if tally.tell() * _BLOCK <= slack:
                return
            tally.truncate(0)
        _trim(folder, self._most_bytes - slack)


def cache_home() -> Path | None:
    """The cache's folder, or None for a user who has no home to keep it in."""
    chosen = os.environ.get("CARDFORGE_CACHE")
    if chosen:
        return Path(chosen)
    from platformdirs import user_cache_path

    try:
        usual = user_cache_path("cardforge", appauthor=False, opinion=False)
    except (OSError, RuntimeError, KeyError, ValueError):
        return None
    # A relative path would lie in the current folder, which may be a stranger's game.
    return usual if usual.is_absolute() else None


def _trim(folder: Path, most_bytes: float) -> None:
    """Removes the entries that were used longest ago, down to the limit."""
    total = 0
    for path, status in sorted(_entries(folder), key=lambda entry: entry[1].st_mtime_ns, reverse=True):
        total += status.st_size
        if total > most_bytes:
            with suppress(OSError):
                Path(path).unlink()


def _entries(folder: Path) -> list[tuple[str, os.stat_result]]:
    """The files that are the cache's own. Another run may be removing them meanwhile."""
    entries = []
    for entry in list(os.scandir(folder)):
        if _OWN_FILE.fullmatch(entry.name):
            with suppress(OSError):
                entries.append((entry.path, entry.stat()))
    return entries


def _checksum(path: str, data: bytes) -> bytes:
    return crc32(data, crc32(path[-_NAME_LENGTH:].encode())).to_bytes(4)
