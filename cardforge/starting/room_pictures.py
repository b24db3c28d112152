"""Copies a room's pictures into the new game, under names made here."""

from __future__ import annotations

import io
import warnings

import PIL.Image

from cardforge.load.formats.archive import Archive
from cardforge.model.finding import counted
from cardforge.model.values import slug
from cardforge.starting.draft import NewFiles

_SUFFIXES = {"PNG": "png", "JPEG": "jpg", "WEBP": "webp"}
_CONVERTED = ("GIF", "BMP")
_MOST_CONVERTED_PIXELS = 25_000_000


class RoomPictures:
    """The pictures in a room file, as the new game's art."""

    def __init__(self, archive: Archive, draft: NewFiles) -> None:
        self.archive, self.draft = archive, draft
        self._paths: dict[str, str] = {}

    def path(self, address: str, name: str) -> str:
        """Where the picture now is, or nothing if the room only links to it."""
        if address and address not in self._paths:
            member = address.removeprefix("package://")
            found = _usable(self.archive.read(member)) if member != address and member in self.archive else None
            self._paths[address] = self._add(slug(name) or "picture", *found) if found else ""
        return self._paths.get(address, "")

    def _add(self, stem: str, suffix: str, data: bytes) -> str:
        # The number also keeps a card called CON from being a device on Windows.
        path = f"art/{len(self._paths) + 1:03}-{stem[:40]}.{suffix}"
        self.draft.files[path] = data
        return path

    def remarks(self) -> list[str]:
        lost = [address for address, path in self._paths.items() if not path]
        damaged = sum(address.startswith("package://") for address in lost)
        return [
            f"{counted(number, 'picture')} {fate}"
            for number, fate in (
                (len(lost) - damaged, "that the room only links to left out: nothing is downloaded"),
                (damaged, "missing or damaged in the room left out"),
            )
            if number
        ]


def _usable(data: bytes) -> tuple[str, bytes] | None:
    """Old rooms' pictures have no suffix, so the content says what each is."""
    if data.lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"<") and b"<svg" in data[:4000]:
        return "svg", data
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            picture = PIL.Image.open(io.BytesIO(data), formats=(*_SUFFIXES, *_CONVERTED))
        if picture.format not in _CONVERTED:
            picture.verify()
            return _SUFFIXES.get(picture.format or "", "jpg"), data
        if picture.width * picture.height > _MOST_CONVERTED_PIXELS:
            return None
        file = io.BytesIO()
        picture.convert("RGBA").save(file, "PNG")
    except (OSError, ValueError, SyntaxError, PIL.Image.DecompressionBombError):
        return None
    return "png", file.getvalue()
