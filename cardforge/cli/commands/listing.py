"""Commands that list cards and games."""

from enum import StrEnum
from typing import Annotated

import typer

from cardforge.api.selection import selected
from cardforge.cli import listings, messages
from cardforge.cli.app import GAME_HAS_ERRORS, Decks, Expansions, GameName, NoBase, Root, app, opened
from cardforge.model.finding import errors


class CardsFormat(StrEnum):
    TABLE = "table"
    JSON = "json"
    CSV = "csv"


@app.command()
def cards(
    name: GameName,
    format: Annotated[
        CardsFormat, typer.Option(help="table for people; json or csv has every field in full.")
    ] = CardsFormat.TABLE,
    decks: Decks = None,
    expansions: Expansions = None,
    no_base: NoBase = False,
    root: Root = None,
) -> None:
    """List the cards as they were read."""
    with opened(name, expansions, root) as game:
        messages.show_findings(game.read_findings, to_stderr=True)
        if errors(game.read_findings):
            raise typer.Exit(GAME_HAS_ERRORS)
        listing = {"table": listings.cards_table, "json": listings.cards_json, "csv": listings.cards_csv}[format]
        typer.echo(listing(selected(game, decks, no_base)))


@app.command()
def games() -> None:
    """List the bundled games."""
    typer.echo(listings.games_table())
