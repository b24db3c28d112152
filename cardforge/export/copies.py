"""The cards that an output is to hold, and how it speaks up about them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from cardforge.model import codes
from cardforge.model.finding import Finding, counted
from cardforge.model.game import COMPONENT_KINDS, Card, Deck

if TYPE_CHECKING:
    from cardforge.layout.cards import Layout

# How many of each card, by deck. No deck is empty, and no count is 0.
Copies = dict[Deck, dict[Card, int]]
Tell = Callable[[Finding], None]


def copies_of(decks: Iterable[Deck], count: Callable[[Card], int] = lambda card: card.count) -> Copies:
    counts = {deck: {card: number for card in deck.cards if (number := count(card)) > 0} for deck in decks}
    return {deck: cards for deck, cards in counts.items() if cards}


def total(copies: Copies) -> int:
    return sum(sum(cards.values()) for cards in copies.values())


def blank_backs(copies: Copies, layout: Layout, tell: Tell) -> None:
    """One warning for each deck. Tokens and boards are often one-sided, and get none."""
    for deck, cards in copies.items():
        bare = [card for card in cards if not layout.sides[card].back.marks]
        if bare and deck.kind not in COMPONENT_KINDS:
            first, others = bare[0], len(bare) - 1
            who = f"'{first.label}'" + (f" and {counted(others, 'other card')} have" if others else " has")
            hint = "give the deck or the card a `back`, unless it is meant to be one-sided"
            tell(codes.BLANK_BACK.at(first.place, f"{who} no back, so the reverse is blank", hint, deck.id, first.id))
