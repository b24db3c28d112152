"""Abilities as data: the effects that a card has, and the words that a game declares for them."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from enum import StrEnum

from cardforge.model.conditions import Where
from cardforge.model.effect_steps import EffectStep, StepVerb, Whom
from cardforge.model.finding import Finding
from cardforge.model.values import Place, Text

# The terms that lint understands in every game. A game declares any others, unless the engine knows them.
CARDS = "cards"
LIFE = "life"
PLAY = "play"
EMPTY_HAND = "empty hand"
OWN_TURN = "own turn"
OTHER_TURNS = "other turns"
BUILT_IN_TERMS = (CARDS, LIFE, PLAY, EMPTY_HAND, OWN_TURN, OTHER_TURNS)
# Before a resource, it makes the event of losing that resource.
LOSE = "lose "
# The life that a player is missing.
WOUNDS = "wounds"


class Verb(StrEnum):
    """The word that an ability's effect starts with."""

    PLAY = "play"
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


# In the order in which they apply.
STAT_VERBS = (Verb.SET, Verb.ADD, Verb.AT_LEAST)


@dataclass(frozen=True)
class Amount:
    """A number, or one that varies from `low` to `high`. With `plus`, the player's `life` or `wounds` are added."""

    low: float
    high: float
    plus: str = ""

    def at(self, life: int) -> tuple[float, float]:
        """Its least and greatest value for a player with that much life, not counting any wounds."""
        added = life if self.plus == LIFE else 0
        return self.low + added, self.high + added

    def __str__(self) -> str:
        if self.plus:
            sign = "-" if self.low < 0 else "+"
            return f"{self.plus} {sign} {abs(self.low):g}" if self.low else self.plus
        if self.low != self.high:
            return f"between {self.low:g} and {self.high:g}"
        return "unlimited" if math.isinf(self.low) else f"{self.low:g}"


@dataclass(frozen=True, eq=False)
class Effect:
    """One thing that a card does or allows. Each verb reads only some of the fields."""

    place: Place
    verb: Verb
    # The stat, event or action; for `use` the card that is stood in for, and for `unchecked` the reason.
    subject: Text | None = None
    # The cards that it works on.
    cards: Where = field(default_factory=dict)
    amount: Amount = Amount(0, 0)
    pay: dict[Text, int] = field(default_factory=dict)
    steps: tuple[EffectStep, ...] = ()
    takes: bool = False
    during: Text | None = None
    unless: Text | None = None
    # Uses a turn, and goes at each event. Either may be the name of a stat.
    limit: int | Text | None = None
    times: int | Text = 1
    # Whether the card may also be played to survive a fatal hit.
    saves: bool = False

    @property
    def own_gains(self) -> tuple[EffectStep, ...]:
        """The steps that are sure to give its player something."""
        gains = (step for step in self.steps if step.verb is StepVerb.GAIN)
        return tuple(step for step in gains if step.whom in (Whom.UNSTATED, Whom.YOU))


@dataclass(frozen=True)
class CardEffects:
    """The effects field of one card, with whatever was wrong with it."""

    place: Place
    effects: tuple[Effect, ...]
    faults: tuple[Finding, ...] = ()
    # False if the field is blank, and all that is known of the card is its printed stats.
    is_typed: bool = True


@dataclass(frozen=True)
class Stat:
    """A number that abilities change, or the `product` of several. Nothing should push it past `min` or `max`."""

    name: Text
    base: Amount = Amount(0, 0)
    min: int | None = None
    max: int | None = None
    product: tuple[Text, ...] = ()


@dataclass(frozen=True)
class Vocabulary:
    """The `abilities` part of the rules: where effects are written, and the game's own words for them."""

    field: Text
    deck: Text | None = None
    stats: tuple[Stat, ...] = ()
    terms: tuple[Text, ...] = ()
    # The terms that can be gained in play, each with what it does.
    definitions: tuple[tuple[Text, tuple[EffectStep, ...]], ...] = ()
