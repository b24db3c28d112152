"""Card types as the CSV that the site's deck editor imports."""

from __future__ import annotations

import csv
import io
import json
from urllib.parse import quote

from cardforge.export.pcio.pictures import CardType, Pictures
from cardforge.model.values import Text, plain, slug

IMAGES = "images"
# No source confirms that the site reads the last as the number of copies; if not, it is one more field.
_OWN_COLUMNS = ("label", "image", "back", "item-count")


def by_deck(pictures: Pictures) -> dict[str, list[CardType]]:
    """Each deck under a name that is safe for a file, with its roles together again."""
    kinds: dict[str, list[CardType]] = {}
    for pile, types in pictures.types.items():
        if pile.deck and not pile.is_token:
            kinds.setdefault(pile.deck.id, []).extend(types)
    decks: dict[str, list[CardType]] = {}
    for number, (deck, types) in enumerate(kinds.items(), 1):
        name = slug(deck) or "deck"
        decks[f"{name}-{number}" if name in decks else name] = types
    return decks


def image_name(member: str) -> str:
    """A picture is named after its content, so a changed card is never served from a stale copy."""
    return member.rpartition("/")[2]


def deck_csv(types: list[CardType], image_url: str | None) -> bytes:
    base = f"{(image_url or IMAGES).rstrip('/')}/"
    rows = []
    for kind in types:
        pictures = (base + quote(image_name(member)) for member in (kind.front, kind.back))
        row = dict(zip(_OWN_COLUMNS, (kind.label, *pictures, str(kind.copies)), strict=True))
        for key, value in kind.card.fields.items() if kind.card else ():
            # The site lower-cases headers, and a file's own pictures mean nothing to it.
            if (name := key.strip().lower()) not in ("art", "back"):
                text = str(value) if isinstance(value, Text) else json.dumps(plain(value), ensure_ascii=False)
                row[f"card-{name}" if name in _OWN_COLUMNS else name] = text
        rows.append(row)
    writer = csv.DictWriter(file := io.StringIO(), list(dict.fromkeys(key for row in rows for key in row)))
    writer.writeheader()
    writer.writerows(rows)
    return file.getvalue().encode()
