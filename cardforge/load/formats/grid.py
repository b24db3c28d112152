"""A sheet's cells as it shows them, before anything is known about headers."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from cardforge.load.formats import limits
from cardforge.model.values import Place

# A cell's row, counted from 1, and its column, counted from 0.
Position = tuple[int, int]


class StyledText(NamedTuple):
    """A stretch of a cell's text in one style."""

    text: str
    is_bold: bool = False
    is_italic: bool = False
    is_struck: bool = False


class SheetPicture(NamedTuple):
    """A picture in a workbook, with the cell that it belongs to."""

    position: Position
    data: bytes
    # False for one that floats over the cell.
    is_in_cell: bool = False


@dataclass
class Grid:
    """The cells that hold something, by row and then by column."""

    place: Place
    locate: Callable[[int, int], Place]
    name: str = ""
    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    is_hidden: bool = False

    # Of a text file: how many fields each row has, empty ones included, and what separates them.
    widths: dict[int, int] = field(default_factory=dict)
    separator: str = ""

    # Of a workbook: the rows that start with a cell merged across columns.
    banners: set[int] = field(default_factory=set)
    formulas_without_value: list[Position] = field(default_factory=list)
    # The cells that have bold or italic text.
    emphasis: dict[Position, list[StyledText]] = field(default_factory=dict)
    # A cell that is struck through in part is in `rows` without that part; one that is all struck is there whole.
    partly_struck: list[Position] = field(default_factory=list)
    wholly_struck: list[Position] = field(default_factory=list)
    pictures: list[SheetPicture] = field(default_factory=list)

    def row_place(self, row: int) -> Place:
        return self.locate(row, min(self.rows[row]))

    def transposed(self) -> Grid:
        """The same cells, with each column as a row."""
        turned = Grid(self.place, lambda row, column: self.locate(column, row - 1), self.name)
        for row, cells in self.rows.items():
            for column, cell in cells.items():
                turned.rows.setdefault(column + 1, {})[row] = cell
        turned.rows = dict(sorted(turned.rows.items()))
        turned.emphasis = {(column + 1, row): styled for (row, column), styled in self.emphasis.items()}
        turned.pictures = [
            picture._replace(position=(picture.position[1] + 1, picture.position[0])) for picture in self.pictures
        ]
        return turned


class CellWriter:
    """Puts one file's cells into grids, and refuses the file as soon as it is past a limit."""

    def __init__(self) -> None:
        self._cells = 0
        self._characters = 0

    def put(self, grid: Grid, row: int, column: int, cell: str) -> None:
        cell = cell.strip()
        if not cell:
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
    leading = letter(column // 26 - 1) if column >= 26 else ""
    return leading + chr(ord("A") + column % 26)


def sheet_grid(file: str, name: str, is_hidden: bool) -> Grid:
    """An empty grid for one sheet of a workbook."""

    def locate(row: int, column: int) -> Place:
        return Place(file, row, sheet=name, cell=f"{letter(column)}{row}")

    return Grid(Place(file, sheet=name), locate, name, is_hidden=is_hidden)
