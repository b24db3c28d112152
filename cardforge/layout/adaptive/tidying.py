"""Turns what was typed for another program into what a player would read."""

from __future__ import annotations

import re
from collections.abc import Iterable

from cardforge.model.values import Text

# A line break is \13\ in nanDECK, and often %n for Squib. CardMaker has \q and \c for the quote and the comma.
_ESCAPES = {"¶": "\n", "%n": "\n", "\\13\\": "\n", "\\q": '"', "\\c": ",", "<q>": "“", "</q>": "”"}
_ESCAPE = re.compile(r"¶|(?<!\d)%n(?![a-z])|\\13\\|\\[qc]|</?q>")
# Squib puts an icon in the place of :wood:. Without the icon, the word has to do.
_EMBEDDED_ICON = re.compile(r"(?<![^\W\d]):([a-z][a-z_]{1,20}):(?!\w)")
# Markdown's other way to write italics. The blanks of a party game, such as `_ and ___`, enclose no word.
_UNDERSCORED = re.compile(r"(?<!\S)_([^\W_][^_\n]{0,200}?)(?<!\s)_(?!\w)")
_PATH = re.compile(r"[A-Za-z]:\\|\\[\w .-]+\.\w{2,4}\b")
# Two letters or a sentence's end before it set it apart from `2|3` and `{W|U}`.
_BAR_AFTER_WORD = re.compile(r"(?<=[^\W\d_](?:[^\W\d_]|[.!]))\|+(?=\S)")
_POINT_ZERO = re.compile(r"-?\d+\.0")
_WORDS = r"[^\W\d_][\w '’-]*"
_LIST_MARK = re.compile(r" ?[,;|\n] ?")
_LIST = re.compile(rf"{_WORDS}(?:[,;|\n] ?{_WORDS})*")
_LONGEST_LIST = 60
_UNSPACED_LIST = re.compile(r"[\w.!+-]*[^\W\d_][\w.!+-]*(?:[;|][\w.!+-]+)+")
_LONGEST_UNSPACED_LIST = 400


def unescaped(text: str) -> str:
    """The text with other tools' escapes as the characters that they stand for, and `a;b` as "a, b"."""
    if ";" in text or "|" in text:
        if len(text) <= _LONGEST_UNSPACED_LIST and _UNSPACED_LIST.fullmatch(text):
            return _LIST_MARK.sub(", ", text)
        text = _BAR_AFTER_WORD.sub("\n", text)
    if ":" in text:
        text = _EMBEDDED_ICON.sub(lambda icon: f"<b>{icon[1].replace('_', ' ')}</b>", text)
    if "_" in text:
        text = _UNDERSCORED.sub(r"<i>\1</i>", text)
    if not _ESCAPE.search(text) or _PATH.search(text):
        return text
    return _ESCAPE.sub(lambda escape: _ESCAPES[escape[0]], text)


def all_end_in_point_zero(column: Iterable[str]) -> bool:
    """Whether the cells are whole numbers written as `2.0`, as programs export a column that has gaps."""
    return all(_POINT_ZERO.fullmatch(cell) for cell in column if cell)


def as_list(cell: Text) -> Text:
    """A few words on one line, with commas between them and no underscores. Any other cell stays as it is."""
    if cell.isalnum() or len(cell) > _LONGEST_LIST or not _LIST.fullmatch(cell):
        return cell
    tidy = _LIST_MARK.sub(", ", cell).replace("_", " ")
    return cell if tidy == cell else Text(tidy, cell.place)
