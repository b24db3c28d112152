"""Chooses among the fonts that one game can use."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cardforge.layout.text import font_files
from cardforge.layout.text.font import Font
from cardforge.layout.text.font_styles import BOLD_FROM, FontStyle, family_key, styles_called
from cardforge.model import codes
from cardforge.model.finding import Problem, suggest
from cardforge.model.folder import Folder
from cardforge.model.values import slug

_Family = list[FontStyle]
_NORMAL_STRETCH = 100


class FontChoice(NamedTuple):
    """The font of a family that is nearest to a style."""

    font: Font
    # The style that was asked for and that the family does not have.
    lacking: str = ""


class FontBook:
    """The game's own fonts, and those of packages and of the system."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._choices: dict[tuple[str, int, bool], FontChoice] = {}
        self._fallbacks: dict[tuple[str, int, bool, str, bool], FontChoice | None] = {}
        self._files: dict[Path, _Family] = {}

    def choose(self, name: str, weight: int, italic: bool) -> FontChoice:
        """The nearest style of a family: the game's own, else a package's, else the system's."""
        if (name, weight, italic) not in self._choices:
            self._choices[name, weight, italic] = _nearest(self._family(name), weight, italic)
        return self._choices[name, weight, italic]

    def default_font(self) -> Font:
        return _nearest(font_files.packaged_family(font_files.catalogue().default), 400, False).font

    def fallback(self, text: str, weight: int, italic: bool, script: str, prefers_script: bool) -> FontChoice | None:
        """Any font that has `text`, for when those that the designer named do not.

        With `prefers_script`, the catalogue's fonts for `script` come before its general ones and the system's.
        """
        key = (text, weight, italic, script, prefers_script)
        if key not in self._fallbacks:
            families = filter(None, self._all_families(script, prefers_script))
            choices = (_nearest(family, weight, italic) for family in families)
            self._fallbacks[key] = next((choice for choice in choices if choice.font.has(text)), None)
        return self._fallbacks[key]

    def _all_families(self, script: str, prefers_script: bool) -> Iterator[_Family]:
        """Every family, in the order in which to try them. It is lazy, as listing the system's fonts is slow."""
        catalogue = font_files.catalogue()
        for_script = catalogue.scripts[script].fonts if script in catalogue.scripts else []
        yield from self._own_families.values()
        yield font_files.packaged_family(catalogue.default)
        if prefers_script:
            yield from map(_installed_or_in_pack, for_script)
        yield from map(_installed, catalogue.fallbacks)
        yield from font_files.system_families().values()
        yield from map(_installed_or_in_pack, for_script)
        yield from font_files.pack_families().values()
        yield from map(font_files.packaged_family, sorted(font_files.packaged_names().values()))

    def _family(self, name: str) -> _Family:
        if name.lower().endswith(font_files.SUFFIXES):
            return self._family_in_file(name)
        family = self._own_families.get(family_key(name)) or _installed_or_in_pack(name) or self._part_of_family(name)
        if not family:
            raise Problem(codes.UNKNOWN_FONT, f"there is no font '{name}'", self._hint_for(name))
        return family

    def _family_in_file(self, name: str) -> _Family:
        bases = (base for home in self._folder.all_homes[::-1] for base in (home, home / "fonts"))
        styles = self._read(self._folder.find(name, *bases, missing=codes.UNKNOWN_FONT))
        if not styles:
            hint = "use a TTF, OTF, WOFF or WOFF2 file with outlines"
            raise Problem(codes.UNKNOWN_FONT, f"'{name}' is damaged or is not a font", hint)
        return styles

    def _part_of_family(self, name: str) -> _Family:
        """The styles behind a name such as Fira Sans Medium, which font menus list as a family of its own."""
        packages = [package for key, package in font_files.packaged_names().items() if family_key(name).startswith(key)]
        families = [
            *self._own_families.values(),
            *map(font_files.packaged_family, packages),
            *font_files.system_families().values(),
            *font_files.pack_families().values(),
        ]
        return next(filter(None, (styles_called(name, family) for family in families)), [])

    def _hint_for(self, unknown: str) -> str:
        own = [styles[0].family for styles in self._own_families.values()]
        system = [styles[0].family for styles in font_files.system_families().values()]
        damaged = [path.name for path, styles in self._files.items() if not styles]
        known_package = font_files.catalogue().package_with(unknown)
        package = known_package or f"fontpkg-{slug(_without_style(unknown))}"
        otherwise = f"put its files in the game's fonts folder, or try: pip install {package}"
        if damaged:
            otherwise = f"fonts/{damaged[0]} is damaged or is not a font; replace it"
        elif own:
            otherwise += f"; the folder has {', '.join(own)}"
        if known_package:
            return otherwise
        return suggest(unknown, [*own, *font_files.packaged_names().values(), *system], otherwise, cutoff=0.8)

    def _read(self, path: Path) -> _Family:
        if path not in self._files:
            self._files[path] = font_files.read_styles(path, may_change=True)
        return self._files[path]

    @cached_property
    def _own_families(self) -> dict[str, _Family]:
        paths = font_files.font_paths(home / "fonts" for home in self._folder.all_homes[::-1])
        admitted = (self._folder.admit(path, f"fonts/{path.name}") for path in paths)
        return font_files.by_family(style for path in admitted for style in self._read(path))


def _installed(name: str) -> _Family:
    return font_files.packaged_family(name) or font_files.system_families().get(family_key(name), [])


def _installed_or_in_pack(name: str) -> _Family:
    return _installed(name) or font_files.pack_families().get(family_key(name), [])


def _without_style(name: str) -> str:
    """Roboto for Roboto Medium: a package holds all the weights of a family."""
    family, _, last_word = name.rpartition(" ")
    weights = ("thin", "extralight", "light", "regular", "medium", "semibold", "bold", "extrabold", "black")
    return family if family and last_word.lower() in weights else name


def _nearest(family: _Family, weight: int, italic: bool) -> FontChoice:
    """The family's style that is most like the one asked for: in width first, then in slant, then in weight."""

    def distance(style: FontStyle) -> tuple[float, bool, float]:
        weight_off = abs(style.nearest_weight(weight) - weight)
        return abs(style.stretch - _NORMAL_STRETCH), italic not in style.slants, weight_off

    style = min(family, key=distance)
    lacking = []
    if weight >= BOLD_FROM > style.nearest_weight(weight):
        lacking.append("bold")
    if italic and True not in style.slants:
        lacking.append("italic")
    return FontChoice(style.font(weight, italic), " ".join(lacking))
