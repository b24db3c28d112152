"""Streams a workbook's XML parts, within one budget for them all."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NoReturn
from xml.parsers import expat

from cardforge.load.formats import limits
from cardforge.load.formats.archive import Archive, damaged

Attributes = dict[str, str]
# A filled cell takes two or three elements.
_MOST_ELEMENTS = 4 * limits.CELLS
_SMALL_PART_MEGABYTES = 10


@dataclass
class Element:
    """An element of a small part. Its tag and its attributes' names are without their prefixes."""

    tag: str
    keys: Attributes = field(default_factory=dict)
    text: str = ""
    children: list[Element] = field(default_factory=list)

    def all(self, *tags: str) -> Iterator[Element]:
        """Every element below this one that has one of the tags, in order."""
        waiting = self.children[::-1]
        while waiting:
            element = waiting.pop()
            waiting += element.children[::-1]
            if element.tag in tags:
                yield element

    def first(self, tag: str) -> Element:
        """The first such element below this one, or else an empty one."""
        return next(self.all(tag), Element(""))


def whole_number(typed: str | None, default: int = 0) -> int:
    """An attribute as a number. Some programs leave them empty."""
    try:
        return int(typed or "")
    except ValueError:
        return default


class XmlParts:
    """The XML files in a workbook's archive."""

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

    def tree(self, name: str) -> Element:
        """A small part, whole. One that is absent is empty."""
        if self.archive.size(name) > _SMALL_PART_MEGABYTES * 1_000_000:
            message = f"this workbook's styles, names or drawings take more than {_SMALL_PART_MEGABYTES} MB"
            raise limits.past(message, hint="copy the cards into a new workbook")
        open_elements = [Element("")]

        def start(tag: str, keys: Attributes) -> None:
            element = Element(tag, {key.rpartition(":")[2]: value for key, value in keys.items()})
            open_elements[-1].children.append(element)
            open_elements.append(element)

        def end(tag: str) -> None:
            open_elements.pop()

        def text(text: str) -> None:
            open_elements[-1].text += text

        if name in self.archive:
            self.parse(name, start, end, text)
        return open_elements[0]

    def targets(self, name: str) -> dict[str, str]:
        """The archive's members that an XLSX part refers to, by the id that it gives each."""
        folder, file = posixpath.split(name)
        relationships = self.tree(f"{folder}/_rels/{file}.rels").all("Relationship")
        return {
            link.keys.get("Id", ""): posixpath.normpath(posixpath.join("/", folder, link.keys["Target"]))
            for link in relationships
            if "Target" in link.keys
        }


def _refuse_entities(*_: object) -> NoReturn:
    raise damaged("workbook")
