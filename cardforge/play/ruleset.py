"""A game as the engine plays it: its compiled cards, and its rules at each player count."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from cardforge.model.abilities import Amount
from cardforge.model.game import Card, Game
from cardforge.model.play import Phase, Victory
from cardforge.play.compiled import Behaviour, CompiledEffect, PlayCard

# The life of a player who has no character.
USUAL_LIFE = 4


class NotSimulated(NamedTuple):
    """Something that the engine leaves out. A playing card stays in the deck, but does not do this."""

    name: str
    reason: str
    # None for a goal or a rule.
    card: Card | None = None


class Goal(NamedTuple):
    """How the players with these roles win."""

    team: str
    roles: frozenset[str]
    against: frozenset[str]
    victory: Victory


class Bounty(NamedTuple):
    """A compiled reward or penalty. An empty set of roles means any."""

    victims: frozenset[str]
    killers: frozenset[str]
    effect: CompiledEffect


@dataclass(frozen=True, slots=True)
class Lineup:
    """What depends on the number of players. All of it is common knowledge."""

    players: int
    # One for each role card that is shuffled, so more than `players` if some are set aside. Empty without roles.
    roles: tuple[str, ...]
    face_up: frozenset[str]
    goals: tuple[Goal, ...]
    bounties: tuple[Bounty, ...]
    life_bonus: dict[str, int]
    # The size of an opening hand, or None for the player's life.
    hand: int | None
    # The characters that each player is offered and keeps, and whether all pick in turn from one row.
    characters_offered: int
    characters_kept: int
    is_open_pick: bool
    # The length of the priced column, or 0 without a draft.
    draft_places: int

    def goal_of(self, role: str | None) -> Goal | None:
        return next((goal for goal in self.goals if role in goal.roles), None)


@dataclass(frozen=True, eq=False)
class Ruleset:
    """A game, compiled for the engine.

    Make one with `ruleset_of(game)`. Everything is in the order of the files, so names decide nothing.
    """

    game: Game
    deck: tuple[PlayCard, ...]
    # One for each physical card.
    characters: tuple[Behaviour, ...]
    accomplices: tuple[Behaviour, ...]
    events: tuple[Behaviour, ...]
    # Each is a character and an accomplice.
    banned_pairs: frozenset[tuple[Behaviour, Behaviour]]
    lineups: dict[int, Lineup]
    turn: tuple[Phase, ...]
    first_roles: tuple[str, ...]
    # The effects that every player has.
    shared_behaviours: tuple[Behaviour, ...]
    out_of_events: CompiledEffect | None
    # The cards that are used from in front of their owner. Stored cards count as these.
    delayed: frozenset[PlayCard]
    # The amount of each stat when no effect changes it.
    bases: dict[str, Amount]
    # Those of them that do not depend on a player's life, as plain numbers.
    fixed_bases: dict[str, int]
    # The key of every lasting effect in the game, so that nobody is told of an event that nothing waits for.
    keys: frozenset[str]
    not_simulated: tuple[NotSimulated, ...]
