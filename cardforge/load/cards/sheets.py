"""Chooses which of a file's sheets, or lists, are read."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice

from cardforge.load.cards import vocabulary
from cardforge.load.cards.header_row import recognised_header
from cardforge.load.cards.judged_sheet import JudgedSheet, judged_sheet
from cardforge.load.cards.options import NO_COLUMN, ReadOptions
from cardforge.load.cards.sheet_doubts import doubts_about, is_plainly_no_deck
from cardforge.load.cards.sheet_kinds import NO_FACE, reasons_by_content
from cardforge.load.formats.grid import Grid, letter
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, suggest
from cardforge.model.values import Place, Text, field_key, slug

_ROWS_WITH_HEADERS = 40


def pick(names: list[str], options: ReadOptions, deck: str | None, place: Place) -> list[str]:
    """Those that the options name; or else all, or for a deck the only one or the one with its name."""
    if options.sheets:
        return list(dict.fromkeys(_named(wanted, names, place) for wanted in options.sheets))
    if deck is None or len(names) == 1:
        return names
    own = [name for name in names if slug(name) == slug(deck)]
    if own:
        return own[:1]
    hint = f"say which with {options.setting('sheet', names[0])}; there are: {', '.join(names)}"
    raise Problem(codes.MISSING_KEY, f"several sheets hold cards, and none is called '{deck}'", hint, place)


def _named(wanted: str, names: list[str], place: Place) -> str:
    if wanted in names:
        return wanted
    for name in names:
        if field_key(name) == field_key(wanted):
            return name
    # The list under `cards` has no name of its own.
    if wanted == "cards" and "" in names:
        return ""
    where = wanted.place if isinstance(wanted, Text) else place
    raise Problem(codes.MISSING_KEY, f"there is no sheet '{wanted}'", suggest(wanted, names), where)


def chosen_sheets(grids: list[Grid], options: ReadOptions, deck: str | None, findings: list[Finding]) -> list[Grid]:
    """The sheets to read. One that is left out unasked gets a warning."""
    filled = [grid for grid in grids if grid.rows]
    if not filled:
        raise Problem(codes.MISSING_KEY, "this workbook is empty", "start a sheet with a header row: name, count, text")
    is_named_after_a_sheet = deck and any(slug(grid.name) == slug(deck) for grid in filled)
    if not options.sheets and not is_named_after_a_sheet:
        grids = _sheets_of_cards(filled, options, findings)
    names = pick([grid.name for grid in grids], options, deck, Place(filled[0].place.file))
    return [grid for grid in grids if grid.name in names]


def _sheets_of_cards(grids: list[Grid], options: ReadOptions, findings: list[Finding]) -> list[Grid]:
    if len(grids) == 1:
        return grids
    judged = [judged_sheet(grid, options) for grid in grids] if options.is_bare else []
    if options.is_bare:
        reasons = reasons_by_content(judged, options)
    else:
        reasons = [_reason_by_header(grid, options) for grid in grids]
    if all(reasons):
        # Reading the likeliest gives cards, or a message that says what it lacks.
        sizes = [(not grid.is_hidden, sum(map(len, grid.rows.values()))) for grid in grids]
        reasons[sizes.index(max(sizes))] = ""
    for grid, reason in zip(grids, reasons, strict=True):
        if reason:
            findings.append(left_out(f"the sheet '{grid.name}'", grid.name, reason, grid.place, options))
    if options.is_bare:
        accepted = [sheet for sheet, reason in zip(judged, reasons, strict=True) if not reason]
        return [sheet.grid for sheet in without_doubtful(accepted, "sheet", options, findings)]
    return [grid for grid, reason in zip(grids, reasons, strict=True) if not reason]


def without_doubtful(
    sheets: list[JudgedSheet], noun: str, options: ReadOptions, findings: list[Finding]
) -> list[JudgedSheet]:
    """The sheets, or lists, that become decks. Each that may hold no cards gets a warning, whether read or not."""
    doubts = dict(zip(sheets, doubts_about(sheets), strict=True))
    sure = [sheet for sheet in sheets if not doubts[sheet]] or sheets[:1]
    settings = " ".join(options.setting("sheet", sheet.grid.name) for sheet in sure)
    hint = f"settle it by naming the {noun}s that hold cards, as in {settings}"
    kept = []
    for sheet, doubt in doubts.items():
        name, place = sheet.grid.name, sheet.grid.place
        if sheet not in sure and is_plainly_no_deck(sheet, doubt, sure):
            findings.append(left_out(f"the {noun} '{name}'", name, doubt, place, options))
            continue
        kept.append(sheet)
        if doubt:
            findings.append(codes.AMBIGUOUS.at(place, f"the {noun} '{name}' is read as a deck, but {doubt}", hint))
    return kept


def left_out(what: str, name: str, reason: str, place: Place, options: ReadOptions) -> Finding:
    hint = f"to read it, name it and the others that you want, as in {options.setting('sheet', name)}"
    return codes.NOT_USED.at(place, f"{what} is left out, as {reason}", hint)


def _reason_by_header(grid: Grid, options: ReadOptions) -> str:
    """Why a deck in a game.yaml passes over a sheet. Games rely on these rules, so they stay as they are."""
    if grid.is_hidden:
        return "it is hidden"
    if vocabulary.is_aside(grid.name):
        return "its name says that it holds no cards"
    header = options.header_row
    if header is None:
        header = recognised_header(grid, options)
        if header is None or not _names_a_face(grid, header, options):
            return NO_FACE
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
    """The options for one sheet: a column that is named for a whole workbook applies to the sheets that have it."""
    columns = {
        name: header
        for name, header in options.columns.items()
        if header.lower() == NO_COLUMN or _has(grid, header) or not any(_has(other, header) for other in grids)
    }
    return replace(options, columns=columns)


def _has(grid: Grid, header: str) -> bool:
    return any(
        field_key(cell) == field_key(header) or letter(column) == header.upper()
        for cells in islice(grid.rows.values(), _ROWS_WITH_HEADERS)
        for column, cell in cells.items()
    )
