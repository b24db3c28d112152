"""Counts what happened in games. It holds only whole numbers, so tallies add up alike however a run is split."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, fields
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from cardforge.play.compiled import Behaviour, BehaviourKind
from cardforge.play.match import PlayMatch
from cardforge.play.open_state import Happened, Happening, MatchPlayer
from cardforge.play.state import Ending

MOST_UNFINISHED_LISTED = 10


class EdgeKind(StrEnum):
    """The kinds of thing whose edge is measured, by their keys in JSON.

    An edge is how much more often its holders win than others with the same role.
    """

    CHARACTERS = "characters"
    ACCOMPLICES = "accomplices"
    CARDS = "cards"
    PAIRS = "pairs"


GROUPS = {
    BehaviourKind.CHARACTER: EdgeKind.CHARACTERS,
    BehaviourKind.ACCOMPLICE: EdgeKind.ACCOMPLICES,
    BehaviourKind.PLAYING: EdgeKind.CARDS,
}
# These are read for every card, and a plain name is much quicker than a member of an enumeration.
_CARDS = EdgeKind.CARDS
_PLAYING = BehaviourKind.PLAYING
# Something that a player can have: its kind and its name, or for a pair the two holdings that make it up.
Holding = tuple[EdgeKind, "str | tuple[Holding, Holding]"]


class Situation(NamedTuple):
    """What decides a player's chances, apart from the cards and characters that they hold."""

    players: int
    style: str
    role: str | None
    # The size of the opening hand, for cards only: a larger one holds more of every card, and comes with more life.
    hand: int | None


class UnfinishedGame(NamedTuple):
    """A game that was stopped, by what it takes to replay it."""

    players: int
    number: int
    ending: Ending


@dataclass
class Tally:
    """The counts of what happened in some games.

    Its size depends on the number of cards, and not on the number of games.
    """

    # Players, by their situation and whether they won; and the same for those who held something.
    everyone: Counter[tuple[Situation, bool]] = field(default_factory=Counter)
    holders: Counter[tuple[Holding, Situation, bool]] = field(default_factory=Counter)
    # The uses in each game, summed; and their squares, which give the spread.
    uses: Counter[Holding] = field(default_factory=Counter)
    uses_squared: Counter[Holding] = field(default_factory=Counter)
    # Games, by style and role, with how many had the role and how many of those won.
    roles: Counter[tuple[str, str, int, int]] = field(default_factory=Counter)
    # Games, by style and by: their turns, the turn of the first elimination, whether whoever began won,
    # and whether someone was out before their first turn.
    turns: Counter[tuple[str, int]] = field(default_factory=Counter)
    first_out: Counter[tuple[str, int]] = field(default_factory=Counter)
    starter_won: Counter[tuple[str, int]] = field(default_factory=Counter)
    out_unplayed: Counter[tuple[str, int]] = field(default_factory=Counter)
    endings: Counter[Ending] = field(default_factory=Counter)
    first_unfinished: list[UnfinishedGame] = field(default_factory=list)

    def add(self, later: Tally) -> None:
        for counts in fields(self):
            own = getattr(self, counts.name)
            if isinstance(own, Counter):
                own.update(getattr(later, counts.name))
        self.first_unfinished = (self.first_unfinished + later.first_unfinished)[:MOST_UNFINISHED_LISTED]

    def count(self, match: PlayMatch, style: str, number: int) -> None:
        """Adds a game that is over. If it was stopped, nobody has won it."""
        state, table = match.state, match.state.open
        assert match.ending is not None
        self.endings[match.ending] += 1
        if match.ending is not Ending.WON and len(self.first_unfinished) < MOST_UNFINISHED_LISTED:
            self.first_unfinished.append(UnfinishedGame(len(table.players), number, match.ending))
        self.turns[style, table.turns] += 1
        first_out = _turn_of_first_elimination(table.history)
        if first_out is not None:
            self.first_out[style, first_out] += 1
        self.starter_won[style, state.starter in match.winners] += 1
        self.out_unplayed[style, any(not (player.is_alive or player.turns_begun) for player in table.players)] += 1
        winning_roles = [state.roles[player.index] for player in match.winners]
        for role in filter(None, dict.fromkeys(state.roles)):
            self.roles[style, role, state.roles.count(role), winning_roles.count(role)] += 1
        for player in table.players:
            self._count_player(match, style, player)
        self._count_uses(match)

    def _count_player(self, match: PlayMatch, style: str, player: MatchPlayer) -> None:
        state, has_won = match.state, player in match.winners
        hand = state.opening_hands[player.index]
        situation = Situation(len(state.roles), style, state.roles[player.index], None)
        with_hand = Situation(len(state.roles), style, situation.role, len(hand))
        self.everyone[situation, has_won] += 1
        self.everyone[with_hand, has_won] += 1
        # Only the opening hand counts. Later cards go to those who survive, so any card would seem to win games.
        for holding in {(_CARDS, card.behaviour.name) for card in hand}:
            self.holders[holding, with_hand, has_won] += 1
        abilities = {
            holding_of(behaviour)
            for seat in player.seats
            for behaviour in (seat.character, seat.accomplice)
            if behaviour
        }
        for ability in abilities:
            self.holders[ability, situation, has_won] += 1
        for pair in combinations(sorted(abilities), 2):
            self.holders[(EdgeKind.PAIRS, pair), situation, has_won] += 1

    def _count_uses(self, match: PlayMatch) -> None:
        """Adds how often each card and ability was used.

        A card's uses are those of all players. An ability's are its holder's, and not those of one who copied it.
        """
        by_name: dict[str, int] = {}
        for seat in match.state.open.seats:
            for behaviour, times in seat.uses.items():
                if behaviour.kind is _PLAYING:
                    by_name[behaviour.name] = by_name.get(behaviour.name, 0) + times
                elif behaviour is seat.character or behaviour is seat.accomplice:
                    self._add_uses(holding_of(behaviour), times)
        for name, times in by_name.items():
            self._add_uses((_CARDS, name), times)

    def _add_uses(self, holding: Holding, times: int) -> None:
        self.uses[holding] += times
        self.uses_squared[holding] += times * times


def holding_of(behaviour: Behaviour) -> Holding:
    return GROUPS[behaviour.kind], behaviour.name


def _turn_of_first_elimination(history: list[Happening]) -> int | None:
    turn, eliminated = Happened.TURN, Happened.ELIMINATED
    turns = 0
    for happening in history:
        if happening.kind is turn:
            turns += 1
        elif happening.kind is eliminated:
            return turns
    return None
