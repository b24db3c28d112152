"""Takes columns for the reserved fields of a deck in a game.yaml.

Games rely on these rules, so they stay as they are. Better guesses belong in by_content.py.
"""

from __future__ import annotations

import re
from functools import cache

from cardforge.load.cards import cells, vocabulary
from cardforge.load.cards.column_choice import ColumnChoice
from cardforge.load.cards.column_profile import Column
from cardforge.load.cards.options import RESERVED
from cardforge.load.cards.vocabulary import HeaderMatch
from cardforge.model.folder import bundled_templates

_PICTURE = re.compile(r".*\.(png|jpe?g|webp|svg|gif|bmp|tiff?|psd|ya?ml)|https?://.*|\{[^{}]*\}|[\w.:]+[/\\]\S+", re.I)
_MOST_LIKELY_COPIES = 100
_LONGEST_NAME = 40


def choose_by_header(choice: ColumnChoice) -> None:
    sureness: dict[str, HeaderMatch] = {}
    for match, name, column in _candidates(choice):
        if column in choice.taken.values() or not _fits(name, match, column):
            continue
        if name not in choice.taken:
            choice.taken[name], sureness[name] = column, match
        elif match is sureness[name] and match < HeaderMatch.LOOSE and column.cells != choice.taken[name].cells:
            choice.warn_of_rival(name, column)
    has_face = "text" in choice.taken or "art" in choice.taken
    is_face_guessed = any(sureness.get(name, HeaderMatch.EXACT) is not HeaderMatch.EXACT for name in ("text", "art"))
    if choice.is_open("name") and "name" not in choice.options.supplied and (is_face_guessed or not has_face):
        _guess_name(choice, has_face)


def _candidates(choice: ColumnChoice) -> list[tuple[HeaderMatch, str, Column]]:
    """Each field that a header could name, surest first."""
    options = choice.options
    candidates = [
        (match, name, column)
        for column in choice.columns
        for name, match in vocabulary.meanings(column.title).items()
        if name not in options.columns and (match is HeaderMatch.EXACT or name not in options.supplied)
    ]
    return sorted(candidates, key=lambda candidate: (candidate[0], RESERVED.index(candidate[1])))


def _fits(name: str, match: HeaderMatch, column: Column) -> bool:
    """Whether the cells bear the header out. A reserved name is taken at its word."""
    if match is HeaderMatch.EXACT:
        return True
    if name in ("art", "back"):
        # A file's name may come without its suffix.
        is_stems = len(set(column.cells)) > len(column.cells) / 2 and column.mostly(cells.is_file_stem)
        if name == "art" and match is HeaderMatch.SYNONYM and is_stems:
            return True
        return column.mostly(names_a_picture) and (bool(column.cells) or match is HeaderMatch.SYNONYM)
    if name == "count":
        return match is HeaderMatch.SYNONYM or _holds_copies(column)
    is_also_count = "count" in vocabulary.meanings(column.header)
    if match is HeaderMatch.SYNONYM and not is_also_count:
        return True
    return not column.cells or not column.mostly(lambda cell: cells.is_number(cell) or _PICTURE.fullmatch(cell))


def _holds_copies(column: Column) -> bool:
    copies = [cells.copies_in(cell) for cell in column.cells]
    # The last may be a total.
    are_small = all(number is None or number <= _MOST_LIKELY_COPIES for number in copies[:-1] or copies)
    return are_small and column.mostly(lambda cell: cells.copies_in(cell) is not None)


def names_a_picture(cell: str) -> bool:
    """Whether the cell is a file, an address, a symbol, an emoji or a bundled template."""
    return cells.is_emoji(cell) or bool(_PICTURE.fullmatch(cell)) or cell.lower() in _bundled_backs()


@cache
def _bundled_backs() -> frozenset[str]:
    return frozenset({"none", *bundled_templates()})


def _guess_name(choice: ColumnChoice, has_face: bool) -> None:
    """With no header to go by: the first column of short words that differ from row to row."""
    taken = choice.taken
    free = [column for column in choice.free if column.cells]
    wordy = [column for column in free if not column.mostly(cells.is_number)]
    fullest = max((len(column.cells) for column in choice.columns), default=0)
    names = [column for column in wordy if _could_hold_names(column, fullest)]
    if has_face:
        if names and names[0] is wordy[0]:
            taken["name"] = names[0]
        return
    prose = [column for column in wordy if column not in names and column.mostly(_is_long_or_ends_a_sentence)]
    if prose and "text" not in choice.options.columns:
        taken["text"] = prose[0]
    if not names and "text" not in taken:
        names = wordy or free
    if names:
        taken["name"] = names[0]
    if "name" in taken or "text" in taken:
        choice.warn_of_guess("name" if "name" in taken else "text")


def _could_hold_names(column: Column, fullest: int) -> bool:
    return (
        len(set(column.cells)) > 0.75 * fullest
        and column.mostly(lambda cell: len(cell) <= _LONGEST_NAME and not cell.endswith((".", "?", "…")))
        and not (vocabulary.is_common_header(column.title) or vocabulary.meanings(column.title))
        and not column.mostly(_PICTURE.fullmatch)
    )


def _is_long_or_ends_a_sentence(cell: str) -> bool:
    return len(cell) > 20 or cell[-1] in ".?…"
