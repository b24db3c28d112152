"""One picture of every distinct face and back, deck by deck.

It is made a band at a time, from the pictures that a room has of the cards. An edit redraws only its own band.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from cardforge.draw.png import png_pieces
from cardforge.draw.renders import Render
from cardforge.export.overview.bands import strips_of
from cardforge.export.overview.page import overview_page
from cardforge.export.table_art import TableArt
from cardforge.layout.cards import Layout
from cardforge.layout.face import Face
from cardforge.model.game import Game


def overview_png(game: Game, layout: Layout) -> Iterator[bytes]:
    """The file, in pieces that are drawn as they are asked for."""
    page = overview_page(game, layout)
    strips = strips_of(page.bands, _room_pictures(game, layout), layout.progress)
    return png_pieces(page.pixels, "RGB", page.dpi, strips)


def _room_pictures(game: Game, layout: Layout) -> Mapping[Face, Render]:
    if not game.cards:
        return {}
    renders = (render for both in TableArt(game, layout).card_renders.values() for render in both)
    return {render.face: render for render in renders if render.format == "jpeg"}
