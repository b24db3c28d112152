"""What the commands that read a game share: the options that say how to read it, and the loading itself.

Register such a command with `cls=GameCommand`, give it a `typer.Context`, and call `opened`. To give all of them
another option, add a parameter below that is named like the keyword of `load_game`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

import cardforge
from cardforge.api.workbench import Workbench
from cardforge.cli.app import explained
from cardforge.cli.progress import ProgressBar
from cardforge.model.game import Game

_NO_GAME_FILE = "Reading a spreadsheet or pictures that have no game.yaml"


def _file_option(flag: str, metavar: str, help_text: str) -> object:
    return typer.Option(flag, metavar=metavar, help=help_text, rich_help_panel=_NO_GAME_FILE)


def _source_options(
    columns: Annotated[
        list[str] | None,
        _file_option("--column", "FIELD=HEADER", "Which column is the name, count, text, art, back or id."),
    ] = None,
    sheets: Annotated[
        list[str] | None, _file_option("--sheet", "NAME", "Only this sheet of a workbook; repeat it for more.")
    ] = None,
    header_row: Annotated[
        int | None, _file_option("--header-row", "N", "The row that holds the headers; 0 if there is none.")
    ] = None,
    encoding: Annotated[str | None, _file_option("--encoding", "NAME", "The file's encoding, such as cp1251.")] = None,
    card_size: Annotated[
        str | None, _file_option("--card-size", "SIZE", "The cards' size, such as tarot or 63x88mm.")
    ] = None,
    image_bleed: Annotated[
        str | None, _file_option("--image-bleed", "MM", "The bleed that finished card pictures have already.")
    ] = None,
) -> None:
    """How to read a card file or a folder of pictures. `new` has these too."""


def _game_options(
    expansions: Annotated[
        list[str] | None, typer.Option("--with", metavar="EXPANSION", help="Add this expansion; repeat it for more.")
    ] = None,
    lang: Annotated[
        str | None, typer.Option(metavar="CODE", help="Use the translation into this language, such as de or pt-BR.")
    ] = None,
    root: Annotated[
        Path | None,
        typer.Option(
            exists=True, file_okay=False, metavar="DIR", help="Let the game read files anywhere in this folder."
        ),
    ] = None,
) -> None:
    """How to put a game together."""


class SourceCommand(TyperCommand):
    """A command with the options of `_source_options`. It finds what was given in `reading_keywords`."""

    option_groups: tuple[Callable[..., None], ...] = (_source_options,)

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self._shared = [option for group in self.option_groups for option in _options_of(group)]
        self.params = [*self.params, *self._shared]

    def invoke(self, ctx: Any) -> Any:
        given = {option.name: ctx.params.pop(option.name) for option in self._shared}
        ctx.obj = {name: value for name, value in given.items() if value not in (None, (), [])}
        return super().invoke(ctx)


class GameCommand(SourceCommand):
    """A command that takes a GAME."""

    option_groups = (_game_options, _source_options)


def reading_keywords(context: typer.Context) -> dict[str, Any]:
    """The shared options that were given, as keywords for `load_game`."""
    return dict(context.obj)


@contextmanager
def opened(context: typer.Context, name: str) -> Iterator[Game]:
    """The game, loaded as the options say. Whatever goes wrong inside the block becomes a message and an exit code."""
    bar = ProgressBar()
    with explained():
        try:
            game = cardforge.load_game(name, **reading_keywords(context))
            Workbench.of(game).progress = bar
            yield game
        finally:
            bar.clear()


def _options_of(declaration: Callable[..., None]) -> list[Any]:
    """Typer makes options only from a command's parameters, so the declaration becomes a command of its own."""
    holder = typer.Typer(add_completion=False)
    holder.command()(declaration)
    return list(typer.main.get_command(holder).params)
