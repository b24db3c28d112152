"""Print-and-play sheets.

`imposition` decides which card lies where, with `grid` for cards, `shared_sheets` for small parts and `tiling` for
large boards. Its result is a list of `sheet.PaperSheet`. This module draws those, with their `cut_marks` and `margins`.
"""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.draw.pdf import PdfInfo, draw_pdf, pdf_pieces
from cardforge.export.copies import OnFinding
from cardforge.export.print_options import FlipEdge, PageOrder, Paper, SheetLayout, SheetSetup
from cardforge.export.sheets.cut_marks import cut_marks, fold_line
from cardforge.export.sheets.grid import ACROSS, DOWN
from cardforge.export.sheets.margins import SEPARATOR, has_room_for_notes, margin_notes
from cardforge.export.sheets.sheet import PaperSheet, SheetSlot
from cardforge.export.sheets.tiling import join_marks, piece_name
from cardforge.layout.cards import Layout
from cardforge.layout.face import Face, Group, Mark, PlacedFace
from cardforge.layout.geometry import Outline, cut_outline
from cardforge.layout.rulebook import rulebook_pages
from cardforge.model import codes
from cardforge.model.finding import Finding
from cardforge.model.game import DeckShape, Game
from cardforge.model.values import Place


def sheets_pdf(
    game: Game, sheets: list[PaperSheet], layout: Layout, setup: SheetSetup, credits: str, on_finding: OnFinding
) -> Iterator[bytes]:
    """The PDF, in pieces that are drawn as they are asked for."""
    for finding in _findings(game, sheets, setup):
        on_finding(finding)
    return _pieces(game, sheets, layout, setup, credits)


def _pieces(game: Game, sheets: list[PaperSheet], layout: Layout, setup: SheetSetup, credits: str) -> Iterator[bytes]:
    """The pages are not even made up until the first piece is wanted, which may be in another process."""
    pages = []
    for number, sheet in enumerate(sheets, 1):
        caption = SEPARATOR.join([game.name, f"sheet {number} of {len(sheets)}", *_instructions(sheet, setup)])
        notes = margin_notes(sheet.frame, caption, credits, layout.shaper)
        pages.append(Face(setup.paper.size, (*_cards(sheet, layout), *_guides(sheet, layout, setup), *notes)))
    is_duplex = setup.layout is SheetLayout.DUPLEX
    if is_duplex:
        pages = _ordered(pages, [_page_of_backs(sheet, layout, setup) for sheet in sheets], setup.order)
    is_paired = is_duplex and setup.order is PageOrder.PAIRED
    about = PdfInfo(game.name, credits, is_paired, flips_short=setup.flip is FlipEdge.SHORT)
    yield from pdf_pieces(pages, about, progress=layout.progress)


def rules_pdf(game: Game, layout: Layout, paper: Paper) -> bytes:
    credits = " ".join(game.credits)
    pages = rulebook_pages(game, layout.shaper, paper.size, footer=credits)
    return draw_pdf(pages, PdfInfo(f"{game.name}: rules", credits, is_duplex=len(pages) > 1))


def _findings(game: Game, sheets: list[PaperSheet], setup: SheetSetup) -> Iterator[Finding]:
    if not all(has_room_for_notes(sheet.frame) for sheet in sheets):
        message = "the cards leave no room for the ruler, the caption and the credits"
        hint = "use a wider --margin, or measure a printed card"
        yield codes.NO_ROOM_FOR_RULER.at(Place(game.place.file), message, hint)
    pieces = {sheet.slots[0].card: sheet.tile.columns * sheet.tile.rows for sheet in sheets if sheet.tile}
    for card, count in pieces.items():
        if count > 1:
            message = f"'{card.label}' is larger than {setup.paper.name}, so it is printed in {count} pieces"
            hint = "cut and glue them as their margins say, or choose a larger --paper"
            yield codes.BOARD_TILED.at(card.place, message, hint, card.deck, card.id)


def _instructions(sheet: PaperSheet, setup: SheetSetup) -> Iterator[str]:
    tile = sheet.tile
    if tile:
        side = ", back" if tile.is_back else ""
        last = piece_name(tile.columns - 1, tile.rows - 1)
        yield f"{sheet.slots[0].card.label}{side}: piece {piece_name(tile.column, tile.row)} of A1 to {last}"
    yield setup.paper.name
    yield "print at 100% (actual size)"
    if sheet.frame.fold is not None:
        yield "fold on the dashes, glue, then cut"
    elif setup.layout is SheetLayout.DUPLEX:
        yield f"two-sided, flip on the {setup.flip} edge"
        if any(setup.offset):
            yield "backs moved {:g}, {:g} mm".format(*setup.offset)


def _cards(sheet: PaperSheet, layout: Layout) -> Iterator[Mark]:
    paper, fold = sheet.frame.paper, sheet.frame.fold
    for slot in sheet.slots:
        front, back = layout.sides[slot.card]
        yield _in_slot(back if sheet.tile and sheet.tile.is_back else front, slot)
        if fold is not None:
            yield _in_slot(back, slot.behind(paper, fold))


def _guides(sheet: PaperSheet, layout: Layout, setup: SheetSetup) -> Iterator[Mark]:
    """The marks for joining, cutting and folding."""
    if sheet.tile:
        yield from join_marks(sheet.blocks[0].grid, sheet.tile, layout.shaper)
    for block in sheet.blocks:
        yield from cut_marks(block, setup.marks)
    yield from fold_line(sheet.frame)


def _page_of_backs(sheet: PaperSheet, layout: Layout, setup: SheetSetup) -> Face:
    """The page of backs. Even a blank one is a page, or every later pair would slip."""
    axis = ACROSS if setup.flip is FlipEdge.LONG else DOWN
    slots = (slot.behind(setup.paper.size, axis).moved(setup.offset) for slot in sheet.slots)
    return Face(setup.paper.size, tuple(_in_slot(layout.sides[slot.card].back, slot) for slot in slots))


def _ordered(fronts: list[Face], backs: list[Face], order: PageOrder) -> list[Face]:
    if order is PageOrder.PAIRED:
        return [page for pair in zip(fronts, backs, strict=True) for page in pair]
    return fronts + (backs if order is PageOrder.FRONTS_FIRST else backs[::-1])


def _in_slot(face: Face, slot: SheetSlot) -> Mark:
    """The face in its slot, cut off at the end of its bleed."""
    mark: Mark = PlacedFace(face, slot.trim.centre, slot.turn)
    if slot.shape is not DeckShape.RECTANGLE:
        mark = Group((mark,), cut_outline(slot.shape, slot.trim, max(0, *slot.bleed)))
    return Group((mark,), Outline("box", slot.trim.grown(slot.bleed)))
