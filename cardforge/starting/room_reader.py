"""The decks in a PlayingCards.io room. Rooms of any age are taken, so nothing in one is relied on."""

from __future__ import annotations

import json
import math
from collections import Counter
from dataclasses import dataclass
from typing import Any

from cardforge.load.formats import limits
from cardforge.load.formats.archive import Archive, damaged
from cardforge.model import codes
from cardforge.model.finding import Problem, counted

Json = dict[str, Any]
_NEWEST_VERSION = 8
_CARD_WIDTH, _CARD_HEIGHT = 103, 160
_MOST_LAYERS = 100


@dataclass(frozen=True)
class RoomDeck:
    """One deck as a room file has it."""

    name: str
    # In the room's pixels.
    width: float
    height: float
    is_pieces: bool
    # Each card type's fields, with its number of copies.
    cards: list[tuple[dict[str, str], int]]
    front: list[Json]
    back: list[Json]


def read_decks(archive: Archive, remarks: list[str]) -> list[RoomDeck]:
    widgets = _widgets(archive)
    version = archive.read("schemaVersion")[:9].strip() if "schemaVersion" in archive else b""
    if version.isdigit() and int(version) > _NEWEST_VERSION:
        remarks.append(f"the room has version {int(version)}, newer than the {_NEWEST_VERSION} that is known")
    pieces = [widget for widget in widgets if widget["type"] in ("card", "piece")]
    copies = Counter((text(piece.get("deck")), text(piece.get("cardType"))) for piece in pieces)
    labels = {text(widget.get("id")): text(widget.get("label")) for widget in widgets}
    decks, unused = [], 0
    for widget in (widget for widget in widgets if widget["type"] == "cardDeck"):
        key = text(widget.get("id"))
        cards = [
            ({text(name): text(value) for name, value in _mapping(fields).items()}, copies.pop((key, kind), 0))
            for kind, fields in _mapping(widget.get("cardTypes")).items()
        ]
        if not any(count for _, count in cards):
            unused += 1
            continue
        name = text(widget.get("collectionName")) or labels.get(text(widget.get("parent")) or "\0", "")
        size = number(widget.get("cardWidth"), _CARD_WIDTH), number(widget.get("cardHeight"), _CARD_HEIGHT)
        width, height = (max(1, side) for side in size)
        sides = _layers(widget.get("faceTemplate")), _layers(widget.get("backTemplate"))
        decks.append(RoomDeck(name, width, height, widget.get("collectionType") == "pieces", cards, *sides))
    if unused:
        remarks.append(f"{counted(unused, 'deck')} with no cards on the table left out")
    lost = copies.total()
    if lost:
        remarks.append(f"{counted(lost, 'card')} whose deck or face is missing left out")
    if not decks:
        raise Problem(codes.MISSING_KEY, "this room has no cards", "add cards to a deck, and export the room again")
    if len(decks) > limits.SHEETS:
        raise limits.past(f"this room has more than {limits.SHEETS} decks")
    return decks


def _widgets(archive: Archive) -> list[Json]:
    if "widgets.json" not in archive:
        hint = "export it again from the room's options"
        raise Problem(codes.UNREADABLE_FILE, "this is not a room: it has no widgets.json", hint)
    if archive.size("widgets.json") > limits.TEXT_MEGABYTES * 1_000_000:
        raise limits.past(f"this room's widgets.json is larger than {limits.TEXT_MEGABYTES} MB")
    try:
        widgets = json.loads(archive.read("widgets.json"))
    except (ValueError, RecursionError):
        raise damaged("room") from None
    if not isinstance(widgets, list):
        raise damaged("room")
    return [widget for widget in widgets if isinstance(widget, dict) and widget.get("type")]


def _layers(side: object) -> list[Json]:
    layers = _mapping(side).get("objects")
    found = [layer for layer in layers if isinstance(layer, dict)] if isinstance(layers, list) else []
    if len(found) > _MOST_LAYERS:
        raise limits.past(f"a deck in this room has more than {_MOST_LAYERS} layers", hint="remove some")
    return found


def _mapping(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def text(value: object) -> str:
    typed = str(value) if isinstance(value, str | int | float) else ""
    return typed.encode(errors="replace").decode().replace("\0", "").strip()


def number(value: object, default: float) -> float:
    try:
        found = float(text(value).removesuffix("px"))
    except ValueError:
        return default
    return found if math.isfinite(found) and abs(found) < 1e5 else default
