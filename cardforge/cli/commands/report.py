"""The report command."""

from typing import Annotated

import typer

import cardforge
from cardforge.cli import messages
from cardforge.cli.app import GAME_HAS_ERRORS, app
from cardforge.cli.game_command import GameCommand, opened
from cardforge.cli.options import GameName, Players, output_option
from cardforge.model.finding import errors


@app.command(cls=GameCommand)
def report(
    context: typer.Context,
    name: GameName,
    output: Annotated[str | None, output_option("FILE", "The page to write, instead of one in out/GAME.")] = None,
    players: Players = None,
) -> None:
    """Write one HTML page of a game's composition, roles, odds, pairs, findings and cards, even if it has errors."""
    with opened(context, name) as game:
        path = cardforge.write_report(game, output, players=players)
        findings = cardforge.lint(game, players)
    messages.show_findings(findings, to_stderr=True)
    messages.show_written(game, findings, {path: "Open it in a browser. It needs no other file, so it can be sent on."})
    if errors(findings):
        raise typer.Exit(GAME_HAS_ERRORS)
