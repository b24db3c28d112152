"""Shares a deck's cards out among the pictures that Tabletop Simulator slices."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from cardforge.layout.cards import Sides
from cardforge.layout.face import Face
from cardforge.model.units import INCH, Size

# Tabletop Simulator's limits for one sheet: the pixels along a side, and its grid.
_MOST_PIXELS = 4096
_MOST_COLUMNS, _MOST_ROWS = 10, 7
_LEAST_IN_A_LINE = 2
# A full sheet of poker cards would have 164 dpi, which blurs small text; this makes it 7 by 5.
_LEAST_DPI, _MOST_DPI = 230, 300
# A back on this many designs earns sheets of its own, where it is one picture rather than many.
_COMMON_BACK = 4


class TtsSheet(NamedTuple):
    """The designs on one picture, and its grid."""

    designs: list[Sides]
    columns: int
    rows: int
    cell: tuple[int, int]

    @property
    def has_unique_backs(self) -> bool:
        return len({sides.back for sides in self.designs}) > 1


def plan_sheets(designs: list[Sides]) -> Iterator[TtsSheet]:
    """The sheets that hold the designs, which are distinct and of one size."""
    size = designs[0].front.size
    capacity = _cards_along(size.width, _MOST_COLUMNS) * _cards_along(size.height, _MOST_ROWS)
    by_back: dict[Face, list[Sides]] = {}
    for sides in designs:
        by_back.setdefault(sides.back, []).append(sides)
    groups = [group for group in by_back.values() if len(group) >= _COMMON_BACK]
    with_rare_backs = [sides for group in by_back.values() if len(group) < _COMMON_BACK for sides in group]
    groups.append(with_rare_backs)
    for group in groups:
        for start in range(0, len(group), capacity):
            yield _sheet(group[start : start + capacity], size)


def _cards_along(card_side: float, most: int) -> int:
    """How many cards fit along one side of a sheet, and stay sharp."""
    fitting = math.floor(_MOST_PIXELS / (card_side / INCH * _LEAST_DPI))
    return max(_LEAST_IN_A_LINE, min(fitting, most))


def cell_pixels(size: Size, columns: int = 1, rows: int = 1) -> tuple[int, int]:
    """The width and height of one card's picture, on a sheet with this grid."""
    scale = min(_MOST_DPI / INCH, _MOST_PIXELS // columns / size.width, _MOST_PIXELS // rows / size.height)
    return round(size.width * scale), round(size.height * scale)


def _sheet(designs: list[Sides], size: Size) -> TtsSheet:
    """The sharpest grid, and of those the smallest. A sheet must be a lone picture, or at least 2 by 2."""
    if len(designs) == 1:
        return TtsSheet(designs, 1, 1, cell_pixels(size))
    sheets = []
    for columns in range(_LEAST_IN_A_LINE, _MOST_COLUMNS + 1):
        rows = max(_LEAST_IN_A_LINE, math.ceil(len(designs) / columns))
        if rows <= _MOST_ROWS:
            sheets.append(TtsSheet(designs, columns, rows, cell_pixels(size, columns, rows)))
    return max(sheets, key=lambda sheet: (sheet.cell, -sheet.columns * sheet.rows))
