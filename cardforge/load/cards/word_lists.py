"""Gives a line to each word of the lists that word games have in YAML and JSON."""

from __future__ import annotations

from collections import defaultdict

from cardforge.load.cards import cells, topics
from cardforge.model.values import Items, Record, Text, Value

_FEWEST_WORDS = 3
# More lines than this would not fit on a card.
_MOST_WORDS = 10
# Tags come again from card to card; the words of a word game seldom do.
_SHARE_OF_DISTINCT_WORDS = 0.6
_LABELS = (topics.TYPE, topics.GROUP, topics.COST, topics.Topic("tag tags keyword keywords trait labels categories"))
_CARDS_COMPARED = 40


def with_word_lists_as_lines(cards: list[Value]) -> list[Value]:
    """Makes `banned: [sea, salt, wave]` into three lines, on cards that have no sentences to leave room for."""
    keys = _keys_of_word_lists([card for card in cards[:_CARDS_COMPARED] if isinstance(card, Record)])
    if not keys:
        return cards
    return [_with_lines(card, keys) if isinstance(card, Record) else card for card in cards]


def _keys_of_word_lists(cards: list[Record]) -> set[str]:
    lists: dict[str, list[Items]] = defaultdict(list)
    for card in cards:
        for key, value in card.items():
            if isinstance(value, Items) and _is_list_of_texts(value):
                lists[key].append(value)
    if not lists or 2 * sum(map(_has_sentences, cards)) > len(cards):
        return set()
    unlabelled = (key for key in lists if not any(topic.is_in(key) for topic in _LABELS))
    return {key for key in unlabelled if _are_word_lists(lists[key], len(cards))}


def _is_list_of_texts(value: Items) -> bool:
    return bool(value) and all(isinstance(word, Text) for word in value)


def _has_sentences(card: Record) -> bool:
    return any(isinstance(value, Text) and cells.is_prose(value) for key, value in card.items() if key != "name")


def _are_word_lists(lists: list[Items], card_count: int) -> bool:
    words = [str(word) for words in lists for word in words]
    is_on_most_cards = 2 * sum(_FEWEST_WORDS <= len(words) <= _MOST_WORDS for words in lists) > card_count
    plain = sum(cells.could_be_name(word) and not cells.is_identifier(word) for word in words)
    return is_on_most_cards and plain >= 0.8 * len(words) and len(set(words)) > _SHARE_OF_DISTINCT_WORDS * len(words)


def _with_lines(card: Record, keys: set[str]) -> Record:
    entries: list[tuple[Text, Value]] = []
    for key, value in card.entries():
        if key in keys and isinstance(value, Items) and _is_list_of_texts(value):
            value = Text("\n".join(map(str, value)), value.place)
        entries.append((key, value))
    return Record(entries, card.place)
