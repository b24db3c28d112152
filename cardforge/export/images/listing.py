"""Distinct cards, their file names, and the list of how many to print."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardforge.draw.renders import Render
from cardforge.export.copies import Copies
from cardforge.export.csv_files import csv_text
from cardforge.export.naming import Namer
from cardforge.layout.cards import Layout, Sides
from cardforge.model.game import Card
from cardforge.model.values import slug

COUNTS = "counts.csv"

Files = Iterator[tuple[str, bytes | Render]]


class Design(NamedTuple):
    """The cards of a deck that look alike on both sides, under the first of them."""

    card: Card
    sides: Sides
    copies: int


class CountRow(NamedTuple):
    """One line of counts.csv: the files of a card's two sides, and how many to print."""

    face: str
    back: str
    copies: int
    card: Card


def designs_of(copies: Copies, layout: Layout) -> list[Design]:
    designs: dict[tuple[str, Sides], Design] = {}
    for cards in copies.values():
        for card, count in cards.items():
            sides = layout.sides[card]
            known = designs.get((card.deck, sides), Design(card, sides, 0))
            designs[card.deck, sides] = known._replace(copies=known.copies + count)
    return list(designs.values())


def stems_for(cards: list[Card], namer: Namer) -> dict[Card, str]:
    """A file name for each card, whatever the order of the rows.

    It is the card's name. Namesakes in a deck add their ids, and namesakes in different decks add the deck.
    """
    names = {card: slug(card.label) for card in cards}
    in_deck = Counter((card.deck, name) for card, name in names.items())
    decks_with = Counter(name for _, name in in_deck)
    stems = {}
    for card in sorted(cards, key=lambda card: (names[card], card.deck, card.id)):
        name = names[card]
        needs_id = in_deck[card.deck, name] > 1 or not name
        detail = slug(card.id).removeprefix(name) if needs_id else ""
        deck = card.deck if decks_with[name] > 1 else ""
        stems[card] = namer.claim(name, detail, deck)
    return stems


def counts_file(rows: Iterable[CountRow]) -> tuple[str, bytes]:
    table = [(face, back, copies, card.deck, card.label) for face, back, copies, card in rows]
    return COUNTS, csv_text([("face", "back", "copies", "deck", "name"), *table]).encode()
