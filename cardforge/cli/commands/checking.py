"""Commands that judge a game."""

import json
from enum import StrEnum
from typing import Annotated

import typer

import cardforge
from cardforge.cli import messages
from cardforge.cli.app import GAME_HAS_ERRORS, Expansions, GameName, Root, app, opened
from cardforge.model.finding import Severity, errors


class LintFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


@app.command()
def lint(
    name: GameName,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    format: Annotated[LintFormat, typer.Option(help="text for people, json for programs.")] = LintFormat.TEXT,
    expansions: Expansions = None,
    root: Root = None,
) -> None:
    """Check a game's files, decks, roles and cards. Exits 1 if it has errors."""
    with opened(name, expansions, root) as game:
        findings = cardforge.lint(game)
    if format is LintFormat.JSON:
        typer.echo(json.dumps({"findings": [finding.to_dict() for finding in findings]}, indent=2, ensure_ascii=False))
    else:
        messages.show_findings(findings)
        messages.say(messages.summary(game, findings))
    if errors(findings) or (strict and any(finding.severity is Severity.WARNING for finding in findings)):
        raise typer.Exit(GAME_HAS_ERRORS)
