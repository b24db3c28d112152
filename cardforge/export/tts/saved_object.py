"""The JSON of a Tabletop Simulator saved object."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardforge.export.tts.sheets import TtsSheet
from cardforge.export.tts.tooltips import as_text, rules_text
from cardforge.model.game import COMPONENT_KINDS, Card, Deck, DeckShape, Game
from cardforge.model.units import CARD_SIZES, Size

Json = dict[str, Any]

# The dice that are built into Tabletop Simulator.
DIE_SIDES = (4, 6, 8, 10, 12, 20)
_SHAPE_TYPES = {DeckShape.RECTANGLE: 0, DeckShape.HEX: 3, DeckShape.ROUND: 4}
# The size of a card at scale 1.
_UNIT = CARD_SIZES["poker"]
# On the table, about the width of a poker card and of a die, and the room to leave beside a deck.
_POKER_WIDTH = 2.2
_DIE_WIDTH = 1.0
_BETWEEN = 0.8
# Turns about the z axis, in degrees.
_FACE_UP, _FACE_DOWN = 0, 180
# The grey of a card's edge.
_CARD_TINT = 0.713
# A card's id is its sheet's key, and then two digits for its slot.
_IDS_PER_SHEET = 100
_HANDLING = {"Locked": False, **dict.fromkeys(("Grid", "Snap", "Autoraise", "Sticky", "Tooltip"), True)}


class Cell(NamedTuple):
    """Where a card's picture is: `key` counts the sheets of the whole file from 1."""

    key: int
    slot: int
    sheet: Json


class SheetedDeck(NamedTuple):
    """A deck, with the cell of each copy of its cards."""

    deck: Deck
    # Of a cell, which is upright for a sideways card.
    size: Size
    cards: list[tuple[Card, Cell]]

    @property
    def is_component(self) -> bool:
        return self.deck.kind in COMPONENT_KINDS


def sheet_entry(sheet: TtsSheet, face_url: str, back_url: str, shape: DeckShape) -> Json:
    return {
        "FaceURL": face_url,
        "BackURL": back_url,
        "NumWidth": sheet.columns,
        "NumHeight": sheet.rows,
        # Otherwise the last cell would be what others see of a card in a hand.
        "BackIsHidden": True,
        "UniqueBack": sheet.has_unique_backs,
        "Type": _SHAPE_TYPES[shape],
    }


def saved_object(game: Game, decks: list[SheetedDeck], dice: Sequence[int], credits: str) -> bytes:
    """The file. The decks of cards lie in a row, with the tokens and boards behind them and the dice in front."""
    guids = _Guids(game.id)
    states = []
    cards = [deck for deck in decks if not deck.is_component]
    components = [deck for deck in decks if deck.is_component]
    behind = (_depth(cards) + _depth(components)) / 2 + _BETWEEN if cards else 0
    for row, z in ((cards, 0), (components, behind)):
        centres = _centres([_on_table(deck.size.width) for deck in row])
        for deck, x in zip(row, centres, strict=True):
            states.append(_deck(game, deck, _transform(x, z), credits, guids))
    in_front = -(_depth(cards or components) + _DIE_WIDTH) / 2 - _BETWEEN
    for sides, x in zip(dice, _centres([_DIE_WIDTH] * len(dice)), strict=True):
        die = {"Name": f"Die_{sides}", "GUID": guids.next(), "Transform": _transform(x, in_front)}
        states.append(die | {"ColorDiffuse": dict.fromkeys("rgb", 1), **_HANDLING})
    blank = dict.fromkeys(("GameMode", "Date", "Table", "Sky", "LuaScript"), "")
    saved = {"SaveName": as_text(game.name), **blank, "Note": as_text(credits), "ObjectStates": states}
    return json.dumps(saved, indent=1).encode()


class _Guids:
    """Hands out objects' ids: six hex digits each, the same in every run, and never twice."""

    def __init__(self, seed: str) -> None:
        self._last = int(hashlib.sha256(seed.encode(errors="replace")).hexdigest()[:6], 16)

    def next(self) -> str:
        self._last += 1
        return f"{self._last % 16**6:06x}"


def _on_table(millimetres: float) -> float:
    """A length in Tabletop Simulator's units."""
    return millimetres / _UNIT.width * _POKER_WIDTH


def _depth(row: list[SheetedDeck]) -> float:
    return max((_on_table(deck.size.height) for deck in row), default=0)


def _centres(widths: list[float]) -> Iterator[float]:
    """The centres of things of those widths, in a row about the middle of the table."""
    left = -sum(width + _BETWEEN for width in widths) / 2
    for width in widths:
        yield left + (width + _BETWEEN) / 2
        left += width + _BETWEEN


def _transform(x: float, z: float) -> Json:
    position = {"posX": round(x, 3), "posY": 1, "posZ": round(z, 3)}
    return position | {"rotX": 0, "rotY": 180, "rotZ": _FACE_UP, "scaleX": 1, "scaleY": 1, "scaleZ": 1}


def _deck(game: Game, sheeted: SheetedDeck, transform: Json, credits: str, guids: _Guids) -> Json:
    deck, is_component = sheeted.deck, sheeted.is_component
    scale = round(sheeted.size.height / _UNIT.height, 4)
    common = {
        "Transform": transform | {"rotZ": _FACE_UP if is_component else _FACE_DOWN, "scaleX": scale, "scaleZ": scale},
        "ColorDiffuse": dict.fromkeys("rgb", _CARD_TINT),
        **_HANDLING,
        "HideWhenFaceDown": True,
        "SidewaysCard": sheeted.size != deck.size,
    }
    texts = {card: rules_text(game, deck, card) for card in deck.cards}
    cards = [
        {
            "Name": "Card",
            "GUID": guids.next(),
            "Nickname": as_text(card.shown.label),
            "Description": texts[card],
            "CardID": _IDS_PER_SHEET * cell.key + cell.slot,
            "CustomDeck": {str(cell.key): cell.sheet},
            # A token or a board that is carried across a hand is not drawn into it.
            "Hands": not is_component,
            **common,
        }
        for card, cell in sheeted.cards
    ]
    if len(cards) == 1:
        # A deck cannot hold a single card.
        return cards[0] | {"Name": "CardCustom"}
    return {
        "Name": "DeckCustom",
        "GUID": guids.next(),
        "Nickname": as_text(deck.name),
        "Description": as_text(credits),
        **common,
        "Hands": False,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {str(cell.key): cell.sheet for _, cell in sheeted.cards},
        "ContainedObjects": cards,
    }
