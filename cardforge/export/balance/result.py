"""What `simulate` returns."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from cardforge.model.game import Game

if TYPE_CHECKING:
    from cardforge.play.balance.comparing import Comparison
    from cardforge.play.balance.measurement import Measurement
    from cardforge.play.ruleset import NotSimulated


@dataclass(frozen=True)
class BalanceRun:
    """A measurement, and with `against` how it differs from the other game's."""

    measurement: Measurement
    comparison: Comparison | None


@dataclass(frozen=True)
class Balance:
    """What bots found in a game. `str()` gives it as the command prints it, and `to_dict()` as its JSON."""

    game: Game = field(repr=False)
    against: Game | None = field(repr=False)
    # None if every player count was played.
    players: int | None
    seed: int
    bots: str
    # One for each player count, and all of them taken together.
    runs: tuple[BalanceRun, ...] = field(repr=False)
    overall: BalanceRun = field(repr=False)
    not_simulated: tuple[NotSimulated, ...] = field(repr=False)
    not_simulated_against: tuple[NotSimulated, ...] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        from cardforge.export.balance.as_json import balance_dict

        return balance_dict(self)

    def __str__(self) -> str:
        from cardforge.export.balance.as_text import balance_text

        return balance_text(self)
