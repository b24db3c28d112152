"""Font files in a folder, in `fontpkg` packages and on the system."""

from __future__ import annotations

import io
import os
import re
import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import fontpkg
import uharfbuzz as hb
import yaml

from cardforge.layout.text.font import Font
from cardforge.model.folder import DATA, read_bytes

SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_BITMAP_TABLES = {"CBDT", "sbix"}
_TYPOGRAPHIC_FAMILY, _FAMILY = 16, 1


class Catalogue(NamedTuple):
    default: str
    fallbacks: list[str]


@cache
def catalogue() -> Catalogue:
    return Catalogue(**yaml.safe_load((DATA / "fonts" / "catalogue.yaml").read_text(encoding="utf-8")))


@dataclass(frozen=True, eq=False)
class FontStyle:
    """One face of a font file. A variable one covers a range of weights."""

    path: Path
    family: str
    weights: tuple[float, float]
    slants: tuple[bool, ...]
    stretch: float
    face: Any = field(repr=False)
    _fonts: dict[tuple[float, bool], Font] = field(default_factory=dict, repr=False)

    def nearest_weight(self, weight: float) -> float:
        return min(max(weight, self.weights[0]), self.weights[1])

    def font(self, weight: float, italic: bool) -> Font:
        weight, italic = self.nearest_weight(weight), italic and len(self.slants) > 1
        if (weight, italic) not in self._fonts:
            axes = {axis.tag: axis for axis in self.face.axis_infos}
            variations = {"wght": weight} if "wght" in axes else {}
            if italic:
                variations |= {"ital": 1} if "ital" in axes else {"slnt": max(-12, axes["slnt"].min_value)}
            self._fonts[weight, italic] = Font(self.face, self.family, variations)
        return self._fonts[weight, italic]


def family_key(name: str) -> str:
    return re.sub(r"[\s_-]+", "", name.casefold())


def read_styles(path: Path, may_change: bool = False) -> list[FontStyle]:
    """Empty for a file that is damaged, or has no outlines to embed. One that will not change is mapped, not read."""
    try:
        if path.suffix.lower().startswith(".woff"):
            blob = hb.Blob(_unpacked(path))
        else:
            blob = hb.Blob(_whole(read_bytes(path))) if may_change else hb.Blob.from_file_path(path)
    except Exception:  # fontTools and Brotli raise many kinds for a damaged file.
        return []
    faces = (hb.Face(blob, index) for index in range(hb.Face(blob).count))
    return [_style(path, face) for face in faces if _has_outlines(face)]


def _whole(data: bytes) -> bytes:
    """HarfBuzz reads a cut-off font without complaint, and draws nothing for the glyphs that are gone."""
    start = int.from_bytes(data[12:16]) if data.startswith(b"ttcf") else 0
    (count,) = struct.unpack_from(">H", data, start + 4)
    for table in range(count):
        if sum(struct.unpack_from(">II", data, start + 20 + 16 * table)) > len(data):
            raise ValueError("the font is cut off")
    return data


def _unpacked(path: Path) -> bytes:
    from fontTools.ttLib import TTFont

    font, unpacked = TTFont(io.BytesIO(read_bytes(path))), io.BytesIO()
    font.flavor = None
    font.save(unpacked)
    return unpacked.getvalue()


def _has_outlines(face: Any) -> bool:
    tables = set(face.table_tags)
    return bool(tables & _OUTLINE_TABLES and not tables & _BITMAP_TABLES and face.glyph_count)


def _style(path: Path, face: Any) -> FontStyle:
    font, axes = hb.Font(face), {axis.tag: axis for axis in face.axis_infos}
    weight = font.get_style_value(hb.StyleTag.WEIGHT)
    weights = (axes["wght"].min_value, axes["wght"].max_value) if "wght" in axes else (weight, weight)
    is_italic = bool(font.get_style_value(hb.StyleTag.ITALIC) or font.get_style_value(hb.StyleTag.SLANT_ANGLE))
    slants = (False, True) if not is_italic and axes.keys() & {"ital", "slnt"} else (is_italic,)
    family = face.get_name(_TYPOGRAPHIC_FAMILY) or face.get_name(_FAMILY) or path.stem
    return FontStyle(path, family, weights, slants, font.get_style_value(hb.StyleTag.WIDTH), face)


def font_paths(folders: Iterable[Path]) -> Iterator[Path]:
    for folder in folders:
        yield from sorted(path for path in folder.rglob("[!.]*") if path.suffix.lower() in SUFFIXES)


@cache
def packaged_names() -> dict[str, str]:
    return {family_key(family.name): family.name for family in fontpkg.families().values()}


@cache
def packaged_family(name: str) -> list[FontStyle]:
    if family_key(name) not in packaged_names():
        return []
    files = fontpkg.family(packaged_names()[family_key(name)]).files
    return [style for file in files for style in read_styles(Path(file.path))]


def by_family(styles: Iterable[FontStyle]) -> dict[str, list[FontStyle]]:
    families: dict[str, list[FontStyle]] = {}
    for style in styles:
        families.setdefault(family_key(style.family), []).append(style)
    return families


@cache
def system_families() -> dict[str, list[FontStyle]]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - unlike Path.home, it does not raise without a home
    folders = [Path(top) for top in ("/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts")]
    folders += [Path("/Library/Fonts"), home / ".fonts", home / ".local/share/fonts", home / "Library/Fonts"]
    for variable, below in (("WINDIR", "Fonts"), ("LOCALAPPDATA", "Microsoft/Windows/Fonts")):
        folders += [Path(os.environ[variable], below)] if variable in os.environ else []
    styles = (style for path in font_paths(folders) for style in read_styles(path))
    # macOS has hidden fonts, one of which draws a placeholder for every character.
    return by_family(style for style in styles if not style.family.startswith((".", "LastResort")))
