"""Recognises, in a file on its own, the columns that hold instructions for the designer's program."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterable

from cardforge.load.cards import cells, topics
from cardforge.load.cards.column_profile import Column

# As in `{kind: "dare", level: 2},`.
_OBJECT = re.compile(r"""\{\s*\w+\s*:\s*["'].*\}[,;]?""", re.DOTALL)
# As in `STEAL_COIN ALL 2`.
_COMMAND = re.compile(r"[A-Z][A-Z0-9_ ,;:|-]*")
_JOINED_WORDS = re.compile(r"[A-Z]_[A-Z]")
# `DRAW 2` is for the players, unless enough cells beside it have words joined as only programs need them.
_SHARE_OF_JOINED_WORDS = 0.15
# As in `crew.cook|crew.mate`.
_DOTTED_NAME = re.compile(r"[a-z]{3}\.[a-z]{3}")
# As in `01AB012` and `SET-007`, but not `10d6`.
_SERIAL = re.compile(r"(?=.*[A-Z])(?=.*\d\d)[A-Z0-9_-]{5,}")
# With fewer cards, values all differ by chance.
_FEWEST_SERIALS = 8


def is_program_code(column: Column, is_beside_sentences: bool) -> bool:
    """Commands are kept on cards that have no sentences to say the same."""
    if column.holds(_OBJECT.fullmatch):
        return True
    are_commands = column.share(_COMMAND.fullmatch) >= 0.9 and column.holds(lambda cell: " " in cell)
    return is_beside_sentences and are_commands and column.share(_JOINED_WORDS.search) >= _SHARE_OF_JOINED_WORDS


def holds_program_keys(column: Column) -> bool:
    """Whether the values are what a program looks things up by. `on_play` is not: it reads well as "on play"."""
    words = topics.header_words(column.title)
    prefixes = tuple(f"{word.removesuffix('s')}_" for word in words)
    if column.share(lambda cell: cells.is_identifier(cell) and cell.casefold().startswith(prefixes)) >= 0.7:
        return True
    if column.share(lambda cell: " " in cell):
        return False
    are_all_different = column.distinct == len(column.values) >= _FEWEST_SERIALS
    if are_all_different and column.share(_SERIAL.fullmatch) >= 0.9:
        return True
    return column.share(_DOTTED_NAME.search) >= 0.25 or ("id" in words and column.holds(str.isdecimal))


def respells_another(column: Column, others: Iterable[Column]) -> bool:
    """Whether the column has `WHEN_PLAYED` wherever another has `When played`."""
    if not column.holds(lambda cell: "_" in cell):
        return False
    as_words = [cell.replace("_", " ").casefold() for cell in column.cells]
    as_long = (other for other in others if len(other.cells) == len(as_words))
    return any(all(map(operator.eq, as_words, map(str.casefold, other.cells))) for other in as_long)
