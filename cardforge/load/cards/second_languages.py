"""Recognises the translated columns of a file on its own whose headers use no standard code, such as `Name_Chi`."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from cardforge.load.cards import topics
from cardforge.load.cards.translations import is_language

# Without those that are as likely a stat, such as `dex`, `fin` and `per`.
_SHORT_NAMES = topics.Topic(
    "chn chs cht zho sc tc jap jpa kore vie viet tha thai ara heb hin hindi tur turkish ukr ukrainian cze ces hun "
    "hungarian swe swedish dut nld gre greek bra br ptbr mandarin cantonese vietnamese indonesian finnish danish "
    "norwegian romanian hebrew 中文 英文 日文 英語 日本語"
)
_CELLS_COMPARED = 20
_LONGEST_CODE = 4


def second_language_headers(originals: Mapping[str, Sequence[str]], own: Mapping[str, Sequence[str]]) -> set[str]:
    """Those of the `own` columns that repeat one of the `originals`, or an earlier one, in another language.

    Both give each column's cells by its header.
    """
    earlier = dict(originals)
    found = set()
    for header, cells in own.items():
        if any(_translates(header, cells, other, other_cells) for other, other_cells in earlier.items()):
            found.add(header)
        else:
            earlier[header] = cells
    return found


def _translates(header: str, cells: Sequence[str], other: str, other_cells: Sequence[str]) -> bool:
    words, other_words = topics.header_words(header), topics.header_words(other)
    added = [word for word in words if word not in other_words]
    dropped = [word for word in other_words if word not in words]
    if len(added) != 1 or len(words) < 2 or len(dropped) > 1:
        return False
    scripts = {_script(cells), _script(other_cells)}
    if "" in scripts:
        return False
    if all(map(_names_a_language, added + dropped)):
        return True
    # `Chi` may be a stat too, so the cells have to show it.
    return len(scripts) > 1 and all(len(word) <= _LONGEST_CODE or _names_a_language(word) for word in added + dropped)


def _names_a_language(word: str) -> bool:
    return word in _SHORT_NAMES.words or (len(word) > 2 and is_language(word))


def _script(cells: Sequence[str]) -> str:
    """The script of most of the letters, by the first word of their Unicode names; empty if there are none."""
    letters: Iterable[str] = (char for cell in cells[:_CELLS_COMPARED] for char in cell[:40] if char.isalpha())
    scripts = Counter(unicodedata.name(char, "?").split()[0] for char in letters)
    return max(scripts, key=scripts.__getitem__, default="")
