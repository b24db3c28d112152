"""Finds the tables in a sheet, which may lie one below another or side by side."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from cardforge.load.cards import vocabulary
from cardforge.load.cards.cells import is_prose, is_words, is_yes_or_no
from cardforge.load.cards.column_profile import Column
from cardforge.load.cards.header_row import NO_HEADER, is_header_like, is_known_header
from cardforge.load.cards.side_by_side import labelled_starts, later_starts
from cardforge.load.cards.side_cells import without_jottings
from cardforge.load.formats import limits
from cardforge.load.formats.grid import Grid, letter
from cardforge.model import codes
from cardforge.model.finding import Finding, counted
from cardforge.model.values import Place, Text

_GROUP_HEADER = "Group"


@dataclass(frozen=True)
class CardTable:
    """A header and the rows below it, within a grid."""

    grid: Grid
    header: int
    titles: dict[int, str]
    rows: dict[int, dict[int, str]]

    @property
    def place(self) -> Place:
        if self.titles:
            return self.grid.locate(self.header, min(self.titles))
        return self.grid.row_place(min(self.grid.rows))

    def columns(self) -> dict[int, Column]:
        """Each column that has a header or a cell, by its index."""
        cells: dict[int, list[str]] = {index: [] for index in self.titles}
        first_rows: dict[int, int] = {}
        for row, content in self.rows.items():
            if content == self.titles:
                continue
            for index, cell in content.items():
                cells.setdefault(index, []).append(cell)
                first_rows.setdefault(index, row)
        columns = {}
        for index in sorted(cells):
            is_named = index in self.titles
            place = self.grid.locate(self.header if is_named else first_rows[index], index)
            header = Text(self.titles.get(index, letter(index)), place)
            columns[index] = Column(header, cells[index], letter(index), is_named)
        return columns


def whole_table(grid: Grid, header: int) -> CardTable:
    """All that is below the header, as one table."""
    rows = {row: cells for row, cells in grid.rows.items() if row > header}
    return CardTable(grid, header, grid.rows.get(header, {}), rows)


def with_group_labels(grid: Grid, header: int) -> Grid:
    """The grid with labels such as `Gives` and `Needs` in the headers below them, if those repeat or head ticks."""
    titles, labels = grid.rows.get(header, {}), grid.rows.get(header - 1, {})
    has_repeats = len(labels) >= 2 and len(set(titles.values())) < len(titles)
    if not (has_repeats or _are_above_ticks(grid, header, labels)):
        return grid
    label, labelled = "", {}
    for index in range(max(titles) + 1):
        label = labels.get(index, label)
        if index in titles:
            labelled[index] = f"{label} {titles[index]}".strip()
    is_name_twice = [title.casefold() for title in titles.values()].count(next(iter(titles.values())).casefold()) > 1
    if is_name_twice or len(set(labelled.values())) < len(labelled):
        return grid
    return replace(
        grid, rows={row: cells for row, cells in grid.rows.items() if row != header - 1} | {header: labelled}
    )


def _are_above_ticks(grid: Grid, header: int, labels: dict[int, str]) -> bool:
    if not labels or header not in grid.rows or not all(map(is_header_like, labels.values())):
        return False
    first = min(labels)
    rows = (cells for row, cells in grid.rows.items() if row > header)
    below = [cell for cells in rows for index, cell in cells.items() if index >= first]
    return bool(below) and all(map(is_yes_or_no, below))


def separate_tables(table: CardTable, findings: list[Finding]) -> list[CardTable]:
    """The tables that `table` is made of, in reading order."""
    if table.header == NO_HEADER:
        return [table]
    tables = [_without_side_notes(part) for stacked in _stacked(table) for part in _side_by_side(stacked, findings)]
    if len(tables) > limits.SHEETS:
        raise limits.past(f"this sheet holds more than {limits.SHEETS} tables", table.place)
    return tables


def later_headers(table: CardTable, trusts_shape: bool = False) -> list[int]:
    """The rows at which a table with other headers starts. With `trusts_shape`, those need be no known words."""
    found: list[int] = []
    titles = table.titles
    for row, cells in table.rows.items():
        follows_gap = row - 1 not in table.grid.rows
        is_shaped_so = trusts_shape and follows_gap and _is_shaped_as_a_header(table, row, titles)
        if is_shaped_so or _is_new_header(cells, titles, follows_gap):
            found.append(row)
            titles = cells
    return found


def _is_shaped_as_a_header(table: CardTable, row: int, titles: dict[int, str]) -> bool:
    """Whether the row is short words, wider than the header so far, with one where the rows round it have none."""
    cells, first = table.rows[row], min(titles)
    if len(cells) <= len(titles) or row + 1 not in table.rows or not all(map(is_header_like, cells.values())):
        return False
    neighbours = (table.rows.get(row + step, {}) for step in (-3, -2, 1, 2))
    return is_words(cells.get(first, "")) and not any(is_words(other.get(first, "")) for other in neighbours)


def _is_new_header(cells: dict[int, str], titles: dict[int, str], follows_gap: bool) -> bool:
    if len(cells) < 2 or len(titles) < 2 or any(map(str.isdecimal, cells.values())):
        return False
    if not all(map(is_header_like, cells.values())):
        return False
    if all(cells.get(index, "").casefold() == title.casefold() for index, title in titles.items()):
        return False
    earlier = {title.casefold() for title in titles.values()}
    words = {cell.casefold() for cell in cells.values() if not is_prose(cell)}
    repeated = words & earlier
    # Cards have types such as `Spell` and `Effect`, which headers could be too; but hardly `Name`.
    names_the_name = any(vocabulary.meanings(word).get("name", 9) <= vocabulary.HeaderMatch.WITHIN for word in words)
    known = repeated | set(filter(is_known_header, words))
    if len(repeated) >= 2 and 2 * len(repeated) >= len(cells):
        return True
    # `A dog's name` beside `A cat's name` is a card.
    names_the_name &= not all("name" in vocabulary.meanings(word) for word in known)
    return (names_the_name or (follows_gap and bool(repeated))) and len(known) >= max(2, len(cells) / 2)


def _stacked(table: CardTable) -> list[CardTable]:
    headers = [table.header, *later_headers(table, trusts_shape=True)[: limits.SHEETS]]
    if len(headers) == 1:
        return [table]
    tables = [CardTable(table.grid, header, table.grid.rows[header], {}) for header in headers]
    by_header = dict(zip(headers, tables, strict=True))
    current = tables[0]
    for row, cells in table.rows.items():
        if row in by_header:
            current = by_header[row]
        else:
            current.rows[row] = cells
    return tables


def _without_side_notes(table: CardTable) -> CardTable:
    """The table without the headers of any tallies beyond a gap to its right, which are then left out."""
    table = replace(table, titles=without_jottings(table.titles))
    filled = Counter(index for cells in table.rows.values() for index in cells)
    for before, start in pairwise(table.titles):
        beyond = [index for index in filled if index >= start]
        is_after_gap = start > before + 1 and not filled[start - 1]
        is_short = all(2 * filled[index] < len(table.rows) for index in beyond)
        if is_after_gap and is_short and any(index not in table.titles for index in beyond):
            return replace(table, titles={index: title for index, title in table.titles.items() if index < start})
    return table


def _side_by_side(table: CardTable, findings: list[Finding]) -> list[CardTable]:
    labelled = labelled_starts(table.titles, table.rows.values())
    starts = labelled[1:] or later_starts(table.titles)
    if not starts:
        return [table]
    tables = []
    for start, end in pairwise([0, *starts[: limits.SHEETS], float("inf")]):
        titles = {index: title for index, title in table.titles.items() if start <= index < end}
        parts = {row: {i: cell for i, cell in cells.items() if start <= i < end} for row, cells in table.rows.items()}
        tables.append(
            CardTable(table.grid, table.header, titles, {row: cells for row, cells in parts.items() if cells})
        )
    return [_with_label_as_group(part, findings) for part in tables] if labelled else tables


def _with_label_as_group(table: CardTable, findings: list[Finding]) -> CardTable:
    """The table with its first header on each of its cards, which would otherwise not say whose they are."""
    index, label = next(iter(table.titles.items()))
    remarks = [row for row, cells in table.rows.items() if index in cells]
    if remarks:
        message = f"'{label}' is taken for the table's name, and the {counted(len(remarks), 'cell')} below it left out"
        hint = "give them a column of their own to put them on the cards"
        findings.append(codes.NOT_USED.at(table.grid.locate(remarks[0], index), message, hint))
    rows = {
        row: dict(sorted((cells | {index: label}).items()))
        for row, cells in table.rows.items()
        if set(cells) != {index}
    }
    return replace(table, titles=table.titles | {index: _GROUP_HEADER}, rows=rows)
