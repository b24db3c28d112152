"""Writes every CSV file, so that none has a cell that a spreadsheet would run as a formula."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable

# Spreadsheets skip leading blanks, and some take the full-width signs too.
_STARTS_FORMULA = re.compile(r"[\t\r]|\s*[-+=@\uff0b\uff0d\uff1d\uff20]")
_SIGNED_NUMBER = re.compile(r"[-+][0-9.,]*")


def csv_text(rows: Iterable[Iterable[object]], line_end: str = "\n") -> str:
    lines = []
    for row in rows:
        line = io.StringIO()
        # The writer quotes a cell for the characters of its own line ending, so it needs to have both.
        csv.writer(line, lineterminator="\r\n").writerow(guarded(str(cell)) for cell in row)
        lines.append(line.getvalue().removesuffix("\r\n") + line_end)
    return "".join(lines)


def guarded(cell: str) -> str:
    """The cell, after an apostrophe if it would be taken for a formula. A plain signed number is safe."""
    is_formula = _STARTS_FORMULA.match(cell) and not _SIGNED_NUMBER.fullmatch(cell)
    return f"'{cell}" if is_formula else cell
