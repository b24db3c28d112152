"""The pictures that an XLSX file has in its cells, and floating over them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TypeVar

from cardforge.load.formats.grid import Position, SheetPicture
from cardforge.load.formats.workbooks.anchors import Axis
from cardforge.load.formats.workbooks.xml_parts import Element, XmlParts, whole_number

T = TypeVar("T")
# Drawings are measured in English Metric Units.
_UNITS_PER_POINT = 12_700
_LOCAL_PICTURE = "_rvRel:LocalImageIdentifier"
_WPS_FORMULA = re.compile(r'=(?:_xlfn\.)?DISPIMG\("([^"]+)".*')


class XlsxPictures:
    """The pictures of an XLSX file, in its cells and floating over them."""

    def __init__(self, parts: XmlParts) -> None:
        self._parts = parts
        self._data: dict[str, bytes] = {}

    def in_cell(self, metadata_number: str | None, stored: str) -> bytes | None:
        """The picture that a cell holds, given its `vm` attribute and its stored text."""
        if metadata_number:
            return self._read(_at(self._excel_members, whole_number(metadata_number) - 1))
        formula = _WPS_FORMULA.fullmatch(stored) if stored.startswith("=") else None
        return self._read(self._wps_members.get(formula[1])) if formula else None

    def floating(self, drawing: str, rows: Axis, columns: Axis) -> Iterator[SheetPicture]:
        targets = self._parts.targets(drawing)
        for anchor in self._parts.tree(drawing).all("twoCellAnchor", "oneCellAnchor", "absoluteAnchor"):
            data = self._read(targets.get(anchor.first("pic").first("blip").keys.get("embed", "")))
            if data:
                yield SheetPicture(_position(anchor, rows, columns), data)

    def _read(self, member: str | None) -> bytes | None:
        if member is None or member not in self._parts.archive:
            return None
        if member not in self._data:
            self._data[member] = self._parts.archive.read(member)
        return self._data[member]

    @cached_property
    def _excel_members(self) -> list[str | None]:
        """The picture's file in the archive for each value of a cell's `vm`. Excel leads there through five lists."""
        metadata = self._parts.tree("xl/metadata.xml")
        rich_numbers = [whole_number(entry.keys.get("i")) for entry in metadata.all("rvb")]
        rich_members = self._rich_value_members()
        members = []
        for entry in metadata.first("valueMetadata").all("rc"):
            rich_number = _at(rich_numbers, whole_number(entry.keys.get("v")))
            members.append(None if rich_number is None else _at(rich_members, rich_number))
        return members

    def _rich_value_members(self) -> list[str | None]:
        """The picture's file for each "rich value", Excel's word for a cell's content that is no number or text."""
        targets = self._parts.targets("xl/richData/richValueRel.xml")
        links = self._parts.tree("xl/richData/richValueRel.xml").all("rel")
        linked = [targets.get(link.keys.get("id", "")) for link in links]
        structures = self._parts.tree("xl/richData/rdrichvaluestructure.xml").all("s")
        key_names = [[key.keys.get("n") for key in structure.children] for structure in structures]
        members = []
        for value in self._parts.tree("xl/richData/rdrichvalue.xml").all("rv"):
            names = _at(key_names, whole_number(value.keys.get("s"))) or []
            fields = dict(zip(names, (item.text for item in value.all("v")), strict=False))
            members.append(_at(linked, whole_number(fields.get(_LOCAL_PICTURE), -1)))
        return members

    @cached_property
    def _wps_members(self) -> dict[str, str | None]:
        """The picture's file for each id in a DISPIMG formula, which is how WPS Office puts a picture in a cell."""
        targets = self._parts.targets("xl/cellimages.xml")
        return {
            picture.first("cNvPr").keys.get("name", ""): targets.get(picture.first("blip").keys.get("embed", ""))
            for picture in self._parts.tree("xl/cellimages.xml").all("pic")
        }


def _at(items: Sequence[T], index: int) -> T | None:
    return items[index] if 0 <= index < len(items) else None


def _position(anchor: Element, rows: Axis, columns: Axis) -> Position:
    return _index(anchor, rows, "row", "y") + 1, _index(anchor, columns, "col", "x")


def _index(anchor: Element, axis: Axis, line: str, direction: str) -> int:
    """The row or column under the picture. `line` and `direction` are what the XML calls the axis."""

    def distance_to(corner: Element) -> float:
        return axis.start(whole_number(corner.first(line).text)) + _points(corner.first(f"{line}Off").text)

    if anchor.tag == "absoluteAnchor":
        start = _points(anchor.first("pos").keys.get(direction))
    else:
        start = distance_to(anchor.first("from"))
    if anchor.tag == "twoCellAnchor":
        length = distance_to(anchor.first("to")) - start
    else:
        length = _points(anchor.first("ext").keys.get(f"c{direction}"))
    return axis.under(start, length)


def _points(units: str | None) -> float:
    return whole_number((units or "")[:15]) / _UNITS_PER_POINT
