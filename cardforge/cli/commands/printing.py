"""Commands for paper, print shops and Tabletop Simulator."""

from pathlib import Path
from typing import Annotated

import typer

import cardforge
from cardforge.api.pictures import DEFAULT_DPI, write_images, write_tts
from cardforge.api.print_job import PrintJob, default_record, run_job
from cardforge.api.printing import write_calibration
from cardforge.cli import messages, print_advice
from cardforge.cli.app import (
    Decks,
    Expansions,
    GameName,
    NoBase,
    Players,
    Root,
    app,
    explained,
    opened,
    output_option,
)
from cardforge.export.options import MARGIN, PAPER_SIZES, Marks, PageOrder, SheetLayout, Vendor, read_setup
from cardforge.model.finding import Finding
from cardforge.model.game import Game

DEFAULT_PAPER, DEFAULT_LAYOUT = "a4", SheetLayout.DUPLEX
_SHEET, _BACKS = "The sheet", "Two-sided printing"

PaperOption = Annotated[
    str, typer.Option("--paper", metavar="SIZE", help=f"{', '.join(PAPER_SIZES)}, or a size such as 13x19in.")
]
LayoutOption = Annotated[
    SheetLayout,
    typer.Option(
        case_sensitive=False, help="duplex puts backs behind the fronts, fold puts them beside, sheet is fronts only."
    ),
]
_Flip = Annotated[
    str, typer.Option(metavar="long|short", help="The edge that the printer flips on.", rich_help_panel=_BACKS)
]
_Offset = Annotated[
    str,
    typer.Option(metavar="X,Y", help="Move the backs right and down, in mm; see calibrate.", rich_help_panel=_BACKS),
]
_Order = Annotated[
    PageOrder,
    typer.Option(case_sensitive=False, help="The last two are for feeding the paper again.", rich_help_panel=_BACKS),
]
_Margin = Annotated[str, typer.Option(metavar="MM", help="Keep cards this far from the edge.", rich_help_panel=_SHEET)]
_Bleed = Annotated[str | None, typer.Option(metavar="MM", help="Art beyond each card's cut.", rich_help_panel=_SHEET)]
_Gap = Annotated[str, typer.Option(metavar="MM", help="Blank paper between cards.", rich_help_panel=_SHEET)]
_Marks = Annotated[Marks, typer.Option(case_sensitive=False, help="How cuts are shown.", rich_help_panel=_SHEET)]
_Cards = Annotated[
    list[str] | None, typer.Option("--card", metavar="NAME", help="Only cards of this name or id; repeat it for more.")
]
_WithParts = Annotated[bool, typer.Option("--parts", help="The tokens and boards too.")]


def advice(kind: str, paper: str, layout: SheetLayout) -> str:
    """What to do with one of `build`'s outputs; empty if it is not for paper."""
    return print_advice.for_pdf(kind, read_setup(paper, layout))


@app.command("print")
def print_sheets(
    name: GameName,
    output: Annotated[str | None, output_option("FILE", "The PDF to write, instead of out/GAME/GAME.pdf.")] = None,
    paper: PaperOption = DEFAULT_PAPER,
    layout: LayoutOption = DEFAULT_LAYOUT,
    low_ink: Annotated[bool, typer.Option("--low-ink", help="A playtest version in outline.")] = False,
    changed: Annotated[bool, typer.Option("--changed", help="Only what has changed since the last print.")] = False,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The record of prints, instead of out/GAME/printed.json.")
    ] = None,
    parts: Annotated[bool, typer.Option("--parts", help="The tokens and boards instead of the cards.")] = False,
    rules: Annotated[bool, typer.Option("--rules", help="The rulebook instead of the cards.")] = False,
    margin: _Margin = str(MARGIN),
    bleed: _Bleed = None,
    gap: _Gap = "0",
    marks: _Marks = Marks.TICKS,
    flip: _Flip = "long",
    offset: _Offset = "0,0",
    order: _Order = PageOrder.PAIRED,
    players: Players = None,
    decks: Decks = None,
    cards: _Cards = None,
    expansions: Expansions = None,
    no_base: NoBase = False,
    root: Root = None,
) -> None:
    """Write a print-and-play PDF at true size, with cut marks."""
    with opened(name, expansions, root) as game:
        setup, told = read_setup(paper, layout, flip, order, margin, bleed, gap, offset, marks), list[Finding]()
        record = record or default_record(game)
        is_first = changed and not record.exists()
        job = PrintJob(setup, low_ink, changed, record, players, decks, cards, parts, rules, no_base)
        printout = run_job(game, output, job, told.append)
        if is_first:
            messages.say(f"There was no record of an earlier print at {record}, so everything is new.")
        written = {printout.path: print_advice.for_printout(game, printout, setup)} if printout.path else {}
        _report(game, told, print_advice.contents(printout), written)


@app.command()
def calibrate(
    output: Annotated[str | None, output_option("FILE", "The PDF to write, instead of out/calibration.pdf.")] = None,
    paper: PaperOption = DEFAULT_PAPER,
    flip: _Flip = "long",
    offset: _Offset = "0,0",
) -> None:
    """Write a sheet that shows how far your printer shifts the backs."""
    with explained():
        path = write_calibration(output, paper=paper, flip=flip, offset=offset)
        messages.show_paths({path: print_advice.for_calibration(read_setup(paper, DEFAULT_LAYOUT, flip))})


@app.command()
def images(
    name: GameName,
    output: Annotated[Path | None, output_option("DIR", "The folder, instead of out/GAME/images or VENDOR.")] = None,
    dpi: Annotated[int, typer.Option(metavar="N", help="Pixels to the inch.")] = DEFAULT_DPI,
    bleed: Annotated[str | None, typer.Option(metavar="MM", help="Art beyond the cut; by default none.")] = None,
    vendor: Annotated[
        Vendor | None,
        typer.Option(case_sensitive=False, help="Files for The Game Crafter, MakePlayingCards or DriveThruCards."),
    ] = None,
    icc: Annotated[Path | None, typer.Option(metavar="FILE", help="A CMYK colour profile, for dtc.")] = None,
    players: Players = None,
    decks: Decks = None,
    cards: _Cards = None,
    parts: _WithParts = False,
    expansions: Expansions = None,
    no_base: NoBase = False,
    root: Root = None,
) -> None:
    """Write a PNG of each distinct face and back, or a print shop's files."""
    with opened(name, expansions, root) as game:
        told: list[Finding] = []
        paths = write_images(
            game,
            output,
            dpi=dpi,
            bleed=bleed,
            vendor=vendor,
            icc=icc,
            players=players,
            decks=decks,
            cards=cards,
            parts=parts,
            no_base=no_base,
            on_finding=told.append,
        )
        _report(game, told, *print_advice.for_images(paths, vendor, icc is not None))


@app.command()
def tts(
    name: GameName,
    output: Annotated[Path | None, output_option("DIR", "The folder to write to, instead of out/GAME/tts.")] = None,
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where you will host the pictures; by default they are local.")
    ] = None,
    sideways: Annotated[bool, typer.Option("--sideways", help="Hold landscape cards upright, like the rest.")] = False,
    players: Players = None,
    decks: Decks = None,
    cards: _Cards = None,
    parts: _WithParts = False,
    expansions: Expansions = None,
    no_base: NoBase = False,
    root: Root = None,
) -> None:
    """Write a Tabletop Simulator saved object and its card sheets."""
    with opened(name, expansions, root) as game:
        told: list[Finding] = []
        path = write_tts(
            game,
            output,
            base_url=base_url,
            sideways=sideways,
            players=players,
            decks=decks,
            cards=cards,
            parts=parts,
            no_base=no_base,
            on_finding=told.append,
        )
        _report(game, told, "a saved object", {path: print_advice.for_tts(base_url)})


def _report(game: Game, told: list[Finding], contents: str, written: dict[Path, str]) -> None:
    findings = [*cardforge.lint(game), *told]
    messages.show_findings(findings, to_stderr=True)
    messages.say(f"{game.name}: {contents}, {messages.tally(findings)}." + " Wrote:\n" * bool(written))
    messages.show_paths(written)
