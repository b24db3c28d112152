"""What the commands say about findings and written files."""

from __future__ import annotations

import os
import re
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

import typer

import cardforge
from cardforge.api.selection import selected
from cardforge.model.finding import Finding, Severity, counted
from cardforge.model.folder import readable_name
from cardforge.model.game import Game

# All but the line break.
_CONTROL_CHARACTER = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_COLORS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}


def printable(text: str) -> str:
    """The text without control characters, so that a game's files cannot send the terminal commands."""
    return _CONTROL_CHARACTER.sub("\ufffd", text)


def say(message: str) -> None:
    typer.echo(printable(message), err=True)


def show_findings(findings: Iterable[Finding], to_stderr: bool = False) -> None:
    for finding in findings:
        tag = f"{finding.severity}[{finding.code}]"
        colored = typer.style(tag, _COLORS[finding.severity], bold=True)
        typer.echo(printable(str(finding)).replace(tag, colored, 1) + "\n", err=to_stderr)


def tally(findings: Sequence[Finding]) -> str:
    totals = {severity: sum(finding.severity is severity for finding in findings) for severity in Severity}
    return ", ".join(counted(total, severity) for severity, total in totals.items() if total) or "no findings"


def summary(game: Game, findings: Sequence[Finding]) -> str:
    cards = counted(sum(deck.count for deck in game.decks), "card")
    return f"{game.name}: {cards} in {counted(len(game.decks), 'deck')}, {tally(findings)}."


def report_written(
    game: Game,
    decks: list[str] | None,
    no_base: bool,
    written: dict[Path, str],
    found: Iterable[Finding] = (),
    players: int | None = None,
) -> None:
    """Ends a command that wrote a selection. `written` says what to do with each file; `found` came up in writing."""
    findings = [*cardforge.lint(game, players), *found]
    show_findings(findings, to_stderr=True)
    show_written(selected(game, decks, no_base), findings, written)


def report_contents(
    game: Game, contents: str, written: dict[Path, str], found: Iterable[Finding] = (), players: int | None = None
) -> None:
    """Like `report_written`, for a command that has its own words for what it wrote, such as "9 cards on 1 sheet"."""
    findings = [*cardforge.lint(game, players), *found]
    show_findings(findings, to_stderr=True)
    outcome = f"{game.name}: {contents}, {tally(findings)}."
    say(f"{outcome} Wrote:\n" if written else outcome)
    show_paths(written)


def show_written(game: Game, findings: Sequence[Finding], written: dict[Path, str]) -> None:
    say(summary(game, findings) + " Wrote:\n")
    show_paths(written)


def show_paths(written: dict[Path, str]) -> None:
    """Shows each file with its advice. The paths alone go to stdout, for scripts."""
    for path, advice in written.items():
        if readable_name(str(path)) == str(path):
            typer.secho(str(path), bold=True)
        else:
            # A script needs the very bytes of a name that is not UTF-8.
            typer.echo(os.fsencode(path))
        say(textwrap.fill(advice, 100, initial_indent="    ", subsequent_indent="    ", break_on_hyphens=False))
