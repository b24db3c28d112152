"""Lists the pictures in a folder and its subfolders, and says what else is there."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from pathlib import Path

from cardforge.load.cards.pictures.names import natural_order
from cardforge.load.formats.pictures import SUFFIXES
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, counted, first_few
from cardforge.model.folder import GAME_FILES, Folder, readable_name
from cardforge.model.values import Place

COUNTS = "counts.csv"
MOST_ENTRIES, MOST_DEPTH = 20_000, 5
_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx", "$recycle.bin", "@eadir", "icon\r", "credits.txt")
_OTHER_PICTURES = (".pdf", ".heic", ".heif", ".jxl", ".tga", ".eps", ".svgz")
_CARD_LISTS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
# `build` writes an overview beside these. Its folder must not become a deck on the next run.
_BUILT_PICTURE, _BUILT_SUFFIXES = "overview.png", (".pdf", ".pcio", ".vtt")


@dataclass
class Directory:
    """A folder's pictures and subfolders, in natural order."""

    path: Path
    pictures: list[Path] = field(default_factory=list)
    subfolders: list[Directory] = field(default_factory=list)
    has_counts: bool = False

    @property
    def all_pictures(self) -> list[Path]:
        return [*self.pictures, *(path for subfolder in self.subfolders for path in subfolder.all_pictures)]


def holds_pictures(path: Path) -> bool:
    """Whether there is a picture in the folder or near below it."""
    level, seen = [path], 0
    for _ in range(MOST_DEPTH + 1):
        below = []
        for directory in level:
            entries = _entries(directory, is_top=directory == path)
            if any(map(_is_picture, entries)):
                return True
            seen += len(entries)
            if seen > MOST_ENTRIES:
                return False
            below += [Path(entry) for entry in entries if entry.is_dir(follow_symlinks=False)]
        level = below
    return False


def list_pictures(path: Path, folder: Folder, findings: list[Finding]) -> Directory:
    """Raises a Problem if the folder has too much in it to be a game."""
    lister = _Lister(folder, findings)
    directory = lister.directory(path, 0)
    lister.report_strays(directory)
    return directory


def place_of(path: Path, folder: Folder) -> Place:
    """A file or folder as findings name it."""
    shown = folder.path.name if path == folder.path else folder.display(path)
    return Place(readable_name(shown))


class _Lister:
    """Walks a tree of folders, and keeps the files that are no pictures to tell of at the end."""

    def __init__(self, folder: Folder, findings: list[Finding]) -> None:
        self._folder, self._findings = folder, findings
        self._strays: list[Path] = []
        self._seen = 0

    def directory(self, path: Path, depth: int) -> Directory:
        directory = Directory(path)
        entries = _entries(path, is_top=depth == 0)
        self._seen += len(entries)
        if self._seen > MOST_ENTRIES:
            message = f"the folder holds more than {MOST_ENTRIES:,} files"
            raise Problem(codes.PAST_LIMIT, message, "name the folder that has the card pictures")
        for entry in entries:
            inner = Path(entry)
            if not _has_usable_name(entry):
                self._leave_out(inner, "its name has a backslash, or is not UTF-8", "rename it")
            elif entry.is_dir(follow_symlinks=False):
                self._add_subfolder(directory, inner, depth + 1)
            elif _is_picture(entry):
                self._add_picture(directory, inner)
            elif entry.name == COUNTS:
                directory.has_counts = True
            elif os.path.isdir(entry):  # noqa: PTH112 - it never raises
                self._leave_out(inner, "it is a link to a folder", "copy the folder here")
            elif entry.name not in GAME_FILES:
                self._strays.append(inner)
        return directory

    def _add_subfolder(self, directory: Directory, path: Path, depth: int) -> None:
        if depth > MOST_DEPTH:
            self._leave_out(path, f"it lies more than {MOST_DEPTH} folders deep", "move it up")
            return
        subfolder = self.directory(path, depth)
        if subfolder.pictures or subfolder.subfolders:
            directory.subfolders.append(subfolder)

    def _add_picture(self, directory: Directory, path: Path) -> None:
        try:
            self._folder.admit(path, path.name)
        except Problem as problem:
            self._leave_out(path, "it is a link to a file outside the folder", problem.hint)
        else:
            directory.pictures.append(path)

    def _leave_out(self, path: Path, reason: str, hint: str) -> None:
        self._findings.append(codes.PICTURE_DOUBT.at(place_of(path, self._folder), f"this is left out: {reason}", hint))

    def report_strays(self, top: Directory) -> None:
        """A warning for those that may be cards, and one note for the rest."""
        stems = {path.stem for path in top.all_pictures}
        unread = [path for path in self._strays if path.suffix.lower() in _OTHER_PICTURES and path.stem not in stems]
        # One or two PDFs are the rules, or the same cards on sheets.
        if all(path.suffix.lower() == ".pdf" for path in unread) and len(unread) < len(stems):
            unread = []
        lists = [path for path in self._strays if path.suffix.lower() in _CARD_LISTS and path.parent == top.path]
        if unread:
            message = f"{counted(len(unread), 'file')} of a kind that is not read as a card: {_names(unread)}"
            hint = "save each card as a PNG, JPEG or SVG"
            self._findings.append(codes.PICTURE_DOUBT.at(place_of(unread[0], self._folder), message, hint))
        for path in lists[:1]:
            hint = "if it lists the cards and the pictures are only their art, name this file rather than the folder"
            self._leave_out(path, "each picture in the folder is read as a whole card", hint)
        told = {*unread, *lists[:1]}
        others = [path for path in self._strays if path not in told]
        if others:
            message = f"{counted(len(others), 'other file')} left out: {_names(others)}"
            hint = "only pictures become cards"
            self._findings.append(codes.HOW_READ.at(place_of(top.path, self._folder), message, hint))


def _entries(path: Path, is_top: bool) -> list[os.DirEntry[str]]:
    """What a folder holds, bar hidden files and cardforge's own output. Nothing, if it is another game."""
    try:
        with os.scandir(path) as listing:
            entries = [entry for entry in listing if entry.name[0] != "." and entry.name.lower() not in _SYSTEM_FILES]
    except OSError:
        return []
    names = {entry.name for entry in entries}
    if not is_top and (path.name == "out" or names.intersection(GAME_FILES)):
        return []
    if _BUILT_PICTURE in names and any(name.endswith(_BUILT_SUFFIXES) for name in names):
        built = (_BUILT_PICTURE, *_BUILT_SUFFIXES)
        entries = [entry for entry in entries if is_top and not entry.name.endswith(built)]
    return sorted(entries, key=lambda entry: natural_order(entry.name))


def _is_picture(entry: os.DirEntry[str]) -> bool:
    return entry.name.lower().endswith(SUFFIXES) and os.path.isfile(entry)  # noqa: PTH113 - it never raises


def _has_usable_name(entry: os.DirEntry[str]) -> bool:
    """A game's paths are text, in which a backslash parts folders."""
    return "\\" not in entry.name and readable_name(entry.name) == entry.name


def _names(paths: list[Path]) -> str:
    return first_few([path.name for path in paths], 4)
