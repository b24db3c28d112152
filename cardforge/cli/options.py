"""The arguments and options that several commands have."""

from typing import Annotated

import typer

from cardforge.export.print_options import PAPER_SIZES, SheetLayout

DEFAULT_PAPER = "a4"
DEFAULT_LAYOUT = SheetLayout.DUPLEX
TWO_SIDED_PANEL = "Two-sided printing"

GameName = Annotated[
    str,
    typer.Argument(
        metavar="GAME",
        help="A bundled game, a game folder, a game.yaml, a spreadsheet of cards or a folder of pictures.",
    ),
]
Decks = Annotated[list[str] | None, typer.Option("--deck", metavar="ID", help="Only this deck; repeat it for more.")]
Cards = Annotated[
    list[str] | None, typer.Option("--card", metavar="NAME", help="Only cards of this name or id; repeat it for more.")
]
NoBase = Annotated[bool, typer.Option("--no-base", help="Only what an expansion adds or changes.")]
Players = Annotated[int | None, typer.Option(metavar="N", help="For this many players only.")]
WithParts = Annotated[bool, typer.Option("--parts", help="The tokens and boards too.")]

PaperOption = Annotated[
    str, typer.Option("--paper", metavar="SIZE", help=f"{', '.join(PAPER_SIZES)}, or a size such as 13x19in.")
]
LayoutOption = Annotated[
    SheetLayout,
    typer.Option(
        case_sensitive=False, help="duplex puts backs behind the fronts, fold puts them beside, sheet is fronts only."
    ),
]
FlipOption = Annotated[
    str, typer.Option(metavar="long|short", help="The edge that the printer flips on.", rich_help_panel=TWO_SIDED_PANEL)
]
OffsetOption = Annotated[
    str,
    typer.Option(
        metavar="X,Y", help="Move the backs right and down, in mm; see calibrate.", rich_help_panel=TWO_SIDED_PANEL
    ),
]


def output_option(metavar: str, help_text: str) -> object:
    """`-o`. Give a file's the type `str`, as `Path` drops the last slash of `-o DIR/`, which means a folder."""
    return typer.Option("--output", "-o", metavar=metavar, help=help_text)
