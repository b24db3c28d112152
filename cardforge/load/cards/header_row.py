"""Finds a table's header among any title rows."""

from __future__ import annotations

from itertools import islice

from cardforge.load.cards import topics, vocabulary
from cardforge.load.cards.cells import has_digit, is_for_machines, is_identifier, is_number, is_prose
from cardforge.load.cards.options import NO_COLUMN, ReadOptions
from cardforge.load.cards.side_cells import is_total_of, without_jottings
from cardforge.load.cards.translations import is_language
from cardforge.load.cards.vocabulary import HeaderMatch
from cardforge.load.formats.grid import Grid, letter
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem
from cardforge.model.values import field_key

NO_HEADER = 0
_TITLE_ROWS = 40
_FIRST_CELLS = 250
_LONGEST_HEADER = 60
# With fewer rows, there is no telling whether the first is like the others.
_FEWEST_TELLING_ROWS = 8
_HEADER_TOPICS = (
    *(topics.NAME, topics.TEXT, topics.DESCRIPTION, topics.PICTURE, topics.COPIES),
    *(topics.TYPE, topics.COST, topics.RANK, topics.FLAVOUR, topics.REMARKS),
)
_Cells = dict[int, str]


def find_header(grid: Grid, options: ReadOptions, findings: list[Finding]) -> int:
    """The header's row, or NO_HEADER if there is none. Raises a Problem."""
    if options.header_row is not None:
        if options.header_row != NO_HEADER and options.header_row not in grid.rows:
            message = f"row {options.header_row} is empty, so it is not the header"
            hint = f"the first row that holds anything is {min(grid.rows)}"
            raise Problem(codes.BAD_VALUE, message, hint, grid.place)
        return options.header_row
    first = _first_wide_row(grid)
    recognised = recognised_header(grid, options)
    if (
        options.is_bare
        and _has_topics(grid, first)
        and (
            recognised is None
            or _is_worded_card(grid, recognised, first)
            or _heads_a_later_table(grid, recognised, first)
        )
    ):
        return first
    if recognised is not None:
        return recognised
    if _stands_out(grid, first) or (options.is_bare and _is_header_with_numbers(grid, first)):
        return first
    told = [header.upper() for header in options.columns.values() if header.lower() != NO_COLUMN]
    letters = {letter(column) for cells in _top(grid).values() for column in cells}
    if told and letters.issuperset(told):
        return NO_HEADER
    if options.is_bare:
        return _guessed_header(grid, first, options, findings)
    hint = (
        f"add a row such as name,count,text; or use {options.setting('header_row', first)} if this row is the header, "
        f"and {options.setting('header_row', NO_HEADER)} if it is a card"
    )
    message = "there seems to be no header row: no column is called 'name', 'text' or the like"
    raise Problem(codes.MISSING_KEY, message, hint, grid.row_place(first))


def _guessed_header(grid: Grid, first: int, options: ReadOptions, findings: list[Finding]) -> int:
    """With no known word to go by, the first row is a header if it is unlike the rows below it."""
    row = grid.rows[first]
    below = {column: _cells_below(grid, first, column) for column in row}
    is_short_words = all(is_header_like(cell) and cell not in below[column] for column, cell in row.items())
    is_above_prose = any(2 * sum(map(is_prose, cells)) > len(cells) for cells in below.values())
    is_header = is_short_words and len(grid.rows) > 1 and (is_above_prose or len(row) > 1)
    if is_header and not is_above_prose:
        is_header = any(_is_unlike(cell, below[column]) for column, cell in row.items())
    if is_header:
        message = "this row is taken for the header, although it names no known column"
    else:
        message = "there seems to be no header row, so this row is read as a card"
    as_header, as_card = options.setting("header_row", first), options.setting("header_row", NO_HEADER)
    hint = f"settle it with {as_header} if this row is the header, or {as_card} if it is a card"
    findings.append(codes.AMBIGUOUS.at(grid.row_place(first), message, hint))
    return first if is_header else NO_HEADER


def _is_unlike(cell: str, below: list[str]) -> bool:
    """Whether anything sets a word apart from those below it. In a list of word pairs, nothing does."""
    if len(below) < _FEWEST_TELLING_ROWS or len(set(below)) < 0.6 * len(below):
        return True
    if topics.WORD_GAMES.is_in(cell) or is_language(cell) or is_known_header(cell):
        return True
    spellings = [_spelling(other) for other in below]
    return spellings.count(_spelling(cell)) < len(below) / 4


def _spelling(cell: str) -> tuple[bool, ...]:
    return cell.isupper(), cell[0].isupper(), has_digit(cell), is_identifier(cell), cell[0] < "\u0250"


def is_header_like(cell: str) -> bool:
    is_sentence = cell.endswith((".", "。")) or (cell.endswith(("?", "!")) and len(cell.split()) > 2)
    return len(cell) <= _LONGEST_HEADER and not (is_number(cell) or is_for_machines(cell) or is_sentence)


def is_known_header(cell: str) -> bool:
    """Whether the cell is, in any language, a word that headers use."""
    if len(cell) > _LONGEST_HEADER or cell.endswith("."):
        return False
    return bool(vocabulary.meanings(cell)) or any(topic.is_all_of(cell) for topic in _HEADER_TOPICS)


def _has_topics(grid: Grid, row: int) -> bool:
    cells = list(_top(grid)[row].values())
    known = sum(map(is_known_header, cells))
    return all(map(is_header_like, cells)) and known >= min(2, len(cells))


def _is_header_with_numbers(grid: Grid, row: int) -> bool:
    """Whether the row is a header but for a column's total, or for jottings at its side."""
    cells = _top(grid)[row]
    titles = [
        cell
        for column, cell in without_jottings(cells).items()
        if not (is_number(cell) and is_total_of(cell, _whole_column_below(grid, row, column)))
    ]
    return len(titles) < len(cells) and all(map(is_header_like, titles)) and any(map(is_known_header, titles))


def _whole_column_below(grid: Grid, row: int, column: int) -> list[str]:
    return [cells[column] for number, cells in grid.rows.items() if number > row and column in cells]


def _is_worded_card(grid: Grid, row: int, first: int) -> bool:
    """Whether a row below a good header only happens to hold a header's word, as a card of the type `Text` does."""
    cells, first_cells = (list(_top(grid)[number].values()) for number in (row, first))
    has_data = sum(not is_header_like(cell) for cell in cells) >= 2
    return row > first and (has_data or sum(map(is_known_header, cells)) < sum(map(is_known_header, first_cells)))


def _heads_a_later_table(grid: Grid, row: int, first: int) -> bool:
    """Whether the row is no better a header than the first, which has cards of its own above it."""
    top = _top(grid)
    between = [cells for number, cells in top.items() if first < number < row and len(cells) > 1]
    known, first_known = (sum(map(is_known_header, top[number].values())) for number in (row, first))
    return len(between) > 1 and first_known >= max(2, known)


def recognised_header(grid: Grid, options: ReadOptions) -> int | None:
    """The row with the most known headers. One below the first full row needs more than a stray word to win."""
    top, first = _top(grid), _first_wide_row(grid)
    told = {field_key(header) for header in options.columns.values()} - {NO_COLUMN}
    scores: dict[int, tuple[int, ...]] = {}
    for row, cells in top.items():
        known, is_sure = _known(cells, told, grid.name)
        has_numbers = any(map(is_number, cells.values()))
        starts_table = row == first or row - 1 not in grid.rows
        is_likely = known >= 3 if has_numbers else known >= 2 or (known == 1 and starts_table)
        is_card = row > first and known <= 2 and _stands_out(grid, first) and not _stands_out(grid, row)
        if is_sure or (is_likely and not is_card):
            is_no_title = row >= first or known > 1
            scores[row] = (is_no_title, known, len(cells), -row)
    return max(scores, key=scores.__getitem__) if scores else None


def runs_sideways(grid: Grid, header: int) -> bool:
    """Whether the headers run down the first column, with a card in each column after it."""
    column = min(grid.rows[header])
    down = [cells[column] for row, cells in _top(grid).items() if row >= header and column in cells]
    fields = {
        name for cell in down for name, match in vocabulary.meanings(cell).items() if match <= HeaderMatch.SYNONYM
    }
    if len(grid.rows[header]) < 2 or not vocabulary.meanings(down[0]):
        return False
    return len(fields) > 1 and "name" in fields and _known(grid.rows[header], set(), "")[0] == 1


def _top(grid: Grid) -> dict[int, _Cells]:
    """The corner of the grid in which a header is looked for."""
    return {row: dict(islice(cells.items(), _FIRST_CELLS)) for row, cells in islice(grid.rows.items(), _TITLE_ROWS)}


def _known(cells: _Cells, told: set[str], sheet: str) -> tuple[int, bool]:
    """How many different known headers the row has, and whether one is beyond doubt."""
    known, is_sure = set(), False
    for cell in cells.values():
        if len(cell) > _LONGEST_HEADER:
            continue
        key, meanings = field_key(cell), vocabulary.meanings(cell)
        is_sure |= key in told or key in ("name", "text")
        if meanings:
            known.add(min(meanings, key=meanings.__getitem__))
        elif key in told or vocabulary.is_common_header(cell) or f"{key}s" == field_key(sheet):
            known.add(key)
    return len(known), is_sure


def _first_wide_row(grid: Grid) -> int:
    """The table's first row. Titles and export details fill fewer cells than it does."""
    top = _top(grid)
    widths = sorted(map(len, top.values()))
    usual = widths[len(widths) * 3 // 4]
    wide = [row for row, cells in top.items() if len(cells) > usual / 2 or len(cells) > 2]
    uncommented = (row for row in wide if len(top[row]) > 1 or not min(top[row].values()).startswith(("# ", "//")))
    return next(uncommented, wide[0])


def _stands_out(grid: Grid, row: int) -> bool:
    """Whether the row is all short words, above a column of numbers."""
    top = _top(grid)
    if any(is_number(cell) or len(cell) > _LONGEST_HEADER for cell in top[row].values()):
        return False
    columns = (_cells_below(grid, row, column) for column in top[row])
    return any(cells and sum(map(is_number, cells)) >= 0.75 * len(cells) for cells in columns)


def _cells_below(grid: Grid, row: int, column: int) -> list[str]:
    top = islice(grid.rows.items(), _TITLE_ROWS)
    return [cells[column] for number, cells in top if number > row and column in cells]
