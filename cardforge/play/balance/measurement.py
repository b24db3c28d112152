"""What a run measured."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from cardforge.play.balance.estimates import Estimate, Measured
from cardforge.play.balance.tally import EdgeKind, UnfinishedGame
from cardforge.play.balance.verdicts import DifferenceVerdict


@dataclass(frozen=True)
class WinRate:
    """How often the players of one kind won."""

    played: int
    won: int
    rate: Measured


@dataclass(frozen=True)
class TurnCount:
    """When something happened, in turns of single players."""

    mean: Measured
    # By turn.
    games: Counter[int]

    def quantile(self, share: float) -> int:
        """The turn by which it had happened in this share of the games."""
        games_left = share * self.games.total()
        for turn in sorted(self.games):
            games_left -= self.games[turn]
            if games_left <= 0:
                break
        return turn


@dataclass(frozen=True)
class CardEdge:
    """How those fared who had one character, accomplice or pair, or who began with one card."""

    group: EdgeKind
    name: str
    played: int
    won: int
    # None if it was never dealt.
    edge: Measured | None
    # In each game that it was in. None for a pair.
    uses: Estimate | None
    # For a pair, its edge less those of its two halves. That is what its verdict is about.
    synergy: Measured | None
    verdict: DifferenceVerdict

    @property
    def judged(self) -> Measured:
        measured = self.synergy or self.edge
        assert measured is not None
        return measured


@dataclass(frozen=True)
class Measurement:
    """The games at one player count, or those at several taken together."""

    counts: tuple[int, ...]
    games_each: int
    roles: dict[str, WinRate]
    # Of the player who takes the first turn.
    starter: WinRate
    turns: TurnCount
    # None if nobody was ever eliminated.
    first_out: TurnCount | None
    # The share of games in which someone was out before their first turn.
    out_unplayed: Measured
    # The best first.
    edges: tuple[CardEdge, ...]
    stalls: int
    loops: int
    first_unfinished: tuple[UnfinishedGame, ...]

    @property
    def games(self) -> int:
        return self.games_each * len(self.counts)

    @property
    def unfinished(self) -> int:
        return self.stalls + self.loops

    def edges_of(self, group: EdgeKind) -> list[CardEdge]:
        return [edge for edge in self.edges if edge.group is group]
