"""Reads the shapes in which YAML and JSON hold cards without a mapping for each."""

from __future__ import annotations

import re
from itertools import chain

from cardforge.load.cards import cells, topics, vocabulary
from cardforge.load.cards.header_row import is_known_header
from cardforge.model.values import Items, Place, Record, Text, Value

_RANK = re.compile(r"\d{1,3}|[AJQKVDRB]|(?i:ace|jack|queen|king|knight|page|joker\w?)")


def cards_in_other_shape(value: Record) -> Items | None:
    """The cards of a mapping that holds columns, groups of texts or texts by name; None if it is none of those."""
    cards = _from_columns(value) or _from_groups(value) or _from_texts(value)
    return Items(cards, value.place) if cards else None


def with_sentences_whole(cards: Items) -> Items:
    """In a list of sentences, YAML reads one that has a colon as a mapping. It is made a sentence again."""
    if 2 * sum(isinstance(card, Text) for card in cards) <= len(cards):
        return cards
    return Items(map(_as_sentence, cards), cards.place)


def _as_sentence(card: Value) -> Value:
    if not isinstance(card, Record) or len(card) != 1:
        return card
    key, rest = card.entries()[0]
    if not isinstance(rest, Text) or (key.islower() and is_known_header(key)):
        return card
    return Text(f"{key}: {rest}".strip(), key.place)


def _from_columns(value: Record) -> list[Record]:
    """As in {name: [Torch, Rope], cost: [1, 2]}, or with a mapping by row number for each, as pandas writes."""
    columns: dict[Text, list[Value]] = {}
    for key, column in value.entries():
        if isinstance(column, Text) or (isinstance(column, Record) and not all(map(str.isdecimal, column))):
            return []
        columns[key] = list(column.values() if isinstance(column, Record) else column)
    is_table = len(columns) > 1 and len(set(map(len, columns.values()))) == 1
    names_a_name = any(vocabulary.meanings(key).get("name", 9) <= vocabulary.HeaderMatch.SYNONYM for key in columns)
    if not (is_table and names_a_name and all(isinstance(cell, Text) for cell in chain(*columns.values()))):
        return []
    return [Record(zip(columns, row, strict=True), row[0].place) for row in zip(*columns.values(), strict=True)]


def _from_groups(value: Record) -> list[Record]:
    """As in {Wind: {2: A breeze., K: A gale.}}, or {Tools: {Rope: Climb a wall., Map: Look ahead.}}."""
    groups = {key: group for key, group in value.entries() if isinstance(group, Record) and group}
    entries = [(group, key, text) for group, inner in groups.items() for key, text in inner.entries()]
    if len(groups) < len(value) or len(entries) < 2 or not all(isinstance(text, Text) for _, _, text in entries):
        return []
    keys, texts = [key for _, key, _ in entries], [str(text) for _, _, text in entries]
    if all(map(_RANK.fullmatch, keys)) and 2 * sum(map(cells.is_words, texts)) > len(texts):
        return [
            _card(key.place, name=Text(f"{group} {key}", key.place), suit=group, rank=key, text=text)
            for group, key, text in entries
        ]
    # Fields come again from card to card; names do not.
    if len(groups) > 1 and _are_named_texts(keys, texts) and len(set(keys)) == len(keys):
        return [_card(key.place, name=key, type=group, text=text) for group, key, text in entries]
    return []


def _from_texts(value: Record) -> list[Record]:
    """As in {Rope: Climb a wall., Map: Look ahead.}."""
    if len(value) < 2 or not all(isinstance(text, Text) for text in value.values()):
        return []
    if not _are_named_texts(list(value), list(map(str, value.values()))):
        return []
    return [_card(key.place, name=key, text=text) for key, text in value.entries()]


def _are_named_texts(keys: list[Text] | list[str], texts: list[str]) -> bool:
    are_fields = any(is_known_header(key) or topics.RULES.is_all_of(key) for key in keys if key.islower())
    return not are_fields and sum(map(cells.is_prose, texts)) >= 0.7 * len(texts)


def _card(place: Place, **fields: Value) -> Record:
    return Record([(Text(key, place), value) for key, value in fields.items()], place)
