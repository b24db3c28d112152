"""Decides which column holds each reserved field, and says so."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from cardforge.load.cards import vocabulary
from cardforge.load.cards.options import NO_COLUMN, RESERVED, ReadOptions
from cardforge.load.cards.vocabulary import Match
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, suggest
from cardforge.model.folder import bundled_templates
from cardforge.model.values import Place, Text, field_key

_COUNT = re.compile(r"[x×]?\s*\+?([0-9]{1,9})(?:[.,]0{1,2})?(?:e\+?0+)?\s*[x×]?", re.IGNORECASE)
_NUMBER = re.compile(r"[-+−]?[$€£]?\d[\d.,\s]*[%€]?")
_PICTURE = re.compile(r".*\.(png|jpe?g|webp|svg|gif|bmp|tiff?|psd|ya?ml)|https?://.*|\{[^{}]*\}|[\w.:]+[/\\]\S+", re.I)
_FILE_STEM = re.compile(r"[a-z][a-z0-9_-]*")
_MOST_LIKELY_COPIES, _LONGEST_NAME = 100, 40


def copies_in(cell: str) -> int | None:
    match = len(cell) < 30 and _COUNT.fullmatch(unicodedata.normalize("NFKC", cell).strip())
    return int(match[1]) if match else None


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


@dataclass(frozen=True, eq=False)
class Column:
    header: Text
    # The cells that hold something.
    cells: list[str]
    letter: str = ""
    is_named: bool = True

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(cell)) for cell in self.cells) >= len(self.cells)

    def __str__(self) -> str:
        return f"'{self.header}'" if self.is_named else f"column {self.letter}"


def find_column(columns: list[Column], wanted: str) -> Column | None:
    by_header = (column for column in columns if column.is_named and field_key(column.header) == field_key(wanted))
    return next(by_header, None) or next((column for column in columns if column.letter == wanted.upper()), None)


def choose(columns: list[Column], options: ReadOptions, place: Place, findings: list[Finding]) -> dict[str, Column]:
    """Raises a Problem if the options name a column that is not there."""
    taken = _told(columns, options, place)
    told = set(taken)
    remarks: list[str] = []
    candidates = sorted(
        (
            (match, RESERVED.index(name), position, name)
            for position, column in enumerate(columns)
            for name, match in (vocabulary.meanings(column.header) if column.is_named else {}).items()
            if name not in options.columns and (match is Match.EXACT or name not in options.supplied)
        ),
    )
    sureness: dict[str, Match] = {}
    for match, _, position, name in candidates:
        column = columns[position]
        if column in taken.values():
            continue
        if not _fits(name, match, column, options):
            if match is Match.EXACT:
                reason = "its values repeat" if name == "id" else "it holds no pictures"
                remarks.append(f"{column} is not taken for the {name}, as {reason}")
        elif name not in taken:
            taken[name], sureness[name] = column, match
        elif match is sureness[name] and match < Match.LOOSE and column.cells != taken[name].cells:
            message = f"{taken[name]} and {column} could each be the {name}; the first is taken"
            hint = f"say which with {options.column_setting(name, column.header)}"
            findings.append(codes.AMBIGUOUS.at(column.header.place, message, hint))
    if "name" not in (*taken, *options.columns, *options.supplied):
        _guess_name(columns, taken, sureness, options, findings)
    _report(columns, taken, told, remarks, options, place, findings)
    return taken


def _told(columns: list[Column], options: ReadOptions, place: Place) -> dict[str, Column]:
    taken = {}
    for name, wanted in options.columns.items():
        if column := find_column(columns, wanted):
            taken[name] = column
        elif wanted.lower() != NO_COLUMN:
            hint = suggest(wanted, [column.header if column.is_named else column.letter for column in columns])
            where = wanted.place if isinstance(wanted, Text) else place
            raise Problem(codes.MISSING_KEY, f"there is no column '{wanted}' to take for the {name}", hint, where)
    return taken


def _fits(name: str, match: Match, column: Column, options: ReadOptions) -> bool:
    """Whether the cells bear the header out. In a game.yaml, a reserved name is taken at its word."""
    if match is Match.EXACT and (not options.is_bare or name not in ("id", "back")):
        return True
    if name == "id":
        return len(set(column.cells)) == len(column.cells)
    if name in ("art", "back"):
        # A file's name may come without its suffix.
        is_stems = len(set(column.cells)) > len(column.cells) / 2 and column.mostly(_FILE_STEM.fullmatch)
        if name == "art" and match is Match.SYNONYM and is_stems:
            return True
        return column.mostly(_is_picture) and (bool(column.cells) or match <= Match.SYNONYM)
    if name == "count":
        if match is Match.SYNONYM:
            return True
        copies = [copies_in(cell) for cell in column.cells]
        # The last may be a total.
        small = all(number is None or number <= _MOST_LIKELY_COPIES for number in copies[:-1] or copies)
        return small and column.mostly(lambda cell: copies_in(cell) is not None)
    is_also_count = "count" in vocabulary.meanings(column.header)
    if match is Match.SYNONYM and not is_also_count:
        return True
    return not column.cells or not column.mostly(lambda cell: is_number(cell) or _PICTURE.fullmatch(cell))


def _is_picture(cell: str) -> bool:
    is_emoji = len(cell) < 12 and any(unicodedata.category(char) == "So" for char in cell)
    return is_emoji or bool(_PICTURE.fullmatch(cell)) or cell.lower() in _bundled_backs()


@cache
def _bundled_backs() -> set[str]:
    return {"none", *bundled_templates()}


def _guess_name(
    columns: list[Column],
    taken: dict[str, Column],
    sureness: dict[str, Match],
    options: ReadOptions,
    findings: list[Finding],
) -> None:
    """With no header to go by: the first column of short words that differ from row to row."""
    has_face = "text" in taken or "art" in taken
    if has_face and not options.is_bare and all(sureness.get(n, Match.EXACT) is Match.EXACT for n in ("text", "art")):
        return
    free = [column for column in columns if column.cells and column not in taken.values()]
    wordy = [column for column in free if not column.mostly(is_number)]
    fullest = max(len(column.cells) for column in columns) if columns else 0
    names = [
        column
        for column in wordy
        if len(set(column.cells)) > 0.75 * fullest
        and column.mostly(lambda cell: len(cell) <= _LONGEST_NAME and not cell.endswith((".", "?", "…")))
        and not (column.is_named and (vocabulary.is_common_header(column.header) or vocabulary.meanings(column.header)))
        and not column.mostly(_PICTURE.fullmatch)
    ]
    if has_face:
        if names and names[0] is wordy[0]:
            taken["name"] = names[0]
        return
    prose = [c for c in wordy if c not in names and c.mostly(lambda cell: len(cell) > 20 or cell[-1] in ".?…")]
    if prose and "text" not in options.columns:
        taken["text"] = prose[0]
    if chosen := names or ([] if "text" in taken else wordy or free):
        taken["name"] = chosen[0]
    if guessed := [name for name in ("name", "text") if name in taken]:
        column = taken[guessed[0]]
        message = f"no header says which column is the {guessed[0]}; {column} is taken"
        setting = options.column_setting(guessed[0], column.header if column.is_named else column.letter)
        findings.append(codes.AMBIGUOUS.at(column.header.place, message, f"confirm it with {setting}, or name another"))


def _report(
    columns: list[Column],
    taken: dict[str, Column],
    told: set[str],
    remarks: list[str],
    options: ReadOptions,
    place: Place,
    findings: list[Finding],
) -> None:
    guessed = [name for name, column in taken.items() if name not in told and field_key(column.header) != name]
    if options.is_bare and "id" in taken and "id" not in told:
        remarks.append("ids are not printed")
    unsettled = [] if "count" in taken or "count" in options.columns else columns
    for column in (column for column in unsettled if column.cells and column not in taken.values()):
        words = vocabulary.words_of(column.header)
        if not column.is_named or not _may_be_count(column.header, words):
            continue
        copies = [copies_in(cell) for cell in column.cells]
        is_repeating = len(set(copies)) < len(copies) or copies != sorted(copies, key=lambda number: number or 0)
        if options.is_bare and is_repeating and all(number is not None and number <= 30 for number in copies):
            message = f"{column} is not taken for the count, so there is one of each card"
            settings = (options.column_setting("count", header) for header in (column.header, NO_COLUMN))
            findings.append(
                codes.AMBIGUOUS.at(column.header.place, message, "settle it with {} or {}".format(*settings))
            )
        elif options.is_bare or guessed or not vocabulary.NUMBERS.intersection(words):
            remarks.append(f"{column} is not taken for the count")
    if guessed or remarks:
        read = ", ".join(f"{name} from {taken[name]}" for name in RESERVED if name in taken)
        hint = f"to change one, use {options.column_setting('name', '…')}; a field can also be set to none"
        findings.append(codes.HOW_READ.at(place, "; ".join([f"columns: {read}", *remarks]), hint))


def _may_be_count(header: str, words: list[str]) -> bool:
    is_numbering = bool(words) and words[-1] in vocabulary.NUMBERS and words[:-1] in ([], ["card"])
    return is_numbering or "count" in vocabulary.meanings(header) or words in (["cuont"], ["conut"], ["total"])


def field_names(columns: list[Column], taken: dict[str, Column], findings: list[Finding]) -> dict[Column, list[Text]]:
    """The fields that each column fills. One that has a reserved name but was not taken for it gets `own` before it."""
    names: dict[Column, list[Text]] = {}
    seen: set[str] = set()
    for column in columns:
        place = column.header.place
        if reserved := [Text(name, place) for name, chosen in taken.items() if chosen is column]:
            names[column] = reserved
            continue
        name = stem = " ".join(column.header.split())
        if field_key(name) in RESERVED:
            name = stem = f"own {name}"
        number = 1
        while field_key(name) in seen:
            name = f"{stem} {(number := number + 1)}"
        if number > 1:
            message = f"two columns are called '{column.header}'; this one is read as '{name}'"
            findings.append(codes.AMBIGUOUS.at(place, message, "rename one"))
        seen.add(field_key(name))
        names[column] = [Text(name, place)]
    return names


def settled(columns: list[Column], taken: dict[str, Column]) -> dict[str, str]:
    """The `columns` setting that would read the table this way with nothing left to guess."""
    named = [column for column in columns if column.is_named and column not in taken.values()]
    refused = {name: NO_COLUMN for column in named for name in vocabulary.meanings(column.header) if name not in taken}
    chosen = {name: str(column.header) if column.is_named else column.letter for name, column in taken.items()}
    both = refused | chosen
    return {name: both[name] for name in RESERVED if name in both and field_key(both[name]) != name}
