"""Everything that there is to say about a game."""

from __future__ import annotations

from cardforge.api.workbench import Workbench
from cardforge.model.finding import Finding
from cardforge.model.game import Game


def lint(game: Game, players: int | None = None) -> list[Finding]:
    """Every finding about the game's files, rules and cards, in the order of their places.

    With `players`, roles and supply are judged at that count alone. Raises ValueError if the game is not for it.
    """
    return Workbench.of(game).findings(players)
