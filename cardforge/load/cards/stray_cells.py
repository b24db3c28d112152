"""Reports the cells of a table that have no header, or one that is used twice."""

from __future__ import annotations

from collections.abc import Iterable

from cardforge.load.cards.column_profile import Column
from cardforge.load.cards.options import RESERVED, ReadOptions
from cardforge.load.cards.tables import CardTable
from cardforge.model import codes
from cardforge.model.finding import Finding, counted
from cardforge.model.values import field_key

# More unnamed columns than this share one warning.
_MOST_NAMED_SINGLY = 2


def repeated_headers(columns: Iterable[Column], options: ReadOptions) -> list[Finding]:
    code = codes.AMBIGUOUS if options.is_as_shown else codes.REPEATED
    findings = []
    seen = set()
    for column in columns:
        key = field_key(column.title)
        if key in RESERVED and key in seen:
            findings.append(code.at(column.header.place, f"two columns are called '{column.header}'", "rename one"))
        seen.add(key)
    return findings


def without_unnamed(
    columns: dict[int, Column], taken: list[Column], table: CardTable, options: ReadOptions, findings: list[Finding]
) -> dict[int, Column]:
    """The columns that have a header or were taken. The others are remarks in the margin, or a split cell's rest."""
    kept = {index: column for index, column in columns.items() if column.is_named or column in taken}
    width = table.grid.widths.get(table.header)
    if width:
        findings += _overlong_rows(table, width, kept, options)
    margin = [column for index, column in columns.items() if index not in kept and (not width or index < width)]
    hint = "give it a header to put it on the cards"
    if len(margin) > _MOST_NAMED_SINGLY:
        cell_count = sum(len(column.cells) for column in margin)
        letters = f"from {margin[0].letter} to {margin[-1].letter}"
        message = f"{len(margin)} columns {letters} have no header, and are left out with their {cell_count} cells"
        findings.append(codes.NOT_USED.at(margin[0].header.place, message, hint))
    else:
        for column in margin:
            message = f"{column} has no header, and is left out with its {counted(len(column.cells), 'cell')}"
            findings.append(codes.NOT_USED.at(column.header.place, message, hint))
    return kept


def _overlong_rows(table: CardTable, width: int, kept: dict[int, Column], options: ReadOptions) -> list[Finding]:
    """In a text file, a row that is longer than the header has a separator in one of its cells."""
    findings = []
    hint = f"name the column, or put quotes round a cell that contains {table.grid.separator!r}"
    for row, cells in table.rows.items():
        extra = [index for index in cells if index >= width and not (options.is_as_shown and index in kept)]
        if not extra:
            continue
        message = f"'{cells[extra[0]][:60]}' is in a column with no header"
        place = table.grid.locate(row, extra[0])
        if options.is_as_shown:
            findings.append(codes.NOT_USED.at(place, f"{message}, and is left out", hint))
        else:
            findings.append(codes.BAD_SYNTAX.at(place, message, hint))
    return findings
