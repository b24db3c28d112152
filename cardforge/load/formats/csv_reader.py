"""CSV and TSV to a grid. The csv module gives no columns, and reads on past a quote that never closes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice

from cardforge.load.cards import vocabulary
from cardforge.load.formats import limits
from cardforge.load.formats.grid import Budget, Grid
from cardforge.load.formats.source import Source
from cardforge.model import codes
from cardforge.model.finding import Problem
from cardforge.model.values import Place

_SEPARATORS = ",;\t|"
_EXCEL_SEPARATOR_LINE = re.compile(r'"?sep=([^"\s]|\t)"?[\s,;]*', re.IGNORECASE)
_QUOTED = re.compile(r'"((?:[^"]++|"")*+)" *')
_SAMPLE_ROWS, _MOST_FIELDS = 40, 20_000
# A cell's text, with its line, column and width.
_Cell = tuple[str, int, int, int]


def read_csv(source: Source) -> Grid:
    """Rows are numbered by the line that they start in."""
    stated = _EXCEL_SEPARATOR_LINE.fullmatch(source.lines[0])
    order = "\t,;|" if source.name.lower().endswith((".tsv", ".tab")) else _SEPARATORS
    separator = stated[1] if stated else max(order, key=lambda separator: _fitness(source, separator))
    spots: dict[tuple[int, int], _Cell] = {}

    def locate(row: int, column: int) -> Place:
        return source.place(*spots[row, column][1:]) if (row, column) in spots else source.place(row)

    grid, budget = Grid(source.place(1), locate, separator=separator), Budget()
    for line, width, cells in _rows(source, separator):
        if not (stated and line == 1):
            grid.widths[line] = width
            for column, cell in cells.items():
                spots[line, column] = cell
                budget.put(grid, line, column, cell[0])
    return grid


def _fitness(source: Source, separator: str) -> tuple[int, float, int]:
    """The right separator brings out known headers, and splits the rows alike."""
    rows = []
    try:
        for _, width, cells in islice(_rows(source, separator), _SAMPLE_ROWS):
            rows.append((width, [cell[0].strip() for cell in islice(cells.values(), limits.COLUMNS)]))
    except Problem as problem:
        if problem.code is codes.PAST_LIMIT:
            raise
    if not rows:
        return -1, 0, 0
    known = [
        len({name for cell in cells if _is_one_header(cell) for name in vocabulary.meanings(cell)}) for _, cells in rows
    ]
    width, alike = Counter(width for width, _ in rows).most_common(1)[0]
    # A single column of sentences has commas in some rows, but not in its header.
    header_width = rows[known.index(max(known))][0]
    if header_width == 1 and (max(known) or width == 1):
        return max(known), 0.5 * alike / len(rows), 1
    return max(known), alike / len(rows) if width > 1 else 0.4, width


def _is_one_header(cell: str) -> bool:
    return len(cell) < 100 and not any(separator in cell for separator in _SEPARATORS)


def _rows(source: Source, separator: str) -> Iterator[tuple[int, int, dict[int, _Cell]]]:
    """For each row that holds anything: its line, its number of fields, and its filled cells."""
    offset = index = 0
    while index < len(source.lines):
        text, line = source.lines[index], index + 1
        if not text.strip(f"{separator} \t"):
            offset, index = offset + len(text) + 1, line
            continue
        if text.count(separator) > _MOST_FIELDS:
            raise limits.past(f"this row has more than {_MOST_FIELDS:,} fields", source.place(line))
        if '"' in text:
            width, cells, offset, index = _quoted_row(source, separator, offset, line)
        else:
            width, cells = text.count(separator) + 1, _plain_row(text, separator, line)
            offset, index = offset + len(text) + 1, line
        if cells:
            yield line, width, cells


def _plain_row(text: str, separator: str, line: int) -> dict[int, _Cell]:
    cells, column = {}, 1
    for index, cell in enumerate(text.rstrip(separator).split(separator)):
        if typed := cell.strip():
            cells[index] = typed, line, column + cell.index(typed), len(typed)
        column += len(cell) + 1
    return cells


@cache
def _field_pattern(separator: str) -> re.Pattern[str]:
    """Any empty fields, and then the next one as if it were not quoted."""
    mark = re.escape(separator)
    return re.compile(f'((?: *+(?:" *+" *+)?{mark})*+) *+([^\n{mark}]*)')


def _quoted_row(source: Source, separator: str, offset: int, line: int) -> tuple[int, dict[int, _Cell], int, int]:
    """The row's width and cells, the offset after it, and its last line."""
    text, line_start = source.text, offset
    field = _field_pattern(separator)
    cells: dict[int, _Cell] = {}
    index = -1
    while index < _MOST_FIELDS:
        plain = field.match(text, offset)
        assert plain is not None
        index += plain[1].count(separator) + 1
        start, end, cell = plain.start(2), plain.end(), plain[2]
        if cell.startswith('"'):
            quoted = _QUOTED.match(text, start)
            if quoted and text[quoted.end() : quoted.end() + 1] in (separator, "\n", ""):
                end, cell = quoted.end(), quoted[1].replace('""', '"')
            elif cell.count('"') % 2:
                # With its quotes paired it is speech, typed by hand: "Run" she said.
                hint = 'close the quote at the end of the cell, and write a quote inside a quoted cell as ""'
                place = source.place(line, start - line_start + 1)
                raise Problem(codes.BAD_SYNTAX, "the quoted cell that starts here is not closed properly", hint, place)
        if cell.strip():
            cells[index] = cell, line, start - line_start + 1, end - start
        if "\n" in cell:
            line, line_start = line + cell.count("\n"), text.rindex("\n", start, end) + 1
        offset = end + 1
        if text[end:offset] != separator:
            return index + 1, cells, offset, line
    raise limits.past(f"this row has more than {_MOST_FIELDS:,} fields", source.place(line))
