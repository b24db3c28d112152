"""The files and folders that one reading of a game depended on, and whether they have changed since."""

from __future__ import annotations

import hashlib
import os
import re
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from cardforge.api.workbench import Workbench
from cardforge.model.game import Game
from cardforge.system.stamps import FileStamp, stamp_of

# A folder's names, each with the target of its link. None if there is no such folder.
FolderEntries = frozenset[tuple[str, str]] | None

# Lock files, backups and drafts, as spreadsheets, editors and browsers name them.
_SCRATCH = re.compile(r"^[.~#]|~$|\.(tmp|temp|swp|swx|bak|lock|part|crdownload)$|^thumbs\.db$", re.IGNORECASE)
# A game uses what is in these without naming it.
_SEARCHED = ("symbols", "fonts", "lang")
_MOST_FONT_FOLDERS = 200
# Files are dated by a coarser clock than time.time_ns.
_CLOCK_SLACK_NS = 20_000_000
# Stands for a file that was saved while it was being read. It differs from every real stamp.
_UNKNOWN = FileStamp(-1, -1, -1, -1)


@dataclass(frozen=True)
class Inputs:
    """The files and folders that a game depends on, as they were at the moment `taken`.

    No folder is entered unless the game uses it: a spreadsheet on its own may lie in a huge one.
    """

    files: dict[Path, FileStamp | None] = field(default_factory=dict)
    folders: dict[Path, FolderEntries] = field(default_factory=dict)
    taken: int = 0

    def now(self) -> Inputs:
        """The same paths as they are at present."""
        taken = time.time_ns()
        files = {path: stamp_of(path) for path in self.files}
        folders = {path: _list(path) for path in self.folders}
        return Inputs(files, folders, taken)

    def have_changed(self) -> bool:
        if any(stamp_of(path) != stamp for path, stamp in self.files.items()):
            return True
        return any(_list(path) != listing for path, listing in self.folders.items())

    def digest(self) -> str:
        """A text that differs after any save."""
        stamps = (stamp_of(path) if stamp == _UNKNOWN else stamp for path, stamp in self.files.items())
        of_existing_files = sorted(filter(None, stamps))
        return hashlib.sha256(repr(of_existing_files).encode()).hexdigest()

    def after_reading(self, game: Game) -> Inputs:
        """What a reading that began at this point used. A save during that reading still counts as a change."""
        homes = game.folder.all_homes
        files = {path: self._stamp_when_read(path) for path in Workbench.of(game).files_read}
        wanted = {*(path.parent for path in files), *homes, *_searched(homes)}
        existing = {_nearest_folder(path) for path in wanted}
        folders = {path: self._listing_when_read(path) for path in existing}
        return Inputs(files, folders, self.taken)

    def _stamp_when_read(self, path: Path) -> FileStamp | None:
        if path in self.files:
            return self.files[path]
        stamp = stamp_of(path)
        return _UNKNOWN if self._is_newer(stamp) else stamp

    def _listing_when_read(self, path: Path) -> FolderEntries:
        if path in self.folders:
            return self.folders[path]
        listing = _list(path)
        return None if self._is_newer(stamp_of(path)) else listing

    def _is_newer(self, stamp: FileStamp | None) -> bool:
        """Whether the file has been saved since these inputs were taken."""
        if stamp is None:
            return False
        return max(stamp.modified, stamp.changed) > self.taken - _CLOCK_SLACK_NS


def is_scratch(name: str) -> bool:
    return bool(_SCRATCH.search(name))


def _list(folder: Path) -> FolderEntries:
    """Each name, with where it leads if it is a link: the game's files are known by their real paths."""
    try:
        with os.scandir(folder) as entries:
            return frozenset(
                (entry.name, os.path.realpath(entry) if entry.is_symlink() else "")
                for entry in entries
                if not is_scratch(entry.name)
            )
    except OSError:
        return None


def _searched(homes: Iterable[Path]) -> list[Path]:
    found = []
    for home in homes:
        found += [home / name for name in _SEARCHED]
        font_folders = (Path(top) for top, _, _ in os.walk(home / "fonts"))
        found += islice(font_folders, _MOST_FONT_FOLDERS)
    return found


def _nearest_folder(path: Path) -> Path:
    """Where a missing folder would first appear."""
    return next((each for each in (path, *path.parents) if os.path.isdir(each)), path)  # noqa: PTH112 - any name
