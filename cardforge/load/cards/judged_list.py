"""A list in YAML or JSON as a sheet, so that it can be judged as sheets are."""

from __future__ import annotations

from cardforge.load.cards.column_profile import as_cell
from cardforge.load.cards.judged_sheet import JudgedSheet
from cardforge.load.cards.tables import whole_table
from cardforge.load.formats import limits
from cardforge.load.formats.grid import Grid
from cardforge.model.values import Items, Record, Value

_HEADER_ROW = 1


def judged_list(name: str, entries: Items) -> JudgedSheet:
    indexes: dict[str, int] = {}
    rows = {}
    for row, entry in enumerate(entries, _HEADER_ROW + 1):
        cells = {indexes.setdefault(key, len(indexes)): cell for key, cell in _cells_of(entry).items() if cell}
        if cells:
            rows[row] = dict(sorted(cells.items()))
    titles = {index: key for key, index in indexes.items() if index < limits.COLUMNS}
    grid = Grid(entries.place, lambda row, column: entries.place, name, {_HEADER_ROW: titles} | rows)
    columns = [column for column in whole_table(grid, _HEADER_ROW).columns().values() if column.values]
    return JudgedSheet(grid, _HEADER_ROW, columns[: limits.COLUMNS])


def _cells_of(entry: Value) -> dict[str, str]:
    """A plain text is a card of that name."""
    if isinstance(entry, Record):
        return {key: as_cell(value) for key, value in entry.entries()}
    return {"name": as_cell(entry)}
