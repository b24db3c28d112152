"""Ids for cards that have none: readable, unique in the deck, and the same in any row order."""

from __future__ import annotations

import hashlib
from collections import Counter, defaultdict
from dataclasses import replace

from cardforge.model import codes
from cardforge.model.finding import Finding
from cardforge.model.game import Card
from cardforge.model.values import slug

_LONGEST_SUFFIX = 24


def with_ids(cards: list[Card], inherited: list[Card], findings: list[Finding]) -> tuple[Card, ...]:
    """The inherited cards keep their ids, whatever an expansion adds."""
    first: dict[str, Card] = {}
    for card in (*inherited, *cards):
        if card.id and first.setdefault(card.id, card) is not card:
            message = f"the id '{card.id}' is already used at {first[card.id].place}"
            hint = "ids are unique in a deck; change or remove one"
            findings.append(codes.REPEATED.at(card.place, message, hint, card.deck))
    taken = set(first)
    namesakes: dict[str, list[Card]] = defaultdict(list)
    for card in cards:
        if not card.id:
            namesakes[slug(card.label) or "card"].append(card)
    derived = {}
    numbers: Counter[str] = Counter()
    for stem, group in sorted(namesakes.items()):
        differing = _differing_fields(group) if len(group) > 1 else []
        for card in sorted(group, key=lambda card: (_content(card), card.count)) if len(group) > 1 else group:
            wanted = unique = "-".join(filter(None, [stem, _suffix(card, differing)]))
            while unique in taken:
                numbers[wanted] += 1
                unique = f"{wanted}-{numbers[wanted] + 1}"
            taken.add(unique)
            derived[card] = unique
    return tuple(replace(card, id=derived[card]) if card in derived else card for card in cards)


def _content(card: Card) -> str:
    return repr((card.name, sorted((key, repr(value)) for key, value in card.fields.items())))


def _differing_fields(cards: list[Card]) -> list[str]:
    keys = sorted({key for card in cards for key in card.fields})
    return [key for key in keys if any(card.fields.get(key) != cards[0].fields.get(key) for card in cards)]


def _suffix(card: Card, differing: list[str]) -> str:
    words = slug(" ".join(str(card.fields.get(key, "")) for key in differing))
    return words if len(words) <= _LONGEST_SUFFIX else hashlib.sha256(_content(card).encode()).hexdigest()[:6]
