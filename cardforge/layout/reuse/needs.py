"""The files that a face asked for by name. It can be reused for as long as each request gets the same answer."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from cardforge.layout.text.shaper import Shaper
from cardforge.model.finding import Problem


class PictureNeed(NamedTuple):
    """A picture's name, and the folders in which it is looked for."""

    name: str
    bases: tuple[Path, ...]

    def answer(self, shaper: Shaper) -> str:
        try:
            image = shaper.gallery.picture(self.name, *self.bases)
        except Problem as problem:
            return _refusal(problem)
        # A large picture is read again from its path, so one that has moved needs a new face.
        path = image.source if isinstance(image.source, str) else ""
        return f"{image.digest} {image.name} {path}"


class FontNeed(NamedTuple):
    """A font that is named by its file, which may lie anywhere in the game's folder."""

    name: str

    def answer(self, shaper: Shaper) -> str:
        try:
            return shaper.fonts.choose(self.name, 400, False).font.digest
        except Problem as problem:
            return _refusal(problem)


Need = PictureNeed | FontNeed


def _refusal(problem: Problem) -> str:
    return f"{problem.code.id} {problem.message} {problem.hint}"
