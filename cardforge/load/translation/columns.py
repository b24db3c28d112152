"""Finds the columns of a deck that hold its other columns in another language."""

from __future__ import annotations

import re
from typing import NamedTuple

from cardforge.load.cards.translations import split_language, translated_headers
from cardforge.load.translation.languages import plain_key, spellings, stem_before
from cardforge.model.game import Deck
from cardforge.model.translation import has_words
from cardforge.model.values import field_key, texts_in

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_NEVER_TRANSLATED = ("id", "count")


class LanguageColumns(NamedTuple):
    """A deck's columns in one language."""

    # By the `field_key` of a field, the columns that translate it, the closest to the language first.
    by_field: dict[str, list[str]]
    # Whether a header says that the originals are in this language, as `name_en` does beside `name_de`.
    holds_originals: bool


def columns_in(deck: Deck, language: str) -> LanguageColumns:
    originals, aliases = _originals(deck), _aliases(deck)
    by_field: dict[str, list[str]] = {}
    holds_originals = False
    for spelling in spellings(language):
        for header in (*aliases, *deck.columns):
            field = originals.get(stem_before(header, spelling) or "")
            if field is None or field in _NEVER_TRANSLATED:
                continue
            if field == field_key(aliases.get(header, header)):
                holds_originals = True
            elif header in deck.columns:
                by_field.setdefault(field, []).append(header)
    return LanguageColumns(by_field, holds_originals)


def _aliases(deck: Deck) -> dict[str, str]:
    return {**deck.bare_aliases, **deck.aliases}


def _translated_headers(deck: Deck) -> set[str]:
    return translated_headers([*_aliases(deck), "name", *deck.columns])


def _originals(deck: Deck) -> dict[str, str]:
    """The field that each header stands for, by the header less any language that it names."""
    fields = {"name": "name", **{column: column for column in deck.columns}, **_aliases(deck)}
    translated = _translated_headers(deck)
    originals = {plain_key(header): field_key(field) for header, field in fields.items()}
    for header, field in fields.items():
        if header not in translated:
            originals.setdefault(plain_key(split_language(header)[0]), field_key(field))
    return originals


def foreign_columns(deck: Deck) -> list[str]:
    """The columns of words that seem to repeat another column in some other language."""
    translated = _translated_headers(deck)
    return [column for column in deck.columns if column in translated and any(map(has_words, _cells(deck, column)))]


def right_to_left_columns(deck: Deck) -> list[str]:
    """Those of the foreign columns that are in Arabic, Hebrew or the like."""
    return [column for column in foreign_columns(deck) if any(map(_RIGHT_TO_LEFT.search, _cells(deck, column)))]


def _cells(deck: Deck, column: str) -> list[str]:
    values = (card.get(column) for card in deck.cards)
    return [text for value in values if value for text in texts_in(value)]
