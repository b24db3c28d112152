"""The build command."""

from pathlib import Path
from typing import Annotated

import typer

import cardforge
from cardforge.cli import messages, print_advice
from cardforge.cli.app import app
from cardforge.cli.commands import room
from cardforge.cli.game_command import GameCommand, opened
from cardforge.cli.options import (
    DEFAULT_LAYOUT,
    DEFAULT_PAPER,
    Decks,
    GameName,
    LayoutOption,
    NoBase,
    PaperOption,
    Players,
    output_option,
)
from cardforge.export.print_options import read_sheet_setup
from cardforge.model.finding import Finding

_OVERVIEW_ADVICE = "Every face and back in one picture. Look it over before you print."


@app.command(cls=GameCommand)
def build(
    context: typer.Context,
    name: GameName,
    output: Annotated[Path | None, output_option("DIR", "The folder to write to, instead of out/GAME.")] = None,
    paper: PaperOption = DEFAULT_PAPER,
    layout: LayoutOption = DEFAULT_LAYOUT,
    players: Players = None,
    decks: Decks = None,
    no_base: NoBase = False,
) -> None:
    """Lint a game, then write its print-and-play PDF, its room and an overview picture."""
    with opened(context, name) as game:
        found: list[Finding] = []
        paths = cardforge.build(
            game,
            output,
            paper=paper,
            layout=layout,
            players=players,
            decks=decks,
            no_base=no_base,
            on_finding=found.append,
        )
        setup = read_sheet_setup(paper, layout)
        advice = {
            path: print_advice.for_pdf(kind, setup) or room.advice(kind) or _OVERVIEW_ADVICE
            for kind, path in paths.items()
        }
        messages.report_written(game, decks, no_base, advice, found, players)
