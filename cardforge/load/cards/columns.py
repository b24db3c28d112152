"""Decides which column holds each reserved field, and says so."""

from __future__ import annotations

from cardforge.load.cards import vocabulary
from cardforge.load.cards.by_content import choose_by_content
from cardforge.load.cards.by_header import choose_by_header
from cardforge.load.cards.column_choice import ColumnChoice
from cardforge.load.cards.column_profile import Column, find_column
from cardforge.load.cards.counts import CountSign, count_candidates
from cardforge.load.cards.options import NO_COLUMN, RESERVED, ReadOptions
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, suggest
from cardforge.model.values import Place, Text, field_key


def choose(columns: list[Column], options: ReadOptions, place: Place, findings: list[Finding]) -> dict[str, Column]:
    """The column for each reserved field that has one. Raises a Problem if the options name one that is not there."""
    choice = ColumnChoice(columns, options, findings, _told(columns, options, place))
    if options.is_bare or options.judges_content:
        choose_by_content(choice)
    else:
        choose_by_header(choice)
        if choice.is_open("count") and "count" not in options.supplied:
            findings += missed_count(choice.free, columns, options)
    _report(choice, place)
    return choice.taken


def _told(columns: list[Column], options: ReadOptions, place: Place) -> dict[str, Column]:
    taken = {}
    for name, wanted in options.columns.items():
        column = find_column(columns, wanted)
        if column:
            taken[name] = column
        elif wanted.lower() != NO_COLUMN:
            hint = suggest(wanted, [column.reference for column in columns])
            where = wanted.place if isinstance(wanted, Text) else place
            raise Problem(codes.MISSING_KEY, f"there is no column '{wanted}' to take for the {name}", hint, where)
    return taken


def missed_count(free: list[Column], columns: list[Column], options: ReadOptions) -> list[Finding]:
    """A warning if a file on its own would have taken one of a game's free columns for the count."""
    candidates = [column for sign, column in count_candidates(free, columns) if sign <= CountSign.LIKELY]
    if not candidates:
        return []
    column = candidates[0]
    message = f"{column} looks like a number of copies, but is not taken for the count, so there is one of each card"
    yes, no = (options.column_setting("count", header) for header in (column.reference, NO_COLUMN))
    return [codes.AMBIGUOUS.at(column.header.place, message, f"settle it with {yes} or {no}")]


def _report(choice: ColumnChoice, place: Place) -> None:
    """One note for all that was guessed."""
    taken, options = choice.taken, choice.options
    guessed = [name for name in taken if name not in options.columns and field_key(taken[name].header) != name]
    if guessed or choice.remarks:
        read = ", ".join(f"{name} from {taken[name]}" for name in RESERVED if name in taken)
        message = "columns: " + "; ".join([read, *choice.remarks] if read else choice.remarks)
        hint = f"to change one, use {options.column_setting('name', '…')}; a field can also be set to none"
        choice.findings.append(codes.HOW_READ.at(place, message, hint))


def field_names(columns: list[Column], taken: dict[str, Column], findings: list[Finding]) -> dict[Column, list[Text]]:
    """The fields that each column fills. One that has a reserved name but was not taken for it gets `own` before it."""
    names: dict[Column, list[Text]] = {}
    seen: set[str] = set()
    for column in columns:
        place = column.header.place
        reserved = [Text(name, place) for name, chosen in taken.items() if chosen is column]
        if reserved:
            names[column] = reserved
            continue
        stem = " ".join(column.header.split())
        if field_key(stem) in RESERVED:
            stem = f"own {stem}"
        name, number = stem, 1
        while field_key(name) in seen:
            number += 1
            name = f"{stem} {number}"
        if number > 1:
            message = f"two columns are called '{column.header}'; this one is read as '{name}'"
            findings.append(codes.AMBIGUOUS.at(place, message, "rename one"))
        seen.add(field_key(name))
        names[column] = [Text(name, place)]
    return names


def settled(columns: list[Column], taken: dict[str, Column], options: ReadOptions) -> dict[str, str]:
    """The `columns` key with which a game.yaml would take the same columns, and have nothing left to guess."""
    free = [column for column in columns if column not in taken.values()]
    tempting = {name for column in free for name in vocabulary.meanings(column.title)}
    if options.is_bare and count_candidates(free, columns):
        tempting.add("count")
    if options.is_bare and free:
        tempting.add("name")
    setting = dict.fromkeys(tempting, NO_COLUMN) | {name: column.reference for name, column in taken.items()}
    return {name: setting[name] for name in RESERVED if name in setting and field_key(setting[name]) != name}
