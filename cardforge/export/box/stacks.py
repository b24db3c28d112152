"""The cards that go into a box together, and the room that they need."""

from __future__ import annotations

from typing import NamedTuple

from cardforge.export.box.net import BoxSize
from cardforge.export.copies import Copies, total
from cardforge.model.units import Size

# All in millimetres. Two sheets of 100 micron film, and the air that stays between them.
_SLEEVE_THICKNESS = 0.28
# What a sleeve adds to a card's width and height: a 63 x 88 card goes in one of 66.5 x 92.
_SLEEVE = Size(3.5, 4)
# For the card stock that the box is made of, its flaps inside, and room to slide.
_CLEARANCE, _DEPTH_CLEARANCE = 2, 1.5
# A narrower panel cannot be folded.
_LEAST_DEPTH = 6


class Stack(NamedTuple):
    """Decks whose cards are of one size."""

    # Upright.
    card: Size
    copies: Copies
    card_count: int

    def box_size(self, thickness: float, is_sleeved: bool) -> BoxSize:
        """`thickness` is that of one card, without its sleeve."""
        width, height = self.card
        if is_sleeved:
            width, height, thickness = width + _SLEEVE.width, height + _SLEEVE.height, thickness + _SLEEVE_THICKNESS
        depth = max(_LEAST_DEPTH, self.card_count * thickness + _DEPTH_CLEARANCE)
        return BoxSize(width + _CLEARANCE, height + _CLEARANCE, depth)


def stacks_of(copies: Copies, count: int | None) -> list[Stack]:
    """One for each card size. Landscape cards go in with the upright ones. A `count` overrules each one's own."""
    by_size: dict[Size, Copies] = {}
    for deck, cards in copies.items():
        by_size.setdefault(Size(*sorted(deck.size)), {})[deck] = cards
    return [Stack(size, decks, count or total(decks)) for size, decks in by_size.items()]
