"""The card sizes that print shops sell. Upload sizes are their own figures, in pixels at 300 dpi, and not computed."""

from __future__ import annotations

import math
from typing import NamedTuple

from cardforge.export.copies import Copies
from cardforge.export.print_options import Vendor
from cardforge.model import codes
from cardforge.model.finding import Finding, GameError
from cardforge.model.game import Deck, DeckShape
from cardforge.model.units import CARD_SIZES, INCH, Size

DPI = 300
SHOPS = {Vendor.TGC: "The Game Crafter", Vendor.MPC: "MakePlayingCards", Vendor.DTC: "DriveThruCards"}
# Lets 63.5 x 89 mm pass for poker, but not 63 x 88.
_TOLERANCE = 0.11
_SIZES = CARD_SIZES | {"3.5x5in": Size(88.9, 127)}


class Product(NamedTuple):
    """A size of card that a shop sells."""

    # As a game's card_size spells it.
    card_size: str
    # The shop's name for it, which its folder gets.
    name: str
    pixels: tuple[int, int]

    @property
    def trim(self) -> Size:
        return _SIZES[self.card_size]

    @property
    def canvas(self) -> Size:
        return Size(*(side / DPI * INCH for side in self.pixels))


PRODUCTS = {
    Vendor.TGC: (
        Product("poker", "PokerDeck", (825, 1125)),
        Product("euro-poker", "EuroPokerDeck", (825, 1125)),
        Product("bridge", "BridgeDeck", (750, 1125)),
        Product("us-game", "USGameDeck", (750, 1125)),
        Product("mini", "MiniDeck", (600, 825)),
        Product("micro", "MicroDeck", (450, 600)),
        Product("domino", "DominoDeck", (600, 1125)),
        Product("business", "BusinessDeck", (675, 1125)),
        Product("tarot", "TarotDeck", (900, 1500)),
        Product("jumbo", "JumboDeck", (1125, 1725)),
        Product("small-square", "SmallSquareDeck", (825, 825)),
        Product("euro-square", "EuroSquareDeck", (900, 900)),
        Product("square", "SquareDeck", (1125, 1125)),
    ),
    Vendor.MPC: (
        Product("poker", "poker", (822, 1122)),
        Product("euro-poker", "euro-poker", (816, 1110)),
        Product("bridge", "bridge", (747, 1122)),
        Product("mini", "mini", (597, 822)),
        Product("micro", "micro", (447, 597)),
        Product("domino", "domino", (597, 1122)),
        Product("business", "business", (672, 1122)),
        Product("tarot", "tarot", (897, 1497)),
        Product("3.5x5in", "jumbo", (1122, 1572)),
        Product("square", "square", (1122, 1122)),
    ),
}


def described(deck: Deck) -> str:
    """Such as "round 30 x 30 mm cards"."""
    return f"{deck.size} cards" if deck.shape is DeckShape.RECTANGLE else f"{deck.shape} {deck.size} cards"


def is_size(deck: Deck, trim: Size) -> bool:
    """Whether the deck's cards are rectangles of this size, upright or landscape."""
    sides = zip(sorted(deck.size), trim, strict=True)
    return deck.shape is DeckShape.RECTANGLE and all(abs(own - sold) <= _TOLERANCE for own, sold in sides)


def by_product(copies: Copies, vendor: Vendor) -> dict[Product, Copies]:
    """The cards to order as each product. Raises GameError, naming each deck that the shop cannot make."""
    orders: dict[Product, Copies] = {}
    refusals = []
    for deck, cards in copies.items():
        product = next((each for each in PRODUCTS[vendor] if is_size(deck, each.trim)), None)
        if product:
            orders.setdefault(product, {})[deck] = cards
        else:
            refusals.append(_refusal(deck, vendor))
    if refusals:
        raise GameError(refusals)
    return orders


def _refusal(deck: Deck, vendor: Vendor) -> Finding:
    nearest = sorted(PRODUCTS[vendor], key=lambda product: math.dist(product.trim, sorted(deck.size)))[:3]
    message = f"{SHOPS[vendor]} is not known to sell {described(deck)}"
    sizes = ", ".join(f"{product.card_size} ({product.trim})" for product in nearest)
    hint = f"set card_size to one of the nearest: {sizes}; or choose other decks with --deck"
    return codes.SIZE_NOT_SOLD.at(deck.place, message, hint, deck.id)
