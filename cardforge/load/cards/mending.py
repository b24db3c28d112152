"""Mends the cells that would stop a first print, with a warning for each kind."""

from __future__ import annotations

import re
from collections.abc import Iterable

from cardforge.load.cards import cells
from cardforge.load.cards.column_profile import Column
from cardforge.load.formats import limits
from cardforge.model import codes
from cardforge.model.finding import Finding, counted, first_few
from cardforge.model.values import Items, Record, Text, Value, is_null

_LEADING_NUMBER = re.compile(r"\d{1,3}(?![\d.,])")


def mended(rows: Iterable[Value], count_column: Column | None, findings: list[Finding]) -> list[Value]:
    """The rows, with overlong cells cut and unreadable counts replaced."""
    mender = _Mender(count_column)
    result = [mender.row(row) if isinstance(row, Record) else row for row in rows]
    for key, long_cells in mender.long_cells.items():
        message = f"'{key}' is cut off at {limits.TEXT_LENGTH:,} characters in {counted(len(long_cells), 'row')}"
        findings.append(codes.NOT_USED.at(long_cells[0].place, message, "shorten it, or remove the column"))
    if mender.odd_counts:
        readings = first_few([f"'{cell[:20]}' as {_best_count(cell)}" for cell in dict.fromkeys(mender.odd_counts)])
        message = f"{count_column} holds no whole number in {counted(len(mender.odd_counts), 'row')}; read {readings}"
        hint = "write a whole number; 0 leaves the card out"
        findings.append(codes.AMBIGUOUS.at(mender.odd_counts[0].place, message, hint))
    return result


def with_unquoted_colors(cards: Items, findings: list[Finding]) -> Items:
    """In YAML, `color: #fff` is an empty value and a comment. The cards, with each such colour as it was meant."""
    lost: list[Text] = []

    def value_of(key: Text, value: Value) -> Value:
        typed = (
            re.search(rf"{re.escape(key)}:\s+(#[0-9a-fA-F]{{3,8}})\b", key.place.excerpt) if is_null(value) else None
        )
        if not typed:
            return value
        lost.append(key)
        return Text(typed[1], key.place)

    def mended_card(card: Value) -> Value:
        if not isinstance(card, Record) or not any(map(is_null, card.values())):
            return card
        return Record([(key, value_of(key, value)) for key, value in card.entries()], card.place)

    result = Items(map(mended_card, cards), cards.place)
    if lost:
        message = f"in YAML, # starts a comment; it is read as a colour all the same, in {counted(len(lost), 'place')}"
        findings.append(codes.AMBIGUOUS.at(lost[0].place, message, 'put quotes round it: "#…"'))
    return result


class _Mender:
    """Mends one list's rows, and keeps the cells that it has mended."""

    def __init__(self, count_column: Column | None) -> None:
        # One odd count can be guessed at. With half of them unreadable, the number of cards is anyone's guess.
        self.is_count_strict = count_column is None or count_column.holds(lambda cell: cells.copies_in(cell) is None)
        self.long_cells: dict[str, list[Text]] = {}
        self.odd_counts: list[Text] = []

    def row(self, row: Record) -> Record:
        count = row.get("count")
        has_odd_count = isinstance(count, Text) and cells.copies_in(count) is None
        if not has_odd_count and max(map(len, row.values()), default=0) <= limits.TEXT_LENGTH:
            return row
        return Record([(key, self.value(key, value)) for key, value in row.entries()], row.place)

    def value(self, key: Text, value: Value) -> Value:
        if not isinstance(value, Text):
            return value
        if len(value) > limits.TEXT_LENGTH:
            self.long_cells.setdefault(key, []).append(value)
            value = Text(value[: limits.TEXT_LENGTH - 1] + "…", value.place)
        if key == "count" and value.strip() and cells.copies_in(value) is None:
            is_unfilled = cells.is_placeholder(value) or cells.is_sheet_error(value) or value == "?"
            if is_unfilled or not self.is_count_strict:
                self.odd_counts.append(value)
                return Text(_best_count(value), value.place)
        return value


def _best_count(cell: str) -> str:
    number = _LEADING_NUMBER.match(cell)
    return number[0] if number else "1"
