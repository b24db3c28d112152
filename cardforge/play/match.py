"""One game being played: its legal moves, a way to make one, and what each player can see."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence

from cardforge.model.finding import UsageError
from cardforge.play.dealing import deal, shuffled_state
from cardforge.play.moves import Decision, Flow, Move
from cardforge.play.open_state import MatchPlayer
from cardforge.play.ruleset import Ruleset
from cardforge.play.state import Ending, MatchOver, MatchState
from cardforge.play.turns import play_turns
from cardforge.play.view import PlayerView

# A player, such as a bot: it answers a decision with one of that decision's moves.
Chooser = Callable[[Decision], Move]
_NOT_LEGAL = "that is not one of the legal moves"


class PlayMatch:
    """A game in progress. The same seed and the same moves always give the same game."""

    def __init__(self, state: MatchState, flow: Flow) -> None:
        self.state = state
        # What a player is being asked, or None once the match is over.
        self.decision: Decision | None = None
        self.ending: Ending | None = None
        self.winners: tuple[MatchPlayer, ...] = ()
        self._flow = flow
        self._resume(None)

    def view(self, player: int) -> PlayerView:
        state = self.state
        contestant = state.open.players[player]
        return PlayerView(state.open, contestant, state.roles[player], state.hands[player], state.glimpses[player])

    def apply(self, move: Move) -> None:
        """Makes one of the decision's moves, and plays on to the next decision."""
        if self.decision is None or move not in self.decision.moves:
            raise ValueError(_NOT_LEGAL)
        self._resume(move)

    def play_out(self, choosers: Sequence[Chooser]) -> None:
        """Plays to the end, with a chooser for each player."""
        try:
            while self.decision is not None:
                decision = self.decision
                move = choosers[decision.seat.player.index](decision)
                if move not in decision.moves:
                    raise ValueError(_NOT_LEGAL)
                self.decision = self._flow.send(move)
        except (MatchOver, StopIteration) as over:
            self._end(over)

    def _resume(self, move: Move | None) -> None:
        try:
            self.decision = next(self._flow) if move is None else self._flow.send(move)
        except (MatchOver, StopIteration) as over:
            self._end(over)

    def _end(self, over: MatchOver | StopIteration) -> None:
        """A flow that is only a part of a match, such as a draft, stops with no ending."""
        self.decision = None
        if isinstance(over, MatchOver):
            self.ending, self.winners = over.ending, over.winners


def start_match(
    ruleset: Ruleset, players: int, seed: int | str, *, at_random: bool = False, with_events: bool = True
) -> PlayMatch:
    """A newly dealt match. `at_random` deals characters and accomplices in place of any draft or choice."""
    lineup = ruleset.lineups.get(players)
    if lineup is None or players < 2:
        raise UsageError(f"'{ruleset.game.name}' is played by {ruleset.game.players} players, not by {players}")
    if 0 < len(ruleset.characters) < players * lineup.characters_offered or 0 < len(lineup.roles) < players:
        raise UsageError(f"'{ruleset.game.name}' has too few characters or roles for {players} players")
    state = shuffled_state(ruleset, lineup, random.Random(seed), with_events)
    return PlayMatch(state, _whole_match(state, at_random))


def _whole_match(state: MatchState, at_random: bool) -> Flow:
    yield from deal(state, at_random)
    state.opening_hands = [tuple(hand) for hand in state.hands]
    yield from play_turns(state, state.starter)


def random_chooser(seed: int | str) -> Chooser:
    """A player who makes any legal move, each as likely as the next."""
    chance = random.Random(seed)
    return lambda decision: chance.choice(decision.moves)
