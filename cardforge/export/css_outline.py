"""The line along which a deck is cut, for pages that show its cards."""

from __future__ import annotations

from cardforge.layout.geometry import Rect, cut_outline
from cardforge.model.game import Deck, DeckShape


def css_outline(deck: Deck) -> str:
    """A value for `clip-path`. It is `none` for shapes that a border radius can give."""
    if deck.shape is not DeckShape.HEX:
        return "none"
    width, height = deck.size
    corners = cut_outline(deck.shape, Rect(0, 0, width, height)).points
    percentages = [f"{100 * x / width:.2f}% {100 * y / height:.2f}%" for x, y in corners]
    return f"polygon({', '.join(percentages)})"
