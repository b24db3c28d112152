"""Streams a workbook's XML parts, within one budget for them all."""

from __future__ import annotations

from collections.abc import Callable
from typing import NoReturn
from xml.parsers import expat

from cardforge.load.formats import limits
from cardforge.load.formats.archive import Archive, damaged

Attributes = dict[str, str]
# A filled cell takes two or three elements.
_MOST_ELEMENTS = 4 * limits.CELLS
_SMALL_PART_MEGABYTES = 10


class Parts:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self._bytes = self._elements = 0

    def parse(
        self,
        name: str,
        start: Callable[[str, Attributes], None],
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        """Tags come without their prefix, which differs between the programs that write them."""
        self._bytes += self.archive.size(name)
        if self._bytes > limits.XML_MEGABYTES * 1_000_000:
            raise limits.past(f"this workbook's sheets unpack to more than {limits.XML_MEGABYTES} MB")
        data = self.archive.read(name)
        self._elements += data.count(b"<") - data.count(b"</")
        if self._elements > _MOST_ELEMENTS:
            hint = "clear the formatting of unused rows and columns, or save the sheet as CSV"
            raise limits.past(f"this workbook has more than about {limits.CELLS:,} cells in use", hint=hint)
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_entities
        parser.StartElementHandler = lambda tag, attributes: start(tag.rpartition(":")[2], attributes)
        if end:
            parser.EndElementHandler = lambda tag: end(tag.rpartition(":")[2])
        if text:
            parser.CharacterDataHandler = text
        try:
            parser.Parse(data, True)
        except (expat.ExpatError, ValueError, LookupError, ArithmeticError):
            raise damaged("workbook") from None

    def elements(self, name: str) -> list[tuple[str, Attributes]]:
        """Of a small part, which may be absent. Attributes lose their prefix too."""
        found: list[tuple[str, Attributes]] = []
        if self.archive.size(name) > _SMALL_PART_MEGABYTES * 1_000_000:
            message = f"this workbook's styles or names take more than {_SMALL_PART_MEGABYTES} MB"
            raise limits.past(message, hint="copy the cards into a new workbook")
        if name in self.archive:
            self.parse(name, lambda tag, keys: found.append((tag, {k.rpartition(":")[2]: v for k, v in keys.items()})))
        return found


def _refuse_entities(*_: object) -> NoReturn:
    raise damaged("workbook")
