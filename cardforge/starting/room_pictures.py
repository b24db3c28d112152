"""Copies a room's pictures into the new game, under names made here."""

from __future__ import annotations

import codecs
import io
import warnings
from typing import NamedTuple

import PIL.Image

from cardforge.load.formats.archive import Archive
from cardforge.model.finding import counted
from cardforge.model.values import slug
from cardforge.starting.draft import NewFiles

# How the address of a picture starts if the room file holds it. Any other address is a link.
PACKAGED = "package://"
# The formats that are copied as they are, and those that become PNG.
_SUFFIXES = {"PNG": "png", "JPEG": "jpg", "WEBP": "webp"}
_CONVERTED_FORMATS = ("GIF", "BMP")
_MOST_CONVERTED_PIXELS = 25_000_000
_LONGEST_STEM = 40
# Comments and a doctype can come before the <svg> tag.
_SVG_TAG_WITHIN_BYTES = 4000


class _UsablePicture(NamedTuple):
    """A picture in a format that a game can use."""

    suffix: str
    data: bytes


class RoomPictures:
    """The pictures in a room file, as the new game's art."""

    def __init__(self, archive: Archive, new_files: NewFiles) -> None:
        self._archive = archive
        self._new_files = new_files
        # By address. The path is empty for a picture that was left out.
        self._paths: dict[str, str] = {}

    def path(self, address: str, name: str) -> str:
        """The picture's path in the new game, or "" if it is only linked to, missing or damaged.

        The first call for an address copies the picture, and calls the file after `name`.
        """
        if not address:
            return ""
        if address not in self._paths:
            self._paths[address] = self._copy(address, name)
        return self._paths[address]

    def remarks(self) -> list[str]:
        """What to tell the designer of the pictures that were left out."""
        left_out = [address for address, path in self._paths.items() if not path]
        damaged = sum(address.startswith(PACKAGED) for address in left_out)
        linked = len(left_out) - damaged
        remarks = []
        if linked:
            remarks.append(f"{counted(linked, 'picture')} that the room only links to left out: nothing is downloaded")
        if damaged:
            remarks.append(f"{counted(damaged, 'picture')} missing or damaged in the room left out")
        return remarks

    def _copy(self, address: str, name: str) -> str:
        """Adds a picture to the new files, and returns its path; or "" if it cannot be had."""
        member = address.removeprefix(PACKAGED)
        if not address.startswith(PACKAGED) or member not in self._archive:
            return ""
        picture = _usable_picture(self._archive.read(member))
        if picture is None:
            return ""
        # The number also keeps a card called CON from being a device on Windows.
        number = len(self._paths) + 1
        stem = slug(name)[:_LONGEST_STEM] or "picture"
        path = f"art/{number:03}-{stem}.{picture.suffix}"
        self._new_files.files[path] = picture.data
        return path


def _usable_picture(data: bytes) -> _UsablePicture | None:
    """The picture, or None if it is damaged or too large. Old rooms' pictures have no suffix, so content decides."""
    if _is_svg(data):
        return _UsablePicture("svg", data)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            picture = PIL.Image.open(io.BytesIO(data), formats=(*_SUFFIXES, *_CONVERTED_FORMATS))
        if picture.format not in _CONVERTED_FORMATS:
            picture.verify()
            # Pillow calls some cameras' JPEG files MPO.
            return _UsablePicture(_SUFFIXES.get(picture.format or "", "jpg"), data)
        if picture.width * picture.height > _MOST_CONVERTED_PIXELS:
            return None
        file = io.BytesIO()
        picture.convert("RGBA").save(file, "PNG")
    except (OSError, ValueError, SyntaxError, PIL.Image.DecompressionBombError):
        return None
    return _UsablePicture("png", file.getvalue())


def _is_svg(data: bytes) -> bool:
    starts_with_tag = data.lstrip(codecs.BOM_UTF8 + b" \r\n\t").startswith(b"<")
    return starts_with_tag and b"<svg" in data[:_SVG_TAG_WITHIN_BYTES]
