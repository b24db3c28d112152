"""Recognises what stands in a header's row without being a header: a column's total, and jottings far to the right."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import pairwise

from cardforge.load.cards.cells import copies_in, is_number

_NARROWEST_GAP = 2
_FEWEST_ADDED_UP = 5
# A total that was typed in goes stale as cards are added.
_MOST_STALENESS = 0.25


def without_jottings(titles: Mapping[int, str]) -> dict[int, str]:
    """The row up to a wide gap, if there are numbers beyond it, which shows that those cells are no headers."""
    starts = (index for before, index in pairwise(titles) if index - before > _NARROWEST_GAP)
    start = next(starts, None)
    if start is None:
        return dict(titles)
    before = {index: title for index, title in titles.items() if index < start}
    beyond = [title for index, title in titles.items() if index >= start]
    # Numbers alone may head columns, as those of players do.
    is_mixed = any(map(is_number, beyond)) and not all(map(is_number, beyond))
    return before if is_mixed and len(before) > 1 else dict(titles)


def is_total_of(title: str, below: Iterable[str]) -> bool:
    """Whether the cell at the head of a column is about the sum of the numbers below it."""
    total = copies_in(title)
    numbers = [number for number in map(copies_in, below) if number]
    if not total or len(numbers) < _FEWEST_ADDED_UP:
        return False
    return total > 2 * max(numbers) and abs(total - sum(numbers)) <= _MOST_STALENESS * sum(numbers)
