"""The games command."""

import typer

from cardforge.cli import listings
from cardforge.cli.app import app


@app.command()
def games() -> None:
    """List the bundled games."""
    typer.echo(listings.games_table())
