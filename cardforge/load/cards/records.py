"""A grid to a list of located records."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import islice

from cardforge.load.cards.card_list import CardList
from cardforge.load.cards.columns import Column, choose, field_names, settled
from cardforge.load.cards.header_row import NO_HEADER, find_header, runs_sideways
from cardforge.load.cards.options import RESERVED, ReadOptions
from cardforge.load.cards.stray_rows import card_rows
from cardforge.load.formats import limits
from cardforge.load.formats.grid import Grid, letter
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, counted
from cardforge.model.values import Items, Record, Text, field_key

_SHEET_ERROR = re.compile(r"#(REF!|N/A|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|ERROR!|SPILL!|CALC!|BEZUG!|WERT!|NV)|Err:5\d\d")


def read_grid(grid: Grid, options: ReadOptions, findings: list[Finding]) -> CardList:
    if not grid.rows:
        raise Problem(
            codes.MISSING_KEY, "this is empty", "start it with a header row such as name,count,text", grid.place
        )
    header = find_header(grid, options)
    needs_telling = options.header_row is not None or header == NO_HEADER
    if needs_telling or not runs_sideways(grid, header):
        needs_telling |= header > min(grid.rows)
    else:
        message = "the headers run down the first column, so each column after it is read as a card"
        hint = f"if each row is a card, use {options.setting('header_row', header)}"
        findings.append(codes.HOW_READ.at(grid.row_place(header), message, hint))
        grid = grid.transposed()
        header = find_header(grid, options)
    place = grid.row_place(header or min(grid.rows))
    columns = _columns(grid, header, findings)
    taken = choose(list(columns.values()), options, place, findings)
    if header != NO_HEADER:
        columns = _without_unnamed(columns, set(taken.values()), grid, header, findings)
    names = field_names(list(columns.values()), taken, findings)
    keys = [(index, name) for index, column in columns.items() for name in names[column]]
    rows = card_rows(grid, header, {name: index for index, name in keys if name in RESERVED}, options, findings)
    _report_broken_cells(grid, header, rows, findings)
    records = [_record(grid, row, keys, with_empty=row == rows[0]) for row in rows]
    chosen = settled(list(columns.values()), taken)
    return CardList(Items(records, place), grid.name, chosen, header if needs_telling else None)


def _columns(grid: Grid, header: int, findings: list[Finding]) -> dict[int, Column]:
    titles = grid.rows.get(header, {})
    cells: dict[int, list[str]] = {index: [] for index in titles}
    firsts: dict[int, int] = {}
    for row, content in grid.rows.items():
        if row > header and content != titles:
            for index, cell in content.items():
                cells.setdefault(index, []).append(cell)
                firsts.setdefault(index, row)
    if len(cells) > limits.COLUMNS:
        raise limits.past(f"this table has more than {limits.COLUMNS} columns in use", grid.place, "remove some")
    columns, reserved = {}, set()
    for index in sorted(cells):
        place = grid.locate(header if index in titles else firsts[index], index)
        title = Text(titles.get(index, letter(index)), place)
        if index in titles and (key := field_key(title)) in RESERVED:
            if key in reserved:
                findings.append(codes.REPEATED.at(place, f"two columns are called '{title}'", "rename one"))
            reserved.add(key)
        columns[index] = Column(title, cells[index], letter(index), index in titles)
    return columns


def _without_unnamed(
    columns: dict[int, Column], taken: set[Column], grid: Grid, header: int, findings: list[Finding]
) -> dict[int, Column]:
    """A sheet has remarks in its margin; a row that is longer than the header has a separator in a cell."""
    width = grid.widths.get(header)
    for row, cells in grid.rows.items() if width else ():
        if width and row > header and (extra := next((index for index in cells if index >= width), None)):
            hint = f"name the column, or put quotes round a cell that contains {grid.separator!r}"
            message = f"'{cells[extra][:60]}' is in a column with no header"
            findings.append(codes.BAD_SYNTAX.at(grid.locate(row, extra), message, hint))
    for index, column in columns.items():
        if not column.is_named and column not in taken and (not width or index < width):
            message = f"{column} has no header, and is left out with its {counted(len(column.cells), 'cell')}"
            findings.append(codes.NOT_USED.at(column.header.place, message, "give it a header to put it on the cards"))
    return {index: column for index, column in columns.items() if column.is_named or column in taken}


def _report_broken_cells(grid: Grid, header: int, rows: list[int], findings: list[Finding]) -> None:
    failed = [
        (row, index)
        for row in rows
        for index, cell in grid.rows[row].items()
        if cell[0] in "#E" and _SHEET_ERROR.fullmatch(cell)
    ]
    for row, index in islice(failed, 20):
        message = f"this cell shows the error {grid.rows[row][index]}"
        findings.append(codes.BROKEN_CELL.at(grid.locate(row, index), message, "mend its formula"))
    if unsaved := [cell for cell in grid.unsaved if cell[0] >= header]:
        message = f"{counted(len(unsaved), 'formula')} with no saved value read as empty"
        hint = "open the workbook in a spreadsheet program and save it again"
        findings.append(codes.BROKEN_CELL.at(grid.locate(*unsaved[0]), message, hint))


def _record(grid: Grid, row: int, keys: list[tuple[int, Text]], with_empty: bool) -> Record:
    """The first record has every column, which gives the deck their order."""
    cells, place = grid.rows[row], grid.row_place(row)
    if place.excerpt:
        place = replace(place, column=1, width=len(place.excerpt))
    entries = [
        (key, Text(cells[index], grid.locate(row, index)) if index in cells else Text("", place, is_null=True))
        for index, key in keys
        if with_empty or index in cells
    ]
    return Record(entries, place)
