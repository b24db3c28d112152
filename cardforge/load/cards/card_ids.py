"""Ids for cards that have none: readable, and unique in the deck.

A card with a name of its own is known by that name. The two schemes differ only in how they tell namesakes apart.
"""

from __future__ import annotations

import hashlib
from collections import Counter, defaultdict
from dataclasses import replace
from enum import StrEnum
from pathlib import PurePosixPath

from cardforge.model import codes
from cardforge.model.finding import Finding
from cardforge.model.game import Card
from cardforge.model.values import Text, field_key, slug

_LONGEST_SUFFIX = 24
_MOST_WORDS_IN_A_TRAIT = 2
_NEVER_TRAITS = ("text", "art", "back")
_SENTENCE_ENDS = tuple(".!?。！？")


class IdScheme(StrEnum):
    """The `ids` key. No scheme can survive both a new namesake and a new order, as a file does not say which is old."""

    # The first of a name has the plain id. Ids survive added cards and edited text.
    STABLE = "stable"
    # Each namesake is known by all that tells it apart. Ids survive sorting. Stored games rely on these exact ids.
    BY_CONTENT = "by_content"


def with_ids(cards: list[Card], inherited: list[Card], scheme: IdScheme, findings: list[Finding]) -> list[Card]:
    """The cards, each with an id. The inherited cards keep theirs, whatever an expansion adds."""
    taken = _stated_ids([*inherited, *cards], findings)
    without_id = [card for card in cards if not card.id]
    wanted = _stable_ids(without_id) if scheme is IdScheme.STABLE else _ids_by_content(without_id)
    ids = {}
    repeats: Counter[str] = Counter()
    for card, wanted_id in wanted.items():
        unique = wanted_id
        while unique in taken:
            repeats[wanted_id] += 1
            unique = f"{wanted_id}-{repeats[wanted_id] + 1}"
        taken.add(unique)
        ids[card] = unique
    return [replace(card, id=ids[card]) if card in ids else card for card in cards]


def _stated_ids(cards: list[Card], findings: list[Finding]) -> set[str]:
    first_with: dict[str, Card] = {}
    for card in cards:
        if card.id and first_with.setdefault(card.id, card) is not card:
            message = f"the id '{card.id}' is already used at {first_with[card.id].place}"
            hint = "ids are unique in a deck; change or remove one"
            findings.append(codes.REPEATED.at(card.place, message, hint, card.deck))
    return set(first_with)


def _stable_ids(cards: list[Card]) -> dict[Card, str]:
    """The id that each card wants. Firsts choose first, so a second Potion never takes the id of a Potion 2."""
    first_of: dict[str, Card] = {}
    later = {}
    for card in cards:
        is_only_a_picture = not card.name and not card.get("text")
        stem = slug(PurePosixPath(str(card.get("art") or "")).stem if is_only_a_picture else card.label) or "card"
        first = first_of.setdefault(stem, card)
        if first is not card:
            later[card] = _joined(stem, _traits_unlike(first, card))
    return {card: stem for stem, card in first_of.items()} | later


def _traits_unlike(first: Card, card: Card) -> str:
    """The short values, such as a suit and a rank, in which a card differs from the first of its name."""
    traits = [
        value
        for name, value in sorted(card.fields.items(), key=lambda entry: field_key(entry[0]))
        if isinstance(value, Text) and _is_trait(name, value) and value != first.get(name)
    ]
    words = slug(" ".join(traits))
    return words if len(words) <= _LONGEST_SUFFIX else _digest(words)


def _is_trait(name: str, value: Text) -> bool:
    """Wording is not, because it gets edited."""
    is_short = len(value) <= _LONGEST_SUFFIX and len(value.split()) <= _MOST_WORDS_IN_A_TRAIT
    return is_short and field_key(name) not in _NEVER_TRAITS and not value.rstrip().endswith(_SENTENCE_ENDS)


def _ids_by_content(cards: list[Card]) -> dict[Card, str]:
    """The id that each card wants, in an order that does not depend on the file's."""
    namesakes: dict[str, list[Card]] = defaultdict(list)
    for card in cards:
        namesakes[slug(card.label) or "card"].append(card)
    wanted = {}
    for stem, group in sorted(namesakes.items()):
        if len(group) == 1:
            wanted[group[0]] = stem
            continue
        differing = _differing_fields(group)
        for card in sorted(group, key=lambda card: (_content(card), card.count)):
            words = slug(" ".join(str(card.fields.get(name, "")) for name in differing))
            wanted[card] = _joined(stem, words if len(words) <= _LONGEST_SUFFIX else _digest(_content(card)))
    return wanted


def _content(card: Card) -> str:
    return repr((card.name, sorted((name, repr(value)) for name, value in card.fields.items())))


def _differing_fields(cards: list[Card]) -> list[str]:
    names = sorted({name for card in cards for name in card.fields})
    return [name for name in names if any(card.fields.get(name) != cards[0].fields.get(name) for card in cards)]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:6]


def _joined(stem: str, suffix: str) -> str:
    return f"{stem}-{suffix}" if suffix else stem
