"""Finds, by its file's name, art that a sheet names by its path in another program or on another machine."""

from __future__ import annotations

import os
from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from cardforge.load.cards.card_list import CardList
from cardforge.load.formats import limits
from cardforge.model import codes
from cardforge.model.file_log import folded_name
from cardforge.model.finding import Finding, Problem, counted
from cardforge.model.folder import ART_SUFFIXES, PICTURE_FIELDS, Folder, readable_name
from cardforge.model.values import Items, Record, Text, Value

# Finished cards are often called what their art is, so folders of output are passed over.
_LEDGER = ".cardforge.json"
_NOT_SEARCHED = ("build", "node_modules", "__pycache__")


def with_found_art(cards: CardList, folder: Folder, findings: list[Finding]) -> CardList:
    """The list with the path of a file in the folder in place of each picture's name that leads nowhere as typed."""
    search = _ArtSearch(folder, folder.home_of(cards.rows.place))
    names = dict.fromkeys(name for row in cards.rows for name in _pictures_of(row))
    paths = {name: search.path_for(name) for name in names}
    found = {name: path for name, path in paths.items() if path}
    if not found:
        return cards
    name, path = next(iter(found.items()))
    message = f"{counted(len(found), 'picture')} found by file name alone, such as '{path}' for '{name[:80]}'"
    findings.append(codes.HOW_READ.at(name.place, message, "for another file, give its path from this folder"))
    rows = [_with_paths(row, found) for row in cards.rows]
    return replace(cards, rows=Items(rows, cards.rows.place))


def _pictures_of(row: Value) -> list[Text]:
    if not isinstance(row, Record):
        return []
    values = [row[key] for key in PICTURE_FIELDS if key in row]
    return [value for value in values if isinstance(value, Text) and value]


def _with_paths(row: Value, paths: dict[Text, str]) -> Value:
    if not isinstance(row, Record):
        return row
    entries = row.entries()
    for position, (key, value) in enumerate(entries):
        if key in PICTURE_FIELDS and isinstance(value, Text) and value in paths:
            entries[position] = key, Text(paths[value], value.place)
    return Record(entries, row.place)


class _ArtSearch:
    """The pictures in and below one folder. They are listed only once a name has led nowhere."""

    def __init__(self, folder: Folder, home: Path) -> None:
        self._folder = folder
        self._home = home

    def path_for(self, name: Text) -> str | None:
        """The path of the one file that `name` seems to mean. None if there is no such file, or no need of one."""
        is_plain = not name.startswith(("/", "\\", ".")) and ":" not in name
        if name in self._folder.embedded or (is_plain and os.path.isfile(f"{self._home}/{name}")):  # noqa: PTH113
            return None
        path = self._best_match(_steps_of(name))
        return path if path and self._is_missing(name) else None

    def _is_missing(self, name: Text) -> bool:
        if "://" in name:
            return True
        try:
            self._folder.find(name, self._home, missing=codes.MISSING_PICTURE)
        except Problem as problem:
            return problem.code is codes.MISSING_PICTURE
        return False

    def _best_match(self, steps: list[str]) -> str | None:
        """The file of that name whose folders end most as the name's do. Between equals, nothing is guessed."""
        *folders, file_name = steps
        paths = self._paths_by_name.get(file_name, [])
        if not paths:
            return None
        shared = {path: _shared_ending(folders, folded_name(path).split("/")[:-1]) for path in paths}
        most = max(shared.values())
        best = [path for path in paths if shared[path] == most]
        # If `red/1.png` is missing from the folder `red`, then `blue/1.png` is another card's.
        is_anothers = most == 0 and bool(folders) and folders[-1] in self._folder_names
        if is_anothers or len({path.rpartition("/")[0] for path in best}) > 1:
            return None
        return min(best, key=lambda path: ART_SUFFIXES.index(Path(path).suffix.lower()))

    @cached_property
    def _paths(self) -> list[str]:
        pictures = (path for path in _files_below(self._home) if Path(path).suffix.lower() in ART_SUFFIXES)
        # A path that is not UTF-8 could not be written into a card's field.
        return [path for path in pictures if readable_name(path) == path]

    @cached_property
    def _paths_by_name(self) -> dict[str, list[str]]:
        """Each picture under its name, with and without the suffix."""
        paths = defaultdict(list)
        for path in self._paths:
            name = folded_name(path.rpartition("/")[2])
            paths[name].append(path)
            paths[name.rpartition(".")[0]].append(path)
        return paths

    @cached_property
    def _folder_names(self) -> set[str]:
        return {folded_name(path.split("/")[-2]) for path in self._paths if "/" in path}


def _steps_of(name: str) -> list[str]:
    path = name.strip()
    if "://" in path:
        path = unquote(path.partition("://")[2].partition("?")[0].partition("#")[0])
    return folded_name(path).replace("\\", "/").split("/")


def _shared_ending(one: list[str], other: list[str]) -> int:
    count = 0
    while count < min(len(one), len(other)) and one[-1 - count] == other[-1 - count]:
        count += 1
    return count


def _files_below(top: Path) -> Iterator[str]:
    """Paths from `top`, nearest first, as many as the limit allows. Links are not followed: they may lead outside."""
    waiting = deque([""])
    room = limits.FILES_SEARCHED
    while waiting and room > 0:
        prefix = waiting.popleft()
        entries = _entries_of(top / prefix)
        if prefix and any(entry.name == _LEDGER for entry in entries):
            continue
        for entry in entries[:room]:
            if entry.name.startswith(".") or entry.name in _NOT_SEARCHED:
                continue
            if entry.is_dir(follow_symlinks=False):
                waiting.append(f"{prefix}{entry.name}/")
            elif entry.is_file(follow_symlinks=False):
                yield prefix + entry.name
        room -= len(entries)


def _entries_of(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted(entries, key=lambda entry: entry.name)
    except OSError:
        return []
