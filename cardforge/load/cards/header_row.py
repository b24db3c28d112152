"""Finds a table's header among any title rows."""

from __future__ import annotations

from itertools import islice

from cardforge.load.cards import vocabulary
from cardforge.load.cards.columns import is_number
from cardforge.load.cards.options import NO_COLUMN, ReadOptions
from cardforge.load.cards.vocabulary import Match
from cardforge.load.formats.grid import Grid, letter
from cardforge.model import codes
from cardforge.model.finding import Problem
from cardforge.model.values import field_key

NO_HEADER = 0
_TITLE_ROWS, _FIRST_CELLS, _LONGEST_HEADER = 40, 250, 60
_Cells = dict[int, str]


def find_header(grid: Grid, options: ReadOptions) -> int:
    """The header's row, or NO_HEADER if the options say that there is none. Raises a Problem."""
    if options.header_row is not None:
        if options.header_row != NO_HEADER and options.header_row not in grid.rows:
            hint = f"the first row that holds anything is {min(grid.rows)}"
            raise Problem(
                codes.BAD_VALUE, f"row {options.header_row} is empty, so it is not the header", hint, grid.place
            )
        return options.header_row
    if (row := recognised_header(grid, options)) is not None:
        return row
    first = _first_wide_row(grid)
    if _stands_out(grid, first):
        return first
    told = [header.upper() for header in options.columns.values() if header.lower() != NO_COLUMN]
    letters = {letter(column) for cells in _top(grid).values() for column in cells}
    if told and letters.issuperset(told):
        return NO_HEADER
    hint = (
        f"add a row such as name,count,text; or use {options.setting('header_row', first)} if this row is the header, "
        f"and {options.setting('header_row', NO_HEADER)} if it is a card"
    )
    message = "there seems to be no header row: no column is called 'name', 'text' or the like"
    raise Problem(codes.MISSING_KEY, message, hint, grid.row_place(first))


def recognised_header(grid: Grid, options: ReadOptions) -> int | None:
    """The row with the most known headers. One below the first full row needs more than a stray word to win."""
    top, first = _top(grid), _first_wide_row(grid)
    told = {field_key(header) for header in options.columns.values()} - {NO_COLUMN}
    scores: dict[int, tuple[int, ...]] = {}
    for row, cells in top.items():
        known, is_sure = _known(cells, told, grid.name)
        has_numbers = any(map(is_number, cells.values()))
        starts_table = row == first or row - 1 not in grid.rows
        is_likely = known >= 2 + has_numbers or (known and starts_table and not has_numbers)
        is_card = row > first and known <= 2 and _stands_out(grid, first) and not _stands_out(grid, row)
        if is_sure or (is_likely and not is_card):
            scores[row] = (row >= first or known > 1, known, len(cells), -row)
    return max(scores, key=scores.__getitem__) if scores else None


def runs_sideways(grid: Grid, header: int) -> bool:
    """Whether the headers run down the first column, with a card in each column after it."""
    column = min(grid.rows[header])
    down = [cells[column] for row, cells in _top(grid).items() if row >= header and column in cells]
    fields = {name for cell in down for name, match in vocabulary.meanings(cell).items() if match <= Match.SYNONYM}
    if len(grid.rows[header]) < 2 or not vocabulary.meanings(down[0]):
        return False
    return len(fields) > 1 and "name" in fields and _known(grid.rows[header], set(), "")[0] == 1


def _top(grid: Grid) -> dict[int, _Cells]:
    return {row: dict(islice(cells.items(), _FIRST_CELLS)) for row, cells in islice(grid.rows.items(), _TITLE_ROWS)}


def _known(cells: _Cells, told: set[str], sheet: str) -> tuple[int, bool]:
    """How many different known headers the row has, and whether one is beyond doubt."""
    known, is_sure = set(), False
    for cell in cells.values():
        if len(cell) > _LONGEST_HEADER:
            continue
        key, meanings = field_key(cell), vocabulary.meanings(cell)
        is_sure |= key in told or key in ("name", "text")
        if meanings:
            known.add(min(meanings, key=meanings.__getitem__))
        elif key in told or vocabulary.is_common_header(cell) or f"{key}s" == field_key(sheet):
            known.add(key)
    return len(known), is_sure


def _first_wide_row(grid: Grid) -> int:
    """Titles and export details fill fewer cells than the table does."""
    top = _top(grid)
    widths = sorted(map(len, top.values()))
    usual = widths[len(widths) * 3 // 4]
    wide = [row for row, cells in top.items() if len(cells) > usual / 2 or len(cells) > 2]
    uncommented = (row for row in wide if len(top[row]) > 1 or not min(top[row].values()).startswith(("# ", "//")))
    return next(uncommented, wide[0])


def _stands_out(grid: Grid, row: int) -> bool:
    """Whether the row is all short words, above a column of numbers."""
    top = _top(grid)
    if any(is_number(cell) or len(cell) > _LONGEST_HEADER for cell in top[row].values()):
        return False
    below = (
        [cells[column] for number, cells in top.items() if number > row and column in cells] for column in top[row]
    )
    return any(cells and 4 * sum(map(is_number, cells)) >= 3 * len(cells) for cells in below)
