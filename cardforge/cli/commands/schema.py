"""The `schema` command."""

from enum import StrEnum
from typing import Annotated

import typer

from cardforge.cli.app import app


class SchemaKind(StrEnum):
    """The files that have a schema."""

    GAME = "game"
    TEMPLATE = "template"


@app.command()
def schema(
    kind: Annotated[SchemaKind, typer.Argument(metavar="[game|template]", help="Which file.")] = SchemaKind.GAME,
) -> None:
    """Show the JSON Schema that gives editors completion."""
    from cardforge.starting.schema import schema_text

    typer.echo(schema_text(kind), nl=False)
