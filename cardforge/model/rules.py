"""What lint holds a game to."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from cardforge.model.values import Place, Text


@dataclass(frozen=True)
class Bounds:
    low: Fraction | None
    high: Fraction | None
    typed: str
    place: Place

    def __contains__(self, number: Fraction | int) -> bool:
        return (self.low is None or number >= self.low) and (self.high is None or number <= self.high)


@dataclass(frozen=True)
class Expectation:
    deck: Text
    where: dict[Text, tuple[Text, ...]]
    count: Bounds | None
    share: Bounds | None


@dataclass(frozen=True)
class Rules:
    """The `rules` part of game.yaml."""
