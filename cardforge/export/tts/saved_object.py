"""The JSON of a Tabletop Simulator saved object."""

from __future__ import annotations

import hashlib
import json
from typing import Any, NamedTuple

from cardforge.export.tts.sheets import Sheet
from cardforge.model.game import Card, Deck, Game
from cardforge.model.units import CARD_SIZES, Size

Json = dict[str, Any]

_ROUNDED_RECTANGLE, _CIRCLE = 0, 4
_UNIT = CARD_SIZES["poker"]
# On the table, about the width of a poker card, and the room to leave beside a deck.
_POKER_WIDTH, _BETWEEN = 2.2, 0.8


class Placed(NamedTuple):
    """Where a card's picture is: `key` counts the sheets of the whole file from 1."""

    key: int
    slot: int
    sheet: Json


class Pile(NamedTuple):
    deck: Deck
    # Of a cell, which is upright for a sideways card.
    size: Size
    cards: list[tuple[Card, Placed]]


def sheet_entry(sheet: Sheet, face_url: str, back_url: str, is_round: bool) -> Json:
    return {
        "FaceURL": face_url,
        "BackURL": back_url,
        "NumWidth": sheet.columns,
        "NumHeight": sheet.rows,
        # Otherwise the last cell would be what others see of a card in a hand.
        "BackIsHidden": True,
        "UniqueBack": sheet.has_unique_backs,
        "Type": _CIRCLE if is_round else _ROUNDED_RECTANGLE,
    }


def saved_object(game: Game, piles: list[Pile], credits: str) -> bytes:
    guids, states = _Guids(game.id), []
    widths = [pile.size.width / _UNIT.width * _POKER_WIDTH + _BETWEEN for pile in piles]
    left = -sum(widths) / 2
    for pile, width in zip(piles, widths, strict=True):
        states.append(_pile(pile, round(left + width / 2, 3), credits, guids))
        left += width
    blank = dict.fromkeys(("GameMode", "Date", "Table", "Sky", "LuaScript"), "")
    saved = {"SaveName": _plain(game.name), **blank, "Note": _plain(credits), "ObjectStates": states}
    return json.dumps(saved, indent=1).encode()


class _Guids:
    """Six hex digits each, the same in every run, and never twice."""

    def __init__(self, seed: str) -> None:
        self._last = int(hashlib.sha256(seed.encode(errors="replace")).hexdigest()[:6], 16)

    def next(self) -> str:
        self._last += 1
        return f"{self._last % 16**6:06x}"


def _pile(pile: Pile, x: float, credits: str, guids: _Guids) -> Json:
    scale = round(pile.size.height / _UNIT.height, 4)
    position = {"posX": x, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    common = {
        "Transform": position | {"scaleX": scale, "scaleY": 1, "scaleZ": scale},
        "ColorDiffuse": dict.fromkeys("rgb", 0.713),
        "Locked": False,
        **dict.fromkeys(("Grid", "Snap", "Autoraise", "Sticky", "Tooltip", "HideWhenFaceDown"), True),
        "SidewaysCard": pile.size != pile.deck.size,
    }
    cards = [_card(card, placed, guids) | common for card, placed in pile.cards]
    if len(cards) == 1:
        # A deck cannot hold a single card.
        return cards[0] | {"Name": "CardCustom"}
    return {
        "Name": "DeckCustom",
        "GUID": guids.next(),
        "Nickname": _plain(pile.deck.name),
        "Description": _plain(credits),
        **common,
        "Hands": False,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {str(placed.key): placed.sheet for _, placed in pile.cards},
        "ContainedObjects": cards,
    }


def _card(card: Card, placed: Placed, guids: _Guids) -> Json:
    return {
        "Name": "Card",
        "GUID": guids.next(),
        "Nickname": _plain(card.label),
        "CardID": 100 * placed.key + placed.slot,
        "CustomDeck": {str(placed.key): placed.sheet},
        "Hands": True,
    }


def _plain(text: str) -> str:
    """The game may read square brackets as formatting."""
    return text.replace("[", "(").replace("]", ")")
