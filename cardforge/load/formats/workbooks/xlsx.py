"""Excel's XLSX."""

from __future__ import annotations

import posixpath
import re
import unicodedata

from cardforge.load.formats import limits
from cardforge.load.formats.archive import Archive, damaged
from cardforge.load.formats.grid import Budget, Grid, sheet_grid
from cardforge.load.formats.workbooks.merges import Merge, finish
from cardforge.load.formats.workbooks.number_formats import BUILT_IN, shown
from cardforge.load.formats.workbooks.xml_parts import Attributes, Parts

_CELL = re.compile(r"\$?([A-Z]{1,3})\$?([0-9]{1,7})")
_ESCAPED = re.compile(r"_x(00[0-9A-Fa-f]{2})_")


def read_xlsx(archive: Archive, file: str) -> list[Grid]:
    parts, budget = Parts(archive), Budget()
    targets = {
        keys.get("Id"): posixpath.normpath(posixpath.join("/xl", keys["Target"]))
        for _, keys in parts.elements("xl/_rels/workbook.xml.rels")
        if "Target" in keys
    }
    book = parts.elements("xl/workbook.xml")
    sheets = [keys for tag, keys in book if tag == "sheet"]
    if len(sheets) > limits.SHEETS:
        raise limits.past(f"this workbook has more than {limits.SHEETS} sheets")
    from_1904 = any(keys.get("date1904") in ("1", "true") for _, keys in book)
    strings, formats = _Strings(), _formats(parts)
    if "xl/sharedStrings.xml" in archive:
        parts.parse("xl/sharedStrings.xml", strings.start, strings.end, strings.text)
    grids = []
    for keys in sheets:
        if keys.get("id") not in targets:
            raise damaged("workbook")
        grid = sheet_grid(file, keys.get("name", ""), keys.get("state", "visible") != "visible")
        sheet = _Sheet(grid, budget, strings.found, formats, from_1904)
        parts.parse(targets[keys["id"]], sheet.start, sheet.end, sheet.text)
        grids.append(finish(grid, sheet.merges, budget))
    return grids


def _formats(parts: Parts) -> list[str]:
    """The number format of each cell style."""
    codes, styles, section = {str(number): code for number, code in BUILT_IN.items()}, [], ""
    for tag, keys in parts.elements("xl/styles.xml"):
        if tag in ("numFmts", "cellXfs", "cellStyleXfs", "dxfs"):
            section = tag
        elif (section, tag) == ("numFmts", "numFmt"):
            codes[keys.get("numFmtId", "")] = keys.get("formatCode", "")
        elif (section, tag) == ("cellXfs", "xf"):
            styles.append(keys.get("numFmtId", "0"))
    return [codes.get(style, "") for style in styles]


class _Strings:
    """Gathers text from runs, leaving out the reading aids of Japanese text."""

    def __init__(self) -> None:
        self.found: list[str] = []
        self.pieces: list[str] = []
        self.is_text = self.is_aid = False

    def start(self, tag: str, keys: Attributes) -> None:
        self.is_aid |= tag == "rPh"
        self.is_text = tag in ("t", "v") and not self.is_aid

    def text(self, text: str) -> None:
        if self.is_text:
            self.pieces.append(text)

    def end(self, tag: str) -> None:
        self.is_text = False
        self.is_aid &= tag != "rPh"
        if tag == "si":
            self.found.append(self.take())

    def take(self) -> str:
        text = "".join(self.pieces)
        self.pieces.clear()
        if "_x00" in text:
            text = _ESCAPED.sub(lambda match: chr(int(match[1], 16)), text)
        return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


class _Sheet(_Strings):
    def __init__(self, grid: Grid, budget: Budget, strings: list[str], formats: list[str], from_1904: bool) -> None:
        super().__init__()
        self.grid, self.budget, self.strings, self.formats, self.from_1904 = grid, budget, strings, formats, from_1904
        self.merges: list[Merge] = []
        self.row, self.column, self.is_formula = 0, -1, False
        self.cell: Attributes = {}

    def start(self, tag: str, keys: Attributes) -> None:
        if tag == "c":
            self.cell, self.is_formula = keys, False
            self.row, self.column = _position(keys["r"]) if "r" in keys else (self.row, self.column + 1)
        elif tag == "row":
            self.row, self.column = max(1, int(keys.get("r", self.row + 1))), -1
        elif tag == "f":
            self.is_formula = True
        elif tag == "mergeCell":
            first, _, last = keys["ref"].partition(":")
            self.merges.append((*_position(first), *_position(last or first)))
        else:
            super().start(tag, keys)

    def end(self, tag: str) -> None:
        if tag != "c":
            super().end(tag)
        elif self.pieces:
            self.budget.put(self.grid, self.row, self.column, self.value(self.take()))
        elif self.is_formula and self.cell.get("t") != "str":
            self.grid.unsaved.append((self.row, self.column))

    def value(self, stored: str) -> str:
        kind = self.cell.get("t", "n")
        if kind == "s":
            return self.strings[int(stored)]
        if kind == "b":
            return "FALSE" if stored.strip() in ("0", "false") else "TRUE"
        if kind != "n":
            return stored.removesuffix("T00:00:00") if kind == "d" else stored
        style = int(self.cell.get("s", 0))
        try:
            number = float(stored)
        except ValueError:
            return stored
        return shown(number, self.formats[style] if 0 <= style < len(self.formats) else "", self.from_1904)


def _position(reference: str) -> tuple[int, int]:
    if not (match := _CELL.fullmatch(reference.upper())) or not int(match[2]):
        raise damaged("workbook")
    column = 0
    for char in match[1]:
        column = column * 26 + ord(char) - ord("A") + 1
    return int(match[2]), column - 1
