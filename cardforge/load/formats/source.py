"""A text file, decoded however an editor or a spreadsheet saved it."""

from __future__ import annotations

import re
import unicodedata
from pathlib import Path

from cardforge.load.formats import encodings, limits
from cardforge.model import codes
from cardforge.model.finding import Problem
from cardforge.model.folder import read_bytes
from cardforge.model.values import Place

_SAVE_AS_UTF8 = "save it as UTF-8 text"
_LONGEST_EXCERPT = 2000
_FENCED = re.compile(r"(\s*+)```\w*[ \t]*(\n.*\n)```", re.DOTALL)


class Source:
    """A text file's lines, with the encoding that they were read in. Raises a Problem."""

    def __init__(self, file: Path | bytes, name: str, encoding: str | None = None) -> None:
        self.name = name
        data = file if isinstance(file, bytes) else read_bytes(file, limits.TEXT_MEGABYTES)
        if len(data) > limits.TEXT_MEGABYTES * 1_000_000:
            raise limits.past(f"this text file is larger than {limits.TEXT_MEGABYTES} MB", Place(name))
        if max(data.count(b"\n"), data.count(b"\r")) > limits.LINES:
            raise limits.past(f"this file has more than {limits.LINES:,} lines", Place(name))
        self.encoding, self.is_guessed = (encoding, False) if encoding else encodings.detect(data)
        # Old DOS tools end a file with Ctrl-Z.
        text = re.sub(r"\r\r\n|\r\n?", "\n", self._decode(data)).rstrip("\x1a")
        # Fixed-width exports leave a few zero bytes; a binary file is full of them.
        if text.count("\0") > 2 + len(text) / 50:
            place = Place(name, text.count("\n", 0, text.index("\0")) + 1)
            raise Problem(codes.UNREADABLE_FILE, "this is not a text file: it holds zero bytes", _SAVE_AS_UTF8, place)
        # Text copied from a web page can bring its code fence along.
        fenced = _FENCED.fullmatch(text.rstrip())
        if fenced:
            text = fenced[1] + fenced[2]
        self.text = unicodedata.normalize("NFC", text.replace("\0", ""))
        self.lines = self.text.split("\n")

    def place(self, line: int, column: int = 1, width: int | None = None) -> Place:
        """A place that runs to the end of its line unless `width` is given."""
        excerpt = self.lines[line - 1] if line <= len(self.lines) else ""
        width = len(excerpt) - column + 1 if width is None else width
        return Place(self.name, line, column, width, excerpt if len(excerpt) <= _LONGEST_EXCERPT else "")

    def _decode(self, data: bytes) -> str:
        try:
            return data.decode(self.encoding).lstrip("\ufeff")
        except UnicodeDecodeError as error:
            place = Place(self.name, data.count(b"\n", 0, error.start) + 1)
            message = f"the file's encoding is damaged or mixed: this line is not {self.encoding}"
            raise Problem(codes.UNREADABLE_FILE, message, _SAVE_AS_UTF8, place) from None
