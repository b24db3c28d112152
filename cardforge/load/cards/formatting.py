"""What a workbook's bold, italic and struck-through text mean for the cards."""

from __future__ import annotations

from dataclasses import replace
from itertools import groupby

from cardforge.load.cards.column_profile import Column
from cardforge.load.cards.options import ReadOptions
from cardforge.load.cards.tables import CardTable
from cardforge.load.formats.grid import Grid, Position, StyledText
from cardforge.model import codes
from cardforge.model.finding import Finding, counted, first_few

AS_SHOWN_HINT = "give the deck as_shown: true"


def without_struck_cells(grid: Grid, options: ReadOptions, findings: list[Finding]) -> Grid:
    """The grid without its cells that are all struck through, if it is read as shown."""
    if grid.partly_struck:
        message = f"struck-through text is left out of {counted(len(grid.partly_struck), 'cell')}"
        findings.append(codes.HOW_READ.at(grid.locate(*grid.partly_struck[0]), message, "unstrike it to print it"))
    if not grid.wholly_struck:
        return grid
    place, cells = grid.locate(*grid.wholly_struck[0]), counted(len(grid.wholly_struck), "struck-through cell")
    if not options.is_as_shown:
        findings.append(
            codes.NOT_USED.at(place, f"{cells} printed like any other", f"{AS_SHOWN_HINT} to leave them out")
        )
        return grid
    struck = set(grid.wholly_struck)
    rows = {}
    for row, content in grid.rows.items():
        kept = {column: cell for column, cell in content.items() if (row, column) not in struck}
        if kept:
            rows[row] = kept
    gone = [str(row) for row in grid.rows if row not in rows]
    if gone:
        message = f"{counted(len(gone), 'struck-through row')} left out: {first_few(gone)}"
        findings.append(codes.NOT_USED.at(grid.row_place(int(gone[0])), message, "unstrike a row to print it"))
    else:
        findings.append(codes.HOW_READ.at(place, f"{cells} read as empty", "unstrike it to print it"))
    return replace(grid, rows=rows)


def without_struck_cards(table: CardTable, name_column: int | None, findings: list[Finding]) -> CardTable:
    """The table without the rows whose name is struck through: that is how a designer cuts a card."""
    struck = [row for row, column in table.grid.wholly_struck if column == name_column and row in table.rows]
    struck = [row for row in struck if name_column not in table.rows[row]]
    if not struck or name_column is None:
        return table
    message = f"{counted(len(struck), 'row')} with a struck-through name left out: {first_few(list(map(str, struck)))}"
    findings.append(codes.NOT_USED.at(table.grid.locate(struck[0], name_column), message, "unstrike it to print it"))
    left_out = set(struck)
    return replace(table, rows={row: cells for row, cells in table.rows.items() if row not in left_out})


def emphasised_cells(table: CardTable, columns: dict[int, Column], taken: dict[str, Column]) -> dict[Position, str]:
    """The text, with <b> and <i> tags, of each cell whose emphasis belongs on the card.

    A name, a type or a number that is bold as a whole is the sheet's own dressing, and has to stay comparable.
    """
    found = {}
    not_text = [column for name, column in taken.items() if name != "text"]
    for (row, index), pieces in table.grid.emphasis.items():
        column = columns.get(index)
        if column is None or column in not_text or index not in table.rows.get(row, {}):
            continue
        styles = {(piece.is_bold, piece.is_italic) for piece in pieces if piece.text.strip()}
        if len(styles) > 1 or column is taken.get("text") or column.is_prose:
            found[row, index] = _with_tags(pieces)
    return found


def _with_tags(pieces: list[StyledText]) -> str:
    marked = []
    for (is_bold, is_italic), alike in groupby(pieces, key=lambda piece: (piece.is_bold, piece.is_italic)):
        text = "".join(piece.text for piece in alike)
        words = text.strip()
        tagged = f"<b>{words}</b>" if is_bold else words
        tagged = f"<i>{tagged}</i>" if is_italic else tagged
        marked.append(text.replace(words, tagged, 1) if words else text)
    return "".join(marked).strip()
