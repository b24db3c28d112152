"""The guesses at a column's slot that a file on its own gets, and a game.yaml does not."""

from __future__ import annotations

from collections.abc import Mapping

from cardforge.load.cards import cells, topics
from cardforge.load.cards.column_profile import Column
from cardforge.load.cards.program_code import holds_program_keys, is_program_code, respells_another
from cardforge.load.cards.second_languages import second_language_headers

_CALLED_ITALIC = ("italic", "italics", "textitalic", "italictext")
_TYPE_PREFIXES = ("sub", "super", "sous", "sotto", "unter", "под")


def further_guesses(
    slots: dict[Column, str], filled: dict[str, list[str]], taken: Mapping[str, str]
) -> dict[Column, str]:
    """The slots that differ from those of a game. `taken` has the header of each reserved field."""
    originals = {taken.get(name, name): filled[name] for name in ("name", "text") if name in filled}
    shown = [column for column in slots if slots[column] != "hidden" and column.header != "text"]
    translated = second_language_headers(originals, {column.title: column.values for column in shown})
    guesses = {column: "hidden" if column.title in translated else _guess(column, slots) for column in shown}
    return {column: slot for column, slot in guesses.items() if slot}


def _guess(column: Column, slots: dict[Column, str]) -> str | None:
    others = {other: slot for other, slot in slots.items() if other is not column and slot != "hidden"}
    if _is_not_for_players(column, slots[column], others):
        return "hidden"
    # `SubType` and `Sub-title` are one word each.
    joined = "".join(topics.header_words(column.title))
    if (topics.SUBTITLE.has(joined) or joined in _CALLED_ITALIC) and column.holds(cells.is_words):
        return "flavour"
    if _is_called_subtype(joined) and column.holds(cells.could_be_name):
        return "type"
    # In the type line, `Short` would not say that it is a range.
    if slots[column] == "type" and topics.MEASURE.is_all_of(column.title) and "type" in others.values():
        return "stats"
    if slots[column] in ("stats", "type") and column.holds(_is_several_lines):
        return "rules"
    if slots[column] == "stats" and _holds_short_rules(column):
        return "rules"
    return None


def _is_not_for_players(column: Column, slot: str, others: dict[Column, str]) -> bool:
    is_beside_sentences = any(other.is_prose for other, other_slot in others.items() if other_slot == "rules")
    if is_program_code(column, is_beside_sentences) or respells_another(column, others):
        return True
    if topics.DRAFT.is_all_of(column.title) and is_beside_sentences:
        return True
    return _tracks_progress(column) or (slot == "stats" and holds_program_keys(column))


def _tracks_progress(column: Column) -> bool:
    """A number under `Drawn` may be a rule, but under `Drawn?` it is a tick."""
    if not topics.PROGRESS.is_all_of(column.title):
        return False
    return column.holds(cells.is_yes_or_no) or (column.title.endswith("?") and column.holds(str.isdecimal))


def _is_called_subtype(word: str) -> bool:
    return any(word.startswith(prefix) and word.removeprefix(prefix) in topics.TYPE.words for prefix in _TYPE_PREFIXES)


def _holds_short_rules(column: Column) -> bool:
    """Whether these are phrases under a plural such as `Powers`."""
    is_called_so = topics.RULES.is_all_of(column.title.removesuffix("s"))
    return is_called_so and column.holds(lambda cell: cells.is_words(cell) and " " in cell)


def _is_several_lines(cell: str) -> bool:
    return cell.count("\n") >= 2
