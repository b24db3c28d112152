"""Splits text into rows and located cells. The csv module gives no columns, and reads on past an unclosed quote."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from cardforge.load.formats import limits
from cardforge.load.formats.source import Source
from cardforge.model import codes
from cardforge.model.finding import Problem
from cardforge.model.values import Place

# A cell in quotes, within which a quote is doubled.
_QUOTED = re.compile(r'"((?:[^"]++|"")*+)" *')
_MOST_FIELDS = 20_000


class CsvCell(NamedTuple):
    """A cell's text, and where it was typed."""

    text: str
    line: int
    column: int
    width: int


class CsvRow(NamedTuple):
    """The cells of a row that hold something, by their columns. A quoted cell can span lines."""

    first_line: int
    last_line: int
    # Its number of fields, empty ones included.
    width: int
    cells: dict[int, CsvCell]


def split_rows(source: Source, separator: str, slips: list[Place] | None = None) -> Iterator[CsvRow]:
    """Each row that holds anything. Given `slips`, a cell that goes on after its closing quote is read, and listed."""
    offset, line = 0, 1
    while line <= len(source.lines):
        text = source.lines[line - 1]
        next_offset = offset + len(text) + 1
        if not text.strip(f"{separator} \t"):
            offset, line = next_offset, line + 1
            continue
        if text.count(separator) > _MOST_FIELDS:
            raise _too_many_fields(source, line)
        if '"' in text:
            row, next_offset = _quoted_row(source, separator, offset, line, slips)
        else:
            row = plain_row(text, separator, line)
        if row.cells:
            yield row
        offset, line = next_offset, row.last_line + 1


def plain_row(text: str, separator: str, line: int) -> CsvRow:
    """One line as a row, split at every separator. Quotes mean nothing here."""
    cells = {}
    column = 1
    for index, field in enumerate(text.rstrip(separator).split(separator)):
        typed = field.strip()
        if typed:
            cells[index] = CsvCell(typed, line, column + field.index(typed), len(typed))
        column += len(field) + 1
    return CsvRow(line, line, text.count(separator) + 1, cells)


@cache
def _field_pattern(separator: str) -> re.Pattern[str]:
    """Any empty fields, and then the next one as if it were not quoted."""
    mark = re.escape(separator)
    return re.compile(f'(?P<empty>(?: *+(?:" *+" *+)?{mark})*+) *+(?P<field>[^\n{mark}]*)')


@cache
def _speech_pattern(separator: str) -> re.Pattern[str]:
    """A cell such as `"Run, now," she said.`, whose quotes close within its line but before its end."""
    mark = re.escape(separator)
    return re.compile(f'"[^"\n]*+"[^"\n{mark}]++(?!")')


def _quoted_row(
    source: Source, separator: str, offset: int, first_line: int, slips: list[Place] | None
) -> tuple[CsvRow, int]:
    """The row that starts at `offset`, and the offset after it."""
    text, line, line_start = source.text, first_line, offset
    cells: dict[int, CsvCell] = {}
    index = -1
    next_field = _field_pattern(separator).match
    while index < _MOST_FIELDS:
        unquoted = next_field(text, offset)
        assert unquoted is not None
        index += unquoted["empty"].count(separator) + 1
        start, end, cell = unquoted.start("field"), unquoted.end(), unquoted["field"]
        column = start - line_start + 1
        if cell.startswith('"'):
            quoted = _QUOTED.match(text, start)
            if quoted and text[quoted.end() : quoted.end() + 1] in (separator, "\n", ""):
                end, cell = quoted.end(), quoted[1].replace('""', '"')
            elif cell.count('"') % 2 and separator != "\t":
                # Paired quotes are speech, typed by hand: "Run" she said. TSV files often quote nothing at all.
                speech = _speech_pattern(separator).match(text, start)
                if slips is None or not speech:
                    raise _not_closed(source.place(line, column))
                end, cell = speech.end(), speech[0]
                slips.append(source.place(line, column))
        if cell.strip():
            cells[index] = CsvCell(cell, line, column, end - start)
        if "\n" in cell:
            line += cell.count("\n")
            line_start = text.rindex("\n", start, end) + 1
        offset = end + 1
        if text[end:offset] != separator:
            return CsvRow(first_line, line, index + 1, cells), offset
    raise _too_many_fields(source, line)


def _not_closed(place: Place) -> Problem:
    message = "the quoted cell that starts here is not closed properly"
    hint = 'close the quote at the end of the cell, and write a quote inside a quoted cell as ""'
    return Problem(codes.BAD_SYNTAX, message, hint, place)


def _too_many_fields(source: Source, line: int) -> Problem:
    return limits.past(f"this row has more than {_MOST_FIELDS:,} fields", source.place(line))
