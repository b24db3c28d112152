"""The .pcio file: a room's widgets and pictures in a ZIP archive."""

from __future__ import annotations

import hashlib
import json
from typing import NamedTuple

from cardforge.export.pcio.dialect import Dialect
from cardforge.export.pcio.findings import room_findings
from cardforge.export.pcio.widgets import RoomWriter
from cardforge.export.table_art import TableArt
from cardforge.export.zip_files import zip_pieces
from cardforge.model.finding import Finding
from cardforge.tabletop.arranging import LaidTable, lay_table
from cardforge.tabletop.findings import counts_of

WIDGETS = "widgets.json"
# A fixed date keeps the bytes the same from build to build.
_VARIANT_DATE = b"1735689600000"


class PcioRoom(NamedTuple):
    """A room's files, and the findings from writing it."""

    # The members of the archive, by name.
    files: dict[str, bytes]
    findings: list[Finding]

    def zipped(self) -> list[bytes]:
        """The .pcio file, in pieces. The site's own are not compressed."""
        return zip_pieces(self.files)


def pcio_table(art: TableArt, legacy: bool, players: int | None) -> LaidTable | None:
    """The table for one player count, or for all the game's. None if it cannot hold them."""
    game = art.game
    return lay_table(game, art.piles, Dialect(legacy).site, counts_of(game, players), art.layout.credits(game))


def pcio_room(table: LaidTable, art: TableArt, legacy: bool) -> PcioRoom:
    """The room for a table that `pcio_table` laid for that dialect."""
    writer = RoomWriter(table, art, Dialect(legacy))
    widgets = writer.widgets()
    lines = ",\n".join(json.dumps(widget, ensure_ascii=False) for widget in widgets)
    files = {WIDGETS: f"[\n{lines}\n]\n".encode()}
    if not legacy:
        variant = hashlib.sha256(files[WIDGETS]).hexdigest()[:24]
        files |= {"schemaVersion": b"8", "variantId": variant.encode(), "variantDate": _VARIANT_DATE}
    files |= {name: asset.data for asset, name in writer.members.items()}
    return PcioRoom(files, list(room_findings(table, len(widgets))))
