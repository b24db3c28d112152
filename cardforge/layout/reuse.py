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
    """The faces of one layout. It holds only those that gave no findings, as a finding's place may have moved."""

    def __init__(self, game: Game, gallery: Gallery, earlier: FaceMemory | None = None) -> None:
        """`earlier` is from the same game's last loading. Its faces serve again unless fonts or symbols changed."""
        self._gallery = gallery
        self._surroundings = _surroundings(game)
        self._entries: dict[Hashable, _Entry] = {}
        self._earlier: dict[Hashable, _Entry] = {}
        if earlier and earlier._surroundings == self._surroundings:
            self._earlier = earlier._entries

    def recall(self, key: Hashable) -> Face | None:
        if key not in self._entries:
            entry = self._earlier.get(key)
            if entry is None or not self._is_current(entry):
                return None
            self._entries[key] = entry
        return self._entries[key].face

    def keep(self, key: Hashable, face: Face, pictures: list[Found]) -> None:
        self._entries[key] = _Entry(face, pictures)

    def _is_current(self, entry: _Entry) -> bool:
        for name, bases, image in entry.pictures:
            try:
                now = self._gallery.picture(name, *bases)
            except Problem:
                return False
            # A large picture is read again from its path, so one that has moved needs a new face.
            if now != image or now.source != image.source:
                return False
        return True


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
        game.folder.log.paths.add(path)
        stamps.append((path, status.st_mtime_ns, status.st_ctime_ns, status.st_size))
    lettering = tuple(map(str, game.fallback_fonts)), game.language, game.translation.key, game.keywords
    return tuple(homes), game.folder.root, lettering, tuple(stamps)
