"""What one player can see."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from cardforge.play.compiled import PlayCard
from cardforge.play.open_state import MatchPlayer, OpenState
from cardforge.play.state import Glimpse


@dataclass(frozen=True, slots=True, eq=False)
class PlayerView:
    """One player's knowledge. It stays up to date through a match, and is not to be changed.

    No reference leads from it to another hand, a hidden role or the order of the deck.
    """

    open: OpenState
    player: MatchPlayer
    role: str | None
    hand: Sequence[PlayCard]
    glimpses: Sequence[Glimpse]
