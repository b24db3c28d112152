"""The box command."""

from typing import Annotated

import typer

from cardforge.api.box import CARD_THICKNESS, write_box
from cardforge.cli import messages
from cardforge.cli.app import app
from cardforge.cli.game_command import GameCommand, opened
from cardforge.cli.options import DEFAULT_PAPER, Decks, GameName, NoBase, PaperOption, output_option

_ADVICE = "Print on card at 100% (actual size). Score the dashes, cut the solid line, fold and glue."
_Thickness = Annotated[str, typer.Option(metavar="MM", help="How thick one card is, without its sleeve.")]


@app.command(cls=GameCommand)
def box(
    context: typer.Context,
    name: GameName,
    output: Annotated[str | None, output_option("FILE", "The PDF to write, instead of out/GAME/GAME-box.pdf.")] = None,
    sleeved: Annotated[bool, typer.Option("--sleeved", help="Make room for cards in sleeves.")] = False,
    thickness: _Thickness = str(CARD_THICKNESS),
    count: Annotated[int | None, typer.Option(metavar="N", help="Hold this many cards, not those of the game.")] = None,
    paper: PaperOption = DEFAULT_PAPER,
    decks: Decks = None,
    no_base: NoBase = False,
) -> None:
    """Write a tuck box that fits the cards, to cut out and glue."""
    with opened(context, name) as game:
        path = write_box(
            game, output, paper=paper, sleeved=sleeved, thickness=thickness, count=count, decks=decks, no_base=no_base
        )
        messages.report_contents(game, "a tuck box", {path: _ADVICE})
