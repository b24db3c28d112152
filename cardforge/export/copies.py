"""How many copies of each card an output is to hold, and the warning for those that have no back."""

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
# Where a writer sends what only it can find out, such as a blank back.
OnFinding = Callable[[Finding], None]


def copies_of(decks: Iterable[Deck], count: Callable[[Card], int] = lambda card: card.count) -> Copies:
    copies: Copies = {}
    for deck in decks:
        counts = {card: count(card) for card in deck.cards}
        wanted = {card: number for card, number in counts.items() if number > 0}
        if wanted:
            copies[deck] = wanted
    return copies


def total(copies: Copies) -> int:
    return sum(sum(cards.values()) for cards in copies.values())


def warn_of_blank_backs(copies: Copies, layout: Layout, on_finding: OnFinding) -> None:
    """One warning for each deck. Tokens and boards are often one-sided, and get none."""
    for deck, cards in copies.items():
        bare = [card for card in cards if not layout.sides[card].back.marks]
        if not bare or deck.kind in COMPONENT_KINDS:
            continue
        first, *others = bare
        if others:
            message = f"'{first.label}' and {counted(len(others), 'other card')} have no back, so the reverse is blank"
        else:
            message = f"'{first.label}' has no back, so the reverse is blank"
        hint = "give the deck or the card a `back`, unless it is meant to be one-sided"
        on_finding(codes.BLANK_BACK.at(first.place, message, hint, deck.id, first.id))
