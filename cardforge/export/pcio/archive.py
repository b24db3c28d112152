"""Rooms as files."""

from __future__ import annotations

import hashlib
import io
import json
import zipfile
from functools import cached_property

from cardforge.export.pcio.backdrop import backdrop_png
from cardforge.export.pcio.decks import address, deck_widgets
from cardforge.export.pcio.dialect import Dialect
from cardforge.export.pcio.findings import counts_of
from cardforge.export.pcio.pictures import Pictures, asset_name
from cardforge.export.pcio.table import HEIGHT, WIDTH, lay_table
from cardforge.layout.cards import Layout
from cardforge.model import codes
from cardforge.model.finding import GameError, UsageError, counted
from cardforge.model.game import Game
from cardforge.tabletop.blocks import widgets_in
from cardforge.tabletop.piles import piles_of

Files = dict[str, bytes]
# A fixed date keeps the bytes the same from build to build.
_VARIANT_DATE = b"1735689600000"


class RoomMaker:
    """The rooms of one game, which share their pictures."""

    def __init__(self, game: Game, layout: Layout) -> None:
        if not game.cards:
            raise UsageError("a room needs a deck of cards, and only components were chosen")
        self.game, self.layout, self.piles, self.credits = game, layout, piles_of(game), layout.credits(game)

    @cached_property
    def pictures(self) -> Pictures:
        return Pictures(self.game, self.layout, self.piles)

    def files(self, legacy: bool, players: int | None) -> Files | None:
        """The members of the archive, or None if the table cannot hold the game."""
        table = lay_table(self.game, self.piles, Dialect(legacy), counts_of(self.game, players), self.credits)
        if table is None:
            return None
        # A label's box on the site may be taller than its text, so labels lie under all that can be clicked.
        widgets = sorted(widgets_in(table.block), key=lambda widget: widget["type"] != "labelText")
        by_id = {widget["id"]: widget for widget in widgets}
        for pile in self.piles:
            widgets += deck_widgets(pile, self.pictures.types[pile], by_id[pile.home], table.furniture)
        backdrop = backdrop_png(self.game, table.block)
        board = {"id": "backdrop", "type": "board", "x": 0, "y": 0, "width": WIDTH, "height": HEIGHT}
        widgets.insert(0, board | {"boardImage": address(name := asset_name(backdrop, "png"))})
        stacked = [{"id": widget["id"], **widget, "z": z} for z, widget in enumerate(widgets)]
        lines = ",\n".join(json.dumps(widget, ensure_ascii=False) for widget in stacked)
        files = {"widgets.json": f"[\n{lines}\n]\n".encode()}
        if not legacy:
            variant = hashlib.sha256(files["widgets.json"]).hexdigest()[:24]
            files |= {"schemaVersion": b"8", "variantId": variant.encode(), "variantDate": _VARIANT_DATE}
        return files | self.pictures.files | {name: backdrop}

    def too_full(self, players: int | None) -> GameError:
        game, counts = self.game, counts_of(self.game, players)
        seats = counted(max(counts), "seat") if counts else "the seats"
        message = f"{seats} and {counted(len(self.piles), 'pile')} do not fit on the table"
        hint = "make a room for one player count (--players) or fewer decks (--deck), or declare less in table"
        return GameError([codes.TABLE_FULL.at(game.players.place if game.players else game.place, message, hint)])


def pcio(files: Files) -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_STORED) as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system, member.external_attr = 3, 0o644 << 16
            archive.writestr(member, data)
    return content.getvalue()
