"""Commands that start a game."""

import shlex
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

import cardforge
from cardforge.api.starting import start
from cardforge.cli import messages, reading
from cardforge.cli.app import app, explained
from cardforge.load.cards.options import bare_options
from cardforge.model.finding import errors


class SchemaKind(StrEnum):
    GAME = "game"
    TEMPLATE = "template"


@app.command()
@reading.with_reading_options
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to write the game into.")],
    source: Annotated[
        str | None,
        typer.Option("--from", metavar="SOURCE", help="A spreadsheet, a Google Sheets link, a game or a .pcio room."),
    ] = None,
) -> None:
    """Start a game in a folder. No file is overwritten."""
    with explained():
        draft = start(folder, source, bare_options(**reading.chosen.get({})))
        game = cardforge.load_game(folder)
        findings = cardforge.lint(game)
    messages.show_findings(findings, to_stderr=True)
    for remark in draft.remarks:
        messages.say(f"warning: {remark}")
    messages.say(f"{messages.summary(game, findings)} Wrote:\n")
    for name in sorted({name.partition("/")[0] + "/" * ("/" in name) for name in draft.files}):
        typer.secho(messages.printable(f"{folder / name}{'/' * name.endswith('/')}"), bold=True)
    where = shlex.quote(str(folder))
    first = "Mend the errors above: unlike a bare spreadsheet, a game gets no stand-ins.\n" * bool(errors(findings))
    messages.say(
        f"\n{first}See each edit with: cardforge preview {where}\nMake the PDF and room with: cardforge build {where}"
    )


@app.command()
def schema(
    kind: Annotated[SchemaKind, typer.Argument(metavar="[game|template]", help="Which file.")] = SchemaKind.GAME,
) -> None:
    """Show the JSON Schema that gives editors completion."""
    from cardforge.starting.schema import schema_text

    typer.echo(schema_text(kind), nl=False)
