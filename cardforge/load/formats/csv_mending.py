"""Notices the rows of a hand-typed CSV file in which a quote or a comma has gone astray."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from cardforge.load.formats.csv_rows import CsvRow, plain_row
from cardforge.load.formats.source import Source
from cardforge.model import codes
from cardforge.model.finding import Finding, counted, first_few


class RowMender:
    """Mends the rows of one CSV file.

    Without `mends`, it only warns of swallowed rows, and changes nothing.
    """

    def __init__(self, source: Source, separator: str, mends: bool, findings: list[Finding]) -> None:
        self.source, self.separator, self.mends, self.findings = source, separator, mends, findings
        # The most fields that a row has had, counting no separator that a space follows.
        self.table_width = 0
        self.joined_lines: list[int] = []

    def mended(self, rows: Iterable[CsvRow]) -> Iterator[CsvRow]:
        """The rows, mended where the fault is clear. Each mend is reported."""
        for row in rows:
            if row.first_line == row.last_line and row.width == self.table_width:
                yield row
                continue
            lines = self._filled_lines(row)
            if len(lines) > 1 and all(map(self._is_whole_row, lines.values())):
                yield from self._swallowed_rows(row, lines)
            elif self.mends and row.width > self.table_width > 1 and len(lines) == 1:
                yield self._joined(row)
            else:
                self.table_width = max(self.table_width, row.width)
                yield row
        if self.joined_lines:
            lines_text = first_few(list(map(str, self.joined_lines)))
            message = f"{self.separator!r} before a space is read as part of its cell, in line {lines_text}"
            hint = f"put quotes round a cell that contains {self.separator!r}"
            self.findings.append(codes.AMBIGUOUS.at(self.source.place(self.joined_lines[0]), message, hint))

    def _filled_lines(self, row: CsvRow) -> dict[int, str]:
        """The lines of the file that a row spans, by number, without the blank ones."""
        numbers = range(row.first_line, row.last_line + 1)
        return {number: self.source.lines[number - 1] for number in numbers if self.source.lines[number - 1].strip()}

    def _is_whole_row(self, line: str) -> bool:
        """Whether the line alone has as many fields as the table's rows."""
        is_punctuation = self.separator != "\t" and f"{self.separator} " in line
        return self.table_width > 1 and line.count(self.separator) == self.table_width - 1 and not is_punctuation

    def _swallowed_rows(self, row: CsvRow, lines: dict[int, str]) -> list[CsvRow]:
        """Reports a row whose quoted cell has swallowed other rows, and returns the rows to read in its place.

        A cell that starts with a quote runs on to the next one, which may be an inch mark many rows below.
        """
        quoted = next((cell for cell in row.cells.values() if "\n" in cell.text), None)
        if quoted is None:
            return [row]
        below = counted(len(lines) - 1, "line")
        # One comma in each line can be chance; a tab, or several commas, can hardly be.
        if self.mends and (self.separator == "\t" or self.table_width > 2):
            message = f"this quote would take the next {below} into one cell; each is read as a row of its own"
            rows = [plain_row(line, self.separator, number) for number, line in lines.items()]
        else:
            message = f"this quote takes the next {below} into one cell, although each looks like a row"
            rows = [row]
        hint = 'put quotes round the whole cell, and write each quote inside it as ""'
        self.findings.append(codes.AMBIGUOUS.at(self.source.place(quoted.line, quoted.column, 1), message, hint))
        return rows

    def _joined(self, row: CsvRow) -> CsvRow:
        """The row with its split sentences joined again, if their commas are all that makes it too long."""
        line = self.source.lines[row.first_line - 1]
        # A NUL, which no source holds, stands in for each such comma.
        masked = re.sub(rf"(?<=\S){re.escape(self.separator)}(?= \S)", "\0", line)
        has_quote = '"' in line
        joined_width = masked.count(self.separator) + 1
        if has_quote or self.separator == "\t" or joined_width != self.table_width:
            self.table_width = max(self.table_width, row.width if has_quote else joined_width)
            return row
        self.joined_lines.append(row.first_line)
        joined = plain_row(masked, self.separator, row.first_line)
        cells = {
            index: cell._replace(text=cell.text.replace("\0", self.separator)) for index, cell in joined.cells.items()
        }
        return joined._replace(cells=cells)
