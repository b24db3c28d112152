"""Finds the columns that describe one ability between them, such as `Attack name`, `Attack text` and `Attack cost`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

_WORD = re.compile(r"[^\W\d_]+|\d+")
_TEXT_WORDS = frozenset({"text", "txt", "desc", "description", "effect", "rules", "texte", "texto", "beschreibung"})
_NAME_WORDS = frozenset({"name", "title", "ability", "nom", "nombre", "nome", "titel"})
# `Card text` and `Card cost` are about the whole card.
_WHOLE_CARD = frozenset({"card", "game", "main", "rules"})


class AbilityColumns(NamedTuple):
    """The columns that go with a column of rules."""

    name: str
    numbers: tuple[str, ...]


def find_abilities(rules: Mapping[str, str], stats: Mapping[str, str]) -> dict[str, AbilityColumns]:
    """By the column of its text. The arguments give each column's header, in words."""
    words = {column: frozenset(_WORD.findall(header.casefold())) for column, header in {**rules, **stats}.items()}
    abilities = {}
    for text in rules:
        stem = words[text] - _TEXT_WORDS
        if stem == words[text] or stem <= _WHOLE_CARD:
            continue
        # The other columns that have the stem, each with the word that it adds to it.
        added = {column: own - stem for column, own in words.items() if column != text and stem <= own}
        name = next((column for column, extra in added.items() if len(extra) <= 1 and extra <= _NAME_WORDS), None)
        if name is None:
            continue
        numbers = [column for column, extra in added.items() if column in stats and column != name and len(extra) == 1]
        abilities[text] = AbilityColumns(name, tuple(numbers))
        # No column belongs to two abilities.
        words |= dict.fromkeys((text, name, *numbers), frozenset())
    return abilities
