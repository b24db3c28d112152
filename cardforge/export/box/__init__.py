"""Tuck boxes to print, cut out and glue."""

from __future__ import annotations

from typing import NamedTuple

from cardforge.draw.pdf import PdfInfo, draw_pdf
from cardforge.export.box.artwork import BOX_BLEED, BoxArtist, BoxWords
from cardforge.export.box.guides import cut_and_fold_lines, glue_areas, instructions
from cardforge.export.box.net import BoxSize, Net, in_one_piece, in_two_pieces
from cardforge.export.box.stacks import Stack, stacks_of
from cardforge.export.box.theme import theme_for
from cardforge.export.box_words import box_facts
from cardforge.export.copies import Copies
from cardforge.export.print_options import MARGIN, Paper
from cardforge.layout.cards import Layout
from cardforge.layout.face import Face
from cardforge.layout.geometry import Rect
from cardforge.model import codes
from cardforge.model.finding import Finding, GameError, counted
from cardforge.model.game import Game
from cardforge.model.units import Size

# A longer description, in characters, would be too small to read on the front.
_LONGEST_SUBTITLE = 110


class BoxOptions(NamedTuple):
    """What the user has chosen for a box."""

    paper: Paper
    # Of one card without its sleeve, in millimetres.
    thickness: float
    is_sleeved: bool
    # How many cards a box is to hold, if not those that it is made for.
    card_count: int | None


class _Piece(NamedTuple):
    """A net, centred on its page."""

    net: Net
    page: Size


def box_pdf(game: Game, copies: Copies, layout: Layout, options: BoxOptions) -> bytes:
    """A box for each size of card. `game` is the whole game. Raises GameError if a box does not fit the paper."""
    pages = [page for stack in stacks_of(copies, options.card_count) for page in _pages(game, stack, layout, options)]
    return draw_pdf(pages, PdfInfo(f"{game.name}: tuck box", " ".join(layout.credits(game))))


def _pages(game: Game, stack: Stack, layout: Layout, options: BoxOptions) -> list[Face]:
    size = stack.box_size(options.thickness, options.is_sleeved)
    pieces = _fitted(in_one_piece(size), options.paper) or _fitted(in_two_pieces(size), options.paper)
    if pieces is None:
        raise GameError([_too_large(stack, size, options.paper)])
    artist = BoxArtist(theme_for(stack, layout), _words(game, stack, layout), layout.shaper)
    cards = counted(stack.card_count, "sleeved card" if options.is_sleeved else "card")
    caption = f"{game.name}: a box for {cards}, {size}" + (", in two pieces." if len(pieces) > 1 else ".")
    pages = []
    for net, page in pieces:
        steps = instructions(net, Rect(0, 0, *page).grown(-MARGIN), caption, layout.shaper)
        marks = (*glue_areas(net, layout.shaper), *artist.marks(net), *cut_and_fold_lines(net), *steps)
        pages.append(Face(page, marks))
    return pages


def _fitted(nets: list[Net], paper: Paper) -> list[_Piece] | None:
    """Each net on an upright page, or else on a landscape one. None if they fit on neither."""
    for page in (paper.size, Size(paper.size.height, paper.size.width)):
        # The bleed above the tuck may run into the margin, as that end is never seen.
        room = Size(page.width - 2 * MARGIN - BOX_BLEED, page.height - 2 * MARGIN)
        if all(net.rect.width <= room.width and net.rect.height <= room.height for net in nets):
            return [_Piece(_centred(net, page), page) for net in nets]
    return None


def _centred(net: Net, page: Size) -> Net:
    x, y = net.rect.centre
    return net.moved(page.width / 2 - x, page.height / 2 - y)


def _words(game: Game, stack: Stack, layout: Layout) -> BoxWords:
    description = " ".join(game.description.split())
    subtitle = description if len(description) <= _LONGEST_SUBTITLE else ""
    if len(stack.copies) == 1 and len(game.decks) > 1:
        subtitle = next(iter(stack.copies)).name
    return BoxWords(game.name, subtitle, box_facts(game, stack.card_count), " ".join(layout.credits(game)))


def _too_large(stack: Stack, size: BoxSize, paper: Paper) -> Finding:
    deck = next(iter(stack.copies))
    message = (
        f"a box of {size} for {counted(stack.card_count, 'card')} does not fit on {paper.name}, even in two pieces"
    )
    hint = "choose a larger --paper, or box fewer cards with --deck or --count"
    return codes.BOX_EXCEEDS_PAPER.at(deck.place, message, hint, deck.id)
