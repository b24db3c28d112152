"""Undoes what a spreadsheet program does to a CSV file that it has opened as one column: quotes round whole rows."""

from __future__ import annotations

import re
from collections.abc import Callable
from copy import copy

from cardforge.load.formats.source import Source
from cardforge.model import codes
from cardforge.model.finding import Finding, counted

_WRAPPED_ROW = re.compile(r'"((?:[^"]++|"")*+)"[,;]*')
_QUOTED_CELL = re.compile(r'"[^"]*"')
_SEPARATORS = ",;\t"
_SHARE_THAT_FITS = 0.9


def without_row_quotes(source: Source, count_headers: Callable[[list[str]], int], findings: list[Finding]) -> Source:
    """The source with each row that is one quoted cell unquoted, if those cells split as the header does."""
    matches = ((index, _WRAPPED_ROW.fullmatch(line)) for index, line in enumerate(source.lines))
    inner = {index: match[1].replace('""', '"') for index, match in matches if match}
    if not inner:
        return source
    header = inner.get(0, source.lines[0])
    separator = max(_SEPARATORS, key=header.count)
    titles = [title.strip('"; ') for title in header.split(separator)]
    fitting = {index: line for index, line in inner.items() if _width(line, separator) == len(titles)}
    # Below a plain header of two columns, a quoted sentence with one comma fits by chance.
    fewest_columns = 2 if 0 in inner else 3
    is_header = len(titles) >= fewest_columns and f"{separator} " not in header and count_headers(titles)
    if not is_header or len(fitting) < _SHARE_THAT_FITS * len(inner):
        return source
    rows = {index: line for index, line in fitting.items() if not _is_a_full_row(source.lines[index], separator)}
    if not rows:
        return source
    message = f"the quotes round {counted(len(rows), 'whole row')} are passed over, and each is split at {separator!r}"
    findings.append(codes.HOW_READ.at(source.place(min(rows) + 1), message, "put quotes round single cells only"))
    unwrapped = copy(source)
    unwrapped.lines = [rows.get(index, line) for index, line in enumerate(source.lines)]
    unwrapped.text = "\n".join(unwrapped.lines)
    return unwrapped


def _width(line: str, separator: str) -> int:
    return _QUOTED_CELL.sub("", line).count(separator) + 1


def _is_a_full_row(line: str, separator: str) -> bool:
    """Whether the quoted cell is only the row's first, with empty ones after it."""
    return line.endswith(separator)
