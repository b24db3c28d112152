"""Shares a deck's cards out among the pictures that Tabletop Simulator slices."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from cardforge.layout.cards import Sides
from cardforge.layout.face import Face
from cardforge.model.units import INCH, Size

MOST_PIXELS = 4096
_MOST_COLUMNS, _MOST_ROWS = 10, 7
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
    """`designs` are distinct, and of one size."""
    size = designs[0].front.size
    fitting = (math.floor(MOST_PIXELS / (side / INCH * _LEAST_DPI)) for side in size)
    capacity = math.prod(max(2, min(*pair)) for pair in zip(fitting, (_MOST_COLUMNS, _MOST_ROWS), strict=True))
    by_back: dict[Face, list[Sides]] = {}
    for sides in designs:
        by_back.setdefault(sides.back, []).append(sides)
    groups = [group for group in by_back.values() if len(group) >= _COMMON_BACK]
    groups.append([sides for group in by_back.values() if len(group) < _COMMON_BACK for sides in group])
    for group in groups:
        yield from (_sheet(group[start : start + capacity], size) for start in range(0, len(group), capacity))


def cell_pixels(size: Size, columns: int = 1, rows: int = 1) -> tuple[int, int]:
    scale = min(_MOST_DPI / INCH, MOST_PIXELS // columns / size.width, MOST_PIXELS // rows / size.height)
    return round(size.width * scale), round(size.height * scale)


def _sheet(designs: list[Sides], size: Size) -> TtsSheet:
    """The sharpest grid, and of those the smallest. The game takes a lone picture, but otherwise at least 2 by 2."""
    if len(designs) == 1:
        return TtsSheet(designs, 1, 1, cell_pixels(size))
    grids = ((columns, max(2, math.ceil(len(designs) / columns))) for columns in range(2, _MOST_COLUMNS + 1))
    sheets = [TtsSheet(designs, *grid, cell_pixels(size, *grid)) for grid in grids if grid[1] <= _MOST_ROWS]
    return max(sheets, key=lambda sheet: (sheet.cell, -sheet.columns * sheet.rows))
