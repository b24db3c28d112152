"""The simulate command."""

import json
from enum import StrEnum
from typing import Annotated

import typer

from cardforge.api import simulating
from cardforge.api.versions import load_version
from cardforge.cli import messages
from cardforge.cli.app import app, explained
from cardforge.cli.game_command import GameCommand, opened, reading_keywords
from cardforge.cli.options import GameName, Players, output_option
from cardforge.model.finding import UsageError
from cardforge.model.game import Game


class BalanceFormat(StrEnum):
    """How the results are printed."""

    TABLE = "table"
    JSON = "json"


@app.command(cls=GameCommand)
def simulate(
    context: typer.Context,
    name: GameName,
    players: Players = None,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", help=f"Games at each player count; {simulating.USUAL_GAMES:,} unless given."),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed gives the same games.")] = 0,
    bots: Annotated[
        str, typer.Option(metavar="NAME", help="bold, careful, both (half the games each) or random.")
    ] = simulating.USUAL_BOTS,
    against: Annotated[
        str | None, typer.Option(metavar="OTHER", help="Say what differs from this game, or from a git revision.")
    ] = None,
    replay: Annotated[int | None, typer.Option(metavar="K", help="Tell game K of the run, move by move.")] = None,
    format: Annotated[BalanceFormat, typer.Option(help="table for people, json for programs.")] = BalanceFormat.TABLE,
    output: Annotated[str | None, output_option("PAGE.html", "Also write a page with charts.")] = None,
) -> None:
    """Have bots play the game, and measure its balance: roles, characters, cards and length."""
    if replay is not None:
        with explained():
            _check_replay(replay, games, is_alone=against is None and output is None)
        with opened(context, name) as game:
            story = simulating.replay(game, replay, players=players, seed=seed, bots=bots)
        _show({"game": replay, "story": story.split("\n")} if format is BalanceFormat.JSON else story)
        return
    with opened(context, name) as game:
        other = None if against is None else _other_game(context, against, name)
        games = simulating.USUAL_GAMES if games is None else games
        balance = simulating.simulate(game, players=players, games=games, seed=seed, bots=bots, against=other)
    # The results come first, so that a page which cannot be written does not lose a long run.
    _show(balance.to_dict() if format is BalanceFormat.JSON else str(balance))
    if output is not None:
        with explained():
            page = simulating.write_balance(balance, output)
        messages.say(f"\nWrote {page}. Open it in a browser; it needs no other file, so it can be sent on.")


def _check_replay(number: int, games: int | None, is_alone: bool) -> None:
    if not is_alone:
        raise UsageError("--replay tells one game, so it goes with neither --against nor -o")
    if games is not None and number > games:
        raise UsageError(f"a run of {games:,} has no game {number:,}")


def _other_game(context: typer.Context, other: str, name: str) -> Game:
    """`--with` is left out, so that `bang --with X --against bang` shows what X changes."""
    reading = reading_keywords(context)
    reading.pop("expansions", None)
    return load_version(other, name, **reading)


def _show(result: str | dict[str, object]) -> None:
    if isinstance(result, str):
        typer.echo(messages.printable(result))
    else:
        typer.echo(json.dumps(result, indent=2, ensure_ascii=False))
