"""Takes columns for the reserved fields of a file on its own, by their cells as well as their headers."""

from __future__ import annotations

from collections.abc import Callable

from cardforge.load.cards import cells, topics, vocabulary
from cardforge.load.cards.by_header import names_a_picture
from cardforge.load.cards.column_choice import ColumnChoice
from cardforge.load.cards.column_profile import Column
from cardforge.load.cards.counts import CountSign, count_candidates
from cardforge.load.cards.machine_columns import is_machine_column, is_text_template
from cardforge.load.cards.options import NO_COLUMN
from cardforge.load.cards.program_code import is_program_code
from cardforge.load.cards.translations import split_language, translated_headers
from cardforge.load.cards.vocabulary import HeaderMatch
from cardforge.model import codes

_NOT_THE_NAME = (topics.SMALL_PRINT, topics.TOOLING, topics.PICTURE, topics.FLAVOUR, topics.REMARKS, topics.COLOR)
_MOST_COLUMNS_OF_PLAIN_CARDS = 2
_IDS_ARE_NOT_PRINTED = "ids are not printed"
_NOT_THE_TEXT = (*_NOT_THE_NAME, topics.NAME, topics.COST, topics.BACK)


def choose_by_content(choice: ColumnChoice) -> None:
    for name, take in (("id", _take_id), ("count", _take_count), ("back", _take_back), ("art", _take_art)):
        if choice.is_open(name):
            take(choice)
    if choice.is_open("name"):
        _take_name(choice)
    if choice.is_open("text"):
        _take_text(choice)
    if choice.is_open("name"):
        _guess_name(choice)
    if choice.is_open("name"):
        _take_id_for_name(choice)
    if choice.is_open("text"):
        _take_remarks_for_text(choice)


def _match(column: Column, name: str) -> HeaderMatch | None:
    """How surely the header names the field, in the fixed vocabulary. Its language is no part of that."""
    stem, language = split_language(column.title)
    match = vocabulary.meanings(stem).get(name)
    return max(match, HeaderMatch.SYNONYM) if match is not None and language else match


def _ranked(choice: ColumnChoice, judge: Callable[[Column], HeaderMatch | None]) -> list[tuple[HeaderMatch, Column]]:
    """The free columns that `judge` accepts, surest first, and originals before their translations."""
    translated = translated_headers(column.title for column in choice.columns)
    judged = [(judge(column), column) for column in choice.free]
    accepted = [(match, column) for match, column in judged if match is not None]
    return sorted(accepted, key=lambda entry: (entry[0], entry[1].title in translated))


def _take_id(choice: ColumnChoice) -> None:
    column = next((column for column in choice.free if _match(column, "id") is HeaderMatch.EXACT), None)
    if column and len(set(column.cells)) == len(column.cells):
        choice.taken["id"] = column
        choice.remarks.append(_IDS_ARE_NOT_PRINTED)
    elif column:
        choice.remarks.append(f"{column} is not taken for the id, as its values repeat")


def _take_id_for_name(choice: ColumnChoice) -> None:
    """Where nothing else names the cards, ids that are written as names are their names."""
    column = choice.taken.get("id")
    if column and _IDS_ARE_NOT_PRINTED in choice.remarks and column.share(_is_written_as_a_name) >= 0.8:
        choice.taken["name"] = choice.taken.pop("id")
        choice.remarks.remove(_IDS_ARE_NOT_PRINTED)


def _is_written_as_a_name(cell: str) -> bool:
    is_capitalised = cell[0].isupper() and not cell.isupper()
    return is_capitalised and cells.could_be_name(cell) and not cells.has_digit(cell) and "_" not in cell


def _take_count(choice: ColumnChoice) -> None:
    candidates = count_candidates(choice.free, choice.columns)
    if not candidates:
        return
    sign, column = candidates[0]
    yes, no = (choice.options.column_setting("count", header) for header in (column.reference, NO_COLUMN))
    if sign is CountSign.POSSIBLE:
        message = f"{column} is not taken for the count, so there is one of each card"
        choice.findings.append(codes.AMBIGUOUS.at(column.header.place, message, f"settle it with {yes} or {no}"))
        return
    choice.taken["count"] = column
    rivals = [other for other_sign, other in candidates[1:] if other_sign is sign and other.cells != column.cells]
    if rivals:
        choice.warn_of_rival("count", rivals[0])
    elif sign is CountSign.LIKELY:
        message = f"{column} is taken for the number of copies of each card"
        choice.findings.append(codes.AMBIGUOUS.at(column.header.place, message, f"settle it with {yes} or {no}"))


def _take_back(choice: ColumnChoice) -> None:
    for match, column in _ranked(choice, lambda column: _match(column, "back")):
        is_other_tools_design = topics.TOOLING.is_in(column.title) and not column.holds(cells.is_picture_file)
        # `Back effect` is about the card's other side, unless it names files.
        is_about_a_picture = match <= HeaderMatch.SYNONYM or column.holds(cells.is_picture_file)
        if is_about_a_picture and column.mostly(names_a_picture) and not is_other_tools_design:
            choice.taken["back"] = column
            return
        if match is HeaderMatch.EXACT:
            choice.remarks.append(f"{column} is not taken for the back, as it holds no pictures")


def _take_art(choice: ColumnChoice) -> None:
    candidates = [column for _, column in _ranked(choice, lambda column: _art_match(column, choice))]
    # A frame is the same on many cards, and is not their picture.
    most = max((len(column.values) for column in candidates), default=0)
    candidates.sort(key=lambda column: (4 * len(column.values) < most, topics.DECORATION.is_in(column.title)))
    if len(candidates) > 1 and candidates[0].distinct == 1 and _match(candidates[0], "art") is not HeaderMatch.EXACT:
        candidates.sort(key=lambda column: column.distinct < 2)
    if candidates:
        choice.taken["art"] = candidates[0]


def _art_match(column: Column, choice: ColumnChoice) -> HeaderMatch | None:
    header, match = column.title, _match(column, "art")
    if topics.BACK.is_in(header):
        return None
    if match is None and topics.PICTURE.is_in(header) and not topics.SMALL_PRINT.is_in(header):
        match = HeaderMatch.SYNONYM if topics.PICTURE.is_all_of(header) else HeaderMatch.WITHIN
    is_frame = topics.DECORATION.is_in(header) and not topics.ICON.is_in(header)
    if match is None or is_frame:
        is_same_on_all = column.distinct == 1 and len(column.values) > 1
        return HeaderMatch.LOOSE if column.holds(cells.is_picture_file) and not (is_frame or is_same_on_all) else None
    if column.holds(names_a_picture):
        return match
    if match <= HeaderMatch.SYNONYM and column.holds(cells.is_path) and not _is_german_type(column, choice):
        return match
    if match is HeaderMatch.EXACT:
        return None if column.is_prose or column.holds(cells.is_number) or _is_german_type(column, choice) else match
    is_stems = column.is_varied and column.holds(cells.is_file_stem)
    return match if match is HeaderMatch.SYNONYM and (is_stems or not column.cells) else None


def _is_german_type(column: Column, choice: ColumnChoice) -> bool:
    """Whether a column called `Art` holds kinds of card, as it would in German."""
    german = {"titel", "anzahl", "kosten", "beschreibung", "effekt", "wirkung", "bild", "karte", "wert", "angriff"}
    is_german = any(german.intersection(topics.header_words(other.title)) for other in choice.columns)
    return column.holds(lambda cell: cell[0].isupper()) and (is_german or column.is_few_words)


def _take_name(choice: ColumnChoice) -> None:
    candidates = _ranked(choice, _name_match)
    # A program's `name` is often a key, with what is printed under `title`.
    candidates.sort(key=lambda entry: (not entry[1].values, entry[1].share(cells.is_identifier) >= 0.5))
    if not candidates:
        return
    match, column = candidates[0]
    if column.values and not column.share(cells.is_words):
        # So is `1A`.
        titles = (entry for entry in candidates if entry[0] <= HeaderMatch.SYNONYM and entry[1].holds(cells.is_words))
        match, column = next(titles, candidates[0])
    choice.taken["name"] = column
    rivals = [other for other_match, other in candidates[1:] if other_match is match and other.cells != column.cells]
    is_original = not split_language(column.title)[1]
    rivals = [other for other in rivals if other.values and not (is_original and split_language(other.title)[1])]
    if rivals and match < HeaderMatch.LOOSE:
        choice.warn_of_rival("name", rivals[0])


def _name_match(column: Column) -> HeaderMatch | None:
    header, match = split_language(column.title)[0], _match(column, "name")
    if match is HeaderMatch.EXACT:
        return match
    if not column.values or column.holds(cells.is_for_machines):
        return None
    # `TextName` and `TitleText` are what a layout calls the box for the name.
    if topics.NAME.is_in(header) and topics.words_outside(header, (topics.NAME, topics.LINKING)) in (["text"], ["txt"]):
        return None if column.holds(_is_too_long_for_a_name) else HeaderMatch.WITHIN
    if match is None and topics.NAME.is_in(header) and not any(topic.is_in(header) for topic in _NOT_THE_NAME):
        is_about_rules = topics.RULES.is_in(header) or topics.COUNTED_THINGS.is_in(header)
        if topics.NAME.is_all_of(header):
            match = HeaderMatch.SYNONYM
        elif not is_about_rules:
            match = HeaderMatch.LOOSE
    if match is None or (match is HeaderMatch.SYNONYM and "count" not in vocabulary.meanings(header)):
        return match
    if column.holds(cells.is_number):
        return None
    if match is HeaderMatch.LOOSE and (column.is_few_words or column.holds(_is_too_long_for_a_name)):
        return None
    return match


def _is_too_long_for_a_name(cell: str) -> bool:
    return cells.is_prose(cell) and not cells.could_be_name(cell)


def _take_text(choice: ColumnChoice) -> None:
    prose = [column for column in choice.free if _holds_rules(column) or _is_called_rules(column)]
    translated = translated_headers(column.title for column in choice.columns)
    originals = [column for column in prose if column.title not in translated]
    candidates = _ranked(choice, _text_match)
    candidates.sort(key=lambda entry: not entry[1].values)
    for match, column in candidates:
        is_beside_sentences = any(other.is_prose for other in prose if other is not column)
        if match is not HeaderMatch.EXACT and is_program_code(column, is_beside_sentences):
            continue
        # `Top effect` beside `Bottom effect` needs its label.
        needs_label = match >= HeaderMatch.WITHIN and "name" in choice.taken and originals not in ([], [column])
        if not needs_label:
            choice.taken["text"] = column
            return


def _take_remarks_for_text(choice: ColumnChoice) -> None:
    """Where cards have no other rules, sentences on most of them under a plain `Comments` are their rules."""
    if any(_holds_rules(column) or _is_called_rules(column) for column in choice.free):
        return
    fullest = max((len(column.values) for column in choice.columns), default=0)
    for column in choice.free:
        is_called_so = topics.REMARKS.is_all_of(column.title) and not topics.WORK_IN_PROGRESS.is_in(column.title)
        if is_called_so and column.is_prose and 2 * len(column.values) > fullest:
            choice.taken["text"] = column
            return


def _text_match(column: Column) -> HeaderMatch | None:
    header, match = split_language(column.title)[0], _match(column, "text")
    if match is HeaderMatch.EXACT:
        return match
    if is_text_template(column):
        return HeaderMatch.LIKELY
    if column.holds(cells.is_number) or column.holds(cells.is_for_machines) or topics.TOOLING.is_in(header):
        return None
    if not column.values:
        # Its values may be lists of lines, which are not among its cells.
        return match if match is not None and match <= HeaderMatch.LIKELY and column.holds_lines else None
    others = topics.words_outside(header, (topics.TEXT, topics.DESCRIPTION, topics.LINKING, topics.PILE))
    if not others and not cells.has_digit(header) and not any(topic.is_in(header) for topic in _NOT_THE_TEXT):
        # `Ability` and `Game text` say more surely than `Description` that they are the rules.
        if topics.TEXT.is_in(header):
            return HeaderMatch.SYNONYM if match is HeaderMatch.SYNONYM or not column.is_few_words else HeaderMatch.LOOSE
        if topics.DESCRIPTION.is_in(header):
            return HeaderMatch.LIKELY
    if match is None and _match(column, "name") is HeaderMatch.LOOSE and column.is_prose:
        return HeaderMatch.LOOSE
    return None if topics.FLAVOUR.is_in(header) else match


def _is_called_rules(column: Column) -> bool:
    return topics.TEXT.is_in(column.title) and column.holds(cells.is_words) and not topics.FLAVOUR.is_in(column.title)


def _holds_rules(column: Column) -> bool:
    is_flavour = topics.FLAVOUR.is_in(column.title) or column.holds(cells.is_quotation)
    return column.is_prose and not is_flavour and not is_machine_column(column)


def _guess_name(choice: ColumnChoice) -> None:
    """With no header to go by: the first column of short words that differ from row to row."""
    has_face = "text" in choice.taken or "art" in choice.taken
    shown = [column for column in choice.free if column.values and not is_machine_column(column)]
    wordy = [column for column in shown if column.share(cells.could_be_name) >= 0.7 and not _has_other_topic(column)]
    fullest = max((len(column.values) for column in choice.columns), default=0)
    names = [column for column in wordy if column.distinct > 0.6 * fullest]
    names = [column for column in names if not _is_one_of_a_series(column, choice)]
    if has_face:
        # Beside a text, a longer phrase is more of the rules.
        names = [column for column in names if not column.holds(cells.is_prose)]
    if not names and not choice.columns[0].is_named:
        names = [column for column in wordy if len(column.values) >= 0.9 * fullest and column.distinct > 2]
    prose = [column for column in shown if _holds_rules(column) and column not in names[:1]]
    if names:
        choice.taken["name"] = names[0]
    if prose and choice.is_open("text") and (not names or not prose[0].is_named):
        choice.taken["text"] = max(prose, key=lambda column: sum(map(len, column.values)))
    if has_face:
        return
    if not names and "text" not in choice.taken:
        _take_any_name(choice, shown)
    if "name" in choice.taken or "text" in choice.taken:
        choice.warn_of_guess("name" if "name" in choice.taken else "text")


def _take_any_name(choice: ColumnChoice, shown: list[Column]) -> None:
    """The column that best tells the cards apart, such as a rank. Cards that are all stats need no name."""
    candidates = shown or [column for column in choice.free if column.cells]
    if not candidates:
        return
    best = max(candidates, key=lambda column: column.distinct)
    if len(shown) <= _MOST_COLUMNS_OF_PLAIN_CARDS or (best.is_varied and not best.holds(cells.is_number)):
        choice.taken["name"] = best
    else:
        choice.remarks.append("no column holds names")


def _is_one_of_a_series(column: Column, choice: ColumnChoice) -> bool:
    """Whether the column is one of several alike, as `Option 2` is. The first of them may still head the card."""
    series = [other for other in choice.columns if topics.series_of(other.title) == topics.series_of(column.title)]
    return column.is_named and len(series) > 1 and column is not choice.columns[0]


def _has_other_topic(column: Column) -> bool:
    others = (topics.TYPE, topics.GROUP, topics.COST, topics.RULES, topics.BACK, *_NOT_THE_NAME)
    return any(topic.is_in(column.title) for topic in others)
