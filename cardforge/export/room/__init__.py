"""A PlayingCards.io room that sets itself up."""

from __future__ import annotations

import hashlib
import io
import json
import zipfile

from cardforge.export.room.decks import Pictures, deck_widgets
from cardforge.export.room.dialect import Dialect
from cardforge.export.room.table import lay_table
from cardforge.layout.cards import Layout
from cardforge.model import codes
from cardforge.model.finding import Finding, GameError
from cardforge.model.game import Game

MOST_WIDGETS = 1200
# A fixed date keeps the bytes the same from build to build.
_VARIANT_DATE = b"1735689600000"


def room_pictures(game: Game, layout: Layout) -> Pictures:
    return Pictures(face for card in game.cards for face in layout.sides[card])


def room_files(game: Game, layout: Layout, pictures: Pictures, legacy: bool, players: int | None) -> dict[str, bytes]:
    """The members of the archive."""
    furniture, widgets = lay_table(game, Dialect(legacy), _counts(game, players), layout.credits(game))
    by_id = {widget["id"]: widget for widget in widgets}
    for pile in furniture.piles:
        widgets += deck_widgets(pile, by_id[pile.home], furniture, layout, pictures)
    # A label's box on the site may be taller than its text, so labels lie under all that can be clicked.
    widgets.sort(key=lambda widget: widget["type"] != "labelText")
    stacked = [{"id": widget["id"], **widget, "z": z} for z, widget in enumerate(widgets, 1)]
    files = {"widgets.json": json.dumps(stacked, indent=1, ensure_ascii=False).encode() + b"\n"}
    if not legacy:
        variant = hashlib.sha256(files["widgets.json"]).hexdigest()[:24]
        files |= {"schemaVersion": b"8", "variantId": variant.encode(), "variantDate": _VARIANT_DATE}
    return files | pictures.files


def pcio(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_STORED) as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system, member.external_attr = 3, 0o644 << 16
            archive.writestr(member, data)
    return content.getvalue()


def room_warnings(game: Game) -> list[Finding]:
    try:
        furniture, widgets = lay_table(game, Dialect(False), _counts(game, None), list(game.credits))
    except GameError:
        # A full table stops a room alone, and is reported when one is written.
        return []
    if (total := len(widgets) + len(furniture.piles) + sum(deck.count for deck in game.decks)) <= MOST_WIDGETS:
        return []
    message = f"the room has {total:,} cards and other widgets; the site is said to take {MOST_WIDGETS:,}"
    return [
        codes.TOO_MANY_WIDGETS.at(game.place, message, "if it will not import, make a room of fewer decks (--deck)")
    ]


def _counts(game: Game, players: int | None) -> tuple[int, ...]:
    return (players,) if players else game.players.counts if game.players else ()
