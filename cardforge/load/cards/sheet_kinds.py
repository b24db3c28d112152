"""Judges, by their names and their content, which sheets of a workbook on its own hold cards."""

from __future__ import annotations

import re

from cardforge.load.cards import cells, topics, vocabulary
from cardforge.load.cards.header_row import NO_HEADER
from cardforge.load.cards.judged_sheet import JudgedSheet
from cardforge.load.cards.machine_columns import is_machine_column
from cardforge.load.cards.options import ReadOptions
from cardforge.load.cards.translations import is_language, split_language
from cardforge.model.values import field_key

NO_FACE = "no header names a name, text or art column"
_NUMBERED_COPY = re.compile(r"(.+?)\s*\(\d+\)")
_VERSION = re.compile(r"(?:\b(?:v|ver|version)[ .]?|\b(?=\d+\.\d))(\d{1,4}(?:\.\d{1,4})*)", re.IGNORECASE)
_MOST_LOOKUP_COLUMNS = 8
_FEWEST_COLUMNS_OF_CALCULATIONS = 5
_SHARE_OF_NUMBERS_IN_CALCULATIONS = 0.7
# As in `Monster tags`.
_ABOUT_A_DECK = ("ideas", "tags", "keywords")
_LISTS = ("list", "liste", "listas", "списки")


def reasons_by_content(sheets: list[JudgedSheet], options: ReadOptions) -> list[str]:
    """For each sheet, why it holds no cards; or an empty text if it does."""
    reasons = [_reason(sheet, sheets, options) for sheet in sheets]
    accepted = [sheet.headers for sheet, reason in zip(sheets, reasons, strict=True) if not reason]
    for position, sheet in enumerate(sheets):
        is_like_a_deck = sheet.headers in accepted or (not accepted and sheet.has_prose)
        if reasons[position] == NO_FACE and is_like_a_deck:
            reasons[position] = ""
    return reasons


def is_called_no_cards(name: str) -> bool:
    """Whether a sheet's or a list's name says that it holds something other than cards."""
    words = [word for word in topics.header_words(name) if len(word) > 1 or not word.isascii()]
    if topics.CARDS.is_in(name) and all(topics.CARDS.has(word) or word in _LISTS for word in words):
        return False
    if words and words[-1] in _ABOUT_A_DECK:
        return True
    is_all_aside = all(topics.NOT_CARDS.has(word) or word in ("card", "game", "design", "and") for word in words)
    return (
        vocabulary.is_aside(name) or topics.NEVER_CARDS.is_in(name) or (topics.NOT_CARDS.is_in(name) and is_all_aside)
    )


def _reason(sheet: JudgedSheet, sheets: list[JudgedSheet], options: ReadOptions) -> str:
    others = [other for other in sheets if other is not sheet and not other.grid.is_hidden]
    if sheet.grid.is_hidden:
        return "it is hidden"
    if is_called_no_cards(sheet.grid.name):
        return "its name says that it holds no cards"
    if _is_superseded(sheet.grid.name, [other.grid.name for other in others]):
        return "its name says that it is a copy or an old version"
    newer = _newer_version(sheet, others)
    if newer:
        return f"it looks like an earlier version of '{newer.grid.name}'"
    original = _original_of(sheet, sheets)
    if original:
        return f"it looks like '{original.grid.name}' in another language"
    if not sheet.row_count and not sheet.grid.pictures:
        return "it has no rows below its header"
    if _is_log(sheet):
        return "it looks like a log"
    if _is_calculation(sheet) and any(other.has_count and _has_called_face(other) for other in others):
        return "it looks like calculations"
    served = _sheet_served_by(sheet, others)
    if served:
        return f"it looks like a list of the terms that '{served.grid.name}' uses"
    return "" if options.header_row is not None or _has_face(sheet, options) else NO_FACE


def _is_superseded(name: str, other_names: list[str]) -> bool:
    copy = _NUMBERED_COPY.fullmatch(name)
    if copy and copy[1] in other_names:
        return True
    known = {word for other in other_names for word in topics.header_words(other)}
    rest = topics.words_outside(name, (topics.SUPERSEDED, topics.LINKING, topics.CARDS))
    return topics.SUPERSEDED.is_in(name) and known.issuperset(rest)


def _newer_version(sheet: JudgedSheet, others: list[JudgedSheet]) -> JudgedSheet | None:
    """The sheet with the highest version number in its name, if it is otherwise called or headed much like this one."""
    own = _version(sheet)
    if not own:
        return None
    subject, headers = _subject(sheet), sheet.headers
    alike = [
        other
        for other in others
        if (not subject or not _subject(other) or subject & _subject(other))
        and 2 * len(headers & other.headers) >= len(headers)
        and not is_called_no_cards(other.grid.name)
    ]
    newest = max(alike, key=_version, default=None)
    return newest if newest and _version(newest) > own else None


def _original_of(sheet: JudgedSheet, sheets: list[JudgedSheet]) -> JudgedSheet | None:
    """An earlier sheet of the same length, whose name differs from this one's only in its language."""
    subject, language = _subject_and_language(sheet.grid.name)
    for other in sheets[: sheets.index(sheet)]:
        other_subject, other_language = _subject_and_language(other.grid.name)
        is_as_long = abs(other.row_count - sheet.row_count) <= sheet.row_count / 10
        is_read = not other.grid.is_hidden and not is_called_no_cards(other.grid.name)
        if language and language != other_language and subject == other_subject and is_as_long and is_read:
            return other
    return None


def _subject_and_language(name: str) -> tuple[str, str]:
    if is_language(name):
        return "", name.casefold()
    subject, language = split_language(name)
    return subject.casefold(), language


def _version(sheet: JudgedSheet) -> tuple[int, ...]:
    match = _VERSION.search(sheet.grid.name)
    return tuple(map(int, match[1].split("."))) if match else ()


def _subject(sheet: JudgedSheet) -> set[str]:
    """What the sheet's name says besides its version."""
    return set(topics.header_words(_VERSION.sub("", sheet.grid.name))) - {"alpha", "beta", "draft", "final"}


def _is_log(sheet: JudgedSheet) -> bool:
    about_sessions = [column for column in sheet.columns if topics.RECORD_KEEPING.is_in(column.title)]
    starts_with_dates = bool(sheet.columns) and sheet.columns[0].holds(cells.is_date)
    is_sure_of_cards = sheet.has_count or any(topics.TEXT.is_all_of(column.title) for column in sheet.columns)
    return (len(about_sessions) >= 2 or starts_with_dates) and not is_sure_of_cards


def _is_calculation(sheet: JudgedSheet) -> bool:
    """Whether the sheet is mostly numbers, from its first column on, with no header for names, rules or copies."""
    if len(sheet.columns) < _FEWEST_COLUMNS_OF_CALCULATIONS or sheet.grid.pictures:
        return False
    if _has_called_face(sheet) or sheet.has_count:
        return False
    numbers = [column for column in sheet.columns if column.holds(cells.is_number)]
    # A name or a text may stand after the card's number, under a header of the designer's own.
    worded = [column for column in sheet.columns[:2] if column not in numbers]
    has_art = any(column.holds(cells.is_picture_file) for column in sheet.columns)
    return not (worded or has_art) and len(numbers) >= _SHARE_OF_NUMBERS_IN_CALCULATIONS * len(sheet.columns)


def _has_called_face(sheet: JudgedSheet) -> bool:
    faces = (topics.NAME, topics.TEXT, topics.DESCRIPTION)
    return any(
        topic.is_in(column.title) and column.holds(cells.is_words) for column in sheet.columns for topic in faces
    )


def _sheet_served_by(sheet: JudgedSheet, others: list[JudgedSheet]) -> JudgedSheet | None:
    """The sheet for which this one is a lookup list: it has that sheet's repeated words, and little else."""
    if len(sheet.columns) > _MOST_LOOKUP_COLUMNS or any(topics.TEXT.is_in(column.title) for column in sheet.columns):
        return None
    full = [column for column in sheet.columns if 2 * len(column.values) >= sheet.row_count]
    has_stats = any(column.holds(cells.is_number) and not column.is_numbering for column in full)
    if has_stats or any(column.is_prose and not is_machine_column(column) for column in full):
        return None
    lists = [{value.casefold() for value in column.values} for column in sheet.columns if column.is_varied]
    for other in others:
        for column in other.columns[1:]:
            used = {value.casefold() for value in column.values if cells.is_words(value)}
            is_name = topics.NAME.is_in(column.title) or other.headers == sheet.headers
            if len(used) > 1 and not is_name and any(len(used & terms) >= 0.75 * len(used) for terms in lists):
                return other
    return None


def _has_face(sheet: JudgedSheet, options: ReadOptions) -> bool:
    if sheet.header == NO_HEADER:
        return False
    told = set(map(field_key, options.columns.values()))
    for title in sheet.grid.rows[sheet.header].values():
        names_a_face = not vocabulary.meanings(title).keys().isdisjoint(("name", "text", "art"))
        is_called_so = any(topic.is_all_of(title) for topic in (topics.NAME, topics.TEXT, topics.DESCRIPTION))
        is_singular_of_sheet = f"{field_key(title)}s" == field_key(sheet.grid.name)
        if names_a_face or is_called_so or is_singular_of_sheet or field_key(title) in told:
            return True
    names = [column for column in sheet.columns if column.is_varied and column.share(cells.could_be_name) >= 0.7]
    has_names = any(column.is_named and len(column.values) >= 0.7 * sheet.row_count for column in names)
    return has_names and (sheet.has_prose or sheet.has_count)
