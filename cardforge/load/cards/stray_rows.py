"""Picks out the rows below a header that are not cards."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from cardforge.load.cards import vocabulary
from cardforge.load.cards.cells import copies_in, is_number, is_prose, is_words
from cardforge.load.cards.options import ReadOptions
from cardforge.load.cards.tables import CardTable, later_headers
from cardforge.load.formats.grid import Grid
from cardforge.model import codes
from cardforge.model.finding import Finding, counted, first_few

_Cells = dict[int, str]
_COMMENT_MARKS = ("# ", "//", "##", "--", "==", "**")
# With fewer rows, the first may be the only short one by chance.
_FEWEST_ROWS_UNDER_A_TITLE = 8


class _Reason(NamedTuple):
    """Why rows are left out, as it follows `2 rows`."""

    words: str
    hint: str


_TOTALS = _Reason("of totals", "if it is a card, give it some text")
_HEADER_AGAIN = _Reason("repeating the header", "remove it")
_DASHES = _Reason("of dashes", "remove it")
_MERGED = _Reason("merged across the table", "if it is a card, unmerge its cells")
_FACELESS = _Reason("with no name, text or art", "if it is a card, give it a name")
_HEADING = _Reason("with only a heading or a remark", "if it is a card, fill in its count or another cell")


def rows_above(grid: Grid, header: int, options: ReadOptions) -> list[Finding]:
    """A warning about the rows above the header, unless the options say where it is."""
    rows = [row for row in grid.rows if row < header]
    if not rows or options.header_row is not None:
        return []
    hint = f"move any cards below the header, or confirm it with {options.setting('header_row', header)}"
    return [_left_out(grid, rows, _Reason(f"above the header in row {header}", hint))]


def card_rows(table: CardTable, fields: dict[str, int], options: ReadOptions, findings: list[Finding]) -> list[int]:
    """The rows that are cards. `fields` gives the column of each reserved field. The others get a warning."""
    judge = _RowJudge(table, fields, options.is_as_shown)
    second_headers = [] if options.is_as_shown else _second_headers(table, findings)
    kept: list[int] = []
    strays: dict[_Reason, list[int]] = defaultdict(list)
    for row, cells in table.rows.items():
        if row in second_headers:
            continue
        reason = judge.why_no_card(row, cells)
        if reason:
            strays[reason].append(row)
        else:
            kept.append(row)
    findings += [_left_out(table.grid, rows, reason) for reason, rows in strays.items()]
    if options.is_bare:
        findings += _possible_headings(table, kept)
    return kept


def _left_out(grid: Grid, rows: list[int], reason: _Reason) -> Finding:
    message = f"{counted(len(rows), 'row')} {reason.words} left out"
    if len(rows) > 1:
        message += f": rows {first_few(list(map(str, rows)))}"
    return codes.NOT_USED.at(grid.row_place(rows[0]), message, reason.hint)


class _RowJudge:
    """Goes down a table, adding up its numbers so as to know a total when it meets one."""

    def __init__(self, table: CardTable, fields: dict[str, int], is_as_shown: bool) -> None:
        self.table, self.is_as_shown = table, is_as_shown
        self.count_column = fields.get("count", -1)
        self.face_columns = [fields[name] for name in ("name", "text", "art") if name in fields]
        # The sums of each column's numbers: of all the cards so far, and of those above the last total.
        self.since_header: dict[int, int] = defaultdict(int)
        self.before_subtotal: dict[int, int] = {}
        full_rows = [cells for cells in table.rows.values() if len(cells) > 1]
        self.is_mostly_full = 2 * sum(len(cells) > 2 for cells in full_rows) > len(table.rows)
        self.has_all_counts = len(full_rows) > 3 and all(self.count_column in cells for cells in full_rows)
        self.are_names_capitals = all(next(iter(cells.values())).isupper() for cells in full_rows)

    def why_no_card(self, row: int, cells: _Cells) -> _Reason | None:
        reason = self._reason(row, cells)
        if reason is _TOTALS:
            self.before_subtotal = dict(self.since_header)
        elif reason is None:
            for column, cell in cells.items():
                if len(cell) < 12 and not cell[:2].isalpha():
                    self.since_header[column] += copies_in(cell) or 0
        return reason

    def _since_subtotal(self, column: int) -> int:
        return self.since_header[column] - self.before_subtotal.get(column, 0)

    def _reason(self, row: int, cells: _Cells) -> _Reason | None:
        first = next(iter(cells.values()))
        has_several_columns = len(self.table.titles) > 1
        if self._is_labelled_total(cells):
            return _TOTALS
        if has_several_columns and _repeats(cells, self.table.titles):
            return _HEADER_AGAIN
        if len(first) > 2 and not "".join(cells.values()).strip("-=_: "):
            return _DASHES
        if has_several_columns and len(cells) == 1 and row in self.table.grid.banners:
            return _MERGED
        if not any(column in cells for column in self.face_columns):
            return self._why_no_blank_card(cells) if self.is_as_shown else _FACELESS
        if self.is_as_shown and has_several_columns and len(cells) == 1 and self._is_heading(first):
            return _HEADING
        if self.is_as_shown and len(cells) == 1 and self._is_title(row):
            return _HEADING
        return None

    def _is_title(self, row: int) -> bool:
        """Whether a table with no header starts with its only row of one cell."""
        rows = self.table.rows
        if self.table.titles or row != next(iter(rows)) or len(rows) <= _FEWEST_ROWS_UNDER_A_TITLE:
            return False
        return sum(len(cells) == 1 for cells in rows.values()) == 1

    def _adds_up(self, column: int, cell: str) -> bool:
        number = copies_in(cell)
        return bool(number) and number in (self.since_header[column], self._since_subtotal(column))

    def _is_labelled_total(self, cells: _Cells) -> bool:
        """A card can be called Total or Sum too: then it has words of its own, or a count that adds nothing up."""
        (_, label), *others = cells.items()
        are_sums = all(is_number(cell) or cell.startswith(("=", "#")) for _, cell in reversed(others))
        if not (are_sums and vocabulary.is_total(label)):
            return False
        if any(self._adds_up(column, cell) for column, cell in others):
            return True
        copies = copies_in(cells.get(self.count_column, ""))
        if copies is None:
            return bool(others) or "total" in label.casefold() or label.endswith(":")
        # A total that has gone stale is still nearer to the sum than any card's count would be.
        return copies > max(1, self._since_subtotal(self.count_column) / 2)

    def _why_no_blank_card(self, cells: _Cells) -> _Reason | None:
        """A row with no name, text or art is a card if it asks for copies, or has rules in a column of its own."""
        named = {column: cell for column, cell in cells.items() if column in self.table.titles or not self.table.titles}
        copies = copies_in(cells.get(self.count_column, ""))
        if copies is None:
            if not self.face_columns:
                return None if named else _FACELESS
            is_half_full = len(named) > max(1, len(self.table.titles) / 2)
            has_rules = len(named) > 1 and any(map(is_prose, named.values()))
            return None if has_rules or (is_half_full and any(map(is_words, named.values()))) else _FACELESS
        has_words = any(is_words(cell) and not vocabulary.is_total(cell) for cell in named.values())
        is_near_the_sum = copies > max(1, 0.8 * self._since_subtotal(self.count_column))
        if not has_words and is_near_the_sum and (self.face_columns or len(named) == 1):
            return _TOTALS
        return None if copies else _FACELESS

    def _is_heading(self, only_cell: str) -> bool:
        is_marked = only_cell.startswith(_COMMENT_MARKS) or only_cell.endswith(":")
        is_in_capitals = only_cell.isupper() and len(only_cell) > 3 and not self.are_names_capitals
        return is_marked or (self.is_mostly_full and (is_in_capitals or self.has_all_counts))


def _repeats(cells: _Cells, titles: _Cells) -> bool:
    return all(cells.get(column, "").casefold() == title.casefold() for column, title in titles.items())


def _second_headers(table: CardTable, findings: list[Finding]) -> list[int]:
    """In a deck without `as_shown`, the rows that are plainly another table's header. Likely ones get a warning."""
    message = "this row looks like the header of a second table"
    hint = "give each table a sheet or file of its own, or give the deck as_shown: true"
    plain = [
        row for row, cells in table.rows.items() if _has_name_and_count(cells) and not _repeats(cells, table.titles)
    ]
    likely = [row for row in later_headers(table) if row not in plain]
    findings += [codes.BAD_SYNTAX.at(table.grid.row_place(row), message, hint) for row in plain]
    findings += [
        codes.AMBIGUOUS.at(table.grid.row_place(row), f"{message}, but is read as a card", hint) for row in likely
    ]
    return plain


def _has_name_and_count(cells: _Cells) -> bool:
    words = {cell.casefold() for cell in cells.values() if len(cell) < 9}
    return "name" in words and not words.isdisjoint(("count", "qty", "quantity", "copies"))


def _possible_headings(table: CardTable, rows: list[int]) -> list[Finding]:
    lone = [row for row in rows if len(table.rows[row]) == 1]
    if not lone or sum(len(table.rows[row]) > 2 for row in rows) <= len(rows) / 2:
        return []
    names = first_few([next(iter(table.rows[row].values()))[:30] for row in lone])
    message = f"{counted(len(lone), 'row')} with one cell filled read as a card: {names}"
    hint = "if it is a heading or a remark, start it with # and a space"
    return [codes.HOW_READ.at(table.grid.row_place(lone[0]), message, hint)]
