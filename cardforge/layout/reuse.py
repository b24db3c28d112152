"""Faces that need not be laid out again: a deck's backs, and in a preview every card that was not edited."""

from __future__ import annotations

from collections.abc import Hashable
from pathlib import Path
from typing import NamedTuple

from cardforge.layout.art.gallery import Gallery
from cardforge.layout.art.image import Image
from cardforge.layout.face import Face
from cardforge.model.finding import Problem
from cardforge.model.game import Game


class Found(NamedTuple):
    """A picture as a template asked for it, and what it was."""

    name: str
    bases: tuple[Path, ...]
    image: Image


class _Entry(NamedTuple):
    face: Face
    pictures: list[Found]


class FaceMemory:
    """Holds only faces that gave no findings, as a finding's place may have moved."""

    _latest: FaceMemory | None = None

    def __init__(self, game: Game, gallery: Gallery) -> None:
        self._gallery, self._surroundings = gallery, _surroundings(game)
        self._entries: dict[Hashable, _Entry] = {}
        latest, FaceMemory._latest = FaceMemory._latest, self
        self._earlier = latest._entries if latest and latest._surroundings == self._surroundings else {}

    def recall(self, key: Hashable) -> Face | None:
        if key not in self._entries and (entry := self._earlier.get(key)) and self._is_current(entry):
            self._entries[key] = entry
        return self._entries[key].face if key in self._entries else None

    def keep(self, key: Hashable, face: Face, pictures: list[Found]) -> None:
        self._entries[key] = _Entry(face, pictures)

    def _is_current(self, entry: _Entry) -> bool:
        try:
            return all(self._gallery.picture(name, *bases) == image for name, bases, image in entry.pictures)
        except Problem:
            return False


def _surroundings(game: Game) -> Hashable:
    """What every face may depend on beyond its template, its fields and its pictures."""
    homes = game.folder.all_homes
    paths = (path for home in homes for name in ("symbols", "fonts") for path in sorted((home / name).rglob("*")))
    stamps = []
    for path in paths:
        try:
            status = path.stat()
        except OSError:
            continue
        game.folder.used.add(path)
        stamps.append((path, status.st_mtime_ns, status.st_ctime_ns, status.st_size))
    return tuple(homes), game.folder.root, tuple(map(str, game.fallback_fonts)), tuple(stamps)
