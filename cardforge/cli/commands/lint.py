"""The lint command."""

import json
from enum import StrEnum
from typing import Annotated

import typer

import cardforge
from cardforge.cli import messages
from cardforge.cli.annotations import annotation
from cardforge.cli.app import GAME_HAS_ERRORS, app
from cardforge.cli.game_command import GameCommand, opened
from cardforge.cli.options import (
    GameName,
    Players,
)
from cardforge.model.finding import Severity, errors


class LintFormat(StrEnum):
    """The ways to show findings."""

    TEXT = "text"
    JSON = "json"
    GITHUB = "github"


@app.command(cls=GameCommand)
def lint(
    context: typer.Context,
    name: GameName,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    format: Annotated[
        LintFormat, typer.Option(help="text for people, json for programs, github for GitHub Actions.")
    ] = LintFormat.TEXT,
    players: Players = None,
) -> None:
    """Check a game's files, rules and cards. Exits 1 if it has errors."""
    with opened(context, name) as game:
        findings = cardforge.lint(game, players)
    if format is LintFormat.JSON:
        typer.echo(json.dumps({"findings": [finding.to_dict() for finding in findings]}, indent=2, ensure_ascii=False))
    elif format is LintFormat.GITHUB:
        for finding in findings:
            typer.echo(annotation(finding, game.folder))
        messages.say(messages.summary(game, findings))
    else:
        messages.show_findings(findings)
        worst = errors(findings) or findings
        more = f" For more on a code: cardforge explain {worst[0].code}" if worst else ""
        messages.say(messages.summary(game, findings) + more)
    if errors(findings) or (strict and any(finding.severity is Severity.WARNING for finding in findings)):
        raise typer.Exit(GAME_HAS_ERRORS)
