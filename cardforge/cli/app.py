"""The program that the commands join, and how it reports a failure."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

import cardforge
from cardforge.cli import messages
from cardforge.model.finding import GameError, UsageError

GAME_HAS_ERRORS, WRONG_USAGE = 1, 2

app = typer.Typer(
    help="Lint a card game, print it, and export a PlayingCards.io room that sets itself up.",
    epilog="Start with: cardforge build bang",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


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
        yield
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
