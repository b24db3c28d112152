"""Turns what was typed for another program into what a player would read."""

from __future__ import annotations

import re

from cardforge.model.values import Text

# A line break is \13\ in nanDECK, and often %n for Squib. CardMaker has \q and \c for the quote and the comma.
_ESCAPES = {"¶": "\n", "%n": "\n", "\\13\\": "\n", "\\q": '"', "\\c": ","}
_ESCAPE = re.compile(r"¶|(?<!\d)%n(?![a-z])|\\13\\|\\[qc]")
_PATH = re.compile(r"[A-Za-z]:\\|\\[\w .-]+\.\w{2,4}\b")
_WORDS = r"[^\W\d_][\w '’-]*"
_LIST_MARK = re.compile(r" ?[;|\n] ?")
_LIST = re.compile(rf"{_WORDS}(?:[;|\n] ?{_WORDS})*")
_LONGEST_LIST = 60


def with_line_breaks(text: str) -> str:
    """The text with other tools' escapes as the characters that they stand for."""
    if not _ESCAPE.search(text) or _PATH.search(text):
        return text
    return _ESCAPE.sub(lambda escape: _ESCAPES[escape[0]], text)


def as_list(cell: Text) -> Text:
    """`sea_monster;boss` as "sea monster, boss". A cell that is not a few words stays as it is."""
    if cell.isalnum() or len(cell) > _LONGEST_LIST or not _LIST.fullmatch(cell):
        return cell
    return Text(_LIST_MARK.sub(", ", cell).replace("_", " "), cell.place)
