"""Finds which card of an old version became which card of a new one.

Ids alone cannot tell: most come from names, so a rename changes one, and a namesake's can pass to another card.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from typing import Any

from cardforge.model.conditions import folded
from cardforge.model.game import Card
from cardforge.model.values import field_key, plain

# Past this many pairs of unmatched cards, only exact likeness is looked for.
MOST_PAIRS = 250_000
# A value of this length, such as a rule or a picture's path, says much more about a card than a number does.
_TELLING_LENGTH, _TELLING_WEIGHT = 8, 3
_ALIKE_FOR_A_RENAME = 0.7
_ALIKE_FOR_A_RESPELLING = 0.5
_SPELT_ALIKE = 0.8


@dataclass(frozen=True, eq=False)
class CardData:
    """A card as plain values, from a game or from a print record."""

    deck: str
    id: str
    name: str
    fields: dict[str, Any]

    @staticmethod
    def of(card: Card) -> CardData:
        shown = card.shown
        fields = {name: value for name, value in plain(shown.fields).items() if value not in ("", [], {})}
        return CardData(str(card.deck), str(card.id), str(shown.name), fields)

    @cached_property
    def content(self) -> dict[str, str]:
        """The fields in a form to compare. The card's own name is left out of them, as it follows a rename."""
        own_name = re.compile(rf"\b{re.escape(self.name)}\b") if self.name else None
        texts = {field_key(name): str(value) for name, value in self.fields.items()}
        return {name: own_name.sub("~", text) if own_name else text for name, text in texts.items()}

    @cached_property
    def content_key(self) -> Hashable:
        return frozenset(self.content.items())

    @cached_property
    def words(self) -> dict[str, frozenset[str]]:
        return {name: frozenset(re.findall(r"\w+", text.casefold())) for name, text in self.content.items()}


def match_cards(old: Sequence[CardData], new: Sequence[CardData]) -> dict[CardData, CardData]:
    """The old card of each new card that has one. The surest signs are used first."""
    matcher = _CardMatcher(old, new)
    matcher.pair_equal(lambda card: (card.deck, card.name, card.content_key, card.id))
    matcher.pair_equal(lambda card: (card.deck, card.name, card.content_key))
    matcher.pair_best(lambda card: (card.deck, folded(card.name)) if card.name else None, _namesake_score)
    matcher.pair_equal(lambda card: (card.deck, card.id))
    # Cards that have moved to another deck.
    matcher.pair_best(lambda card: folded(card.name) or None, _namesake_score)
    matcher.pair_equal(lambda card: (card.deck, card.content_key) if _weight(card) >= _TELLING_WEIGHT else None)
    matcher.pair_best(lambda card: card.deck, _rename_score)
    # A card with only a number or two is known by being the only such card, and by keeping its row.
    rows = _rows_of_unique_cards(old) | _rows_of_unique_cards(new)
    matcher.pair_equal(lambda card: (card.deck, card.content_key, rows[card]) if card in rows else None)
    return matcher.old_of


def changed_fields(old: CardData, new: CardData) -> dict[str, tuple[Any, Any]]:
    """The old and new value of each field that differs. A field that a card lacks is empty."""
    changes: dict[str, tuple[Any, Any]] = {}
    if old.name != new.name:
        changes["name"] = (old.name, new.name)
    if old.deck != new.deck:
        changes["deck"] = (old.deck, new.deck)
    before = {field_key(name): value for name, value in old.fields.items()}
    after = {field_key(name): value for name, value in new.fields.items()}
    # The new card's fields come first and keep their spelling, so they are listed before and after the old card's.
    spellings = {field_key(name): name for name in (*new.fields, *old.fields, *new.fields)}
    for key, name in spellings.items():
        if before.get(key) != after.get(key):
            changes[name] = (before.get(key, ""), after.get(key, ""))
    return changes


class _CardMatcher:
    """The pairs so far, and the cards that are left. A key of None keeps a card out of a step."""

    def __init__(self, old: Sequence[CardData], new: Sequence[CardData]) -> None:
        self.old_of: dict[CardData, CardData] = {}
        self._old_left = dict.fromkeys(old)
        self._new_left = dict.fromkeys(new)

    def pair_equal(self, key: Callable[[CardData], Hashable]) -> None:
        """Pairs the cards that have the same key, in their order."""
        for old_cards, new_cards in self._groups(key):
            for old, new in zip(old_cards, new_cards, strict=False):
                self._pair(old, new)

    def pair_best(self, key: Callable[[CardData], Hashable], score: Callable[[CardData, CardData], float]) -> None:
        """Among cards with the same key, pairs those with the highest scores. A score of 0 rules a pair out."""
        for old_cards, new_cards in self._groups(key):
            if len(old_cards) * len(new_cards) > MOST_PAIRS:
                continue
            scored = [(score(old, new), old, new) for old in old_cards for new in new_cards]
            for points, old, new in sorted(scored, key=lambda entry: -entry[0]):
                if points > 0 and old in self._old_left and new in self._new_left:
                    self._pair(old, new)

    def _groups(self, key: Callable[[CardData], Hashable]) -> list[tuple[list[CardData], list[CardData]]]:
        groups: dict[Hashable, tuple[list[CardData], list[CardData]]] = {}
        for side, cards in enumerate((self._old_left, self._new_left)):
            for card in cards:
                groups.setdefault(key(card), ([], []))[side].append(card)
        groups.pop(None, None)
        return list(groups.values())

    def _pair(self, old: CardData, new: CardData) -> None:
        self.old_of[new] = old
        del self._old_left[old], self._new_left[new]


def _namesake_score(old: CardData, new: CardData) -> float:
    """Any two namesakes may pair. Their ids only break a tie."""
    likeness, _ = _likeness(old, new)
    return 1 + likeness + (0.01 if old.id == new.id else 0)


def _rename_score(old: CardData, new: CardData) -> float:
    likeness, shared_weight = _likeness(old, new)
    if likeness >= _ALIKE_FOR_A_RENAME and shared_weight >= _TELLING_WEIGHT:
        return 1 + likeness
    if likeness >= _ALIKE_FOR_A_RESPELLING and _is_respelling(old.name, new.name):
        return likeness
    return 0


def _is_respelling(old: str, new: str) -> bool:
    """Names that differ in a number, such as Potion 1 and Potion 2, are of different cards."""
    if not old or re.findall(r"\d+", old) != re.findall(r"\d+", new):
        return False
    matcher = SequenceMatcher(None, folded(old), folded(new))
    return matcher.quick_ratio() >= _SPELT_ALIKE and matcher.ratio() >= _SPELT_ALIKE


def _likeness(old: CardData, new: CardData) -> tuple[float, float]:
    """How alike the fields are, from 0 to 1, and the weight of what they share."""
    total = shared = 0.0
    for name in sorted(old.content.keys() | new.content.keys()):
        before, after = old.content.get(name, ""), new.content.get(name, "")
        weight = _weight_of_value(max(before, after, key=len))
        total += weight
        if before == after:
            shared += weight
        elif before and after and weight == _TELLING_WEIGHT:
            all_words = old.words[name] | new.words[name]
            shared += weight * len(old.words[name] & new.words[name]) / max(1, len(all_words))
    return (shared / total if total else 1), shared


def _weight(card: CardData) -> int:
    return sum(map(_weight_of_value, card.content.values()))


def _weight_of_value(value: str) -> int:
    return _TELLING_WEIGHT if len(value) >= _TELLING_LENGTH else 1


def _rows_of_unique_cards(cards: Sequence[CardData]) -> dict[CardData, int]:
    """The place in its deck of each card that has fields, and shares them with no other."""
    sharers = Counter((card.deck, card.content_key) for card in cards)
    seen: Counter[str] = Counter()
    rows = {}
    for card in cards:
        seen[card.deck] += 1
        if card.content and sharers[card.deck, card.content_key] == 1:
            rows[card] = seen[card.deck]
    return rows
