"""Excel's older XLS."""

from __future__ import annotations

import io
import unicodedata
from typing import Any

import xlrd

from cardforge.load.formats import limits
from cardforge.load.formats.archive import damaged
from cardforge.load.formats.grid import Budget, Grid, sheet_grid
from cardforge.load.formats.workbooks.merges import finish
from cardforge.load.formats.workbooks.number_formats import BUILT_IN, shown
from cardforge.model import codes
from cardforge.model.finding import Problem

# What an XLSX becomes when it is given a password.
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")


def read_xls(data: bytes, file: str) -> list[Grid]:
    if len(data) > limits.TEXT_MEGABYTES * 1_000_000:
        raise limits.past(f"this XLS file is larger than {limits.TEXT_MEGABYTES} MB", hint="save it as XLSX")
    try:
        book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, ragged_rows=True, on_demand=True, logfile=io.StringIO()
        )
        if book.nsheets > limits.SHEETS:
            raise limits.past(f"this workbook has more than {limits.SHEETS} sheets")
        budget = Budget()
        return [_grid(book, index, file, budget) for index in range(book.nsheets)]
    except Problem:
        raise
    except Exception as error:  # xlrd lets whatever a damaged record causes come through.
        if _ENCRYPTED in data or "encrypted" in str(error):
            raise Problem(codes.UNREADABLE_FILE, "this workbook has a password", "save a copy without one") from None
        raise damaged("workbook") from None


def _grid(book: Any, index: int, file: str, budget: Budget) -> Grid:
    sheet = book.sheet_by_index(index)
    grid = sheet_grid(file, sheet.name, bool(sheet.visibility))
    for row in range(sheet.nrows):
        for column, kind in enumerate(sheet.row_types(row)):
            if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                budget.put(grid, row + 1, column, _shown(book, sheet.cell(row, column)))
    merges = [(top + 1, left, bottom, right - 1) for top, bottom, left, right in sheet.merged_cells]
    book.unload_sheet(index)
    return finish(grid, merges, budget)


def _shown(book: Any, cell: Any) -> str:
    if cell.ctype == xlrd.XL_CELL_TEXT:
        return unicodedata.normalize("NFC", cell.value.replace("\r\n", "\n"))
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return "TRUE" if cell.value else "FALSE"
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code.get(cell.value, "#N/A"))
    key = book.xf_list[cell.xf_index].format_key
    own = book.format_map[key].format_str if key in book.format_map else ""
    return shown(cell.value, BUILT_IN[key] if key in (14, 22) else own or BUILT_IN.get(key, ""), bool(book.datemode))
