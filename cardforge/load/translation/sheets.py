"""Reads a translator's sheet, such as lang/de.csv, however a spreadsheet program last saved it."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from cardforge.load.formats import encodings, limits
from cardforge.load.formats.csv_reader import read_csv
from cardforge.load.formats.grid import Grid
from cardforge.load.formats.source import Source
from cardforge.load.translation.languages import with_broader
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem
from cardforge.model.folder import Folder, read_bytes
from cardforge.model.translation import LineStatus, SheetLine
from cardforge.model.values import Place, Text, field_key

SHEETS_FOLDER = "lang"
WHERE = "where"
ORIGINAL = "original"
TRANSLATION = "translation"
STATUS = "status"
WAS = "was"
HEADERS = (WHERE, ORIGINAL, TRANSLATION, STATUS, WAS)
# The apostrophe that keeps a spreadsheet from running a cell as a formula.
_GUARD = re.compile(r"'(?=\s*[-+=@\uff0b\uff0d\uff1d\uff20])")
_MARK = re.compile(rf"({LineStatus.CHANGED}|{LineStatus.UNUSED}|{LineStatus.ACCEPTED})(?:$|; *)", re.IGNORECASE)
# What Excel saves plain CSV in, where that language is spoken. Too little text may be in it to tell by looking.
_CODE_PAGES = {
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "cp1250": "cs hr hu pl ro sk sl",
    "cp1251": "be bg mk ru uk",
    "cp1253": "el",
    "cp1254": "tr",
    "cp1255": "he yi",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
    "cp1258": "vi",
}
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


@dataclass
class SheetRow:
    """The filled cells of one row, by their column's number."""

    cells: dict[int, str] = field(default_factory=dict)
    # The line that it starts in; 0 for one that is not in the file yet.
    line: int = 0


@dataclass
class TranslationSheet:
    """A sheet with all that is in it, so that it can be written again without loss."""

    locate: Callable[[int, int], Place]
    separator: str = ","
    # Any title, and the header last.
    top: list[SheetRow] = field(default_factory=lambda: [SheetRow(dict(enumerate(HEADERS)))])
    rows: list[SheetRow] = field(default_factory=list)
    # The number of each of `HEADERS` that it has.
    columns: dict[str, int] = field(default_factory=lambda: {header: HEADERS.index(header) for header in HEADERS})

    def cell(self, row: SheetRow, header: str) -> str:
        return row.cells.get(self.columns.get(header, -1), "")

    def status(self, row: SheetRow) -> LineStatus:
        mark = _MARK.match(self.cell(row, STATUS))
        return LineStatus(mark[1].lower()) if mark else LineStatus.CURRENT

    def remark(self, row: SheetRow) -> str:
        """What the translator has typed under `status`."""
        status = self.cell(row, STATUS)
        mark = _MARK.match(status)
        return status[mark.end() :] if mark else status

    def lines(self) -> list[SheetLine]:
        return [self.line(row) for row in self.rows if self.cell(row, ORIGINAL)]

    def line(self, row: SheetRow) -> SheetLine:
        translation = Text(self.cell(row, TRANSLATION), self.locate(row.line, self.columns[TRANSLATION]))
        return SheetLine(self.cell(row, ORIGINAL), self.cell(row, WHERE), translation, self.status(row))


def sheet_path(home: Path, language: str) -> Path:
    """The sheet of that language in a game's folder, under whichever spelling it has. It need not exist."""
    usual = home / SHEETS_FOLDER / f"{language}.csv"
    return next((path for path in _files_in(home) if field_key(path.name) == field_key(usual.name)), usual)


def languages_in(home: Path) -> list[str]:
    """The names of the folder's sheets, which may or may not be codes."""
    return [path.stem for path in _files_in(home) if path.suffix.lower() == ".csv"]


def _files_in(home: Path) -> list[Path]:
    try:
        return sorted((home / SHEETS_FOLDER).iterdir())
    except OSError:
        return []


def read_lines(folder: Folder, homes: list[Path], language: str, findings: list[Finding]) -> list[SheetLine] | None:
    """The lines of these folders' sheets, the later overruling the earlier. None if there is no sheet at all."""
    lines: list[SheetLine] | None = None
    for home in homes:
        for code in reversed(with_broader(language)):
            path = sheet_path(home, code)
            place = Place(folder.display(path))
            try:
                if folder.admit(path, place.file).is_file():
                    lines = lines or []
                    lines += read_sheet(path, place.file, code).lines()
                else:
                    _refuse_workbook(path)
            except Problem as problem:
                findings.append(problem.finding(place))
                lines = lines or []
    return lines


def _refuse_workbook(path: Path) -> None:
    for workbook in (path.with_suffix(suffix) for suffix in _WORKBOOKS):
        if workbook.is_file():
            message = f"there is '{workbook.name}', but a translation is read from '{path.name}'"
            raise Problem(codes.BAD_TRANSLATION_SHEET, message, "save it as CSV UTF-8")


def read_sheet(path: Path, name: str, language: str) -> TranslationSheet:
    """Raises a Problem if it is not a translator's sheet."""
    source = _decoded(path, name, language)

    def count_headers(cells: list[str]) -> int:
        return len(_columns(dict(enumerate(cells)), language))

    grid = read_csv(source, [], count_headers, mends_rows=False)
    if not grid.rows:
        return TranslationSheet(grid.locate)
    rows = [SheetRow(_unguarded(cells), line) for line, cells in grid.rows.items()]
    for index, row in enumerate(rows):
        columns = _columns(row.cells, language)
        if ORIGINAL in columns and TRANSLATION in columns:
            _refuse_split_cells(grid, row, rows[index + 1 :], columns)
            return TranslationSheet(grid.locate, grid.separator, rows[: index + 1], rows[index + 1 :], columns)
    message = f"this sheet has no row with the headers '{ORIGINAL}' and '{TRANSLATION}'"
    raise Problem(codes.BAD_TRANSLATION_SHEET, message, f"start it with: {','.join(HEADERS)}", source.place(1))


def _decoded(path: Path, name: str, language: str) -> Source:
    data = read_bytes(path, limits.TEXT_MEGABYTES)
    usual = next((page for page, users in _CODE_PAGES.items() if with_broader(language)[-1] in users.split()), None)
    if usual and not encodings.detect(data)[0].startswith("utf"):
        with suppress(Problem):
            return Source(data, name, usual)
    return Source(data, name)


def _columns(cells: dict[int, str], language: str) -> dict[str, int]:
    """The number of each header among the cells. The language's code will do for `translation`."""
    numbers: dict[str, int] = {}
    for number, cell in cells.items():
        numbers.setdefault(field_key(cell), number)
    if field_key(language) in numbers:
        numbers.setdefault(TRANSLATION, numbers[field_key(language)])
    return {header: numbers[header] for header in HEADERS if header in numbers}


def _refuse_split_cells(grid: Grid, header: SheetRow, rows: list[SheetRow], columns: dict[str, int]) -> None:
    """A comma that was typed in a text editor, without quotes, would cut a translation short."""
    for row in rows:
        is_too_wide = grid.widths[row.line] > grid.widths[header.line]
        if is_too_wide and columns[TRANSLATION] + 1 in row.cells:
            message = f"this row has more cells than the header, so a '{grid.separator}' has split its translation"
            hint = "put double quotes round the translation, or edit the sheet in a spreadsheet program"
            raise Problem(codes.BAD_TRANSLATION_SHEET, message, hint, grid.locate(row.line, columns[TRANSLATION]))


def _unguarded(cells: dict[int, str]) -> dict[int, str]:
    return {number: cell[1:] if _GUARD.match(cell) else cell for number, cell in cells.items()}
