"""Abilities as data: the effects that a card has, and the words that a game declares for them."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from enum import StrEnum

from cardforge.model.conditions import Where
from cardforge.model.values import Place, Text

# The terms that lint itself understands. A game declares any others.
CARDS, LIFE, PLAY, EMPTY_HAND, OWN_TURN, OTHER_TURNS = "cards", "life", "play", "empty hand", "own turn", "other turns"
BUILT_IN_TERMS = (CARDS, LIFE, PLAY, EMPTY_HAND, OWN_TURN, OTHER_TURNS)
LOSE = "lose "


class Verb(StrEnum):
    USE = "use"
    IMMUNE = "immune"
    CANCEL = "cancel"
    SET = "set"
    ADD = "add"
    AT_LEAST = "at_least"
    WHEN = "when"
    PAY = "pay"
    MAY = "may"
    MUST = "must"
    NEVER = "never"
    UNCHECKED = "unchecked"


@dataclass(frozen=True)
class Amount:
    """A number, or one that varies from `low` to `high`. With `plus_life`, the player's present life is added."""

    low: float
    high: float
    plus_life: bool = False

    def at(self, life: int) -> tuple[float, float]:
        return self.low + life * self.plus_life, self.high + life * self.plus_life

    def __str__(self) -> str:
        if self.plus_life:
            return f"life {'-' if self.low < 0 else '+'} {abs(self.low):g}" if self.low else "life"
        if self.low != self.high:
            return f"between {self.low:g} and {self.high:g}"
        return "unlimited" if math.isinf(self.low) else f"{self.low:g}"


@dataclass(frozen=True, eq=False)
class Effect:
    place: Place
    verb: Verb
    # The stat, event or action; for `use` the card that is stood in for, and for `unchecked` the reason.
    subject: Text | None = None
    # The cards that it works on.
    cards: Where = field(default_factory=dict)
    amount: Amount = Amount(0, 0)
    pay: dict[Text, int] = field(default_factory=dict)
    gain: dict[Text, int] = field(default_factory=dict)
    takes: bool = False
    during: Text | None = None
    limit: int | None = None


@dataclass(frozen=True)
class Stat:
    """A number that abilities change, or the `product` of several. No pair may push it past `min` or `max`."""

    name: Text
    base: Amount = Amount(0, 0)
    min: int | None = None
    max: int | None = None
    product: tuple[Text, ...] = ()


@dataclass(frozen=True)
class Vocabulary:
    field: Text
    deck: Text | None = None
    stats: tuple[Stat, ...] = ()
    terms: tuple[Text, ...] = ()
