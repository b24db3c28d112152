"""The .vtt file: a table for any number of players, one for each number, and the pictures that they share."""

from __future__ import annotations

import html
import json
from collections.abc import Sequence
from functools import partial

from cardforge.export.table_art import TableArt
from cardforge.export.vtt.furnishing import SITE, furnished
from cardforge.export.vtt.pictures import VttPictures
from cardforge.export.vtt.routines.script import Json
from cardforge.export.vtt.routines.step_statements import counts_served
from cardforge.export.vtt.widgets import table_widgets
from cardforge.export.zip_files import zip_pieces
from cardforge.model.game import Players
from cardforge.tabletop.arranging import LaidTable, lay_table
from cardforge.tabletop.findings import counts_of

# A server refuses a later version than its own, and upgrades an earlier one.
_FILE_VERSION = 16


def vtt_tables(art: TableArt, players: int | None) -> list[LaidTable]:
    """A table for all the game's player counts, and then one for each count. With `players`, only one for so many.

    A table that does not fit is left out.
    """
    game, credit_lines = art.game, art.layout.credits(art.game)
    counts = counts_of(game, players)
    adapt = partial(furnished, credit_lines=credit_lines)
    each_count = [(count,) for count in counts] if len(counts) > 1 else []
    tables = (lay_table(game, art.piles, SITE, served, credit_lines, adapt) for served in (counts, *each_count))
    return [table for table in tables if table]


def vtt_file(tables: Sequence[LaidTable], art: TableArt) -> list[bytes]:
    pictures = VttPictures()
    files = {}
    for number, table in enumerate(tables):
        state = {"_meta": _meta(table, art, pictures), **table_widgets(table, art, pictures)}
        files[f"{number}.json"] = json.dumps(state).encode()
    files |= {name: asset.data for asset, name in pictures.members.items()}
    return zip_pieces(files, compressed_suffixes=(".json",))


def _meta(table: LaidTable, art: TableArt, pictures: VttPictures) -> Json:
    """What the site's list of games shows. It reads the attribution and the help as HTML, the rest as text."""
    game, notice = art.game, table.plan.notice
    first_packet = art.piles[0].packets[0]
    cover = art.kinds[first_packet][0].back
    info = {
        "name": game.name,
        "description": game.description,
        "image": pictures.address(cover),
        "players": str(Players(counts_served(table.plan.places), game.place)).replace(" ", ""),
        "variant": "",
        "language": "",
        "helpText": _paragraphs([notice.heading, *notice.text.splitlines()]),
        "attribution": _paragraphs(art.layout.credits(game)),
    }
    return {"version": _FILE_VERSION, "info": info}


def _paragraphs(texts: Sequence[str]) -> str:
    return "".join(f"<p>{html.escape(text)}</p>" for text in texts if text)
