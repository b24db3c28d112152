"""OpenDocument's ODS, which stores each cell's text as it was shown."""

from __future__ import annotations

import unicodedata

from cardforge.load.formats import limits
from cardforge.load.formats.archive import Archive
from cardforge.load.formats.grid import Budget, Grid, sheet_grid
from cardforge.load.formats.workbooks.merges import Merge, finish
from cardforge.load.formats.workbooks.number_formats import shown
from cardforge.load.formats.workbooks.xml_parts import Attributes, Parts

_CELLS = ("table-cell", "covered-table-cell")
# Comments and drawings have paragraphs too.
_ASIDES = ("annotation", "frame", "custom-shape", "shapes", "tracked-changes")
_SPACING = {"tab": "\t", "line-break": "\n"}


def read_ods(archive: Archive, file: str) -> list[Grid]:
    content = _Content(file)
    Parts(archive).parse("content.xml", content.start, content.end, content.text)
    return content.grids


class _Content:
    def __init__(self, file: str) -> None:
        self.file, self.budget = file, Budget()
        self.grids: list[Grid] = []
        self.merges: list[Merge] = []
        self.hidden_styles: set[str] = set()
        self.style = ""
        self.row = self.column = self.rows_repeated = self.asides = 0
        self.cell: Attributes = {}
        self.pieces: list[str] = []
        self.is_text = False

    def start(self, tag: str, keys: Attributes) -> None:
        self.asides += tag in _ASIDES
        if self.asides:
            return
        if tag in _CELLS:
            self.cell, self.pieces = keys, []
        elif tag in ("p", "h"):
            self.pieces.append("\n")
            self.is_text = True
        elif tag == "s":
            self.pieces.append(" " * min(int(keys.get("text:c", 1)), 100))
        elif tag in _SPACING:
            self.pieces.append(_SPACING[tag])
        elif tag == "table-row":
            self.column, self.rows_repeated = 0, max(1, int(keys.get("table:number-rows-repeated", 1)))
        elif tag == "table":
            if len(self.grids) >= limits.SHEETS:
                raise limits.past(f"this workbook has more than {limits.SHEETS} sheets")
            is_hidden = keys.get("table:style-name") in self.hidden_styles
            self.grids.append(sheet_grid(self.file, keys.get("table:name", ""), is_hidden))
            self.row, self.merges = 1, []
        elif tag == "style":
            self.style = keys.get("style:name", "")
        elif tag == "table-properties" and keys.get("table:display") == "false":
            self.hidden_styles.add(self.style)

    def text(self, text: str) -> None:
        if self.is_text and not self.asides:
            self.pieces.append(text)

    def end(self, tag: str) -> None:
        if self.asides:
            self.asides -= tag in _ASIDES
        elif tag in ("p", "h"):
            self.is_text = False
        elif tag in _CELLS:
            self.put_cell(is_covered=tag != "table-cell")
        elif tag == "table-row":
            self.row += self.rows_repeated
        elif tag == "table":
            finish(self.grids[-1], self.merges, self.budget)

    def put_cell(self, is_covered: bool) -> None:
        keys, grid, first = self.cell, self.grids[-1], self.column
        self.column += max(1, int(keys.get("table:number-columns-repeated", 1)))
        cell = unicodedata.normalize("NFC", "".join(self.pieces)).strip()
        # A column that is too narrow shows ### in place of its number.
        if not cell.strip("#") and "office:value" in keys:
            cell = shown(float(keys["office:value"]), "0%" if keys.get("office:value-type") == "percentage" else "")
        cell = cell or keys.get("office:string-value", "").strip()
        if not cell and "table:formula" in keys and not self.pieces and "office:value-type" not in keys:
            grid.unsaved.append((self.row, first))
        if is_covered or not cell:
            return
        down, across = (int(keys.get(f"table:number-{way}-spanned", 1)) for way in ("rows", "columns"))
        if down > 1 or across > 1:
            self.merges.append((self.row, first, self.row + down - 1, first + across - 1))
        for row in range(self.row, self.row + self.rows_repeated):
            for column in range(first, self.column):
                self.budget.put(grid, row, column, cell)
