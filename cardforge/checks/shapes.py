"""The check for a stretched hexagon."""

from __future__ import annotations

import math
from collections.abc import Iterator

from cardforge.checks.registry import check
from cardforge.model import codes
from cardforge.model.finding import Finding
from cardforge.model.game import DeckShape, Game

# A regular hexagon is this much longer from corner to corner than from side to side.
_REGULAR = 2 / math.sqrt(3)
# Room for a size that was rounded to whole millimetres.
_TOLERANCE = 0.03


@check(codes.UNEVEN_HEXAGON)
def uneven_hexagon(game: Game) -> Iterator[Finding]:
    """A hexagon fills its `card_size`. Stretched ones still lie side by side, but not once one of them is turned.
    One length, measured from side to side, always gives a regular hexagon.

    Wrong:
        decks: {tiles: {shape: hex, card_size: 50x50mm, cards: [Forest]}}
    Right:
        decks: {tiles: {shape: hex, card_size: 50mm, cards: [Forest]}}
    """
    for deck in game.all_decks:
        stretch = max(deck.size) / min(deck.size) / _REGULAR
        if deck.shape is DeckShape.HEX and abs(stretch - 1) > _TOLERANCE:
            message = f"a hexagon of {deck.size} has unequal sides"
            hint = f"for a regular one, give deck '{deck.id}' one length: card_size: {min(deck.size):.4g}mm"
            yield codes.UNEVEN_HEXAGON.at(deck.place, message, hint, deck.id)
