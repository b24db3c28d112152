"""DriveThruCards' PDF: a page for each side of each copy, back first."""

from __future__ import annotations

from cardforge.draw.pdf import PdfInfo, draw_pdf
from cardforge.export.canvas import BACK_TURN, FRONT_TURN, upright
from cardforge.export.copies import Copies, OnFinding
from cardforge.export.images.cmyk import Separator
from cardforge.export.images.cmyk_pdf import cmyk_pdf
from cardforge.export.images.listing import Files
from cardforge.export.images.products import described, is_size
from cardforge.layout.cards import Layout
from cardforge.layout.face import Face
from cardforge.model import codes
from cardforge.model.finished_pictures import with_bleed
from cardforge.model.game import Game
from cardforge.model.units import CARD_SIZES, INCH, Size
from cardforge.model.values import Place

_BLEED = INCH / 8


def drivethru_files(
    game: Game, copies: Copies, layout: Layout, separator: Separator | None, dpi: float, on_finding: OnFinding
) -> Files:
    """A PDF for each card size, as each is a product of its own."""
    by_size: dict[Size, list[Face]] = {}
    for deck, cards in copies.items():
        if not is_size(deck, CARD_SIZES["poker"]):
            message = f"it is not known whether DriveThruCards sells {described(deck)}"
            hint = "check its list of sizes before you order"
            on_finding(codes.SIZE_UNCONFIRMED.at(deck.place, message, hint, deck.id))
        trim = Size(*sorted(deck.size))
        page = with_bleed(trim, _BLEED)
        for card, count in cards.items():
            front, back = layout.sides[card]
            pair = [upright(back, page, BACK_TURN), upright(front, page, FRONT_TURN)]
            by_size.setdefault(trim, []).extend(pair * count)
    if separator is None:
        hint = "pass --icc with a CMYK profile; the shop's instructions use US Web Coated (SWOP) v2"
        on_finding(codes.NOT_CMYK.at(Place(game.place.file), "the PDF is RGB, and DriveThruCards asks for CMYK", hint))
    about = PdfInfo(game.name, " ".join(layout.credits(game)), bleed=_BLEED)
    for trim, pages in by_size.items():
        name = f"{game.id}-dtc" if len(by_size) == 1 else f"{game.id}-dtc-{trim.width:g}x{trim.height:g}mm"
        yield f"{name}.pdf", cmyk_pdf(pages, about, separator, dpi) if separator else draw_pdf(pages, about)
