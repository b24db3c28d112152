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

# The dice that are built into the game.
DIE_SIDES = (4, 6, 8, 10, 12, 20)
_SHAPE_TYPES = {DeckShape.RECTANGLE: 0, DeckShape.HEX: 3, DeckShape.ROUND: 4}
_UNIT = CARD_SIZES["poker"]
# On the table, about the width of a poker card and of a die, and the room to leave beside a deck.
_POKER_WIDTH = 2.2
_DIE_WIDTH = 1.0
_BETWEEN = 0.8
_FACE_UP, _FACE_DOWN = 0, 180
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
    def is_parts(self) -> bool:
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
    """The decks of cards lie in a row, with the tokens and boards in a row behind them and the dice in front."""
    guids, states = _Guids(game.id), []
    cards = [one for one in decks if not one.is_parts]
    parts = [one for one in decks if one.is_parts]
    behind = (_depth(cards) + _depth(parts)) / 2 + _BETWEEN if cards else 0
    for row, z in ((cards, 0), (parts, behind)):
        centres = _centres([_on_table(one.size.width) for one in row])
        states += [_deck(game, one, _transform(x, z), credits, guids) for one, x in zip(row, centres, strict=True)]
    in_front = -(_depth(cards or parts) + _DIE_WIDTH) / 2 - _BETWEEN
    for sides, x in zip(dice, _centres([_DIE_WIDTH] * len(dice)), strict=True):
        die = {"Name": f"Die_{sides}", "GUID": guids.next(), "Transform": _transform(x, in_front)}
        states.append(die | {"ColorDiffuse": dict.fromkeys("rgb", 1), **_HANDLING})
    blank = dict.fromkeys(("GameMode", "Date", "Table", "Sky", "LuaScript"), "")
    saved = {"SaveName": as_text(game.name), **blank, "Note": as_text(credits), "ObjectStates": states}
    return json.dumps(saved, indent=1).encode()


class _Guids:
    """Six hex digits each, the same in every run, and never twice."""

    def __init__(self, seed: str) -> None:
        self._last = int(hashlib.sha256(seed.encode(errors="replace")).hexdigest()[:6], 16)

    def next(self) -> str:
        self._last += 1
        return f"{self._last % 16**6:06x}"


def _on_table(millimetres: float) -> float:
    return millimetres / _UNIT.width * _POKER_WIDTH


def _depth(row: list[SheetedDeck]) -> float:
    return max((_on_table(one.size.height) for one in row), default=0)


def _centres(widths: list[float]) -> Iterator[float]:
    """Of things of those widths, in a row about the middle of the table."""
    left = -sum(width + _BETWEEN for width in widths) / 2
    for width in widths:
        yield left + (width + _BETWEEN) / 2
        left += width + _BETWEEN


def _transform(x: float, z: float) -> Json:
    position = {"posX": round(x, 3), "posY": 1, "posZ": round(z, 3)}
    return position | {"rotX": 0, "rotY": 180, "rotZ": _FACE_UP, "scaleX": 1, "scaleY": 1, "scaleZ": 1}


def _deck(game: Game, sheeted: SheetedDeck, transform: Json, credits: str, guids: _Guids) -> Json:
    deck, is_parts = sheeted.deck, sheeted.is_parts
    scale = round(sheeted.size.height / _UNIT.height, 4)
    common = {
        "Transform": transform | {"rotZ": _FACE_UP if is_parts else _FACE_DOWN, "scaleX": scale, "scaleZ": scale},
        "ColorDiffuse": dict.fromkeys("rgb", 0.713),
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
            "CardID": 100 * cell.key + cell.slot,
            "CustomDeck": {str(cell.key): cell.sheet},
            # A token or a board that is carried across a hand is not drawn into it.
            "Hands": not is_parts,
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
