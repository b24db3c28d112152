"""The commands and their options."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

import cardforge
from cardforge import api
from cardforge.cli import listings, messages
from cardforge.export.options import Paper, RoomFormat, SheetLayout
from cardforge.model.finding import GameError, Severity, UsageError, errors
from cardforge.model.game import Game

GAME_HAS_ERRORS, WRONG_USAGE = 1, 2

app = typer.Typer(
    help="Lint a card game, print it, and export a PlayingCards.io room that sets itself up.",
    epilog="Start with: cardforge build bang",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


class LintFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


class CardsFormat(StrEnum):
    TABLE = "table"
    JSON = "json"
    CSV = "csv"


GameName = Annotated[
    str, typer.Argument(metavar="GAME", help="A bundled game, a game folder, a game.yaml, or a CSV or YAML card list.")
]
Root = Annotated[
    Path | None,
    typer.Option(exists=True, file_okay=False, metavar="DIR", help="Let the game read files anywhere in this folder."),
]
Decks = Annotated[list[str] | None, typer.Option("--deck", metavar="ID", help="Only this deck; repeat it for more.")]
Players = Annotated[int | None, typer.Option(metavar="N", help="Make the room for this many players only.")]
PaperOption = Annotated[Paper, typer.Option(case_sensitive=False, help="The paper to print on.")]
LayoutOption = Annotated[
    SheetLayout, typer.Option(case_sensitive=False, help="duplex puts backs behind the fronts; sheet is fronts only.")
]


def _output(metavar: str, help_text: str) -> object:
    return typer.Option("--output", "-o", metavar=metavar, help=help_text)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"cardforge {cardforge.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass


@contextmanager
def _opened(name: str, root: Path | None) -> Iterator[Game]:
    """The game, with whatever goes wrong shown as a message and an exit code."""
    try:
        yield cardforge.load_game(name, root=root)
    except GameError as error:
        messages.show_findings(error.findings, to_stderr=True)
        messages.say(f"{messages.tally(error.findings)}. Nothing was written.")
        raise typer.Exit(GAME_HAS_ERRORS) from None
    except BrokenPipeError:
        raise
    except (UsageError, OSError) as error:
        if isinstance(error, OSError) and error.filename:
            messages.say(f"error: cannot write {error.filename}: {error.strerror}")
        else:
            messages.say(f"error: {error}")
        raise typer.Exit(WRONG_USAGE) from None


def _report(game: Game, decks: list[str] | None, written: dict[Path, str]) -> None:
    messages.show_findings(cardforge.lint(game), to_stderr=True)
    messages.show_written(api.with_decks(game, decks), cardforge.lint(game), written)


@app.command()
def build(
    name: GameName,
    output: Annotated[Path | None, _output("DIR", "The folder to write to, instead of out/GAME.")] = None,
    paper: PaperOption = Paper.A4,
    layout: LayoutOption = SheetLayout.DUPLEX,
    players: Players = None,
    decks: Decks = None,
    root: Root = None,
) -> None:
    """Lint a game, then write its print-and-play PDF, its room and an overview picture."""
    with _opened(name, root) as game:
        paths = cardforge.build(game, output, paper=paper, layout=layout, players=players, decks=decks)
        advice = {
            "pdf": messages.printing_advice(paper, layout),
            "room": messages.ROOM_ADVICE,
            "legacy_room": "Import this one instead if the first room fails to import.",
            "overview": "Every face and back in one picture. Look it over before you print.",
        }
        _report(game, decks, {path: advice[kind] for kind, path in paths.items()})


@app.command()
def lint(
    name: GameName,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    format: Annotated[LintFormat, typer.Option(help="text for people, json for programs.")] = LintFormat.TEXT,
    root: Root = None,
) -> None:
    """Check a game's files, decks, roles and cards. Exits 1 if it has errors."""
    with _opened(name, root) as game:
        findings = cardforge.lint(game)
    if format is LintFormat.JSON:
        typer.echo(json.dumps({"findings": [finding.to_dict() for finding in findings]}, indent=2, ensure_ascii=False))
    else:
        messages.show_findings(findings)
        messages.say(messages.summary(game, findings))
    if errors(findings) or (strict and any(finding.severity is Severity.WARNING for finding in findings)):
        raise typer.Exit(GAME_HAS_ERRORS)


@app.command("print")
def print_sheets(
    name: GameName,
    output: Annotated[str | None, _output("FILE", "The PDF to write, instead of out/GAME/GAME.pdf.")] = None,
    paper: PaperOption = Paper.A4,
    layout: LayoutOption = SheetLayout.DUPLEX,
    decks: Decks = None,
    root: Root = None,
) -> None:
    """Write a print-and-play PDF at true size, with cut marks."""
    with _opened(name, root) as game:
        path = cardforge.write_pdf(game, output, paper=paper, layout=layout, decks=decks)
        _report(game, decks, {path: messages.printing_advice(paper, layout)})


@app.command()
def room(
    name: GameName,
    output: Annotated[
        str | None, _output("PATH", "The file to write (for json, the folder), instead of in out/GAME.")
    ] = None,
    legacy: Annotated[
        bool, typer.Option("--legacy", help="Write the older format, if the site refuses the new.")
    ] = False,
    format: Annotated[
        RoomFormat, typer.Option(help="pcio to import; json to read, beside the pictures.")
    ] = RoomFormat.PCIO,
    players: Players = None,
    decks: Decks = None,
    root: Root = None,
) -> None:
    """Write a PlayingCards.io room with seats, piles and buttons that deal."""
    with _opened(name, root) as game:
        path = cardforge.write_room(game, output, legacy=legacy, format=format, players=players, decks=decks)
        advice = messages.ROOM_ADVICE + " If that fails, try --legacy." * (not legacy)
        if format is RoomFormat.JSON:
            advice = "The room's widgets, to read or compare; its pictures are in userassets beside it."
        _report(game, decks, {path: advice})


@app.command()
def cards(
    name: GameName,
    format: Annotated[
        CardsFormat, typer.Option(help="table for people; json or csv has every field in full.")
    ] = CardsFormat.TABLE,
    decks: Decks = None,
    root: Root = None,
) -> None:
    """List the cards as they were read."""
    with _opened(name, root) as game:
        messages.show_findings(game.read_findings, to_stderr=True)
        if errors(game.read_findings):
            raise typer.Exit(GAME_HAS_ERRORS)
        listing = {"table": listings.cards_table, "json": listings.cards_json, "csv": listings.cards_csv}[format]
        typer.echo(listing(api.with_decks(game, decks)))


@app.command()
def games() -> None:
    """List the bundled games."""
    typer.echo(listings.games_table())
