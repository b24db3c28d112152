"""The pictures that The Game Crafter and MakePlayingCards take."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.draw.renders import Render
from cardforge.export.canvas import BACK_TURN, FRONT_TURN, upright
from cardforge.export.copies import Copies
from cardforge.export.images.listing import CountRow, Design, Files, counts_file, designs_of, stems_for
from cardforge.export.images.products import Product, by_product
from cardforge.export.naming import Namer
from cardforge.export.print_options import Vendor
from cardforge.layout.cards import Layout

_MOST_IN_MPC_PROJECT = 612


def upload_files(copies: Copies, layout: Layout, vendor: Vendor) -> Files:
    """The pictures, then counts.csv. Each size of card is an order of its own, and several get a folder each."""
    orders = by_product(copies, vendor)
    list_rows = _tgc_rows if vendor is Vendor.TGC else _mpc_rows
    files: dict[str, Render] = {}
    rows = []
    for product, cards in orders.items():
        folder = f"{product.name}/" if len(orders) > 1 else ""
        for row in list_rows(designs_of(cards, layout), product, folder):
            front, back = layout.sides[row.card]
            files[row.face] = Render(upright(front, product.canvas, FRONT_TURN), product.pixels)
            files[row.back] = Render(upright(back, product.canvas, BACK_TURN), product.pixels)
            rows.append(row)
    yield from files.items()
    yield counts_file(rows)


def _tgc_rows(designs: list[Design], product: Product, folder: str) -> Iterator[CountRow]:
    """The shop pairs the sides by name. Every card gets its own back, so decks can share one order."""
    stems = stems_for([design.card for design in designs], Namer())
    for card, _, count in designs:
        stem = folder + stems[card]
        yield CountRow(f"{stem}[face].png", f"{stem}[back].png", count, card)


def _mpc_rows(designs: list[Design], product: Product, folder: str) -> Iterator[CountRow]:
    """The shop fills its slots in order, so each copy has a number."""
    cards = [design.card for design in designs for _ in range(design.copies)]
    is_split = len(cards) > _MOST_IN_MPC_PROJECT
    for index, card in enumerate(cards):
        project, slot = divmod(index, _MOST_IN_MPC_PROJECT)
        home = f"{product.name}-{project + 1}/" if is_split else folder
        yield CountRow(f"{home}fronts/{slot + 1:03}.png", f"{home}backs/{slot + 1:03}.png", 1, card)
