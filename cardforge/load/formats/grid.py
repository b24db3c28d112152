"""A sheet's cells as it shows them, before anything is known about headers."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from cardforge.load.formats import limits
from cardforge.model.values import Place


@dataclass
class Grid:
    """Only cells that hold something are kept. Rows count from 1 and columns from 0."""

    place: Place
    locate: Callable[[int, int], Place]
    name: str = ""
    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    is_hidden: bool = False
    # Of a text file: how many fields each row has, empty ones included, and what separates them.
    widths: dict[int, int] = field(default_factory=dict)
    separator: str = ""
    # Of a workbook: rows that start with a cell merged across columns, and formulas with no saved value.
    banners: set[int] = field(default_factory=set)
    unsaved: list[tuple[int, int]] = field(default_factory=list)

    def row_place(self, row: int) -> Place:
        return self.locate(row, min(self.rows[row]))

    def transposed(self) -> Grid:
        turned = Grid(self.place, lambda row, column: self.locate(column, row - 1), self.name)
        for row, cells in self.rows.items():
            for column, cell in cells.items():
                turned.rows.setdefault(column + 1, {})[row] = cell
        turned.rows = dict(sorted(turned.rows.items()))
        return turned


class Budget:
    """Counts one file's cells, so that it is refused as soon as it is past a limit."""

    def __init__(self) -> None:
        self._cells = self._characters = 0

    def put(self, grid: Grid, row: int, column: int, cell: str) -> None:
        if not (cell := cell.strip()):
            return
        grid.rows.setdefault(row, {})[column] = cell
        self._cells += 1
        self._characters += len(cell)
        if len(grid.rows) > limits.ROWS:
            raise limits.past(f"this sheet has more than {limits.ROWS:,} rows", grid.locate(row, column))
        if self._cells > limits.CELLS:
            raise limits.past(f"this file has more than {limits.CELLS:,} filled cells", grid.locate(row, column))
        if self._characters > limits.EXPANDED_CHARACTERS:
            message = f"this file's cells hold more than {limits.EXPANDED_CHARACTERS:,} characters"
            raise limits.past(message, grid.locate(row, column))


def letter(column: int) -> str:
    """A spreadsheet's name for a column: A, B, … AA."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def sheet_grid(file: str, name: str, is_hidden: bool) -> Grid:
    def locate(row: int, column: int) -> Place:
        return Place(file, row, sheet=name, cell=f"{letter(column)}{row}")

    return Grid(Place(file, sheet=name), locate, name, is_hidden=is_hidden)
