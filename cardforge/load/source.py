"""A text file, decoded however an editor or a spreadsheet saved it."""

from __future__ import annotations

import codecs
import re
import unicodedata
from pathlib import Path

from cardforge.model import codes
from cardforge.model.finding import Problem
from cardforge.model.folder import read_bytes
from cardforge.model.values import Place

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# A lead byte with its full run of continuation bytes hardly occurs in Windows-1252 text.
_UTF8_SEQUENCE = re.compile(rb"[\xc2-\xc5\xd0\xd1][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|\xf0[\x80-\xbf]{3}")
_SAVE_AS_UTF8 = "save it as UTF-8 text"


class Source:
    def __init__(self, path: Path, name: str) -> None:
        self.name = name
        # Old DOS tools end a file with Ctrl-Z.
        text = re.sub(r"\r\n?", "\n", _decode(read_bytes(path), name)).rstrip("\x1a")
        if "\0" in text:
            raise Problem(codes.UNREADABLE_FILE, "this is not a text file", _SAVE_AS_UTF8, Place(name))
        self.text = unicodedata.normalize("NFC", text)
        self.lines = self.text.split("\n")

    def place(self, line: int, column: int = 1, width: int | None = None) -> Place:
        """A place that runs to the end of its line unless `width` is given."""
        excerpt = self.lines[line - 1] if line <= len(self.lines) else ""
        return Place(self.name, line, column, len(excerpt) - column + 1 if width is None else width, excerpt)


def _decode(data: bytes, name: str) -> str:
    encoding = next((encoding for mark, encoding in _MARKED_ENCODINGS if data.startswith(mark)), "utf-8")
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if encoding == "utf-8" and not _UTF8_SEQUENCE.search(data):
            try:
                return data.decode("cp1252")
            except UnicodeDecodeError:
                pass
        place = Place(name, data.count(b"\n", 0, error.start) + 1)
        raise Problem(codes.UNREADABLE_FILE, "the file's encoding is damaged or mixed", _SAVE_AS_UTF8, place) from None
