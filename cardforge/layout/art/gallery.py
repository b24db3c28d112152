"""Finds a game's pictures and symbols, reading each file once."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path

from cardforge.layout.art.emoji import emoji_image
from cardforge.layout.art.image import SUFFIXES, Image, read_image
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


class Gallery:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._images: dict[Path, Image] = {}
        self._pictures: dict[tuple[str, tuple[Path, ...]], Image] = {}
        self._symbols: dict[str, Image] = {}

    def picture(self, name: str, *bases: Path) -> Image:
        """A file in the first of `bases` that has it, an emoji, or a `{symbol}`."""
        if (name, bases) not in self._pictures:
            if name.startswith("{") and name.endswith("}"):
                image = self.symbol(name)
            else:
                image = self._character(name) or self._read(self._find(name, bases))
            self._pictures[name, bases] = image
        return self._pictures[name, bases]

    def symbol(self, name: str) -> Image:
        """The game's own symbol, else a built-in one or an emoji. Braces round the name are optional."""
        if name not in self._symbols:
            bare = name.strip("{} ")
            if path := self._symbol_files.get(field_key(bare)):
                self._symbols[name] = self._read(self._folder.admit(path, f"symbols/{path.name}"))
            elif image := self._character(bare):
                self._symbols[name] = image
            else:
                otherwise = f"add symbols/{bare}.svg or .png to the game, or type \\{{{bare}}} to print the braces"
                hint = suggest(bare, (path.stem for path in self._symbol_files.values()), otherwise)
                raise Problem(codes.UNKNOWN_SYMBOL, f"there is no symbol '{bare}'", hint)
        return self._symbols[name]

    @property
    def stand_in(self) -> Image:
        return self._read(BUNDLED_TEMPLATES / "ornaments" / "stand-in.svg")

    def _character(self, text: str) -> Image | None:
        name = SYMBOL_FOR_CHARACTER.get(text.rstrip("\ufe0e\ufe0f"))
        return self.symbol(name) if name else emoji_image(text)

    def _find(self, name: str, bases: tuple[Path, ...]) -> Path:
        if "://" in name:
            hint = "download it into the game's folder and give its path; nothing is fetched from the web"
            raise Problem(codes.MISSING_PICTURE, f"'{name[:80]}' is a web address", hint)
        return self._folder.find(name, *bases, missing=codes.MISSING_PICTURE)

    def _read(self, path: Path) -> Image:
        if path not in self._images:
            self._images[path] = read_image(path)
        return self._images[path]

    @cached_property
    def _symbol_files(self) -> dict[str, Path]:
        return {
            field_key(path.stem): path
            for folder in (BUNDLED_TEMPLATES, *self._folder.all_homes)
            for path in sorted(folder.glob("symbols/*"))
            if path.suffix.lower() in SUFFIXES
        }
