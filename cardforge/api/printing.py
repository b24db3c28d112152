"""Writers for paper."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from cardforge.api.on_finding import logged_unless_given
from cardforge.api.output_paths import Target, means_folder, named_outright
from cardforge.api.print_job import PrintChoices, Printout, file_name, imposed_pdf, rulebook_pdf, run_print
from cardforge.api.saving import Content, save_files
from cardforge.api.selection import as_list
from cardforge.api.versions import comparable, earlier_version
from cardforge.api.wanted_copies import parts_or_cards
from cardforge.export.copies import Copies, OnFinding
from cardforge.export.print_options import (
    MARGIN,
    FlipEdge,
    Length,
    SheetSetup,
    read_offset,
    read_paper,
    read_sheet_setup,
)
from cardforge.model import codes
from cardforge.model.folder import BUNDLED_TEMPLATES, Folder
from cardforge.model.game import Game

if TYPE_CHECKING:
    from cardforge.layout.cards import Layout


def write_pdf(
    game: Game,
    path: Target | None = None,
    *,
    paper: str = "a4",
    layout: str = "duplex",
    flip: str = "long",
    order: str = "paired",
    offset: str | Sequence[Length] = (0, 0),
    margin: Length = MARGIN,
    bleed: Length | None = None,
    gap: Length = 0,
    marks: str = "ticks",
    low_ink: bool = False,
    stamp: str | None = None,
    changed: bool = False,
    since: Game | Target | None = None,
    record: Target | None = None,
    players: int | None = None,
    decks: Iterable[str] | None = None,
    cards: Iterable[str] | None = None,
    parts: bool = False,
    rules: bool = False,
    no_base: bool = False,
    on_finding: OnFinding | None = None,
    on_printout: Callable[[Printout], None] | None = None,
) -> Path | None:
    """Write print-and-play sheets of the cards; or of the tokens and boards with `parts`, or the rulebook with `rules`.

    `changed` prints only what differs from the print record, and `since` from an earlier version: a game, a path or a
    git revision. Either returns None if nothing does. The record is kept only with one of them, or with `record`.
    `on_printout` is given the number of pieces and sheets, and the `reasons` for which each changed card was printed.
    """
    if stamp is not None:
        from cardforge.export.stamp import check_stamp

        check_stamp(stamp)
    choices = PrintChoices(
        path=path,
        setup=read_sheet_setup(paper, layout, flip, order, margin, bleed, gap, offset, marks),
        low_ink=low_ink,
        stamp=stamp,
        changed=changed or since is not None,
        since=None if since is None else comparable(earlier_version(game, since), game),
        record=record,
        players=players,
        decks=as_list(decks),
        cards=as_list(cards),
        parts=parts,
        rules=rules,
        no_base=no_base,
    )
    printout = run_print(game, choices, logged_unless_given(on_finding))
    if on_printout:
        on_printout(printout)
    return printout.path


def write_calibration(
    path: Target | None = None, *, paper: str = "a4", flip: str = "long", offset: str | Sequence[Length] = (0, 0)
) -> Path:
    """Write the sheet that measures a printer's back offset, by default to out/calibration.pdf."""
    from cardforge.export.sheets.calibration import calibration_pdf
    from cardforge.layout.art.gallery import Gallery
    from cardforge.layout.text.font_book import FontBook
    from cardforge.layout.text.shaper import Shaper

    folder = Folder(BUNDLED_TEMPLATES, BUNDLED_TEMPLATES)
    content = calibration_pdf(
        read_paper(paper), FlipEdge(flip), read_offset(offset), Shaper(FontBook(folder), Gallery(folder))
    )
    target = Path("out" if path is None else path)
    if path is None or means_folder(path):
        target /= "calibration.pdf"
    save_files(None, {target: content}, named_outright(path))
    return target


def printed_outputs(
    game: Game, wanted: Copies, layout: Layout, setup: SheetSetup, on_finding: OnFinding
) -> dict[str, tuple[str, Content]]:
    """What `build` prints: a file name and its content for each kind of output that the game has."""
    from cardforge.export.sheets import imposition

    parts = parts_or_cards(wanted, is_parts=True)
    # One outsize part should not cost a game its cards and its room.
    outsize = [deck for deck in parts if not imposition.fits(deck, layout, setup)]
    for deck in outsize:
        del parts[deck]
        message = f"{imposition.misfit(deck, setup).message}, and was left out"
        hint = f"print it on larger paper: cardforge print GAME --deck {deck.id} --paper a3"
        on_finding(codes.PART_LEFT_OUT.at(deck.place, message, hint, deck.id))
    outputs: dict[str, Content] = {}
    for kind, copies in {"pdf": parts_or_cards(wanted, is_parts=False), "parts": parts}.items():
        if copies:
            outputs[kind], _ = imposed_pdf(game, copies, layout, setup, on_finding)
    if game.rulebook:
        outputs["rules"] = rulebook_pdf(game, layout, setup)
    return {kind: (file_name(game, kind), content) for kind, content in outputs.items()}
