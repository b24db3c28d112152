"""Commands for paper."""

from typing import Annotated

import typer

import cardforge
from cardforge.cli.app import Decks, Expansions, GameName, NoBase, Root, app, opened, output_option, report_written
from cardforge.export.options import Paper, SheetLayout

DEFAULT_PAPER, DEFAULT_LAYOUT = Paper.A4, SheetLayout.DUPLEX
PaperOption = Annotated[Paper, typer.Option(case_sensitive=False, help="The paper to print on.")]
LayoutOption = Annotated[
    SheetLayout, typer.Option(case_sensitive=False, help="duplex puts backs behind the fronts; sheet is fronts only.")
]


def advice(kind: str, paper: Paper, layout: SheetLayout) -> str:
    """What to do with one of `build`'s outputs; empty if it is not for paper."""
    if kind != "pdf":
        return ""
    sides = "two-sided, flipping on the long edge" if layout is SheetLayout.DUPLEX else "one-sided"
    other = next(option for option in Paper if option is not paper)
    how = f"Print on {paper.capitalize()} at 100% (actual size), {sides}, and cut at the marks."
    return f"{how} For {other.capitalize()}, add --paper {other}."


@app.command("print")
def print_sheets(
    name: GameName,
    output: Annotated[str | None, output_option("FILE", "The PDF to write, instead of out/GAME/GAME.pdf.")] = None,
    paper: PaperOption = DEFAULT_PAPER,
    layout: LayoutOption = DEFAULT_LAYOUT,
    decks: Decks = None,
    expansions: Expansions = None,
    no_base: NoBase = False,
    root: Root = None,
) -> None:
    """Write a print-and-play PDF at true size, with cut marks."""
    with opened(name, expansions, root) as game:
        path = cardforge.write_pdf(game, output, paper=paper, layout=layout, decks=decks, no_base=no_base)
        report_written(game, decks, no_base, {path: advice("pdf", paper, layout)})
