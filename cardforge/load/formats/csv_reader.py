"""CSV and TSV to a grid, with whichever separator fits best."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from cardforge.load.formats import limits
from cardforge.load.formats.csv_mending import RowMender
from cardforge.load.formats.csv_rows import CsvCell, CsvRow, split_rows
from cardforge.load.formats.csv_wrapping import without_row_quotes
from cardforge.load.formats.grid import CellWriter, Grid, Position
from cardforge.load.formats.source import Source
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, counted
from cardforge.model.values import Place

_SEPARATORS = ",;\t|"
_EXCEL_SEPARATOR_LINE = re.compile(r'"?sep=([^"\s]|\t)"?[\s,;]*', re.IGNORECASE)
_SAMPLE_ROWS = 40
_TOO_LONG_FOR_A_HEADER = 100
# A separator that splits nothing splits all rows alike, which must count for less than a real table's evenness.
_ONE_COLUMN_DISCOUNT = 0.5
# The evenness given to a separator that splits the header, but not most rows.
_ONLY_HEADER_SPLIT = 0.4
_EVENNESS_OF_A_PLAIN_TABLE = 0.9

# How many of a row's cells the caller knows as headers.
HeaderCounter = Callable[[list[str]], int]


class _Fitness(NamedTuple):
    """How well a separator suits a file. More is better, and an earlier field outweighs a later one."""

    known_headers: int
    # The share of rows that have the usual number of fields.
    evenness: float
    columns: int


def read_csv(source: Source, findings: list[Finding], count_headers: HeaderCounter, mends_rows: bool) -> Grid:
    """A grid whose rows are numbered by the line that they start in.

    With `mends_rows`, rows that a stray quote has clearly swallowed are read as rows, a cell that an unquoted
    comma has clearly split is joined, rows that are quoted whole are split, and text may follow a closing quote.
    """
    if mends_rows:
        source = without_row_quotes(source, count_headers, findings)
    stated = _EXCEL_SEPARATOR_LINE.fullmatch(source.lines[0])
    separator = stated[1] if stated else _likeliest_separator(source, count_headers, trusts_shape=mends_rows)
    cells: dict[Position, CsvCell] = {}

    def locate(row: int, column: int) -> Place:
        cell = cells.get((row, column))
        return source.place(cell.line, cell.column, cell.width) if cell else source.place(row)

    grid, writer = Grid(source.place(1), locate, separator=separator), CellWriter()
    slips: list[Place] = []
    all_rows = split_rows(source, separator, slips if mends_rows else None)
    rows = (row for row in all_rows if not (stated and row.first_line == 1))
    mender = RowMender(source, separator, mends_rows, findings)
    for row in mender.mended(rows):
        grid.widths[row.first_line] = row.width
        for column, cell in row.cells.items():
            cells[row.first_line, column] = cell
            writer.put(grid, row.first_line, column, cell.text)
    if slips:
        message = f"text follows the closing quote in {counted(len(slips), 'cell')}; the quotes are printed with it"
        hint = 'put quotes round the whole cell, and write each quote inside it as ""'
        findings.append(codes.AMBIGUOUS.at(slips[0], message, hint))
    return grid


def _likeliest_separator(source: Source, count_headers: HeaderCounter, trusts_shape: bool) -> str:
    """With `trusts_shape`, an even table outweighs one piece of a sentence that happens to look like a header."""
    is_tab_file = source.name.lower().endswith((".tsv", ".tab"))
    in_order_of_likelihood = "\t,;|" if is_tab_file else _SEPARATORS
    fitness = {separator: _fitness(source, separator, count_headers) for separator in in_order_of_likelihood}
    best = max(fitness, key=fitness.__getitem__)
    even = [separator for separator in fitness if _is_plain_table(fitness[separator])]
    is_weak = fitness[best].known_headers <= 1 and fitness[best].evenness < _EVENNESS_OF_A_PLAIN_TABLE
    return max(even, key=fitness.__getitem__) if trusts_shape and even and is_weak else best


def _is_plain_table(fitness: _Fitness) -> bool:
    return fitness.evenness >= _EVENNESS_OF_A_PLAIN_TABLE and fitness.columns > 2


def _fitness(source: Source, separator: str, count_headers: HeaderCounter) -> _Fitness:
    """The right separator brings out known headers, splits the rows alike, and gives the most columns."""
    rows: list[CsvRow] = []
    try:
        for row in islice(split_rows(source, separator), _SAMPLE_ROWS):
            rows.append(row)  # The rows before a fault still count
    except Problem as problem:
        if problem.code is codes.PAST_LIMIT:
            raise
    if not rows:
        return _Fitness(known_headers=-1, evenness=0, columns=0)
    header_counts = [count_headers(_possible_headers(row)) for row in rows]
    most_headers = max(header_counts)
    usual_width, rows_of_that_width = Counter(row.width for row in rows).most_common(1)[0]
    evenness = rows_of_that_width / len(rows)
    # A single column of sentences has commas in some rows, but not in its header.
    header_width = rows[header_counts.index(most_headers)].width
    if header_width == 1 and (most_headers or usual_width == 1):
        return _Fitness(most_headers, _ONE_COLUMN_DISCOUNT * evenness, columns=1)
    if usual_width == 1:
        return _Fitness(most_headers, _ONLY_HEADER_SPLIT, columns=1)
    return _Fitness(most_headers, evenness, usual_width)


def _possible_headers(row: CsvRow) -> list[str]:
    texts = (cell.text.strip() for cell in islice(row.cells.values(), limits.COLUMNS))
    short_texts = [text for text in texts if len(text) < _TOO_LONG_FOR_A_HEADER]
    return [text for text in short_texts if not any(separator in text for separator in _SEPARATORS)]
