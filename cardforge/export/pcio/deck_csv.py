"""Card types as the CSV that the site's deck editor imports."""

from __future__ import annotations

import json
from urllib.parse import quote

from cardforge.export.csv_files import csv_text
from cardforge.export.pcio.widgets import member_name
from cardforge.export.table_art import Asset, CardKind, TableArt
from cardforge.model.values import Text, plain, slug

IMAGES = "images"
# No source confirms that the site reads the last as the number of copies; if not, it is one more field.
_OWN_COLUMNS = ("label", "image", "back", "item-count")
# A card's own pictures mean nothing to the site.
_LEFT_OUT = ("art", "back")


def kinds_by_deck(art: TableArt) -> dict[str, list[CardKind]]:
    """The cards of each of the game's decks, under a name that is safe for a file."""
    kinds = {kind.card: kind for own in art.kinds.values() for kind in own}
    decks: dict[str, list[CardKind]] = {}
    for number, deck in enumerate((deck for deck in art.game.decks if deck.cards), 1):
        name = slug(deck.id) or "deck"
        decks[f"{name}-{number}" if name in decks else name] = [kinds[card] for card in deck.cards]
    return decks


def image_name(asset: Asset) -> str:
    return member_name(asset).rpartition("/")[2]


def deck_csv(kinds: list[CardKind], image_url: str | None) -> bytes:
    rows = [_row(kind, (image_url or IMAGES).rstrip("/")) for kind in kinds]
    headers = list(dict.fromkeys(header for row in rows for header in row))
    lines = [[row.get(header, "") for header in headers] for row in rows]
    return csv_text([headers, *lines], "\r\n").encode()


def _row(kind: CardKind, image_folder: str) -> dict[str, str]:
    pictures = (f"{image_folder}/{quote(image_name(asset))}" for asset in (kind.front, kind.back))
    row = dict(zip(_OWN_COLUMNS, (kind.label, *pictures, str(kind.copies)), strict=True))
    if kind.card is None:
        return row
    for key, value in kind.card.shown.fields.items():
        # The site lower-cases headers.
        name = key.strip().lower()
        if name not in _LEFT_OUT:
            text = str(value) if isinstance(value, Text) else json.dumps(plain(value), ensure_ascii=False)
            row[f"card-{name}" if name in _OWN_COLUMNS else name] = text
    return row
