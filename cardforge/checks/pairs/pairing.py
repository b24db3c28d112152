"""Two abilities in the hands of one player."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from cardforge.checks.pairs.abilities import Ability, Power
from cardforge.model.abilities import Stat
from cardforge.model.selector import Pool


@dataclass(frozen=True)
class Pairing:
    """A character and an accomplice, with what is needed to judge them."""

    character: Ability
    accomplice: Ability
    # By folded name.
    stats: dict[str, Stat]
    # Every life that this player can have.
    lives: range
    pool: Pool

    def both_ways(self) -> tuple[tuple[Ability, Ability], ...]:
        return (self.accomplice, self.character), (self.character, self.accomplice)

    def crossings(self) -> Iterator[tuple[str, Power, str, Power]]:
        """Each effect of one card against each of the other's, both ways round, with the cards' names."""
        for one, other in self.both_ways():
            for power in one.powers:
                for against in other.powers:
                    yield one.card.label, power, other.card.label, against
