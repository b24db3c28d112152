"""Chooses which of a file's sheets are read."""

from __future__ import annotations

from dataclasses import replace

from cardforge.load.cards import vocabulary
from cardforge.load.cards.header_row import recognised_header
from cardforge.load.cards.options import NO_COLUMN, ReadOptions
from cardforge.load.formats.grid import Grid, letter
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, suggest
from cardforge.model.values import Place, Text, field_key, slug


def pick(names: list[str], options: ReadOptions, deck: str | None, place: Place) -> list[str]:
    """Those that the options name; or else all, or for a deck the only one or the one with its name."""
    chosen = []
    for wanted in options.sheets:
        alike = [name for name in names if name == wanted] or [n for n in names if field_key(n) == field_key(wanted)]
        if not alike:
            where = wanted.place if isinstance(wanted, Text) else place
            raise Problem(codes.MISSING_KEY, f"there is no sheet '{wanted}'", suggest(wanted, names), where)
        chosen.append(alike[0])
    if chosen or deck is None or len(names) == 1:
        return list(dict.fromkeys(chosen or names))
    if own := [name for name in names if slug(name) == slug(deck)]:
        return own[:1]
    hint = f"say which with {options.setting('sheet', names[0])}; there are: {', '.join(names)}"
    raise Problem(codes.MISSING_KEY, f"several sheets hold cards, and none is called '{deck}'", hint, place)


def chosen_sheets(grids: list[Grid], options: ReadOptions, deck: str | None, findings: list[Finding]) -> list[Grid]:
    filled = [grid for grid in grids if grid.rows]
    if not filled:
        raise Problem(codes.MISSING_KEY, "this workbook is empty", "start a sheet with a header row: name, count, text")
    place = Place(filled[0].place.file)
    if options.sheets or (deck and any(slug(grid.name) == slug(deck) for grid in filled)):
        names = pick([grid.name for grid in grids], options, deck, place)
        return [grid for grid in grids if grid.name in names]
    reasons = [_why_not_cards(grid, options) for grid in filled]
    if all(reasons):
        # Reading the likeliest gives cards, or a message that says what it lacks.
        likeliest = max(filled, key=lambda grid: (not grid.is_hidden, sum(map(len, grid.rows.values()))))
        reasons[filled.index(likeliest)] = ""
    for grid, reason in zip(filled, reasons, strict=True):
        if reason:
            hint = f"choose the sheets to read with {options.setting('sheet', grid.name)}"
            findings.append(codes.NOT_USED.at(grid.place, f"the sheet '{grid.name}' is left out, as {reason}", hint))
    decks = [grid for grid, reason in zip(filled, reasons, strict=True) if not reason]
    names = pick([grid.name for grid in decks], options, deck, place)
    return [grid for grid in decks if grid.name in names]


def _why_not_cards(grid: Grid, options: ReadOptions) -> str:
    if grid.is_hidden:
        return "it is hidden"
    if vocabulary.is_aside(grid.name):
        return "its name says that it holds no cards"
    header = recognised_header(grid, options) if options.header_row is None else options.header_row
    if header is None or (options.header_row is None and not _names_a_face(grid, header, options)):
        return "no header names a name, text or art column"
    return "it has no rows below its header" if max(grid.rows) <= header else ""


def _names_a_face(grid: Grid, header: int, options: ReadOptions) -> bool:
    told = set(map(field_key, options.columns.values()))
    return any(
        field_key(cell) in told
        or f"{field_key(cell)}s" == field_key(grid.name)
        or not vocabulary.meanings(cell).keys().isdisjoint(("name", "text", "art"))
        for cell in grid.rows[header].values()
    )


def options_for(grid: Grid, grids: list[Grid], options: ReadOptions) -> ReadOptions:
    """A column that is named for a whole workbook applies to the sheets that have it."""
    columns = {
        name: header
        for name, header in options.columns.items()
        if header.lower() == NO_COLUMN or _has(grid, header) or not any(_has(other, header) for other in grids)
    }
    return replace(options, columns=columns)


def _has(grid: Grid, header: str) -> bool:
    cells = (item for row in list(grid.rows.values())[:40] for item in row.items())
    return any(field_key(cell) == field_key(header) or letter(column) == header.upper() for column, cell in cells)
