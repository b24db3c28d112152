"""Judges where on a card each of the designer's own columns belongs."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import accumulate

from PIL import ImageColor

from cardforge.load.cards import cells, topics
from cardforge.load.cards.column_profile import Column, as_cell
from cardforge.load.cards.further_guesses import further_guesses
from cardforge.load.cards.machine_columns import is_machine_column
from cardforge.load.cards.translations import split_language, translated_headers
from cardforge.model.color_names import named_color
from cardforge.model.game import Card
from cardforge.model.markup import plain_text
from cardforge.model.slots import Slots
from cardforge.model.values import Place, Text, Value, field_key, slug

_NEVER_IN_A_SLOT = ("name", "count", "art", "back", "id")
_MOST_TYPES = 3
_WIDEST_TYPES = 30
_MOST_COSTS = 2
_WIDEST_COST = 16
_WIDEST_SMALL_PRINT = 50
# What a header may say besides `cost`, and still be the card's cost.
_BESIDE_COST = ("", "energy", "mp", "ap", "casting", "gold", "play", "value", "amount")
# Fewer rows than this count upwards by chance too often.
_FEWEST_NUMBERED_ROWS = 8
_ROWS_COMPARED = 20
# In characters.
_TELLING_START = 24

Fields = Mapping[str, Value]


def judge_slots(columns: Iterable[str], cards: Sequence[Card], aliases: Collection[str] = ()) -> Slots:
    """The slot for each of these columns of a deck. One that is empty on every card gets none.

    `aliases` are the headers of the columns that were taken for reserved fields.
    """
    return slots_of_rows(columns, [{"name": card.name, **card.fields} for card in cards], aliases)


def slots_of_rows(
    headers: Iterable[str], rows: Sequence[Fields], aliases: Collection[str], taken: Mapping[str, str] | None = None
) -> Slots:
    """As `judge_slots`, for rows whose reserved fields go by their reserved names.

    A file on its own gives `taken`, the header of each reserved field, and gets guesses that a game.yaml does not.
    """
    filled = _cells_by_key(rows)
    headers = [header for header in headers if field_key(header) not in _NEVER_IN_A_SLOT]
    has_headers = not _are_letters([header for header in headers if header != "text"])
    columns = [
        Column(Text(header, Place("")), filled[field_key(header)], is_named=has_headers)
        for header in headers
        if field_key(header) in filled
    ]
    table = _DeckColumns(columns, filled, len(rows), aliases)
    slots = {column: table.slot_of(column) for column in columns}
    if taken is not None:
        slots |= further_guesses(slots, filled, taken)
    slots |= {column: "hidden" for column in _in(slots, "rules") if _quotes_the_text(column, rows)}
    # `Line 2` goes with `Line 1`, however short it is.
    series = {topics.series_of(column.title) for column in _in(slots, "rules") if column.is_named}
    worded = [column for column in _in(slots, "stats") if column.holds(cells.is_words)]
    slots |= {column: "rules" for column in worded if topics.series_of(column.title) in series}
    _keep_first(slots, "color", sorted(_in(slots, "color"), key=_is_not_called_color), 1, rest="hidden")
    _keep_first(slots, "cost", _in(slots, "cost"), _MOST_COSTS, rest="stats")
    types = sorted(_in(slots, "type"), key=_type_order)
    types_shown = _fitting_types(types)
    _keep_first(slots, "type", types, types_shown, rest="stats")
    if not _in(slots, "cost"):
        slots |= dict.fromkeys([column for column in _in(slots, "stats") if _is_rank(column)][:1], "cost")
    rules = sorted(_in(slots, "rules"), key=_rules_order)
    ordered = {slot: _in(slots, slot) for slot in slots.values()} | {"type": types[:types_shown], "rules": rules}
    return Slots(**{slot: tuple(str(column.header) for column in chosen) for slot, chosen in ordered.items()})


def _are_letters(headers: list[str]) -> bool:
    """Whether these are a spreadsheet's names for columns, so that `D` and `X` are no words."""
    are_capitals = all(len(header) == 1 and "A" <= header <= "Z" for header in headers)
    return are_capitals and headers == sorted(headers) and headers[:1] < ["N"]


def _cells_by_key(rows: Sequence[Fields]) -> dict[str, list[str]]:
    filled: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        for key, value in row.items():
            filled[field_key(key)].append(as_cell(value))
    for key, column in filled.items():
        silent = {cell for cell in set(column) if not cell or cells.is_placeholder(cell)}
        filled[key] = [cell for cell in column if cell not in silent]
    return {key: column for key, column in filled.items() if column}


def _quotes_the_text(column: Column, rows: Sequence[Fields]) -> bool:
    """Whether the column has the cards' text in it again, as the raw form that a program made them from does."""
    if column.header == "text":
        return False
    texts = [(row, _as_words(row["text"]).strip("-")) for row in rows[:_ROWS_COMPARED] if "text" in row]
    starts = [(row, text[:_TELLING_START]) for row, text in texts if len(text) >= _TELLING_START]
    quoted = sum(column.header in row and start in _as_words(row[column.header]) for row, start in starts)
    return quoted > 0.7 * len(starts) and len(starts) > 1


def _as_words(value: Value) -> str:
    return re.sub(r"[\W_]+", "-", plain_text(as_cell(value)).casefold())


def _in(slots: dict[Column, str], slot: str) -> list[Column]:
    return [column for column in slots if slots[column] == slot]


def _keep_first(slots: dict[Column, str], slot: str, ranked: list[Column], most: int, rest: str) -> None:
    for position, column in enumerate(ranked):
        slots[column] = slot if position < most else rest


def _is_not_called_color(column: Column) -> bool:
    return not topics.COLOR.is_all_of(column.header)


def _type_order(column: Column) -> tuple[bool, ...]:
    """The first type colours the frame, so it should tell the cards apart."""
    return column.distinct < 2, not topics.TYPE.is_all_of(column.header), not topics.GROUP.is_all_of(column.header)


def _fitting_types(types: list[Column]) -> int:
    """How many of the types there is room for in one line."""
    usual_widths = [_usual_width(column) for column in types[:_MOST_TYPES]]
    return max(1, sum(width <= _WIDEST_TYPES for width in accumulate(usual_widths)))


def _usual_width(column: Column) -> float:
    widths = [cells.width_of(value) for value in column.values[:_ROWS_COMPARED]]
    return sum(widths) / len(widths)


def _rules_order(column: Column) -> tuple[bool, bool]:
    return not topics.TIMING.is_all_of(column.title), column.header != "text"


def _is_rank(column: Column) -> bool:
    return topics.RANK.is_all_of(column.header) and all(len(value) <= 3 for value in column.values)


class _DeckColumns:
    """The columns of one deck, each of which is judged beside the others."""

    def __init__(
        self, columns: list[Column], filled: dict[str, list[str]], row_count: int, aliases: Collection[str]
    ) -> None:
        self.columns, self.filled, self.row_count = columns, filled, row_count
        self.is_text_a_description = any(map(topics.DESCRIPTION.is_in, aliases))
        reserved = sorted(filled.keys() & {"name", "text"})
        self.translated = translated_headers([*aliases, *reserved, *(str(column.header) for column in columns)])

    def slot_of(self, column: Column) -> str:
        header = split_language(column.title)[0]
        if column.header == "text":
            return "rules"
        if column.header in self.translated or not column.values:
            return "hidden"
        if _holds_colors(column, header):
            return "color"
        if is_machine_column(column) or self._is_numbering(column, header) or self._is_repeat(column):
            return "hidden"
        if _is_flavour(column, header) or self._only_describes(column, header):
            return "flavour"
        if _is_small_print(column, header):
            return "footer"
        if _is_cost(column, header):
            return "cost"
        if self._is_type(column, header):
            return "type"
        if column.is_prose or (topics.RULES.is_in(header) and column.holds(_is_phrase)):
            return "rules"
        return "stats"

    def _is_numbering(self, column: Column, header: str) -> bool:
        is_called_number = topics.NUMBER.is_in(header) and not topics.words_outside(
            header, (topics.NUMBER, topics.LINKING, topics.SMALL_PRINT, topics.PILE, topics.TOOLING_ALONE)
        )
        if is_called_number:
            # `Number` on its own may be what the card is worth, and then it repeats from suit to suit.
            is_alone = len(topics.header_words(header)) == 1
            return column.holds(cells.is_number) and not (is_alone and column.distinct < len(column.values))
        if not column.is_named:
            return column.is_numbering and self._is_long_and_full(column)
        if topics.LINKING.is_all_of(header) or not topics.header_words(header):
            return column.is_numbering or (self._is_long_and_full(column) and column.holds(str.isdecimal))
        is_worth = any(topic.is_in(header) for topic in (topics.RANK, topics.COST, topics.VALUE, topics.COUNTED_THINGS))
        # A first column of ones is a count for a tool that needs one.
        is_for_a_tool = column.is_numbering or (column.distinct == 1 and column.values[0] == "1")
        return column is self.columns[0] and is_for_a_tool and self._is_long_and_full(column) and not is_worth

    def _is_long_and_full(self, column: Column) -> bool:
        return len(column.values) == self.row_count >= _FEWEST_NUMBERED_ROWS

    def _is_repeat(self, column: Column) -> bool:
        """Whether the column only repeats the name, the text or an earlier column of words."""
        if not column.holds(cells.is_words):
            return False
        earlier = [other.cells for other in self.columns[: self.columns.index(column)] if not is_machine_column(other)]
        others = [self.filled.get("name", []), self.filled.get("text", []), *earlier]
        is_full = len(column.cells) == self.row_count
        return is_full and any(_are_alike(column.cells, other) for other in others)

    def _only_describes(self, column: Column, header: str) -> bool:
        """Beside a card's rules, a description that has no numbers in it is flavour."""
        has_text = "text" in self.filled and not self.is_text_a_description
        has_other_rules = has_text or any(
            topics.TEXT.is_in(other.title) for other in self.columns if other.title != "text"
        )
        is_description = topics.DESCRIPTION.is_in(header) and not topics.TEXT.is_in(header) and column.is_prose
        return has_other_rules and is_description and column.share(cells.has_digit) < 0.1

    def _has_twin(self, column: Column) -> bool:
        """Whether another header starts alike, as `Reward amount` does beside `Reward type`."""
        first_word = topics.header_words(column.title)[:1]
        return any(topics.header_words(other.title)[:1] == first_word for other in self.columns if other is not column)

    def _is_type(self, column: Column, header: str) -> bool:
        if column.holds(cells.is_yes_or_no):
            return False
        is_numbered = cells.has_digit(header)
        is_called_so = any(topic.is_all_of(header) for topic in (topics.TYPE, topics.GROUP))
        # `Creature type`, but not `Damage type`, which needs its label.
        is_sort_of_type = topics.TYPE.is_in(header) and not (is_numbered or topics.COUNTED_THINGS.is_in(header))
        is_half_full = 2 * len(column.values) >= self.row_count
        if (
            is_called_so
            or topics.is_german_kind(header)
            or (is_sort_of_type and is_half_full and not self._has_twin(column))
        ):
            is_short = column.share(lambda cell: cells.width_of(cell) <= 40 and not cell.endswith(".")) >= 0.8
            return is_short and not column.holds(cells.is_number)
        is_full = len(column.values) >= 0.9 * self.row_count
        is_about_other_things = topics.RULES.is_in(header) or topics.COST.is_in(header) or is_numbered
        has_digits = column.holds(cells.has_digit)
        return is_full and column.is_few_words and column.distinct > 1 and not (is_about_other_things or has_digits)


def _are_alike(cells_a: list[str], cells_b: list[str]) -> bool:
    if len(cells_a) != len(cells_b):
        return False
    pairs = list(zip(cells_a[:40], cells_b[:40], strict=True))
    return sum(slug(one) == slug(other) for one, other in pairs) >= 0.9 * len(pairs)


def _is_phrase(cell: str) -> bool:
    return cells.is_words(cell) and (len(cell.split()) > 1 or cells.width_of(cell) > 9)


def _holds_colors(column: Column, header: str) -> bool:
    if column.share(cells.is_hex_color) >= 0.8:
        return not topics.RULES.is_in(header) and not topics.NAME.is_in(header) and not topics.TOOLING.is_in(header)
    return topics.COLOR.is_all_of(header) and column.share(_is_color) >= 0.8


def _is_color(cell: str) -> bool:
    return cell.lower() in ImageColor.colormap or cells.is_hex_color(cell) or bool(named_color(cell))


def _is_flavour(column: Column, header: str) -> bool:
    is_subtitle = topics.SUBTITLE.is_all_of(header) or topics.NAME.is_all_of(header)
    if topics.FLAVOUR.is_in(header) or is_subtitle:
        return column.holds(cells.is_words)
    return column.share(cells.is_quotation) >= 0.7


def _is_small_print(column: Column, header: str) -> bool:
    allowed = (topics.SMALL_PRINT, topics.LINKING, topics.NAME, topics.PICTURE, topics.TOOLING_ALONE)
    is_called_so = topics.SMALL_PRINT.is_in(header) and not topics.words_outside(header, allowed)
    # Credits that are numbers are money.
    is_money = topics.CREDITS.is_in(header) and column.holds(cells.is_number)
    return is_called_so and not is_money and column.holds(lambda cell: cells.width_of(cell) <= _WIDEST_SMALL_PRINT)


def _is_cost(column: Column, header: str) -> bool:
    """`Price 1` and `Upgrade cost` need their labels, so they are stats."""
    others = topics.words_outside(header, (topics.COST, topics.LINKING))
    is_called_so = topics.COST.is_in(header) and " ".join(others) in _BESIDE_COST
    is_numbered = cells.has_digit(header)
    is_short = column.share(lambda cell: cells.width_of(cell) <= _WIDEST_COST) >= 0.9
    return is_called_so and is_short and not is_numbered and not column.is_prose
