"""Recognises the columns that are for another tool or for the designer, and not for the players."""

from __future__ import annotations

import re

from cardforge.load.cards import cells, topics
from cardforge.load.cards.column_profile import Column

# As in `Set ID` and `Title X`.
_TECHNICAL_LAST_WORDS = ("id", "ids", "key", "x", "y", "pos", "file", "status")
# As in `Sort order` and `orderInDeck`. `Turn order` is for the players.
_ORDERING_WORDS = ("order", "sort", "index", "idx")
_ARRAY_ELEMENT = re.compile(r".+\[\d+\]")


def is_text_template(column: Column) -> bool:
    """Whether this is a `Description template`: the card's sentences, into which a program may put its numbers."""
    is_about_text = topics.TEXT.is_in(column.title) or topics.DESCRIPTION.is_in(column.title)
    return is_about_text and "template" in topics.header_words(column.title) and column.is_prose


def is_machine_column(column: Column) -> bool:
    if is_text_template(column):
        return False
    if column.holds(cells.is_for_machines) or column.holds(cells.is_hex_color) or _is_called_so(column.title):
        return True
    # Its simplest values may be plain words or numbers.
    if column.share(cells.is_data) >= 0.25:
        return True
    if column.title.casefold().endswith(("color", "colour")) and column.holds(cells.is_identifier):
        return True
    if _is_about_a_picture(column) or _only_orders(column):
        return True
    if topics.BACK.is_all_of(column.title):
        # A flash card's backs all differ; a few repeated words name designs.
        return not column.is_varied
    if topics.header_words(column.title)[:2] == ("card", "back") and column.is_few_words:
        return True
    if column.holds(cells.is_truth_value):
        return column.distinct == 1 and column.values[0].casefold() == "false"
    return column.is_varied and column.share(cells.is_identifier) >= 0.7


def _is_called_so(header: str) -> bool:
    if topics.TOOLING.is_in(header) or topics.TOOLING_ALONE.is_all_of(header) or topics.REMARKS.is_in(header):
        return True
    if _ARRAY_ELEMENT.fullmatch(header):
        return True
    words = topics.header_words(header)
    if len(words) > 1 and words[-1] in _TECHNICAL_LAST_WORDS:
        return True
    is_part_of_a_design = topics.RULES.is_in(header) or topics.NAME.is_in(header) or topics.DECORATION.is_in(header)
    return topics.COLOR.is_in(header) and is_part_of_a_design


def _only_orders(column: Column) -> bool:
    words = topics.header_words(column.title)
    is_called_so = any(word in _ORDERING_WORDS for word in words) and not topics.COUNTED_THINGS.is_in(column.title)
    return is_called_so and column.holds(cells.is_number) and column.distinct == len(column.values)


def _is_about_a_picture(column: Column) -> bool:
    """Whether the column names or describes a picture that is not there, or says how to place one."""
    header = column.title
    if topics.ICON.is_in(header):
        return column.holds(lambda cell: cell.isascii() and " " not in cell and cells.is_words(cell))
    if not topics.PICTURE.is_in(header) or topics.SMALL_PRINT.is_in(header) or column.holds(cells.is_emoji):
        return False
    return column.is_prose or not topics.is_german_kind(header)
