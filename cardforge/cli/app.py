"""The program, and what its commands share."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

import cardforge
from cardforge.api.selection import selected
from cardforge.cli import messages, progress, reading
from cardforge.model.finding import Finding, GameError, UsageError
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

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help="A bundled game, a game folder, a game.yaml, or a spreadsheet of cards.")
]
Root = Annotated[
    Path | None,
    typer.Option(exists=True, file_okay=False, metavar="DIR", help="Let the game read files anywhere in this folder."),
]
Decks = Annotated[list[str] | None, typer.Option("--deck", metavar="ID", help="Only this deck; repeat it for more.")]
Expansions = Annotated[
    list[str] | None, typer.Option("--with", metavar="EXPANSION", help="Add this expansion; repeat it for more.")
]
NoBase = Annotated[bool, typer.Option("--no-base", help="Only what an expansion adds or changes.")]
Players = Annotated[int | None, typer.Option(metavar="N", help="For this many players only.")]


def output_option(metavar: str, help_text: str) -> object:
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
def explained() -> Iterator[None]:
    """Shows whatever goes wrong as a message and an exit code."""
    try:
        try:
            yield
        finally:
            progress.clear()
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


@contextmanager
def opened(name: str, expansions: list[str] | None, root: Path | None) -> Iterator[Game]:
    with explained():
        yield cardforge.load_game(name, expansions=expansions or (), root=root, **reading.chosen.get({}))


def report_written(
    game: Game,
    decks: list[str] | None,
    no_base: bool,
    written: dict[Path, str],
    told: Iterable[Finding] = (),
    players: int | None = None,
) -> None:
    """`written` says what to do next with each file, and `told` is what writing them found."""
    findings = [*cardforge.lint(game, players), *told]
    messages.show_findings(findings, to_stderr=True)
    messages.show_written(selected(game, decks, no_base), findings, written)
