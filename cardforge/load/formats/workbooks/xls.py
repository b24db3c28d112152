"""Reads Excel's older XLS files into grids."""

from __future__ import annotations

import io
from typing import Any

import xlrd

from cardforge.load.formats import limits
from cardforge.load.formats.archive import damaged
from cardforge.load.formats.grid import CellWriter, Grid, StyledText, sheet_grid
from cardforge.load.formats.workbooks.anchors import add_picture
from cardforge.load.formats.workbooks.merges import finish
from cardforge.load.formats.workbooks.number_formats import BUILT_IN, shown, shown_text
from cardforge.load.formats.workbooks.styled_text import put_styled, unescaped
from cardforge.load.formats.workbooks.xls_pictures import floating_pictures, stored_pictures
from cardforge.model import codes
from cardforge.model.finding import Problem

# What an XLSX becomes when it is given a password.
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
# A file spells these date formats as its maker's country does, so the built-in ISO forms are used for them.
_LOCAL_DATE_FORMATS = (14, 22)
_LEAST_BOLD_WEIGHT = 600


def read_xls(data: bytes, file: str) -> list[Grid]:
    if len(data) > limits.TEXT_MEGABYTES * 1_000_000:
        raise limits.past(f"this XLS file is larger than {limits.TEXT_MEGABYTES} MB", hint="save it as XLSX")
    try:
        book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, ragged_rows=True, on_demand=True, logfile=io.StringIO()
        )
        if book.nsheets > limits.SHEETS:
            raise limits.past(f"this workbook has more than {limits.SHEETS} sheets")
        writer = CellWriter()
        grids = [_grid(book, index, file, writer) for index in range(book.nsheets)]
        _add_pictures(book, grids)
    except Problem:
        raise
    except Exception as error:  # xlrd lets whatever a damaged record causes come through.
        if _ENCRYPTED in data or "encrypted" in str(error):
            raise Problem(codes.UNREADABLE_FILE, "this workbook has a password", "save a copy without one") from None
        raise damaged("workbook") from None
    return grids


def _grid(book: Any, index: int, file: str, writer: CellWriter) -> Grid:
    sheet = book.sheet_by_index(index)
    grid = sheet_grid(file, sheet.name, bool(sheet.visibility))
    for row in range(sheet.nrows):
        for column, kind in enumerate(sheet.row_types(row)):
            if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                font_changes = sheet.rich_text_runlist_map.get((row, column), [])
                put_styled(writer, grid, row + 1, column, _pieces(book, sheet.cell(row, column), font_changes))
    merges = [(top + 1, left, bottom, right - 1) for top, bottom, left, right in sheet.merged_cells]
    book.unload_sheet(index)
    return finish(grid, merges, writer)


def _add_pictures(book: Any, grids: list[Grid]) -> None:
    stored = stored_pictures(book.mem, book.base) if book.mem else []
    if not stored:
        return
    # xlrd has no public way to say where a sheet's records begin.
    for grid, start in zip(grids, book._sh_abs_posn, strict=False):
        for picture in floating_pictures(book.mem, start, stored):
            add_picture(grid, picture)


def _pieces(book: Any, cell: Any, font_changes: list[tuple[int, int]]) -> list[StyledText]:
    """A cell's text, in stretches of one style. `font_changes` gives the offset at which each font starts."""
    own_font = book.xf_list[cell.xf_index].font_index
    if not font_changes:
        return [_styled(book, _shown(book, cell), own_font)]
    # Offsets count UTF-16's units.
    units = cell.value.encode("utf-16-le", "surrogatepass")
    starts = [(0, own_font), *font_changes]
    ends = [offset for offset, _ in font_changes] + [len(units) // 2]
    return [
        _styled(book, units[2 * start : 2 * end].decode("utf-16-le", "replace"), font)
        for (start, font), end in zip(starts, ends, strict=True)
    ]


def _styled(book: Any, text: str, font_number: int) -> StyledText:
    text = unescaped(text, only_controls=True)
    if font_number >= len(book.font_list):
        return StyledText(text)
    font = book.font_list[font_number]
    return StyledText(text, font.weight >= _LEAST_BOLD_WEIGHT, bool(font.italic), bool(font.struck_out))


def _shown(book: Any, cell: Any) -> str:
    """A cell's value as the spreadsheet shows it."""
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return "TRUE" if cell.value else "FALSE"
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code.get(cell.value, "#N/A"))
    key = book.xf_list[cell.xf_index].format_key
    has_own_code = key in book.format_map and key not in _LOCAL_DATE_FORMATS
    code = (book.format_map[key].format_str if has_own_code else "") or BUILT_IN.get(key, "")
    if cell.ctype == xlrd.XL_CELL_TEXT:
        return shown_text(cell.value, code)
    return shown(cell.value, code, bool(book.datemode))
