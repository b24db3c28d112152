"""Finds a game's pictures and symbols, reading each file once."""

from __future__ import annotations

import os
import time
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cardforge.layout.art.emoji import emoji_image
from cardforge.layout.art.image import SUFFIXES, Image, digest_of, read_image
from cardforge.layout.text.font_files import font_paths
from cardforge.model import codes
from cardforge.model.finding import Problem, suggest
from cardforge.model.folder import BUNDLED_TEMPLATES, Folder
from cardforge.model.values import field_key
from cardforge.system.stamps import FileStamp, stamp_of

SYMBOL_FOR_CHARACTER = {
    "♥": "hearts",
    "♦": "diamonds",
    "♠": "spades",
    "♣": "clubs",
    "♡": "hearts",
    "♢": "diamonds",
    "♤": "spades",
    "♧": "clubs",
    "★": "star",
    "☆": "star-outline",
    "←": "arrow-left",
    "→": "arrow-right",
    "↑": "arrow-up",
    "↓": "arrow-down",
    "✓": "tick",
    "✔": "tick",
    "✗": "cross",
    "✘": "cross",
}
_SVG_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")


def is_emblem(name: str) -> bool:
    """Whether a picture's name is a `{symbol}` or an emoji rather than a file. Those have no background to crop."""
    name = name.strip()
    return _is_in_braces(name) or _symbol_for(name) is not None or emoji_image(name) is not None


def _is_in_braces(name: str) -> bool:
    return name.startswith("{") and name.endswith("}")


def _symbol_for(character: str) -> str | None:
    return SYMBOL_FOR_CHARACTER.get(character.rstrip("\ufe0e\ufe0f"))


class KnownPicture(NamedTuple):
    """A picture as it was read, and the stamp that its file had then."""

    image: Image
    stamp: FileStamp
    # If not, it had only just been written, so the stamp is no proof for a later run.
    is_settled: bool


class Gallery:
    """The pictures and symbols of one game."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        # By path: the files that need not be read while their stamps hold, and those that have had to be read.
        self.known: dict[str, KnownPicture] = {}
        self.newly_known: dict[str, KnownPicture] = {}
        self._images: dict[str, Image] = {}
        self._pictures: dict[tuple[str, tuple[Path, ...]], Image | Problem] = {}
        self._symbols: dict[str, Image] = {}

    @property
    def in_use(self) -> dict[str, KnownPicture]:
        """Those of the known files that have been asked for."""
        return {path: self.known[path] for path in self._images if path in self.known}

    def picture(self, name: str, *bases: Path) -> Image:
        """A file in the first of `bases` that has it, an emoji, or a `{symbol}`."""
        found = self._pictures.get((name, bases))
        if found is None:
            found = self._pictures[name, bases] = self._picture_or_problem(name, bases)
        if isinstance(found, Problem):
            raise found.with_traceback(None)
        return found

    def _picture_or_problem(self, name: str, bases: tuple[Path, ...]) -> Image | Problem:
        try:
            if _is_in_braces(name):
                return self.symbol(name)
            return self._character(name) or self._read(self._find(name, bases))
        except Problem as problem:
            # The first one's traceback would keep a damaged file's content in memory.
            return Problem(problem.code, problem.message, problem.hint, problem.place)

    def embedded_content(self, digest: str) -> bytes:
        """The picture with that digest in the game's workbooks; empty if they no longer have it."""
        return self._embedded_by_digest.get(digest, b"")

    def symbol(self, name: str) -> Image:
        """The game's own symbol, else a built-in one or an emoji. Braces round the name are optional."""
        if name not in self._symbols:
            self._symbols[name] = self._find_symbol(name.strip("{} "))
        return self._symbols[name]

    @property
    def stand_in(self) -> Image:
        """What is drawn in place of a picture that is missing."""
        return self._read(BUNDLED_TEMPLATES / "ornaments" / "stand-in.svg")

    def _find_symbol(self, name: str) -> Image:
        path = self._symbol_files.get(field_key(name))
        if path:
            return self._read(self._folder.admit(path, f"symbols/{path.name}"))
        image = self._character(name)
        if image:
            return image
        otherwise = f"add symbols/{name}.svg or .png to the game, or type \\{{{name}}} to print the braces"
        hint = suggest(name, (path.stem for path in self._symbol_files.values()), otherwise)
        raise Problem(codes.UNKNOWN_SYMBOL, f"there is no symbol '{name}'", hint)

    def _character(self, text: str) -> Image | None:
        name = _symbol_for(text)
        return self.symbol(name) if name else emoji_image(text)

    def _find(self, name: str, bases: tuple[Path, ...]) -> Path:
        if "://" in name:
            hint = "download it into the game's folder and give its path; nothing is fetched from the web"
            raise Problem(codes.MISSING_PICTURE, f"'{name[:80]}' is a web address", hint)
        return self._folder.find(name, *bases, missing=codes.MISSING_PICTURE)

    def _read(self, path: Path) -> Image:
        name = str(path)
        if name not in self._images:
            is_embedded = bool(self._folder.embedded) and not os.path.isfile(path)  # noqa: PTH113 - it never raises
            image = read_image(path, data=self._folder.read(path)) if is_embedded else self._from_disk(path)
            self._images[name] = replace(image, fonts=self._font_files) if image.has_text else image
        return self._images[name]

    def _from_disk(self, path: Path) -> Image:
        name, now = str(path), time.time_ns()
        stamp, known = stamp_of(name), self.known.get(name)
        if known and known.stamp == stamp:
            return known.image
        image = read_image(path)
        if stamp:
            self.known[name] = self.newly_known[name] = KnownPicture(image, stamp, stamp.was_settled_at(now))
        return image

    @cached_property
    def _embedded_by_digest(self) -> dict[str, bytes]:
        return {digest_of(content): content for content in self._folder.embedded.values()}

    @cached_property
    def _symbol_files(self) -> dict[str, Path]:
        """By name. A game's own replace the built-in ones, and an expansion's those of its base."""
        return {
            field_key(path.stem): path
            for folder in (BUNDLED_TEMPLATES, *self._folder.all_homes)
            for path in sorted(folder.glob("symbols/*"), key=_symbol_order)
            if path.suffix.lower() in SUFFIXES
        }

    @cached_property
    def _font_files(self) -> tuple[Path, ...]:
        """Those in the game's fonts/ that the SVG renderer reads."""
        paths = []
        for path in font_paths(home / "fonts" for home in self._folder.all_homes):
            if path.suffix.lower() in _SVG_FONT_SUFFIXES:
                with suppress(Problem):
                    paths.append(self._folder.admit(path, path.name))
        return tuple(paths)


def _symbol_order(path: Path) -> tuple[bool, Path]:
    """Of two files with one name the later is used, and a scan or an animation is never the one that was meant."""
    return path.suffix.lower() in (".svg", ".png", ".jpg", ".jpeg", ".webp"), path
