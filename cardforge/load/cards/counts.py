"""Judges whether a column holds each card's number of copies."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise

from cardforge.load.cards import cells, topics, vocabulary
from cardforge.load.cards.column_profile import Column
from cardforge.load.cards.side_cells import is_total_of
from cardforge.load.cards.vocabulary import HeaderMatch

_MOST_LIKELY_COPIES = 100
_MOST_DOUBTFUL_COPIES = 30
# With fewer rows, numbers repeat by chance.
_FEWEST_TELLING_ROWS = 5
_MOST_KINDS_OF_COUNT = 4
_SLIPS = ("cuont", "conut", "total", "x")


class CountSign(IntEnum):
    """How surely a column is the count; lower is surer."""

    CALLED_COUNT = 0
    SURE = 1
    # Taken, with a warning.
    LIKELY = 2
    # Not taken, with a warning.
    POSSIBLE = 3
    NO = 4


def count_candidates(free: Sequence[Column], columns: Sequence[Column]) -> list[tuple[CountSign, Column]]:
    """Those of the `free` columns that might be the count, surest first."""
    signs = {column: _sign(column, columns) for column in free}
    doubtful = [column for column in free if signs[column] is CountSign.LIKELY and _counted_words(column, columns)]
    if len(doubtful) > 1:
        # `Wood qty` beside `Stone qty` are amounts on the card.
        signs |= dict.fromkeys(doubtful, CountSign.POSSIBLE)
    candidates = [(sign, column) for column, sign in signs.items() if sign is not CountSign.NO]
    # `Copies` is surer than `Amount`.
    return sorted(candidates, key=lambda entry: (entry[0], not topics.COPIES.is_in(entry[1].title)))


def _sign(column: Column, columns: Sequence[Column]) -> CountSign:
    header = column.title
    match = vocabulary.meanings(header).get("count")
    if match is HeaderMatch.EXACT:
        return CountSign.CALLED_COUNT
    if _is_one_of_the_yields(column, columns):
        return CountSign.POSSIBLE
    if match is HeaderMatch.SYNONYM and (not column.values or column.holds(_is_copies)):
        return CountSign.SURE
    if not _holds_small_numbers(column, _MOST_LIKELY_COPIES):
        return CountSign.NO
    if not column.is_named:
        return _sign_without_header(column, columns)
    # A designer adds up the copies, to see the size of the deck.
    if is_total_of(header, column.values) and _looks_like_copies(column, _FEWEST_TELLING_ROWS):
        return CountSign.LIKELY
    if _is_filled_only_for_copies(column, columns):
        return CountSign.LIKELY
    if topics.COUNTED_THINGS.is_in(header) or topics.COST.is_in(header):
        return CountSign.NO
    if topics.COPIES.is_in(header) or topics.AMOUNT.is_in(header):
        return _sign_of_quantity(column, columns)
    return _sign_of_number(column, columns)


def _is_one_of_the_yields(column: Column, columns: Sequence[Column]) -> bool:
    """Whether this is `Num cards` beside `Num actions`, and so often 0 that it must be the cards that one draws."""
    words = topics.header_words(column.title)
    if len(words) < 2 or not topics.CARDS.is_in(column.title) or column.share(lambda cell: cell == "0") <= 0.25:
        return False
    alike = (other for other in columns if other is not column and topics.header_words(other.title)[:1] == words[:1])
    return any(topics.COUNTED_THINGS.is_in(other.title) for other in alike)


def _is_filled_only_for_copies(column: Column, columns: Sequence[Column]) -> bool:
    """Whether a first column called `Card` is empty but for a few numbers above 1, so that it numbers nothing."""
    if column is not columns[0] or not topics.CARDS.is_all_of(column.title):
        return False
    fullest = max(len(other.cells) for other in columns)
    return 2 * len(column.cells) < fullest and min(_numbers(column)) > 1 and not column.is_numbering


def _sign_without_header(column: Column, columns: Sequence[Column]) -> CountSign:
    if any(other.is_named for other in columns) or not _looks_like_copies(column, fewest_rows=2):
        return CountSign.NO
    # Tools that take a file with no header put the count first.
    if column is columns[0]:
        return CountSign.LIKELY
    others = [other for other in columns if other is not column and not other.is_numbering]
    has_other_numbers = any(other.holds(cells.is_number) for other in others)
    return CountSign.NO if has_other_numbers else CountSign.POSSIBLE


def _sign_of_quantity(column: Column, columns: Sequence[Column]) -> CountSign:
    is_copies = topics.COPIES.is_in(column.title)
    if _counted_words(column, columns):
        return CountSign.LIKELY if is_copies else CountSign.POSSIBLE
    # `Amount` on a few cards only is what their effect amounts to.
    fullest = max(len(other.cells) for other in columns)
    return CountSign.SURE if is_copies or 2 * len(column.values) >= fullest else CountSign.POSSIBLE


def _sign_of_number(column: Column, columns: Sequence[Column]) -> CountSign:
    """For `#`, `Number in deck`, `In box` and the like."""
    header, words = column.title, topics.header_words(column.title)
    if not words or (_counted_words(column, columns) and words[0] not in _SLIPS) or column.is_numbering:
        return CountSign.NO
    if vocabulary.meanings(header).get("count") is HeaderMatch.LIKELY:
        return CountSign.SURE
    # `Set number` and `Card number` say which one, not how many.
    says_how_many = topics.NUMBER.has(words[0]) or words[0] in ("in", "per", "pro", "par", "por", "cards")
    if not (says_how_many or words in [(slip,) for slip in (*_SLIPS, "print")]):
        return CountSign.NO
    if says_how_many and _is_beside_an_id(column, columns):
        return CountSign.LIKELY
    if not _holds_small_numbers(column, _MOST_DOUBTFUL_COPIES) or len(column.values) < 2:
        return CountSign.NO
    if says_how_many and topics.PILE.is_in(header):
        return CountSign.SURE
    is_likely = _looks_like_copies(column, _FEWEST_TELLING_ROWS) and not _may_be_rank(column, columns)
    is_likely &= words != ("x",)
    if is_likely:
        return CountSign.LIKELY
    return CountSign.POSSIBLE if column.distinct < len(column.values) and words != ("x",) else CountSign.NO


def _is_beside_an_id(column: Column, columns: Sequence[Column]) -> bool:
    """Whether another column numbers the cards, so that a plain `Number` that repeats says something else."""
    has_id = any(topics.header_words(other.title) == ("id",) for other in columns)
    is_plain = len(topics.header_words(column.title)) == 1 and len(column.values) >= _FEWEST_TELLING_ROWS
    numbers = _numbers(column)
    counts_up = 2 * sum(after == before + 1 for before, after in pairwise(numbers)) >= len(numbers)
    is_repeating = column.distinct <= 0.7 * len(column.values)
    return has_id and is_plain and is_repeating and not counts_up and not _may_be_rank(column, columns)


def _may_be_rank(column: Column, columns: Sequence[Column]) -> bool:
    """Numbers beside suits are ranks. Beside colours too, unless the cards have names and the numbers are few."""
    headers = [topics.header_words(other.title) for other in columns]
    has_names = any(topics.NAME.is_all_of(other.title) and other.is_varied for other in columns)
    has_colors = ("color",) in headers or ("colour",) in headers
    return ("suit",) in headers or (has_colors and not (has_names and column.distinct <= _MOST_KINDS_OF_COUNT))


def _counted_words(column: Column, columns: Sequence[Column]) -> list[str]:
    """The header's words that may say that something else is counted. `Monster count` beside `Monster` has none."""
    harmless = (topics.COPIES, topics.AMOUNT, topics.NUMBER, topics.PILE, topics.LINKING)
    card_words = topics.header_words(columns[0].title) if column is not columns[0] else ()
    return [word for word in topics.words_outside(column.title, harmless) if word not in card_words]


def _is_copies(cell: str) -> bool:
    return cells.copies_in(cell) is not None


def _numbers(column: Column) -> list[int]:
    copies = (cells.copies_in(value) for value in column.values)
    return [number for number in copies if number is not None]


def _holds_small_numbers(column: Column, most: int) -> bool:
    if column.share(_is_copies) < 0.7:
        return False
    # The last may be a total.
    values = set(column.values[:-1] or column.values)
    return all((cells.copies_in(value) or 0) <= most for value in values)


def _looks_like_copies(column: Column, fewest_rows: int) -> bool:
    """Whether a few numbers repeat, without counting upwards as ranks do."""
    numbers = _numbers(column)
    steps = [after - before for before, after in pairwise(numbers)]
    is_repeating = len(set(numbers)) <= max(3, len(numbers) / 2)
    are_ranks = 2 * steps.count(1) > len(steps) or numbers.count(0) > len(numbers) / 4
    return len(numbers) >= fewest_rows and is_repeating and not are_ranks and max(numbers) <= _MOST_DOUBTFUL_COPIES
