"""Lint a card game, print it, and export a PlayingCards.io room.

The names in `__all__` are the public interface, described in docs/python.md. Every submodule is private.
"""

from cardforge.api import build, lint, write_overview, write_pdf, write_room
from cardforge.load.game import bundled_games, load_game
from cardforge.model.finding import Finding, GameError
from cardforge.model.game import Card, Deck, Game

__version__ = "0.1.0"
__all__ = [
    "Card",
    "Deck",
    "Finding",
    "Game",
    "GameError",
    "__version__",
    "build",
    "bundled_games",
    "lint",
    "load_game",
    "write_overview",
    "write_pdf",
    "write_room",
]
