"""The steps of an effect: what happens, and to whom."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from cardforge.model.conditions import Where
from cardforge.model.values import Place, Text

# What `all` stands for in `lose: {cards: all}`.
ALL = 999
# The zone of a `draw` that does not come from the deck.
DISCARDS = "discards"


class StepVerb(StrEnum):
    """What a step does."""

    ATTACK = "attack"
    BLOCK = "block"
    ASK = "ask"
    CHALLENGE = "challenge"
    GAIN = "gain"
    LOSE = "lose"
    STEAL = "steal"
    DESTROY = "destroy"
    GIVE = "give"
    SHARE = "share"
    LOOK = "look"
    FLIP = "flip"
    IF = "if"
    PUT = "put"
    COPY = "copy"
    EXTRA_DRAW = "extra_draw"
    PASS_ON = "pass on"
    DISCARD_THIS = "discard this"
    SKIP_TURN = "skip turn"


class Whom(StrEnum):
    """The players that a step acts on."""

    # No target was written: the card's player, or under the `else` of `ask` and `challenge` whoever gave in.
    UNSTATED = ""
    YOU = "you"
    THEM = "them"
    IN_RANGE = "in range"
    WITHIN = "within"
    ANOTHER = "another player"
    ANY = "any player"
    OTHERS = "others"
    EVERYONE = "everyone"
    WEAKEST = "weakest"


# With these, the player picks one target.
CHOSEN = frozenset({Whom.IN_RANGE, Whom.WITHIN, Whom.ANOTHER, Whom.ANY})


@dataclass(frozen=True, eq=False)
class EffectStep:
    """One thing that an effect does. Each verb reads only some of the fields."""

    place: Place
    verb: StepVerb
    whom: Whom = Whom.UNSTATED
    # The N of `within N`.
    distance: int = 0
    # Life for `attack`, and cards for `give`, `look` and `extra_draw`.
    amount: int = 1
    # What `gain` gives and `lose` takes.
    resources: dict[Text, int] = field(default_factory=dict)
    # The cards to discard, to keep or to flip for. A flip with None needs what its card's `flip` field says.
    cards: Where | None = None
    # `hand` or `in play`, if a card may be taken from only one of them. Cards that are gained may come from `discards`.
    zone: str = ""
    # Whom `except` leaves out of the targets: face-up roles, and the card's own player.
    spared_roles: tuple[Text, ...] = ()
    spares_you: bool = False
    then: tuple[EffectStep, ...] = ()
    otherwise: tuple[EffectStep, ...] = ()


def every_step(steps: Iterable[EffectStep]) -> Iterator[EffectStep]:
    """These steps, and those under their `then` and `else`."""
    for step in steps:
        yield step
        yield from every_step((*step.then, *step.otherwise))
