"""The `new` command."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

import cardforge
from cardforge.cli import messages
from cardforge.cli.app import app, explained
from cardforge.cli.game_command import SourceCommand, reading_keywords
from cardforge.model.finding import Finding, errors

_SOURCES = "A spreadsheet, a Google Sheets link, a folder of pictures, a game or a .pcio room."


@app.command(cls=SourceCommand)
def new(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to write the game into.")],
    source: Annotated[str | None, typer.Option("--from", metavar="SOURCE", help=_SOURCES)] = None,
    extends: Annotated[str | None, typer.Option(metavar="GAME", help="Start an expansion of this game.")] = None,
) -> None:
    """Start a game in a folder. No file is overwritten."""
    findings: list[Finding] = []
    with explained():
        there_before = _entries(folder)
        cardforge.new_game(folder, source, extends=extends, on_finding=findings.append, **reading_keywords(context))
        root = _root_for(folder, extends)
        game = cardforge.load_game(folder, root=root)
        findings = [*cardforge.lint(game), *findings]
    messages.show_findings(findings, to_stderr=True)
    messages.say(f"{messages.summary(game, findings)} Wrote:\n")
    for path in sorted(_entries(folder) - there_before):
        typer.secho(messages.printable(f"{path}/" if path.is_dir() else str(path)), bold=True)
    if errors(findings):
        messages.say("\nMend the errors above: unlike a file on its own, a game gets no stand-ins.")
    arguments = shlex.join([str(folder), "--root", str(root)] if root else [str(folder)])
    messages.say(f"\nSee each edit with: cardforge preview {arguments}")
    messages.say(f"Make the PDF and room with: cardforge build {arguments}")


def _entries(folder: Path) -> set[Path]:
    return set(folder.iterdir()) if folder.is_dir() else set()


def _root_for(folder: Path, extends: str | None) -> Path | None:
    """The folder that holds both an expansion and the designer's own game that it extends."""
    from cardforge.starting.expansions import shared_root

    return shared_root(folder, extends) if extends else None
