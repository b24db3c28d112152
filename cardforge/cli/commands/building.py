"""The build command."""

from pathlib import Path
from typing import Annotated

import cardforge
from cardforge.cli.app import (
    Decks,
    Expansions,
    GameName,
    NoBase,
    Players,
    Root,
    app,
    opened,
    output_option,
    report_written,
)
from cardforge.cli.commands import printing, rooms
from cardforge.model.finding import Finding


@app.command()
def build(
    name: GameName,
    output: Annotated[Path | None, output_option("DIR", "The folder to write to, instead of out/GAME.")] = None,
    paper: printing.PaperOption = printing.DEFAULT_PAPER,
    layout: printing.LayoutOption = printing.DEFAULT_LAYOUT,
    players: Players = None,
    decks: Decks = None,
    expansions: Expansions = None,
    no_base: NoBase = False,
    root: Root = None,
) -> None:
    """Lint a game, then write its print-and-play PDF, its room and an overview picture."""
    with opened(name, expansions, root) as game:
        told: list[Finding] = []
        paths = cardforge.build(
            game,
            output,
            paper=paper,
            layout=layout,
            players=players,
            decks=decks,
            no_base=no_base,
            on_finding=told.append,
        )
        overview = "Every face and back in one picture. Look it over before you print."
        advice = {
            path: printing.advice(kind, paper, layout) or rooms.advice(kind) or overview for kind, path in paths.items()
        }
        report_written(game, decks, no_base, advice, [*told, *rooms.without_base(game, no_base)], players)
