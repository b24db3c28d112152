"""Recognises, in a file on its own, the columns that hold instructions for the designer's program."""

from __future__ import annotations

import re

from cardforge.load.cards.column_profile import Column

# As in `{kind: "dare", level: 2},`.
_OBJECT = re.compile(r"""\{\s*\w+\s*:\s*["'].*\}[,;]?""", re.DOTALL)
# As in `STEAL_COIN ALL 2`.
_COMMAND = re.compile(r"[A-Z][A-Z0-9_ ,;:|-]*")
_JOINED_WORDS = re.compile(r"[A-Z]_[A-Z]")
# `DRAW 2` is for the players, unless enough cells beside it have words joined as only programs need them.
_SHARE_OF_JOINED_WORDS = 0.15


def is_program_code(column: Column, is_beside_sentences: bool) -> bool:
    """Commands are kept on cards that have no sentences to say the same."""
    if column.holds(_OBJECT.fullmatch):
        return True
    are_commands = column.share(_COMMAND.fullmatch) >= 0.9 and column.holds(lambda cell: " " in cell)
    return is_beside_sentences and are_commands and column.share(_JOINED_WORDS.search) >= _SHARE_OF_JOINED_WORDS
