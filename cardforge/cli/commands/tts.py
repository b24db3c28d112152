"""The tts command."""

from pathlib import Path
from typing import Annotated

import typer

import cardforge
from cardforge.cli import messages, print_advice
from cardforge.cli.app import app
from cardforge.cli.game_command import GameCommand, opened
from cardforge.cli.options import Cards, Decks, GameName, NoBase, Players, WithParts, output_option
from cardforge.model.finding import Finding


@app.command(cls=GameCommand)
def tts(
    context: typer.Context,
    name: GameName,
    output: Annotated[Path | None, output_option("DIR", "The folder to write to, instead of out/GAME/tts.")] = None,
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where you will host the pictures; by default they are local.")
    ] = None,
    sideways: Annotated[bool, typer.Option("--sideways", help="Hold landscape cards upright, like the rest.")] = False,
    players: Players = None,
    decks: Decks = None,
    cards: Cards = None,
    parts: WithParts = False,
    no_base: NoBase = False,
) -> None:
    """Write a Tabletop Simulator saved object and its card sheets."""
    with opened(context, name) as game:
        found: list[Finding] = []
        path = cardforge.write_tts(
            game,
            output,
            base_url=base_url,
            sideways=sideways,
            players=players,
            decks=decks,
            cards=cards,
            parts=parts,
            no_base=no_base,
            on_finding=found.append,
        )
        messages.report_contents(game, "a saved object", {path: print_advice.for_tts(base_url)}, found, players)
