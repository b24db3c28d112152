"""The print command."""

from pathlib import Path
from typing import Annotated

import typer

import cardforge
from cardforge.api.print_job import Printout, default_record
from cardforge.api.versions import earlier_version
from cardforge.cli import messages, print_advice
from cardforge.cli.app import app
from cardforge.cli.game_command import GameCommand, opened, reading_keywords
from cardforge.cli.options import (
    DEFAULT_LAYOUT,
    DEFAULT_PAPER,
    TWO_SIDED_PANEL,
    Cards,
    Decks,
    FlipOption,
    GameName,
    LayoutOption,
    NoBase,
    OffsetOption,
    PaperOption,
    Players,
    output_option,
)
from cardforge.export.print_options import MARGIN, CutMarks, PageOrder, read_sheet_setup
from cardforge.model.finding import Finding

_SHEET_PANEL = "The sheet"
_Order = Annotated[
    PageOrder,
    typer.Option(
        case_sensitive=False, help="The last two are for feeding the paper again.", rich_help_panel=TWO_SIDED_PANEL
    ),
]
_Margin = Annotated[
    str, typer.Option(metavar="MM", help="Keep cards this far from the edge.", rich_help_panel=_SHEET_PANEL)
]
_Bleed = Annotated[
    str | None, typer.Option(metavar="MM", help="Art beyond each card's cut.", rich_help_panel=_SHEET_PANEL)
]
_Gap = Annotated[str, typer.Option(metavar="MM", help="Blank paper between cards.", rich_help_panel=_SHEET_PANEL)]
_Marks = Annotated[
    CutMarks, typer.Option(case_sensitive=False, help="How cuts are shown.", rich_help_panel=_SHEET_PANEL)
]


@app.command("print", cls=GameCommand)
def print_sheets(
    context: typer.Context,
    name: GameName,
    output: Annotated[str | None, output_option("FILE", "The PDF to write, instead of out/GAME/GAME.pdf.")] = None,
    paper: PaperOption = DEFAULT_PAPER,
    layout: LayoutOption = DEFAULT_LAYOUT,
    low_ink: Annotated[bool, typer.Option("--low-ink", help="A playtest version in outline.")] = False,
    changed: Annotated[bool, typer.Option("--changed", help="Only what has changed since the last print.")] = False,
    since: Annotated[
        str | None,
        typer.Option(metavar="OLD", help="Only what differs from this folder, file or git revision of the game."),
    ] = None,
    stamp: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Mark each card with a version, such as v0.4.")
    ] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The record of prints, instead of out/GAME/printed.json.")
    ] = None,
    parts: Annotated[bool, typer.Option("--parts", help="The tokens and boards instead of the cards.")] = False,
    rules: Annotated[bool, typer.Option("--rules", help="The rulebook instead of the cards.")] = False,
    margin: _Margin = str(MARGIN),
    bleed: _Bleed = None,
    gap: _Gap = "0",
    marks: _Marks = CutMarks.TICKS,
    flip: FlipOption = "long",
    offset: OffsetOption = "0,0",
    order: _Order = PageOrder.PAIRED,
    players: Players = None,
    decks: Decks = None,
    cards: Cards = None,
    no_base: NoBase = False,
) -> None:
    """Write a print-and-play PDF at true size, with cut marks."""
    with opened(context, name) as game:
        found: list[Finding] = []
        printouts: list[Printout] = []
        cardforge.write_pdf(
            game,
            output,
            paper=paper,
            layout=layout,
            flip=flip,
            order=order,
            offset=offset,
            margin=margin,
            bleed=bleed,
            gap=gap,
            marks=marks,
            low_ink=low_ink,
            stamp=stamp,
            changed=changed,
            since=None if since is None else earlier_version(game, since, **reading_keywords(context)),
            record=record or default_record(game),
            players=players,
            decks=decks,
            cards=cards,
            parts=parts,
            rules=rules,
            no_base=no_base,
            on_finding=found.append,
            on_printout=printouts.append,
        )
        (printout,) = printouts
        for paragraph in print_advice.about_changes(printout):
            messages.say(f"{paragraph}\n")
        setup = read_sheet_setup(paper, layout, flip, order, margin, bleed, gap, offset, marks)
        advice = {printout.path: print_advice.for_printout(game, printout, setup)} if printout.path else {}
        messages.report_contents(game, print_advice.contents(printout), advice, found, players)
