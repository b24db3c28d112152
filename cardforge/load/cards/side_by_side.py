"""Finds where tables start that stand side by side under one row of headers."""

from __future__ import annotations

from collections.abc import Collection
from itertools import pairwise

from cardforge.load.cards import topics

_Cells = dict[int, str]
_FEWEST_SHARED_HEADERS = 2


def later_starts(titles: _Cells) -> list[int]:
    """The columns where the first header comes again after a gap, or where all the headers do, from the name on."""
    first_title = next(iter(titles.values()))
    after_gaps = [
        index
        for before, index in pairwise(titles)
        if index > before + 1 and titles[index].casefold() == first_title.casefold()
    ]
    # Without a name in each, `Effect, Cost, Effect, Cost` is as likely one card.
    if after_gaps or not (topics.NAME.is_all_of(first_title) or topics.CARDS.is_all_of(first_title)):
        return after_gaps
    starts = _starts_of_like_blocks(titles, fewest_shared=1)
    return starts[1:] if all(titles[start].casefold() == first_title.casefold() for start in starts) else []


def labelled_starts(titles: _Cells, rows: Collection[_Cells]) -> list[int]:
    """The columns that only label the table to their right, as in `Red, Move, Text, Blue, Move, Text`."""
    starts = _starts_of_like_blocks(titles, _FEWEST_SHARED_HEADERS)
    # `Notes` over an empty column is a header like any other.
    if len({titles[start].casefold() for start in starts}) < len(starts):
        return []
    filled = [sum(start in cells for cells in rows) for start in starts]
    # The first may double as the sheet's margin.
    return starts if starts and 2 * filled[0] < len(rows) and not any(filled[1:]) else []


def _starts_of_like_blocks(titles: _Cells, fewest_shared: int) -> list[int]:
    """The first column of each block, if the row is two or more blocks that have the same headers after their first."""
    indexes = list(titles)
    words = [title.casefold() for title in titles.values()]
    if len(set(words)) == len(words):
        return []
    for width in range(fewest_shared + 1, len(words) // 2 + 1):
        if len(words) % width or len(set(words[:width])) < width:
            continue
        if all(words[start + 1 : start + width] == words[1:width] for start in range(width, len(words), width)):
            return indexes[::width]
    return []
