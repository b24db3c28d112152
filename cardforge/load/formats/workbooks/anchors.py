"""Finds the cell that a floating picture lies over."""

from __future__ import annotations

from bisect import bisect_right

from cardforge.load.formats import limits
from cardforge.load.formats.grid import Grid, SheetPicture


class Axis:
    """A sheet's rows or its columns, counted from 0, with their sizes in points."""

    def __init__(self, usual_size: float) -> None:
        self.usual_size = usual_size
        # For each run of one size: its first index, and then its last index with the size.
        self._firsts: list[int] = []
        self._spans: list[tuple[int, float]] = []
        # What `start` has worked out so far, by index.
        self._starts = [0.0]

    def set_size(self, first: int, last: int, size: float) -> None:
        """Sets the size of each row or column from `first` to `last`. Call it in ascending order."""
        self._firsts.append(first)
        self._spans.append((last, size))

    def size(self, index: int) -> float:
        span = bisect_right(self._firsts, index) - 1
        if span >= 0 and index <= self._spans[span][0]:
            return self._spans[span][1]
        return self.usual_size

    def start(self, index: int) -> float:
        """The distance from the sheet's edge to this row or column."""
        index = max(0, min(index, limits.ROWS))
        while len(self._starts) <= index:
            self._starts.append(self._starts[-1] + self.size(len(self._starts) - 1))
        return self._starts[index]

    def under(self, start: float, length: float) -> int:
        """The row or column that a picture was put in: the first that it covers, unless it only sticks out into it."""
        while self._starts[-1] <= start and len(self._starts) <= limits.ROWS:
            self.start(len(self._starts))
        first = max(0, bisect_right(self._starts, start) - 1)
        in_first = min(length, self.start(first + 1) - start)
        in_next = min(length - in_first, self.size(first + 1))
        only_sticks_out = in_first < self.size(first) / 2 and in_first < in_next
        return first + 1 if only_sticks_out else first


def add_picture(grid: Grid, picture: SheetPicture) -> None:
    if len(grid.pictures) >= limits.SHEET_PICTURES:
        raise limits.past(f"this sheet has more than {limits.SHEET_PICTURES:,} pictures", grid.place)
    grid.pictures.append(picture)
