"""How a game is played, as the `play` part of its rules says."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from cardforge.model.abilities import Effect
from cardforge.model.conditions import Where
from cardforge.model.effect_steps import EffectStep
from cardforge.model.values import Place, Text


class Phase(StrEnum):
    """One part of a turn."""

    EVENT = "event"
    CHECKS = "checks"
    EXPOSE = "expose"
    DRAW = "draw"
    PLAY = "play"
    DISCARD = "discard"


class Victory(StrEnum):
    """How a team wins."""

    OUTLAST = "outlast"
    LAST_ALIVE = "last alive"
    OWN_KILL = "own kill"


@dataclass(frozen=True)
class Reward:
    """What happens to a player who eliminates another. A penalty is a reward too."""

    name: Text
    then: tuple[EffectStep, ...]
    # Roles. With none, any role will do.
    victims: tuple[Text, ...] = ()
    killers: tuple[Text, ...] = ()
    # The cards that earn it, or None for every card and ability.
    cards: Where | None = None
    players: tuple[int, ...] | None = None


@dataclass(frozen=True)
class PlayRules:
    """What the engine needs to know beyond the cards, the set-up and the teams."""

    place: Place
    turn: tuple[Phase, ...]
    # The first of these roles that is dealt starts. With none, anyone may.
    first: tuple[Text, ...] = ()
    rewards: tuple[Reward, ...] = ()
    # The effects that every player has, each set under its name.
    everyone: tuple[tuple[Text, tuple[Effect, ...]], ...] = ()
    # The cards that are laid down first, and used on a later turn.
    delayed: Where | None = None
    # A player has one card of each of these groups in play at most.
    one_at_a_time: tuple[Where, ...] = ()
    out_of_events: tuple[EffectStep, ...] = ()
    # Fields of playing cards, each with the stat that its number sets.
    printed_stats: tuple[tuple[Text, Text], ...] = ()
