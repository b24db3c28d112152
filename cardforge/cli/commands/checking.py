"""Commands that judge a game."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

import cardforge
from cardforge.cli import messages
from cardforge.cli.annotations import annotation
from cardforge.cli.app import (
    GAME_HAS_ERRORS,
    Expansions,
    GameName,
    Players,
    Root,
    app,
    explained,
    opened,
    output_option,
)
from cardforge.model.finding import Severity, UsageError, errors, suggest


class LintFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    GITHUB = "github"


@app.command()
def lint(
    name: GameName,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    format: Annotated[
        LintFormat, typer.Option(help="text for people, json for programs, github for GitHub Actions.")
    ] = LintFormat.TEXT,
    players: Players = None,
    expansions: Expansions = None,
    root: Root = None,
) -> None:
    """Check a game's files, rules and cards. Exits 1 if it has errors."""
    with opened(name, expansions, root) as game:
        findings = cardforge.lint(game, players)
    if format is LintFormat.JSON:
        typer.echo(json.dumps({"findings": [finding.to_dict() for finding in findings]}, indent=2, ensure_ascii=False))
    elif format is LintFormat.GITHUB:
        for finding in findings:
            typer.echo(annotation(finding, game.folder))
        messages.say(messages.summary(game, findings))
    else:
        messages.show_findings(findings)
        more = f" For more on a code: cardforge explain {(errors(findings) or findings)[0].code}" if findings else ""
        messages.say(messages.summary(game, findings) + more)
    if errors(findings) or (strict and any(finding.severity is Severity.WARNING for finding in findings)):
        raise typer.Exit(GAME_HAS_ERRORS)


@app.command()
def explain(
    code: Annotated[str | None, typer.Argument(metavar="CODE", help="Such as R001. Leave it out to list all.")] = None,
) -> None:
    """Say what a finding's code means, and how to put it right."""
    from cardforge.checks.manual import pages

    known = pages()
    if code is None:
        typer.echo("\n".join(f"{name}  {page.code.severity:7}  {page.code.about}" for name, page in known.items()))
        return
    with explained():
        if (page := known.get(code.strip().upper())) is None:
            raise UsageError(f"there is no code '{code}'; {suggest(code, known, 'cardforge explain lists them', 0.7)}")
    typer.echo(str(page))


@app.command()
def report(
    name: GameName,
    output: Annotated[Path | None, output_option("FILE", "The page to write, instead of one in out/GAME.")] = None,
    players: Players = None,
    expansions: Expansions = None,
    root: Root = None,
) -> None:
    """Write one HTML page of a game's composition, roles, odds, pairs, findings and cards, even if it has errors."""
    with opened(name, expansions, root) as game:
        path = cardforge.write_report(game, output, players=players)
        findings = cardforge.lint(game, players)
    messages.show_findings(findings, to_stderr=True)
    messages.show_written(game, findings, {path: "Open it in a browser. It needs no other file, so it can be sent on."})
    if errors(findings):
        raise typer.Exit(GAME_HAS_ERRORS)
