"""Print-and-play sheets."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.draw.pdf import About, draw_pdf, pdf_pieces
from cardforge.export.copies import Tell
from cardforge.export.options import Flip, PageOrder, Paper, SheetLayout, SheetSetup
from cardforge.export.sheets.cut_marks import cut_marks, fold_line
from cardforge.export.sheets.grid import ACROSS, DOWN
from cardforge.export.sheets.imposition import Sheet, Slot
from cardforge.export.sheets.margins import has_room_for_notes, margin_notes
from cardforge.layout.cards import Layout
from cardforge.layout.face import Face, Group, Mark, Stamp
from cardforge.layout.geometry import Outline
from cardforge.layout.rulebook import rulebook_pages
from cardforge.model import codes
from cardforge.model.game import Game
from cardforge.model.values import Place


def sheets_pdf(
    game: Game, sheets: list[Sheet], layout: Layout, setup: SheetSetup, credits: str, tell: Tell
) -> list[bytes]:
    is_duplex = setup.layout is SheetLayout.DUPLEX
    if not all(has_room_for_notes(sheet.grid) for sheet in sheets):
        message = "the cards leave no room for the ruler, the caption and the credits"
        tell(
            codes.NO_ROOM_FOR_RULER.at(
                Place(game.place.file), message, "use a wider --margin, or measure a printed card"
            )
        )
    fronts = []
    for number, sheet in enumerate(sheets, 1):
        parts = [game.name, f"sheet {number} of {len(sheets)}", setup.paper.name, "print at 100% (actual size)"]
        notes = margin_notes(sheet.grid, "  ·  ".join([*parts, *_handling(sheet, setup)]), credits, layout.shaper)
        marks = (*_cards(sheet, layout), *cut_marks(sheet, setup.marks), *fold_line(sheet.grid), *notes)
        fronts.append(Face(setup.paper.size, marks))
    pages = _ordered(fronts, [_back(sheet, layout, setup) for sheet in sheets], setup.order) if is_duplex else fronts
    is_paired = is_duplex and setup.order is PageOrder.PAIRED
    return pdf_pieces(pages, About(game.name, credits, is_paired, flips_short=setup.flip is Flip.SHORT))


def rules_pdf(game: Game, layout: Layout, paper: Paper) -> bytes:
    credits = " ".join(game.credits)
    pages = rulebook_pages(game, layout.shaper, paper.size, footer=credits)
    return draw_pdf(pages, About(f"{game.name}: rules", credits, len(pages) > 1))


def _handling(sheet: Sheet, setup: SheetSetup) -> Iterator[str]:
    if sheet.grid.fold is not None:
        yield "fold on the dashes, glue, then cut"
    elif setup.layout is SheetLayout.DUPLEX:
        yield f"two-sided, flip on the {setup.flip} edge"
        if any(setup.offset):
            yield "backs moved {:g}, {:g} mm".format(*setup.offset)


def _cards(sheet: Sheet, layout: Layout) -> Iterator[Mark]:
    grid = sheet.grid
    for slot in sheet.slots:
        yield _stamped(layout.sides[slot.card].front, slot, grid.is_round)
        if grid.fold is not None:
            yield _stamped(layout.sides[slot.card].back, slot.behind(grid.paper, grid.fold), grid.is_round)


def _back(sheet: Sheet, layout: Layout, setup: SheetSetup) -> Face:
    """Even a blank one is a page, or every later pair would slip."""
    size, axis = setup.paper.size, ACROSS if setup.flip is Flip.LONG else DOWN
    slots = (slot.behind(size, axis).moved(setup.offset) for slot in sheet.slots)
    return Face(size, tuple(_stamped(layout.sides[slot.card].back, slot, sheet.grid.is_round) for slot in slots))


def _ordered(fronts: list[Face], backs: list[Face], order: PageOrder) -> list[Face]:
    if order is PageOrder.PAIRED:
        return [page for pair in zip(fronts, backs, strict=True) for page in pair]
    return fronts + (backs if order is PageOrder.FRONTS_FIRST else backs[::-1])


def _stamped(face: Face, slot: Slot, is_round: bool) -> Mark:
    reach = Outline("ellipse" if is_round else "box", slot.trim.grown(slot.bleed))
    return Group((Stamp(face, slot.trim.centre, slot.turn),), reach)
