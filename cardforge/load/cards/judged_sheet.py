"""A workbook's sheet, with the header and the columns by which its kind is judged."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from cardforge.load.cards.column_profile import Column
from cardforge.load.cards.counts import CountSign, count_candidates
from cardforge.load.cards.header_row import find_header
from cardforge.load.cards.machine_columns import is_machine_column
from cardforge.load.cards.options import ReadOptions
from cardforge.load.cards.tables import whole_table
from cardforge.load.formats import limits
from cardforge.load.formats.grid import Grid
from cardforge.model.finding import Problem
from cardforge.model.values import field_key


@dataclass(frozen=True, eq=False)
class JudgedSheet:
    """A sheet with the header that it seems to have."""

    grid: Grid
    header: int
    # Those that hold something.
    columns: list[Column]

    @cached_property
    def row_count(self) -> int:
        return sum(row > self.header for row in self.grid.rows)

    @cached_property
    def has_prose(self) -> bool:
        return any(column.is_prose and not is_machine_column(column) for column in self.columns)

    @cached_property
    def has_count(self) -> bool:
        return any(sign <= CountSign.SURE for sign, _ in count_candidates(self.columns, self.columns))

    @cached_property
    def headers(self) -> set[str]:
        return {field_key(title) for title in self.grid.rows.get(self.header, {}).values()} or {self.grid.name}


def judged_sheet(grid: Grid, options: ReadOptions) -> JudgedSheet:
    try:
        header = find_header(grid, options, [])
    except Problem:
        header = find_header(grid, replace(options, header_row=None), [])
    columns = [column for column in whole_table(grid, header).columns().values() if column.values]
    return JudgedSheet(grid, header, columns[: limits.COLUMNS])
