"""Gives each of a deck's stats one place on all of its cards: a tile at the foot, or a row of a table."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from cardforge.layout.adaptive.contents import Contents, Labelled, has_same_digits, label_of
from cardforge.layout.adaptive.estimates import length_of
from cardforge.layout.adaptive.meanings import stat_symbol
from cardforge.load.cards import cells

# Two characters make a word in Chinese, Japanese and Korean.
_WORD = re.compile(r"[^\W\d_]{4,}|[^\W\d_][a-z]{2}|[\u3040-\u9fff\uac00-\ud7af]{2,}")
# The last words of headers such as `Reward type` and `Reward amount`, which make one row.
_KIND = re.compile(r"(?<=.) (type|kind|resource|unit)$", re.IGNORECASE)
_AMOUNT = re.compile(r"(?<=.) (num|number|amount|value|qty|count)$", re.IGNORECASE)
_THIN_SPACE = "\u202f"
# In characters.
_USUAL_NUMBER = 6
_LONGEST_IN_A_TILE = 12
_LONGEST_IN_A_ROW = 44
# A deck of numbers alone lists them, as a game of trumps does, if it has this many.
_LISTED = range(4, 9)


class StatRow(NamedTuple):
    """A row of the table. `number` is a column that belongs with it, as `Price 1` does with `Move 1`."""

    column: str
    number: str = ""


class Packing(NamedTuple):
    """How the tiles are filled in a deck whose cards each show only their own numbers, with no gaps."""

    # The columns in which a 0 stands for an empty cell.
    padded: tuple[str, ...]
    # For the column of each range's low end, that of its high end and their label.
    ranges: dict[str, tuple[str, str]]
    most_tiles: int

    def shows(self, column: str, card: Contents) -> bool:
        ends = (column, self.ranges[column][0]) if column in self.ranges else (column,)
        return any(end in card.stats and not (end in self.padded and card.stats[end] == "0") for end in ends)


@dataclass(frozen=True)
class StatPlan:
    """Where the stats go. A column that has no place here runs on as text."""

    # The tile of each column. Columns that no card has together may share one.
    tiles: dict[str, int] = field(default_factory=dict)
    # For each column of the tiles, if all of them have one.
    symbols: dict[str, str] = field(default_factory=dict)
    rows: tuple[StatRow, ...] = ()
    # Whether the rows hold numbers. Every card then shows every row, so that none moves.
    is_list: bool = False
    # The columns that would have a tile, if there were enough.
    numbers: tuple[str, ...] = ()
    packing: Packing | None = None

    @property
    def tile_count(self) -> int:
        if self.packing:
            return self.packing.most_tiles
        return max(self.tiles.values(), default=-1) + 1


class PlacedStats(NamedTuple):
    """One card's stats, by where they go."""

    # By the tile's number.
    tiles: dict[int, Labelled]
    rows: list[tuple[Labelled, Labelled | None]]
    run_on: list[Labelled]


def plan_stats(columns: Sequence[str], cards: Sequence[Contents], most_tiles: int, most_rows: int) -> StatPlan:
    holders = {column: sum(column in card.stats for card in cards) for column in columns}
    used = [column for column in columns if holders[column]]
    numbers = [column for column in used if _holds_numbers(column, cards)]
    has_words = any(card.rules or card.ticks for card in cards)
    is_dense = all(holders[column] > len(cards) / 2 for column in used)
    if not has_words and is_dense and len(numbers) in _LISTED and len(used) <= most_rows:
        return StatPlan(rows=tuple(map(StatRow, used)), is_list=True)
    rows = _rows(used, numbers)
    if any(sum(row.column in card.stats for row in rows) > most_rows for card in cards):
        rows = []
    in_rows = {row.number for row in rows}
    for_tiles = tuple(column for column in numbers if column not in in_rows)
    tiles = _tiles(for_tiles, cards, most_tiles)
    return StatPlan(tiles, symbols_of(tiles), tuple(rows), numbers=for_tiles)


def symbols_of(columns: Iterable[str]) -> dict[str, str]:
    """A symbol for each column, or none at all unless each can have its own."""
    symbols = {column: stat_symbol(label_of(str(column))) for column in columns}
    is_telling = all(symbols.values()) and len(set(symbols.values())) == len(symbols)
    return symbols if is_telling else {}


def _holds_numbers(column: str, cards: Sequence[Contents]) -> bool:
    """Whether most of its values are numbers, or as brief: `2d6`, `3+`, `XL`."""
    values = [card.stats[column] for card in cards if column in card.stats]
    brief = [value for value in values if length_of(value) <= _USUAL_NUMBER and not _WORD.fullmatch(value)]
    return len(brief) >= 0.7 * len(values)


def _rows(columns: list[str], numbers: list[str]) -> list[StatRow]:
    """A row for each column of words, with the column of numbers beside it whose header goes with its own."""
    partners: dict[str, str] = {}
    for left, right in pairwise(columns):
        if (left in numbers) == (right in numbers):
            continue
        words, number = (right, left) if left in numbers else (left, right)
        is_pair = has_same_digits(words, number) or _is_amount_of(label_of(number), label_of(words))
        if is_pair and number not in partners.values():
            partners.setdefault(words, number)
    return [StatRow(column, partners.get(column, "")) for column in columns if column not in numbers]


def _is_amount_of(number_label: str, words_label: str) -> bool:
    return bool(_KIND.search(words_label)) and _KIND.sub("", words_label) == _AMOUNT.sub("", number_label)


def _tiles(columns: Sequence[str], cards: Sequence[Contents], most: int) -> dict[str, int]:
    """Each column takes the first tile that is free on all the cards that have it."""
    tiles = {}
    taken_on: list[set[int]] = [set() for _ in range(most)]
    for column in columns:
        holders = {index for index, card in enumerate(cards) if column in card.stats}
        tile = next((tile for tile, taken in enumerate(taken_on) if not taken & holders), None)
        if tile is not None:
            tiles[column] = tile
            taken_on[tile] |= holders
    return tiles


def place_stats(card: Contents, plan: StatPlan, labels: dict[str, str]) -> PlacedStats:
    """A value that is too long for its place runs on as text."""
    left = {column: Labelled(labels[column], value) for column, value in card.stats.items()}

    def take(column: str, longest: int) -> Labelled | None:
        fits = column in left and length_of(left[column].value) <= longest and "\n" not in left[column].value
        return left.pop(column) if fits else None

    if plan.packing:
        _condense(left, card, plan.tiles, plan.packing)
    tiles: dict[int, Labelled] = {}
    for column, tile in plan.tiles.items():
        if plan.packing and len(tiles) == plan.packing.most_tiles:
            break
        entry = take(column, _LONGEST_IN_A_TILE)
        if entry:
            tiles[len(tiles) if plan.packing else tile] = _with_symbol(entry, plan.symbols.get(column, ""))
    rows: list[tuple[Labelled, Labelled | None]] = []
    planned_rows = plan.rows if card.stats else ()
    for row in planned_rows:
        entry = take(row.column, _LONGEST_IN_A_ROW)
        number = take(row.number, _LONGEST_IN_A_TILE)
        if entry or number or plan.is_list:
            rows.append(_row_of(entry or Labelled(labels[row.column], "–"), number))
    return PlacedStats(tiles, rows, list(left.values()))


def with_rows_run_on(stats: PlacedStats) -> PlacedStats:
    """The table as text, which takes less room."""
    entries = []
    for words, number in stats.rows:
        amount = " ".join(filter(None, number or ()))
        entries.append(words._replace(value=f"{words.value} ({amount})") if amount else words)
    return PlacedStats(stats.tiles, [], [*entries, *stats.run_on])


def _condense(entries: dict[str, Labelled], card: Contents, columns: Iterable[str], packing: Packing) -> None:
    """Joins the two ends of each range, and removes the zeros that stand for nothing."""
    for low, (high, label) in packing.ranges.items():
        if low in entries and high in entries:
            ends = dict.fromkeys((entries[low].value, entries.pop(high).value))
            entries[low] = Labelled(label, "–".join(ends))
        elif high in entries:
            entries[low] = entries.pop(high)
    for column in columns:
        if column in entries and not packing.shows(column, card):
            del entries[column]


def _with_symbol(entry: Labelled, symbol: str) -> Labelled:
    """The entry with its symbol before the value. A label that is an emoji is its own symbol."""
    label, value = entry
    if cells.is_emoji(label) and not cells.is_words(label):
        return Labelled("", f"{label}{_THIN_SPACE}{value}")
    return Labelled(label, f"{{{symbol}}}{_THIN_SPACE}{value}") if symbol else entry


def _row_of(words: Labelled, number: Labelled | None) -> tuple[Labelled, Labelled | None]:
    """`Reward type` and `Reward amount` become "Reward: 2 wood"."""
    if number and _is_amount_of(number.label, words.label):
        return Labelled(_KIND.sub("", words.label), f"{number.value} {words.value}".removesuffix(" –")), None
    return words, number and _without_shared_words(number, words.label)


def _without_shared_words(number: Labelled, row_label: str) -> Labelled:
    """Beside "Move 1", the label "Price 1" need only say "Price"."""
    own_words = [word for word in number.label.split() if word not in row_label.split()]
    return number._replace(label=" ".join(own_words))


def tiles_across(count: int, most: int) -> int:
    """How many tiles a row holds, so that the rows are as few and as even as they can be."""
    return math.ceil(count / math.ceil(count / most)) if count else 1
