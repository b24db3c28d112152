"""Font files in a folder, in installed packages and on the system."""

from __future__ import annotations

import io
import json
import os
import struct
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import fontpkg_alfa_slab_one
import fontpkg_bitter
import fontpkg_fira_sans
import fontpkg_russo_one
import uharfbuzz as hb
import yaml

from cardforge.layout.text.font import Font
from cardforge.layout.text.font_styles import FontStyle, style_of
from cardforge.layout.text.font_styles import family_key as family_key
from cardforge.model.folder import DATA, read_bytes

SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
# The families that cardforge is installed with.
_OWN_PACKAGES = (fontpkg_alfa_slab_one, fontpkg_bitter, fontpkg_fira_sans, fontpkg_russo_one)
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_BITMAP_TABLES = {"CBDT", "sbix"}
_SYSTEM_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts", "/Library/Fonts")
_HOME_FOLDERS = (".fonts", ".local/share/fonts", "Library/Fonts")
_WINDOWS_FOLDERS = {"WINDIR": "Fonts", "LOCALAPPDATA": "Microsoft/Windows/Fonts"}


class ScriptFonts(NamedTuple):
    """The families that suit a script, best first, and the package that installs the first."""

    package: str
    fonts: list[str]


class Catalogue(NamedTuple):
    """What fonts/catalogue.yaml says."""

    default: str
    fallbacks: list[str]
    scripts: dict[str, ScriptFonts]

    def package_with(self, family: str) -> str | None:
        packages = {family_key(script.fonts[0]): script.package for script in self.scripts.values()}
        return packages.get(family_key(family))


@cache
def catalogue() -> Catalogue:
    text = (DATA / "fonts" / "catalogue.yaml").read_text(encoding="utf-8")
    listed = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    scripts = {code: ScriptFonts(**fonts) for code, fonts in listed["scripts"].items()}
    return Catalogue(listed["default"], listed["fallbacks"], scripts)


def read_styles(path: Path, may_change: bool = False) -> list[FontStyle]:
    """The faces in a file: none if it is damaged or has no outlines. One that will not change is only mapped."""
    try:
        if path.suffix.lower().startswith(".woff"):
            blob = hb.Blob(_unpacked(path))
        else:
            blob = hb.Blob(_whole(read_bytes(path))) if may_change else hb.Blob.from_file_path(path)
    except Exception:  # fontTools and Brotli raise many kinds for a damaged file.
        return []
    faces = (hb.Face(blob, index) for index in range(hb.Face(blob).count))
    return [style_of(path, face) for face in faces if _has_outlines(face)]


@lru_cache(maxsize=256)
def font_at(path: str, index: int, family: str, settings: tuple[tuple[str, float], ...], digest: str) -> Font:
    """A font that was pickled. Raises LookupError if its file is no longer the same."""
    for style in read_styles(Path(path), may_change=True):
        if style.face.index == index:
            font = Font(style.path, style.face, family, dict(settings))
            if font.digest == digest:
                return font
    raise LookupError(f"the font in {path} has changed")


def _whole(data: bytes) -> bytes:
    """The data, unless it is cut off: HarfBuzz would read that without complaint, and draw nothing."""
    directory = int.from_bytes(data[12:16]) if data.startswith(b"ttcf") else 0
    (table_count,) = struct.unpack_from(">H", data, directory + 4)
    for table in range(table_count):
        offset, length = struct.unpack_from(">II", data, directory + 20 + 16 * table)
        if offset + length > len(data):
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


def font_paths(folders: Iterable[Path]) -> Iterator[Path]:
    for folder in folders:
        yield from sorted(path for path in folder.rglob("[!.]*") if path.suffix.lower() in SUFFIXES)


def by_family(styles: Iterable[FontStyle]) -> dict[str, list[FontStyle]]:
    families: dict[str, list[FontStyle]] = {}
    for style in styles:
        families.setdefault(family_key(style.family), []).append(style)
    return families


@cache
def packaged_names() -> dict[str, str]:
    """The families of the installed `fontpkg` packages, by their keys."""
    import fontpkg

    return {family_key(family.name): family.name for family in fontpkg.families().values()}


@cache
def packaged_family(name: str) -> list[FontStyle]:
    return [style for path in _packaged_files(family_key(name)) for style in read_styles(path)]


def _packaged_files(key: str) -> list[Path]:
    # Most games use only these, and are spared the search through every installed package.
    for package in _OWN_PACKAGES:
        if key == family_key(package.FAMILY):
            listed = json.loads((package.ROOT / "metadata.json").read_bytes())
            return [package.ROOT / file["path"] for file in listed["files"]]
    if key not in packaged_names():
        return []
    import fontpkg

    return [Path(file.path) for file in fontpkg.family(packaged_names()[key]).files]


@cache
def pack_families() -> dict[str, list[FontStyle]]:
    """The families in installed JustMyType packs, which have scripts that `fontpkg` lacks. Their code is not run."""
    from importlib import metadata

    packs = [entry.dist for entry in metadata.entry_points(group="justmytype.packs") if entry.dist]
    files = sorted(Path(str(file.locate())) for pack in packs for file in pack.files or ())
    return by_family(style for path in files if path.suffix.lower() in SUFFIXES for style in read_styles(path))


def system_font_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - unlike Path.home, it does not raise without a home
    folders = [*map(Path, _SYSTEM_FOLDERS), *(home / folder for folder in _HOME_FOLDERS)]
    folders += [Path(os.environ[name], below) for name, below in _WINDOWS_FOLDERS.items() if name in os.environ]
    # With no home, those below it would lie in the current folder.
    return [folder for folder in folders if folder.is_absolute()]


@cache
def system_families() -> dict[str, list[FontStyle]]:
    styles = (style for path in font_paths(system_font_folders()) for style in read_styles(path))
    # macOS has hidden fonts, one of which draws a placeholder for every character.
    return by_family(style for style in styles if not style.family.startswith((".", "LastResort")))
