"""CSV and TSV to a list of located records."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, zip_longest

from cardforge.load.source import Source
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, counted
from cardforge.model.values import Items, Place, Record, Text, field_key

_SEPARATORS = ",;\t|"
_EXCEL_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
_TITLE_ROWS = 20
_Row = list[Text]


def read_csv(source: Source, findings: list[Finding]) -> Items:
    separator, header = _find_header(source)
    names = _column_names(header, findings)
    header_line = header[0].place.line or 0
    rows = list(_rows(source, separator))
    if above := [row for row in rows if (row[0].place.line or 0) < header_line]:
        message = f"{counted(len(above), 'row')} above the header in line {header_line} left out"
        findings.append(codes.NOT_USED.at(above[0][0].place, message, "move any cards below the header"))
    records = []
    for row in rows[len(above) + 1 :]:
        place = source.place(row[0].place.line or 1)
        if row == header:
            findings.append(codes.NOT_USED.at(place, "a repeat of the header is left out", "remove this row"))
        else:
            records.append(_record(names, row, place, separator, findings))
    return Items(records, header[0].place)


def _record(names: list[Text | None], row: _Row, place: Place, separator: str, findings: list[Finding]) -> Record:
    entries = []
    for name, cell in zip_longest(names, row):
        if name is not None:
            entries.append((name, cell or Text("", place, is_null=True)))
        elif cell:
            hint = f"name the column, or put quotes round a cell that contains {separator!r}"
            findings.append(codes.BAD_SYNTAX.at(cell.place, f"'{cell}' is in a column with no header", hint))
    return Record(entries, place)


def _column_names(header: _Row, findings: list[Finding]) -> list[Text | None]:
    seen = set()
    for name in filter(None, header):
        if field_key(name) in seen:
            findings.append(codes.REPEATED.at(name.place, f"two columns are called '{name}'", "rename one"))
        seen.add(field_key(name))
    return [name or None for name in header]


def _find_header(source: Source) -> tuple[str, _Row]:
    """The header is the first row with a `name` cell, or else a `text` cell, under any separator."""
    stated = _EXCEL_SEPARATOR_LINE.fullmatch(source.lines[0])
    for wanted in ("name", "text"):
        found: list[tuple[str, _Row]] = []
        for separator in stated[1] if stated else _SEPARATORS:
            with suppress(Problem):
                for row in islice(_rows(source, separator), _TITLE_ROWS):
                    if wanted in map(field_key, row):
                        found.append((separator, row))
                        break
        if found:
            return min(found, key=lambda pair: (pair[1][0].place.line, -len(pair[1])))
    hint = "start the file with a header row such as: name,count,text"
    raise Problem(codes.MISSING_KEY, "no column is called 'name' or 'text'", hint, source.place(1))


def _rows(source: Source, separator: str) -> Iterator[_Row]:
    """The rows that hold anything."""
    reader = csv.reader(io.StringIO(source.text), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells) and not _EXCEL_SEPARATOR_LINE.fullmatch(source.lines[line - 1]):
                yield _locate(cells, source, line, separator)
            line = reader.line_num + 1
    except csv.Error:
        hint = 'close the quote at the end of the cell, and write a quote inside a quoted cell as ""'
        message = "a quoted cell that starts in this row is not closed properly"
        raise Problem(codes.BAD_SYNTAX, message, hint, source.place(line)) from None


def _locate(cells: list[str], source: Source, line: int, separator: str) -> _Row:
    row, offset = [], 0
    for cell in cells:
        text = source.lines[line - 1]
        while text[offset : offset + 1] == " ":
            offset += 1
        typed = '"' + cell.replace('"', '""') + '"' if text[offset : offset + 1] == '"' else cell
        first, *more = typed.split("\n")
        row.append(Text(cell.strip(), source.place(line, offset + 1, len(first)), is_null=not cell.strip()))
        line += len(more)
        offset = (len(more[-1]) if more else offset + len(first)) + len(separator)
    return row
