"""Players for the engine. They know no card by name: they weigh verbs, and guess roles from deeds."""

from __future__ import annotations

from cardforge.play.bots.bot import Bot
from cardforge.play.bots.styles import BOLD, CAREFUL
from cardforge.play.bots.suspicion import Suspicion
from cardforge.play.bots.worth import CardWorth
from cardforge.play.match import Chooser, PlayMatch, random_chooser

RANDOM = "random"
STYLES = {style.name: style for style in (BOLD, CAREFUL)}


def seat_bots(match: PlayMatch, style: str, worth: CardWorth, seed: str) -> list[Chooser]:
    """A chooser of this style for each player."""
    players = range(len(match.state.open.players))
    if style == RANDOM:
        return [random_chooser(f"{seed}/{player}") for player in players]
    suspicion = Suspicion(match.state.open, worth)
    return [Bot(match.view(player), STYLES[style], worth, suspicion, f"{seed}/{player}").choose for player in players]
