"""Writes every CSV file, so that none has a cell that a spreadsheet would run as a formula."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable

# Spreadsheets skip leading blanks, and some take the full-width signs too.
_STARTS_FORMULA = re.compile(r"[\t\r]|\s*[-+=@\uff0b\uff0d\uff1d\uff20]")
_SIGNED_NUMBER = re.compile(r"[-+][0-9.,]*")


def csv_text(rows: Iterable[Iterable[object]], line_end: str = "\n", guard: str = "'", separator: str = ",") -> str:
    """The rows as CSV, with `guard` before any cell that looks like a formula.

    A list of cards that cardforge will read again should use a space for that, as reading drops it.
    """
    lines = []
    for row in rows:
        line = io.StringIO()
        # The writer quotes a cell for the characters of its own line ending, so it needs to have both.
        writer = csv.writer(line, delimiter=separator, lineterminator="\r\n")
        writer.writerow(_guarded(str(cell), guard) for cell in row)
        lines.append(line.getvalue().removesuffix("\r\n") + line_end)
    return "".join(lines)


def _guarded(cell: str, guard: str) -> str:
    """The cell, after the guard if it would be taken for a formula. A plain signed number is safe."""
    is_formula = _STARTS_FORMULA.match(cell) and not _SIGNED_NUMBER.fullmatch(cell)
    return guard + cell if is_formula else cell
