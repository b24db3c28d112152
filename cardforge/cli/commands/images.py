"""The images command."""

from pathlib import Path
from typing import Annotated

import typer

import cardforge
from cardforge.api.images import DEFAULT_DPI
from cardforge.cli import messages, print_advice
from cardforge.cli.app import app
from cardforge.cli.game_command import GameCommand, opened
from cardforge.cli.options import Cards, Decks, GameName, NoBase, Players, WithParts, output_option
from cardforge.export.print_options import Vendor
from cardforge.model.finding import Finding


@app.command(cls=GameCommand)
def images(
    context: typer.Context,
    name: GameName,
    output: Annotated[Path | None, output_option("DIR", "The folder, instead of out/GAME/images or VENDOR.")] = None,
    dpi: Annotated[int, typer.Option(metavar="N", help="Pixels to the inch.")] = DEFAULT_DPI,
    bleed: Annotated[str | None, typer.Option(metavar="MM", help="Art beyond the cut; by default none.")] = None,
    vendor: Annotated[
        Vendor | None,
        typer.Option(case_sensitive=False, help="Files for The Game Crafter, MakePlayingCards or DriveThruCards."),
    ] = None,
    icc: Annotated[Path | None, typer.Option(metavar="FILE", help="A CMYK colour profile, for dtc.")] = None,
    players: Players = None,
    decks: Decks = None,
    cards: Cards = None,
    parts: WithParts = False,
    no_base: NoBase = False,
) -> None:
    """Write a PNG of each distinct face and back, or a print shop's files."""
    with opened(context, name) as game:
        found: list[Finding] = []
        paths = cardforge.write_images(
            game,
            output,
            dpi=dpi,
            bleed=bleed,
            vendor=vendor,
            icc=icc,
            players=players,
            decks=decks,
            cards=cards,
            parts=parts,
            no_base=no_base,
            on_finding=found.append,
        )
        contents, advice = print_advice.for_images(paths, vendor, icc is not None)
        messages.report_contents(game, contents, advice, found, players)
