"""Says which of a workbook's sheets, although read as decks, may well hold something else."""

from __future__ import annotations

import re
from functools import cached_property
from itertools import chain, islice

from cardforge.load.cards import cells, topics
from cardforge.load.cards.column_profile import Column
from cardforge.load.cards.judged_sheet import JudgedSheet

# A list to look things up in is short, and is used from the first rows of a deck on.
_MOST_REFERENCE_ROWS = 60
_MOST_REFERENCE_COLUMNS = 3
_ROWS_SEARCHED = 300
# With fewer, the signs below appear by chance.
_FEWEST_TELLING_ROWS = 4
_SHARE_OF_TERMS_USED = 0.6
_SHARE_OF_ROWS_REPEATED = 0.8
_REPEATS_ROWS = "most of its rows are in"
_EXPLAINS_TERMS = "it may be a list of the terms that the other sheets use"
# As in `Finished only` and `Sorted by cost`.
_VIEWS = topics.Topic("only sorted filtered view export sortiert gefiltert trié filtré ordenado filtrado")


def doubts_about(sheets: list[JudgedSheet]) -> list[str]:
    """For each of the sheets that are read, why it may hold no cards; or an empty text."""
    if len(sheets) < 2:
        return [""] * len(sheets)
    contents = [_SheetContent(sheet) for sheet in sheets]
    return [_doubt(content, contents) for content in contents]


def is_plainly_no_deck(sheet: JudgedSheet, doubt: str, sure: list[JudgedSheet]) -> bool:
    """Whether the sheets' names bear out a doubt, so that the sheet is better left out than printed."""
    name = sheet.grid.name
    if doubt.startswith(_REPEATS_ROWS) and _VIEWS.is_in(name):
        return True
    is_beside_cards = any(topics.CARDS.is_in(other.grid.name) for other in sure) and not topics.CARDS.is_in(name)
    # Heroes whom the cards name have stats, and terms have only a meaning.
    has_numbers = any(column.holds(cells.is_number) for column in sheet.columns)
    is_glossary = len(sheet.columns) <= _MOST_REFERENCE_COLUMNS and not has_numbers
    is_called_so = topics.TEXT.is_all_of(name)
    return is_beside_cards and (is_glossary or is_called_so) and doubt == _EXPLAINS_TERMS


class _SheetContent:
    """A sheet's words, in the forms in which other sheets are compared with it."""

    def __init__(self, sheet: JudgedSheet) -> None:
        self.sheet = sheet
        self.name = sheet.grid.name

    @cached_property
    def text(self) -> str:
        rows = islice(self.sheet.grid.rows.values(), _ROWS_SEARCHED)
        return "\n".join(chain.from_iterable(row.values() for row in rows)).casefold()

    @cached_property
    def keys(self) -> list[str]:
        """What tells its rows apart: the first column that is not a number for them, or else the first."""
        columns = [column for column in self.sheet.columns if not column.holds(cells.is_number)] or self.sheet.columns
        return [value.casefold() for column in columns[:1] for value in column.values]

    @cached_property
    def rows(self) -> set[tuple[str, str]]:
        """Each row by its key and its longest cell, which is likely to be its text."""
        filled = (row for number, row in self.sheet.grid.rows.items() if number > self.sheet.header)
        worded = ([cell for cell in row.values() if cells.is_words(cell)] for row in islice(filled, _ROWS_SEARCHED))
        return {(row[0], max(row, key=len)) for row in worded if row}

    def uses(self, term: str) -> bool:
        if term not in self.text:
            return False
        return not term.isascii() or bool(re.search(rf"(?<!\w){re.escape(term)}s?(?!\w)", self.text))


def _doubt(content: _SheetContent, contents: list[_SheetContent]) -> str:
    sheet = content.sheet
    fuller = _sheet_with_same_rows(content, contents)
    if fuller:
        return f"{_REPEATS_ROWS} '{fuller.name}' too"
    if _is_sure_of_cards(sheet):
        return ""
    if topics.REFERENCE.is_in(content.name) and not topics.CARDS.is_in(content.name):
        return "its name suggests a list to look things up in"
    if sheet.row_count >= _FEWEST_TELLING_ROWS and all(column.holds(cells.is_number) for column in sheet.columns):
        return "it holds only numbers, as a table of odds does"
    others = [other for other in contents if other is not content]
    if any(other.sheet.headers == sheet.headers for other in others):
        return ""
    if not _FEWEST_TELLING_ROWS <= sheet.row_count <= _MOST_REFERENCE_ROWS:
        return ""
    if _is_table_by_number(sheet):
        return f"it may be a table in which {sheet.columns[0]} is looked up"
    if _is_unfinished(sheet):
        return "it may be a list of ideas, as half of its rows have only a name"
    if _explains_terms(content, others):
        return _EXPLAINS_TERMS
    return ""


def _is_sure_of_cards(sheet: JudgedSheet) -> bool:
    has_art = bool(sheet.grid.pictures) or any(column.holds(cells.is_picture_file) for column in sheet.columns)
    return has_art or sheet.has_count or any(topics.COST.is_all_of(column.title) for column in sheet.columns)


def _sheet_with_same_rows(content: _SheetContent, contents: list[_SheetContent]) -> _SheetContent | None:
    """A longer sheet, or an earlier one as long, from which this one seems to be a selection."""
    own = content.rows
    if len(own) < _FEWEST_TELLING_ROWS:
        return None
    position = contents.index(content)
    for other_position, other in enumerate(contents):
        comes_first = (len(other.rows), position) > (len(own), other_position)
        if comes_first and len(own & other.rows) >= _SHARE_OF_ROWS_REPEATED * len(own):
            return other
    return None


def _is_table_by_number(sheet: JudgedSheet) -> bool:
    """As `Roll` beside `Result` is. `No.` beside `Text` only numbers the cards."""
    first = sheet.columns[0]
    is_narrow = len(sheet.columns) <= _MOST_REFERENCE_COLUMNS
    has_names = any(topics.NAME.is_in(column.title) for column in sheet.columns)
    return is_narrow and not has_names and first.is_numbering and _says_what_is_counted(first)


def _says_what_is_counted(column: Column) -> bool:
    return bool(topics.words_outside(column.title, (topics.NUMBER, topics.LINKING, topics.TOOLING_ALONE)))


def _is_unfinished(sheet: JudgedSheet) -> bool:
    rows = [row for number, row in sheet.grid.rows.items() if number > sheet.header]
    wants_text = any(topics.RULES.is_in(column.title) for column in sheet.columns)
    return wants_text and 2 * sum(len(row) == 1 for row in rows) >= len(rows)


def _explains_terms(content: _SheetContent, others: list[_SheetContent]) -> bool:
    terms = {term for term in content.keys if not cells.is_number(term) and not cells.is_prose(term)}
    used = sum(any(other.uses(term) for other in others) for term in terms)
    return len(terms) >= _FEWEST_TELLING_ROWS and used >= _SHARE_OF_TERMS_USED * len(terms)
