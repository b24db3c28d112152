"""The `decks` part of game.yaml."""

from __future__ import annotations

from cardforge.load import cards, parsers
from cardforge.model.finding import Finding, errors
from cardforge.model.folder import Folder
from cardforge.model.game import Deck, DeckKind
from cardforge.model.units import Size
from cardforge.model.values import Record, Text, Value

DECK_KEYS: dict[str, parsers.Parser] = {
    "name": parsers.text,
    "kind": parsers.one_of(DeckKind),
    "cards": lambda value: value,
    "shared": lambda value: value,
    "card_size": parsers.card_size,
    "color": parsers.color,
    "template": parsers.text,
    "back": parsers.text,
}
# Dark enough for white lettering, and far enough apart to sort a mixed pile by.
_COLORS = ("#27506e", "#7a2b35", "#2f5d48", "#59407a", "#8a4f1c", "#3d4650", "#1c6168", "#7a3263")


def read_deck(deck_id: Text, value: Value, position: int, size: Size, folder: Folder, findings: list[Finding]) -> Deck:
    before = len(findings)
    keys = parsers.read_keys(value, DECK_KEYS, "a deck", findings, required=["cards"])

    def rows_of(key: str) -> list[Record]:
        if key not in keys:
            return []
        return parsers.attempt(lambda value: cards.read_rows(value, folder, findings), keys[key], findings) or []

    rows, shared = rows_of("cards"), rows_of("shared")
    if not errors(findings[before:]):
        rows = cards.share_fields(rows, shared, findings)
    words = deck_id.replace("_", " ").replace("-", " ")
    return Deck(
        id=str(deck_id),
        name=str(keys.get("name", words[:1].upper() + words[1:])),
        kind=DeckKind(keys.get("kind", DeckKind.PLAYING)),
        size=keys.get("card_size", size),
        cards=cards.make_cards(rows, str(deck_id), findings),
        columns=cards.columns_of(rows),
        color=keys.get("color", Text(_COLORS[position % len(_COLORS)], deck_id.place)),
        template=keys.get("template"),
        back=keys.get("back"),
        place=deck_id.place,
        is_whole=not errors(findings[before:]),
    )
