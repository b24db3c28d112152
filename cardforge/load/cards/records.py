"""A grid to a list of located records, one for each card."""

from __future__ import annotations

from dataclasses import replace

from cardforge.load.cards import formatting
from cardforge.load.cards.card_list import CardList
from cardforge.load.cards.cells import is_sheet_error
from cardforge.load.cards.column_profile import Column
from cardforge.load.cards.columns import choose, field_names, settled
from cardforge.load.cards.header_row import NO_HEADER, find_header, runs_sideways
from cardforge.load.cards.mending import mended
from cardforge.load.cards.options import NO_COLUMN, RESERVED, ReadOptions
from cardforge.load.cards.repeated_headers import with_headers_told_apart
from cardforge.load.cards.sheet_pictures import with_pictures
from cardforge.load.cards.stray_cells import repeated_headers, without_unnamed
from cardforge.load.cards.stray_rows import card_rows, rows_above
from cardforge.load.cards.tables import CardTable, separate_tables, whole_table, with_group_labels
from cardforge.load.formats import limits
from cardforge.load.formats.grid import Grid, Position
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, counted
from cardforge.model.values import Items, Place, Record, Text, Value, field_key


def read_grid(grid: Grid, options: ReadOptions, findings: list[Finding]) -> CardList:
    """The cards in one sheet or text file. Raises a Problem."""
    grid = formatting.without_struck_cells(grid, options, findings)
    if not grid.rows:
        hint = "start it with a header row such as name,count,text"
        raise Problem(codes.MISSING_KEY, "this is empty", hint, grid.place)
    grid, header, header_to_state = _upright(grid, options, findings)
    if options.is_as_shown:
        grid = with_group_labels(grid, header)
    grid, pictures = with_pictures(grid, header, options, findings)
    findings += rows_above(grid, header, options)
    table = whole_table(grid, header)
    tables = [table]
    if options.is_as_shown:
        tables = [with_headers_told_apart(part, options, findings) for part in separate_tables(table, findings)]
    first, *later = tables
    cards = _read_table(first, options, findings)
    rows = list(cards.rows)
    for other in later:
        message = "another table starts here; its cards are read under its own headers, into the same deck"
        findings.append(codes.HOW_READ.at(other.place, message, "for a deck of its own, give it a sheet or a file"))
        rows += _read_table(other, _options_for_later(other, cards, options), findings).rows
    findings += _formulas_without_value(grid, header)
    return CardList(Items(rows, first.place), grid.name, cards.columns, header_to_state, pictures=pictures)


def _upright(grid: Grid, options: ReadOptions, findings: list[Finding]) -> tuple[Grid, int, int | None]:
    """The grid with a card in each row, its header's row, and that row again if a game.yaml should state it."""
    header = find_header(grid, options, findings)
    if options.header_row is not None or header == NO_HEADER:
        return grid, header, header
    if not runs_sideways(grid, header):
        return grid, header, None if _is_found_in_a_game(grid, header) else header
    message = "the headers run down the first column, so each column after it is read as a card"
    hint = f"if each row is a card, use {options.setting('header_row', header)}"
    findings.append(codes.HOW_READ.at(grid.row_place(header), message, hint))
    turned = grid.transposed()
    return turned, find_header(turned, options, findings), None


def _is_found_in_a_game(grid: Grid, header: int) -> bool:
    """Whether a deck that says nothing would find the same header, without a warning."""
    try:
        return header == min(grid.rows) == find_header(grid, ReadOptions(), [])
    except Problem:
        return False


def _options_for_later(table: CardTable, first: CardList, options: ReadOptions) -> ReadOptions:
    """A later table takes the first one's columns where it has them, and is judged by its content for the rest."""
    named = [column for column in table.columns().values() if column.is_named]
    headers = {field_key(column.header) for column in named}
    shared = {name: header for name, header in first.columns.items() if field_key(header) in headers}
    refused = {name: header for name, header in options.columns.items() if options.is_bare and header == NO_COLUMN}
    return replace(options, columns=shared | refused, judges_content=True)


def _read_table(table: CardTable, options: ReadOptions, findings: list[Finding]) -> CardList:
    columns = table.columns()
    if len(table.titles or columns) > limits.COLUMNS:
        raise limits.past(f"this table has more than {limits.COLUMNS} columns in use", table.grid.place, "remove some")
    findings += repeated_headers(columns.values(), options)
    taken = choose(_candidates(columns), options, table.place, findings)
    if table.header != NO_HEADER:
        columns = without_unnamed(columns, list(taken.values()), table, options, findings)
    names = field_names(list(columns.values()), taken, findings)
    keys = [(index, name) for index, column in columns.items() for name in names[column]]
    reserved = {str(name): index for index, name in keys if name in RESERVED}
    table = formatting.without_struck_cards(table, reserved.get("name"), findings)
    rows = card_rows(table, reserved, options, findings)
    findings += _sheet_errors(table, rows, columns)
    emphasised = _emphasised(table, columns, taken, options, findings)
    records: list[Value] = [_record(table, row, keys, emphasised, with_empty=row == rows[0]) for row in rows]
    if options.is_as_shown:
        records = mended(records, taken.get("count"), findings)
    return CardList(Items(records, table.place), columns=settled(list(columns.values()), taken, options))


def _candidates(columns: dict[int, Column]) -> list[Column]:
    """The columns to choose from. One wild row can fill thousands, which are not worth judging."""
    unnamed = [column for column in columns.values() if not column.is_named]
    too_many = set(unnamed[limits.COLUMNS :])
    return [column for column in columns.values() if column not in too_many]


def _emphasised(
    table: CardTable,
    columns: dict[int, Column],
    taken: dict[str, Column],
    options: ReadOptions,
    findings: list[Finding],
) -> dict[Position, str]:
    emphasised = formatting.emphasised_cells(table, columns, taken)
    if options.is_as_shown or not emphasised:
        return emphasised
    message = f"the bold or italic in {counted(len(emphasised), 'cell')} is not printed"
    place = table.grid.locate(*next(iter(emphasised)))
    findings.append(codes.HOW_READ.at(place, message, f"{formatting.AS_SHOWN_HINT} to print it"))
    return {}


def _sheet_errors(table: CardTable, rows: list[int], columns: dict[int, Column]) -> list[Finding]:
    """One warning for each column in which formulas have failed."""
    failed: dict[int, list[int]] = {}
    for row in rows:
        for index, cell in table.rows[row].items():
            if cell[0] in "#E" and index in columns and is_sheet_error(cell):
                failed.setdefault(index, []).append(row)
    findings = []
    for index, (row, *others) in failed.items():
        message = f"this cell shows the error {table.rows[row][index]}"
        if others:
            message += f", and {columns[index]} has {counted(len(others), 'more error')}"
        findings.append(codes.BROKEN_CELL.at(table.grid.locate(row, index), message, "mend its formula"))
    return findings


def _formulas_without_value(grid: Grid, header: int) -> list[Finding]:
    positions = [position for position in grid.formulas_without_value if position[0] >= header]
    if not positions:
        return []
    message = f"{counted(len(positions), 'formula')} with no saved value read as empty"
    hint = "open the workbook in a spreadsheet program and save it again"
    return [codes.BROKEN_CELL.at(grid.locate(*positions[0]), message, hint)]


def _record(
    table: CardTable, row: int, keys: list[tuple[int, Text]], emphasised: dict[Position, str], with_empty: bool
) -> Record:
    """The first record has every column, which gives the deck their order."""
    cells = table.rows[row]
    place = table.grid.locate(row, min(cells))
    if place.excerpt:
        place = Place(place.file, place.line, 1, len(place.excerpt), place.excerpt)
    entries = []
    for index, key in keys:
        if index in cells:
            entries.append((key, Text(emphasised.get((row, index), cells[index]), table.grid.locate(row, index))))
        elif with_empty:
            entries.append((key, Text("", place, is_null=True)))
    return Record(entries, place)
