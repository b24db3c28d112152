"""Chooses among the fonts that one game can use."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cardforge.layout.text import font_files
from cardforge.layout.text.font import Font
from cardforge.layout.text.font_files import FontStyle, family_key
from cardforge.model import codes
from cardforge.model.finding import Problem, suggest
from cardforge.model.folder import Folder
from cardforge.model.values import slug

_BOLD_FROM = 600


class Choice(NamedTuple):
    font: Font
    # The style that was asked for and that the family does not have.
    lacking: str = ""


class FontBook:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._choices: dict[tuple[str, int, bool], Choice] = {}
        self._rescues: dict[tuple[str, int, bool], Font | None] = {}
        self._files: dict[Path, list[FontStyle]] = {}

    def choose(self, name: str, weight: int, italic: bool) -> Choice:
        """The nearest style of a family: the game's own, else a package's, else the system's."""
        if (name, weight, italic) not in self._choices:
            self._choices[name, weight, italic] = _nearest(self._family(name), weight, italic)
        return self._choices[name, weight, italic]

    def rescue(self, text: str, weight: int, italic: bool) -> Font | None:
        """Any font that has `text`, for when those that the designer named do not."""
        if (text, weight, italic) not in self._rescues:
            fonts = (_nearest(family, weight, italic).font for family in self._all_families() if family)
            self._rescues[text, weight, italic] = next((font for font in fonts if font.has(text)), None)
        return self._rescues[text, weight, italic]

    def _all_families(self) -> Iterator[list[FontStyle]]:
        yield from self._own_families.values()
        yield font_files.packaged_family(font_files.catalogue().default)
        yield from map(self._installed, font_files.catalogue().fallbacks)
        yield from font_files.system_families().values()

    def _family(self, name: str) -> list[FontStyle]:
        if name.lower().endswith(font_files.SUFFIXES):
            bases = (base for home in self._folder.all_homes[::-1] for base in (home, home / "fonts"))
            path = self._folder.find(name, *bases, missing=codes.UNKNOWN_FONT)
            if not self._read(path):
                hint = "use a TTF, OTF, WOFF or WOFF2 file with outlines"
                raise Problem(codes.UNKNOWN_FONT, f"'{name}' is damaged or is not a font", hint)
            return self._read(path)
        if family := self._own_families.get(family_key(name)) or self._installed(name):
            return family
        own = [styles[0].family for styles in self._own_families.values()]
        system = [styles[0].family for styles in font_files.system_families().values()]
        otherwise = f"put its files in the game's fonts folder, or try: pip install fontpkg-{slug(name)}"
        if damaged := [path.name for path, styles in self._files.items() if not styles]:
            otherwise = f"fonts/{damaged[0]} is damaged or is not a font; replace it"
        elif own:
            otherwise += f"; the folder has {', '.join(own)}"
        hint = suggest(name, [*own, *font_files.packaged_names().values(), *system], otherwise, cutoff=0.8)
        raise Problem(codes.UNKNOWN_FONT, f"there is no font '{name}'", hint)

    def _installed(self, name: str) -> list[FontStyle]:
        return font_files.packaged_family(name) or font_files.system_families().get(family_key(name), [])

    def _read(self, path: Path) -> list[FontStyle]:
        if path not in self._files:
            self._files[path] = font_files.read_styles(path, may_change=True)
        return self._files[path]

    @cached_property
    def _own_families(self) -> dict[str, list[FontStyle]]:
        paths = font_files.font_paths(home / "fonts" for home in self._folder.all_homes[::-1])
        admitted = (self._folder.admit(path, f"fonts/{path.name}") for path in paths)
        return font_files.by_family(style for path in admitted for style in self._read(path))


def _nearest(family: list[FontStyle], weight: int, italic: bool) -> Choice:
    def distance(style: FontStyle) -> tuple[float, bool, float]:
        return abs(style.stretch - 100), italic not in style.slants, abs(style.nearest_weight(weight) - weight)

    style = min(family, key=distance)
    lacks_bold = weight >= _BOLD_FROM > style.nearest_weight(weight)
    lacking = ["bold"] * lacks_bold + ["italic"] * (italic and True not in style.slants)
    return Choice(style.font(weight, italic), " ".join(lacking))
