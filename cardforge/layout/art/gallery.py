"""Finds a game's pictures and symbols, reading each file once."""

from __future__ import annotations

import os
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from cardforge.layout.art.emoji import emoji_image
from cardforge.layout.art.image import SUFFIXES, Image, read_image
from cardforge.layout.text.font_files import font_paths
from cardforge.model import codes
from cardforge.model.finding import Problem, suggest
from cardforge.model.folder import BUNDLED_TEMPLATES, Folder
from cardforge.model.values import field_key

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


class Gallery:
    """The pictures and symbols of one game."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._images: dict[Path, Image] = {}
        self._pictures: dict[tuple[str, tuple[Path, ...]], Image] = {}
        self._symbols: dict[str, Image] = {}

    def picture(self, name: str, *bases: Path) -> Image:
        """A file in the first of `bases` that has it, an emoji, or a `{symbol}`."""
        if (name, bases) not in self._pictures:
            if _is_in_braces(name):
                image = self.symbol(name)
            else:
                image = self._character(name) or self._read(self._find(name, bases))
            self._pictures[name, bases] = image
        return self._pictures[name, bases]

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
        if path not in self._images:
            is_embedded = bool(self._folder.embedded) and not os.path.isfile(path)  # noqa: PTH113 - it never raises
            image = read_image(path, data=self._folder.read(path) if is_embedded else None)
            self._images[path] = replace(image, fonts=self._font_files) if image.has_text else image
        return self._images[path]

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
