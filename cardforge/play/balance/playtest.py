"""The numbered games of a run. A game depends only on its run and its number, so any core can play any of them."""

from __future__ import annotations

import gc
from typing import NamedTuple

from cardforge.model.game import Game
from cardforge.play.balance.tally import Tally
from cardforge.play.bots import RANDOM, STYLES, seat_bots
from cardforge.play.bots.worth import CardWorth
from cardforge.play.match import Chooser, PlayMatch, start_match
from cardforge.play.preparing import ruleset_of

# The styles take the games in turn.
BOTH = "both"
BOT_NAMES = (BOTH, *STYLES, RANDOM)
_GAMES_BETWEEN_COLLECTIONS = 20


class RunPlan(NamedTuple):
    """All that decides a run's games, besides the rules."""

    players: int
    seed: int
    bots: str

    def style_of(self, number: int) -> str:
        """The style of everyone at the table in this game. The first game is number 1."""
        styles = list(STYLES) if self.bots == BOTH else [self.bots]
        return styles[(number - 1) % len(styles)]


class Playtest:
    """A game made ready for bots. Raises NotPlayable for a game of another kind."""

    def __init__(self, game: Game) -> None:
        self.ruleset = ruleset_of(game)
        self.worth = CardWorth(self.ruleset)

    @staticmethod
    def of(game: Game) -> Playtest:
        return game.memo.once(Playtest, game)

    def deal(self, plan: RunPlan, number: int) -> tuple[PlayMatch, list[Chooser]]:
        """The match with this number, and its bots.

        Nobody picks a character, or a strong one would only show who picked first.
        """
        seed = f"{plan.seed}/{plan.players}/{number}"
        match = start_match(self.ruleset, plan.players, seed, at_random=True)
        return match, seat_bots(match, plan.style_of(number), self.worth, seed)


def tally_games(game: Game, plan: RunPlan, numbers: range) -> Tally:
    """Plays these games of the run, and keeps only the counts."""
    playtest = Playtest.of(game)
    tally = Tally()
    for number in numbers:
        _play_one(playtest, plan, number, tally)
        # A match is full of cycles, and the command line switches the collector off.
        if number % _GAMES_BETWEEN_COLLECTIONS == 0 and not gc.isenabled():
            gc.collect(0)
    return tally


def _play_one(playtest: Playtest, plan: RunPlan, number: int, tally: Tally) -> None:
    match, choosers = playtest.deal(plan, number)
    match.play_out(choosers)
    tally.count(match, plan.style_of(number), number)
    # The history is most of a match. Freed now, it is not left for the collector to search.
    match.state.open.history.clear()
