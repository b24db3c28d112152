"""The diff command."""

import json
from enum import StrEnum
from typing import Annotated

import typer

import cardforge
from cardforge.api.versions import load_version, names_a_game
from cardforge.cli import messages
from cardforge.cli.app import app, explained
from cardforge.cli.game_command import GameCommand, reading_keywords
from cardforge.cli.options import output_option


class DiffFormat(StrEnum):
    """The ways to show what changed."""

    TEXT = "text"
    JSON = "json"


@app.command(cls=GameCommand)
def diff(
    context: typer.Context,
    old: Annotated[
        str, typer.Argument(metavar="OLD", help="A game, a git revision of NEW such as HEAD~1, or REVISION:PATH.")
    ],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The version to compare it with, in any such form.")] = ".",
    format: Annotated[DiffFormat, typer.Option(help="text for people, json for programs.")] = DiffFormat.TEXT,
    output: Annotated[
        str | None, output_option("PAGE.html", "Also write a page with each card before and after.")
    ] = None,
) -> None:
    """Show what changed between two versions of a game: its cards, its composition and its odds."""
    with explained():
        reading = reading_keywords(context)
        old_game = load_version(old, new, **reading)
        new_game = load_version(new, old, **reading)
        changes = cardforge.diff(old_game, new_game)
        page = None
        if output is not None:
            is_working_copy = new == "." or (names_a_game(new) and not names_a_game(old))
            page = cardforge.write_diff(changes, output, old_name=old, new_name="now" if is_working_copy else new)
    if format is DiffFormat.JSON:
        typer.echo(json.dumps(changes.to_dict(), indent=2, ensure_ascii=False))
    else:
        typer.echo(messages.printable(str(changes)))
    if page:
        messages.say(f"\nWrote {page}. Open it in a browser; it needs no other file, so it can be sent on.")
