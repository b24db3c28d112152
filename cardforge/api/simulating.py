"""Lets bots play a game, and reports on its balance."""

from __future__ import annotations

from functools import partial
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING

from cardforge.api.output_paths import Target, write_one
from cardforge.api.workbench import Workbench, check_players, check_readable
from cardforge.export.balance.result import Balance, BalanceRun
from cardforge.model.finding import UsageError, suggest
from cardforge.model.game import Game

if TYPE_CHECKING:
    from cardforge.play.balance.measurement import Measurement
    from cardforge.play.balance.playtest import Playtest, RunPlan
    from cardforge.play.balance.tally import Tally

USUAL_GAMES = 1000
MOST_GAMES = 10_000_000
USUAL_BOTS = "both"
# Small batches keep the progress bar moving and the cores evenly loaded. A long run gets larger ones, not more.
_SMALLEST_BATCH = 50
_MOST_BATCHES_A_RUN = 1000
_SECONDS_A_GAME = 0.005


def simulate(
    game: Game,
    *,
    players: int | None = None,
    games: int = USUAL_GAMES,
    seed: int = 0,
    bots: str = USUAL_BOTS,
    against: Game | None = None,
) -> Balance:
    """Have bots play so many games at each player count, or with `players` at that count alone.

    With `against`, that game is played too, at the counts that both are for, and the result says what differs.
    Raises ValueError for a game of a kind that cannot be played, and GameError if its files could not be read.
    """
    from cardforge.play.balance.comparing import compare
    from cardforge.play.balance.playtest import RunPlan

    _check_number("the number of games", games)
    played = [game] if against is None else [game, against]
    playtests = [_playtest(each, players, bots) for each in played]
    plans = [RunPlan(count, seed, bots) for count in _shared_counts(playtests, players)]
    tallies = _tally_runs(played, plans, games)
    measured = _measurements(playtests[0], tallies[0], plans, games)
    runs = [BalanceRun(measurement, None) for measurement in measured]
    if against is not None:
        baselines = _measurements(playtests[1], tallies[1], plans, games)
        runs = [BalanceRun(after, compare(before, after)) for before, after in zip(baselines, measured, strict=True)]
    return Balance(
        game,
        against,
        players,
        seed,
        bots,
        runs=tuple(runs[:-1]),
        overall=runs[-1],
        not_simulated=playtests[0].ruleset.not_simulated,
        not_simulated_against=() if against is None else playtests[1].ruleset.not_simulated,
    )


def replay(game: Game, number: int, *, players: int | None = None, seed: int = 0, bots: str = USUAL_BOTS) -> str:
    """The story of one game of the run that `simulate` plays with these arguments. The first game is number 1.

    Without `players`, it is a game for the fewest.
    """
    from cardforge.play.balance.playtest import RunPlan
    from cardforge.play.balance.story import story_of

    _check_number("the game to replay", number)
    playtest = _playtest(game, players, bots)
    plan = RunPlan(_shared_counts([playtest], players)[0], seed, bots)
    return "\n".join(story_of(playtest, plan, number))


def write_balance(balance: Balance, path: Target | None = None) -> Path:
    """Write one self-contained HTML page, with charts, of what `simulate` found."""
    from cardforge.export.balance.page import balance_html

    return write_one(balance.game, path, f"{balance.game.id}-balance.html", balance_html(balance))


def _check_number(what: str, number: int) -> None:
    if not 1 <= number <= MOST_GAMES:
        raise UsageError(f"{what} must be from 1 to {MOST_GAMES:,}, not {number:,}")


def _playtest(game: Game, players: int | None, bots: str) -> Playtest:
    """Only errors in reading stop it. A card that breaks a cap is just what a designer wants to see played."""
    from cardforge.play.balance.playtest import BOT_NAMES, Playtest

    if bots not in BOT_NAMES:
        raise UsageError(f"there are no bots called '{bots}'; {suggest(bots, BOT_NAMES)}")
    check_readable(game)
    playtest = Playtest.of(game)
    check_players(game, players)
    return playtest


def _shared_counts(playtests: list[Playtest], players: int | None) -> list[int]:
    if players is not None:
        return [players]
    rulesets = [playtest.ruleset for playtest in playtests]
    counts = [count for count in rulesets[0].lineups if count > 1 and count in rulesets[-1].lineups]
    if not counts:
        ranges = " and ".join(f"{ruleset.game.name} is for {ruleset.game.players} players" for ruleset in rulesets)
        raise UsageError(f"{ranges}, so there is no table of two or more to play at")
    return counts


def _tally_runs(played: list[Game], plans: list[RunPlan], games: int) -> list[list[Tally]]:
    """A tally for each game and plan, from batches that are spread over the cores."""
    from cardforge.play.balance.playtest import Playtest
    from cardforge.play.balance.tally import Tally
    from cardforge.system.workers import is_worth_workers, run_all

    runs = [(game, plan) for game in played for plan in plans]
    for game, plan in runs:
        # A count that cannot be dealt is refused before any time is spent.
        Playtest.of(game).deal(plan, 1)
    total = games * len(runs)
    size = max(_SMALLEST_BATCH, games // _MOST_BATCHES_A_RUN)
    batches = [range(first, min(first + size, games + 1)) for first in range(1, games + 1, size)]
    jobs = product(range(len(runs)), batches)
    results = run_all(partial(_tally_batch, runs), jobs, is_worth_workers(total * _SECONDS_A_GAME))
    tallies = [Tally() for _ in runs]
    progress, done = Workbench.of(played[0]).progress, 0
    for index, batch in enumerate(results):
        tallies[index // len(batches)].add(batch)
        done += batch.endings.total()
        progress("Playing games", done, total)
    return [tallies[start : start + len(plans)] for start in range(0, len(runs), len(plans))]


def _tally_batch(runs: list[tuple[Game, RunPlan]], index: int, numbers: range) -> Tally:
    """A worker is sent `runs` once, and then only which games to play."""
    from cardforge.play.balance.playtest import tally_games

    game, plan = runs[index]
    return tally_games(game, plan, numbers)


def _measurements(playtest: Playtest, tallies: list[Tally], plans: list[RunPlan], games: int) -> list[Measurement]:
    """One for each player count, and last one for all together."""
    from cardforge.play.balance.measuring import measure
    from cardforge.play.balance.tally import Tally

    counts = tuple(plan.players for plan in plans)
    by_count = [measure(playtest.ruleset, tally, (count,), games) for count, tally in zip(counts, tallies, strict=True)]
    if len(counts) == 1:
        return [*by_count, *by_count]
    together = Tally()
    for tally in tallies:
        together.add(tally)
    return [*by_count, measure(playtest.ruleset, together, counts, games)]
