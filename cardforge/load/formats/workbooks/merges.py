"""What merged cells mean for a table."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable

from cardforge.load.formats.grid import CellWriter, Grid

# First row, first column, last row and last column.
Merge = tuple[int, int, int, int]


def finish(grid: Grid, merges: Iterable[Merge], writer: CellWriter) -> Grid:
    """Copies each cell that is merged downwards into its other rows, and puts rows and cells in order."""
    rows = sorted(grid.rows)
    for top, left, bottom, right in merges:
        cell = grid.rows.get(top, {}).get(left)
        if cell is None:
            continue
        if right > left:
            grid.banners.add(top)
        for row in rows[bisect_right(rows, top) : bisect_right(rows, bottom)]:
            writer.put(grid, row, left, cell)
    grid.rows = {row: dict(sorted(grid.rows[row].items())) for row in rows}
    return grid
