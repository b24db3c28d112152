"""The temperaments that a bot can have."""

from __future__ import annotations

from typing import NamedTuple


class BotStyle(NamedTuple):
    """What a bot cares about. Nothing in it names a card, so it suits any game."""

    name: str
    # Added to the hostility towards a player whose role is hidden. Below 0, it holds its fire until it is fairly sure.
    distrust: float
    # It leaves a player who has not yet taken sides alone, unless the odds alone make it at least this hostile.
    first_strike: float
    # What its own life and cards count for, where a sure enemy's count for 1.
    self_regard: float
    # The share of a card's worth that a play must bring in. Otherwise the card is kept for a better moment.
    thrift: float


BOLD = BotStyle("bold", distrust=0.3, first_strike=0.0, self_regard=0.9, thrift=0.1)
CAREFUL = BotStyle("careful", distrust=-0.1, first_strike=0.8, self_regard=1.3, thrift=0.35)
