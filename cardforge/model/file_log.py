"""The files that one stage of work, such as loading or layout, has asked for."""

from __future__ import annotations

import os
import time
import unicodedata
from bisect import bisect_left
from functools import cached_property
from pathlib import Path

# How many names on each side of a missing one, in sorted order, are tried for a "did you mean".
_NEIGHBOURS = 15


class FileLog:
    """The preview watches these files, `new` copies them, and no output may replace them."""

    def __init__(self) -> None:
        # Real paths, with those that were tried and not found.
        self.paths: set[Path] = set()
        # Names of pictures as they were typed, even on cards that are left out of the game.
        self.mentions: set[str] = set()
        # When the stage began, in nanoseconds.
        self.started = time.time_ns()
        self._listings: dict[Path, Listing] = {}
        self._real_folders: dict[str, str] = {}

    def real_path(self, path: str) -> str:
        """What `Path.resolve` gives. The way to each folder is followed once, however many files lie in it."""
        folder, _, name = path.rpartition("/")
        is_plain = os.name == "posix" and folder and name not in ("", ".", "..") and "\0" not in name
        if not is_plain or os.path.islink(path):  # noqa: PTH114 - a plain string is quicker
            return str(Path(path).resolve())
        if folder not in self._real_folders:
            self._real_folders[folder] = str(Path(folder).resolve()).rstrip("/")
        return f"{self._real_folders[folder]}/{name}"

    def listing(self, folder: Path) -> Listing:
        """What is in `folder`. It is read once, however many files are missing from it."""
        if folder not in self._listings:
            self._listings[folder] = Listing(folder)
        return self._listings[folder]


class Listing:
    """The names in one folder."""

    def __init__(self, folder: Path) -> None:
        with os.scandir(folder) as found:
            entries = sorted(found, key=lambda entry: entry.name)
        self._files = [entry.name for entry in entries if entry.is_file()]
        self._by_folded = {folded_name(entry.name): entry.name for entry in reversed(entries)}

    def in_any_case(self, name: str) -> str:
        """`name` as the disk spells it, or as it is if nothing matches."""
        return self._by_folded.get(folded_name(name), name)

    def files_like(self, name: str) -> list[str]:
        """A few files that start or end as `name` does. A typing slip leaves one of the two alone."""
        folded = folded_name(name)
        starts_alike = _around(folded, self._by_start)
        ends_alike = _around(folded[::-1], self._by_end)
        return sorted({*starts_alike, *ends_alike})

    @cached_property
    def _by_start(self) -> list[tuple[str, str]]:
        return sorted((folded_name(name), name) for name in self._files)

    @cached_property
    def _by_end(self) -> list[tuple[str, str]]:
        return sorted((folded_name(name)[::-1], name) for name in self._files)


def _around(key: str, names_by_key: list[tuple[str, str]]) -> list[str]:
    place = bisect_left(names_by_key, (key, ""))
    start = max(0, min(place - _NEIGHBOURS, len(names_by_key) - 2 * _NEIGHBOURS))
    return [name for _, name in names_by_key[start : start + 2 * _NEIGHBOURS]]


def folded_name(name: str) -> str:
    """The spelling under which Windows and macOS take two file names for the same."""
    return unicodedata.normalize("NFC", name).casefold()
