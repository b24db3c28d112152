"""Print-and-play sheets."""

from __future__ import annotations

from cardforge.draw.pdf import About, draw_pdf
from cardforge.export.options import Paper, SheetLayout
from cardforge.export.sheets.imposition import PAPER_SIZES, Slot, impose
from cardforge.export.sheets.margins import cut_marks, margin_notes
from cardforge.layout.cards import Layout
from cardforge.layout.face import Face, Group, Mark, Stamp
from cardforge.layout.geometry import Outline
from cardforge.model.game import Game


def sheets_pdf(game: Game, layout: Layout, paper: Paper, arrangement: SheetLayout) -> bytes:
    size, is_duplex = PAPER_SIZES[paper], arrangement is SheetLayout.DUPLEX
    sheets, credits = impose(game.decks, paper), " ".join(layout.credits(game))
    pages = []
    for number, sheet in enumerate(sheets, 1):
        parts = [game.name, f"sheet {number} of {len(sheets)}", paper.capitalize(), "print at 100% (actual size)"]
        caption = "  ·  ".join(parts + ["two-sided, flip on the long edge"] * is_duplex)
        fronts = [_stamped(layout.sides[slot.card].front, slot) for slot in sheet.slots]
        notes = margin_notes(sheet.grid, caption, credits, layout.shaper)
        pages.append(Face(size, (*fronts, *cut_marks(sheet.grid), *notes)))
        if is_duplex:
            backs = (_stamped(layout.sides[slot.card].back, slot.behind(size)) for slot in sheet.slots)
            pages.append(Face(size, tuple(backs)))
    return draw_pdf(pages, About(game.name, credits, is_duplex))


def _stamped(face: Face, slot: Slot) -> Mark:
    return Group((Stamp(face, slot.trim.centre, slot.turn),), Outline("box", slot.trim.grown(slot.bleed)))
