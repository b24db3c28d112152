"""Reads the effects and the flip of every card, once the decks and the rules are known."""

from __future__ import annotations

from cardforge.model.game import Game


def with_effects(game: Game) -> Game:
    """The game, with its cards' effects and flips among its rules."""
    return game
