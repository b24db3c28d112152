"""Excel's XLSX."""

from __future__ import annotations

import re
from dataclasses import dataclass

from cardforge.load.formats import limits
from cardforge.load.formats.archive import Archive, damaged
from cardforge.load.formats.grid import CellWriter, Grid, Position, SheetPicture, StyledText, sheet_grid
from cardforge.load.formats.workbooks.anchors import Axis, add_picture
from cardforge.load.formats.workbooks.merges import Merge, finish
from cardforge.load.formats.workbooks.number_formats import shown, shown_text
from cardforge.load.formats.workbooks.styled_text import put_styled, unescaped
from cardforge.load.formats.workbooks.xlsx_pictures import XlsxPictures
from cardforge.load.formats.workbooks.xlsx_styles import PLAIN, CellStyle, read_styles, with_switch
from cardforge.load.formats.workbooks.xml_parts import Attributes, XmlParts, whole_number

_CELL_REFERENCE = re.compile(r"\$?([A-Z]{1,3})\$?([0-9]{1,7})")
_ROW_POINTS, _COLUMN_POINTS = 15.0, 48.0
# A column's width is given in digits of the default font.
_POINTS_PER_DIGIT = 5.25

# A text's pieces, each with its own font, or with None where it has the cell's.
_Runs = list[tuple[str, StyledText | None]]


@dataclass(frozen=True)
class _Workbook:
    """What all of the sheets share."""

    parts: XmlParts
    writer: CellWriter
    strings: list[_Runs]
    styles: dict[int, CellStyle]
    pictures: XlsxPictures
    counts_from_1904: bool


def read_xlsx(archive: Archive, file: str) -> list[Grid]:
    parts = XmlParts(archive)
    contents = parts.tree("xl/workbook.xml")
    # A macro module is listed as a sheet, with no part of its own.
    sheets = [sheet.keys for sheet in contents.all("sheet") if sheet.keys.get("id")]
    if len(sheets) > limits.SHEETS:
        raise limits.past(f"this workbook has more than {limits.SHEETS} sheets")
    counts_from_1904 = contents.first("workbookPr").keys.get("date1904") in ("1", "true")
    strings = _shared_strings(parts)
    book = _Workbook(parts, CellWriter(), strings, read_styles(parts), XlsxPictures(parts), counts_from_1904)
    targets = parts.targets("xl/workbook.xml")
    grids = []
    for sheet in sheets:
        if sheet["id"] not in targets:
            raise damaged("workbook")
        is_hidden = sheet.get("state", "visible") != "visible"
        grid = sheet_grid(file, unescaped(sheet.get("name", "")), is_hidden)
        grids.append(_SheetReader(grid, book).read(targets[sheet["id"]]))
    return grids


class _TextReader:
    """Gathers the runs of one text, leaving out the reading aids of Japanese."""

    def __init__(self) -> None:
        self.runs: _Runs = []
        self._font: StyledText | None = None
        self._is_text = False
        self._is_reading_aid = False

    def start(self, tag: str, keys: Attributes) -> None:
        if tag == "t" and not self._is_reading_aid:
            self._is_text = True
            self.runs.append(("", self._font))
        elif tag == "rPh":
            self._is_reading_aid = True
        elif tag == "rPr":
            self._font = PLAIN
        elif self._font is not None:
            self._font = with_switch(self._font, tag, keys)

    def text(self, text: str) -> None:
        if self._is_text:
            self.runs[-1] = self.runs[-1][0] + text, self._font

    def end(self, tag: str) -> None:
        self._is_text = False
        if tag == "rPh":
            self._is_reading_aid = False
        elif tag == "r":
            self._font = None

    def take(self) -> _Runs:
        runs = [(unescaped(text), font) for text, font in self.runs if text]
        self.runs = []
        return runs


def _shared_strings(parts: XmlParts) -> list[_Runs]:
    reader = _TextReader()
    strings = []

    def end(tag: str) -> None:
        reader.end(tag)
        if tag == "si":
            strings.append(reader.take())

    if "xl/sharedStrings.xml" in parts.archive:
        parts.parse("xl/sharedStrings.xml", reader.start, end, reader.text)
    return strings


class _SheetReader:
    """Fills the grid of one XLSX sheet."""

    def __init__(self, grid: Grid, book: _Workbook) -> None:
        self.grid, self.book = grid, book
        self.merges: list[Merge] = []
        self.row_heights, self.column_widths = Axis(_ROW_POINTS), Axis(_COLUMN_POINTS)
        self.drawing_id = ""
        # Of the cell that is being read.
        self.row, self.column = 0, -1
        self.cell: Attributes = {}
        self.inline_text = _TextReader()
        self.stored = ""
        self.is_in_value = False
        self.has_formula = False

    def read(self, member: str) -> Grid:
        self.book.parts.parse(member, self.start, self.end, self.text)
        drawing = self.book.parts.targets(member).get(self.drawing_id) if self.drawing_id else None
        if drawing:
            for picture in self.book.pictures.floating(drawing, self.row_heights, self.column_widths):
                add_picture(self.grid, picture)
        return finish(self.grid, self.merges, self.book.writer)

    def start(self, tag: str, keys: Attributes) -> None:
        if tag == "c":
            self.cell, self.stored, self.has_formula = keys, "", False
            self.row, self.column = _position(keys["r"]) if keys.get("r") else (self.row, self.column + 1)
        elif tag == "v":
            self.is_in_value = True
        elif tag == "f":
            self.has_formula = True
        elif tag == "row":
            self.row, self.column = max(1, whole_number(keys.get("r"), self.row + 1)), -1
            if keys.get("ht"):
                self.row_heights.set_size(self.row - 1, self.row - 1, _size(keys["ht"]))
        elif tag == "col" and keys.get("width"):
            first, last = whole_number(keys.get("min")) - 1, whole_number(keys.get("max")) - 1
            self.column_widths.set_size(first, last, _size(keys["width"]) * _POINTS_PER_DIGIT)
        elif tag == "sheetFormatPr":
            self.row_heights.usual_size = _size(keys.get("defaultRowHeight", "")) or _ROW_POINTS
        elif tag == "mergeCell":
            corner, _, opposite = keys["ref"].partition(":")
            self.merges.append((*_position(corner), *_position(opposite or corner)))
        elif tag == "drawing":
            self.drawing_id = next((value for key, value in keys.items() if key.endswith(":id")), "")
        else:
            self.inline_text.start(tag, keys)

    def text(self, text: str) -> None:
        if self.is_in_value:
            self.stored += text
        else:
            self.inline_text.text(text)

    def end(self, tag: str) -> None:
        self.is_in_value = False
        if tag == "c":
            self.put_cell()
        else:
            self.inline_text.end(tag)

    def put_cell(self) -> None:
        position = self.row, self.column
        inline_runs = self.inline_text.take()
        picture = self.book.pictures.in_cell(self.cell.get("vm"), self.stored)
        if picture:
            add_picture(self.grid, SheetPicture(position, picture, is_in_cell=True))
        elif inline_runs or self.stored:
            style = self.book.styles.get(whole_number(self.cell.get("s")), CellStyle())
            runs = self.shown_runs(inline_runs, style.number_format)
            pieces = [StyledText(text, *(font or style.font)[1:]) for text, font in runs]
            put_styled(self.book.writer, self.grid, *position, pieces)
        elif self.has_formula and self.cell.get("t") != "str":
            self.grid.formulas_without_value.append(position)

    def shown_runs(self, inline_runs: _Runs, number_format: str) -> _Runs:
        """A cell may have both inline text and a stored value; the text is what it shows."""
        kind = self.cell.get("t") or "n"
        if inline_runs:
            runs = inline_runs
        elif kind == "s":
            runs = self.book.strings[int(self.stored)]
        elif kind in ("str", "inlineStr"):
            runs = [(unescaped(self.stored), None)]
        else:
            return [(self.shown_value(kind, number_format), None)]
        if len(runs) == 1:
            return [(shown_text(text, number_format), font) for text, font in runs]
        return runs

    def shown_value(self, kind: str, number_format: str) -> str:
        if kind == "b":
            return "FALSE" if self.stored.strip() in ("0", "false") else "TRUE"
        if kind == "d":
            return self.stored.removesuffix("T00:00:00")
        try:
            number = float(self.stored)
        except ValueError:
            return self.stored
        return shown(number, number_format, self.book.counts_from_1904)


def _size(typed: str) -> float:
    try:
        size = float(typed)
    except ValueError:
        return 0
    return size if 0 < size < 10_000 else 0


def _position(reference: str) -> Position:
    match = _CELL_REFERENCE.fullmatch(reference.upper())
    if not match or not int(match[2]):
        raise damaged("workbook")
    column = 0
    for char in match[1]:
        column = column * 26 + ord(char) - ord("A") + 1
    return int(match[2]), column - 1
