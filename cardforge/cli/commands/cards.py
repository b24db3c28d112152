"""The cards command."""

from enum import StrEnum
from typing import Annotated

import typer

from cardforge.api.selection import selected
from cardforge.cli import listings, messages
from cardforge.cli.app import GAME_HAS_ERRORS, app
from cardforge.cli.game_command import GameCommand, opened
from cardforge.cli.options import Decks, GameName, NoBase
from cardforge.model.finding import errors


class CardsFormat(StrEnum):
    """The ways to list cards."""

    TABLE = "table"
    JSON = "json"
    CSV = "csv"


@app.command(cls=GameCommand)
def cards(
    context: typer.Context,
    name: GameName,
    format: Annotated[
        CardsFormat, typer.Option(help="table for people; json or csv has every field in full.")
    ] = CardsFormat.TABLE,
    decks: Decks = None,
    no_base: NoBase = False,
) -> None:
    """List the cards as they were read."""
    with opened(context, name) as game:
        messages.show_findings(game.read_findings, to_stderr=True)
        if errors(game.read_findings):
            raise typer.Exit(GAME_HAS_ERRORS)
        listing = {"table": listings.cards_table, "json": listings.cards_json, "csv": listings.cards_csv}[format]
        typer.echo(listing(selected(game, decks, no_base)))
