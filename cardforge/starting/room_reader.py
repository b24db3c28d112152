"""The decks in a PlayingCards.io room. Rooms of any age are taken, so nothing in one is relied on."""

from __future__ import annotations

import json
import math
from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardforge.load.formats import limits
from cardforge.load.formats.archive import Archive, damaged
from cardforge.model import codes
from cardforge.model.finding import Problem, counted

Json = dict[str, Any]
_NEWEST_VERSION = 8
_MOST_VERSION_DIGITS = 9
# The site's card size, in pixels, for a deck that states none.
_USUAL_WIDTH, _USUAL_HEIGHT = 103, 160
_MOST_LAYERS = 100
# No length or font size in a sound room comes near this.
_TOO_MANY_PIXELS = 100_000


class RoomCard(NamedTuple):
    """One design of card, which the site calls a card type."""

    fields: dict[str, str]
    copies: int


@dataclass(frozen=True)
class RoomDeck:
    """One deck as a room file has it."""

    name: str
    # In the room's pixels.
    width: float
    height: float
    # Whether it holds tokens, which the site calls pieces.
    is_pieces: bool
    cards: list[RoomCard]
    # The layers that draw each side, from the lowest up.
    front: list[Json]
    back: list[Json]


def read_decks(archive: Archive, remarks: list[str]) -> list[RoomDeck]:
    """The decks that have cards on the table. What is left out is added to `remarks`. Raises a Problem."""
    widgets = _widgets(archive)
    version = _version(archive)
    if version > _NEWEST_VERSION:
        remarks.append(f"the room has version {version}, newer than the {_NEWEST_VERSION} that is known")

    unclaimed_copies = _count_copies(widgets)
    labels = {as_text(widget.get("id")): as_text(widget.get("label")) for widget in widgets}
    decks = []
    empty_decks = 0
    for widget in widgets:
        if widget["type"] != "cardDeck":
            continue
        cards = _claim_cards(widget, unclaimed_copies)
        if any(card.copies for card in cards):
            decks.append(_deck(widget, cards, labels))
        else:
            empty_decks += 1

    if empty_decks:
        remarks.append(f"{counted(empty_decks, 'deck')} with no cards on the table left out")
    lost_cards = unclaimed_copies.total()
    if lost_cards:
        remarks.append(f"{counted(lost_cards, 'card')} whose deck or face is missing left out")
    if not decks:
        raise Problem(codes.MISSING_KEY, "this room has no cards", "add cards to a deck, and export the room again")
    if len(decks) > limits.SHEETS:
        raise limits.past(f"this room has more than {limits.SHEETS} decks")
    return decks


def _version(archive: Archive) -> int:
    """The version of the room's format, or 0 if it states none."""
    if "schemaVersion" not in archive:
        return 0
    digits = archive.read("schemaVersion")[:_MOST_VERSION_DIGITS].strip()
    return int(digits) if digits.isdigit() else 0


def _count_copies(widgets: list[Json]) -> Counter[tuple[str, str]]:
    """How many cards lie on the table, by their deck's id and their card type."""
    cards = [widget for widget in widgets if widget["type"] in ("card", "piece")]
    return Counter((as_text(card.get("deck")), as_text(card.get("cardType"))) for card in cards)


def _claim_cards(deck: Json, unclaimed_copies: Counter[tuple[str, str]]) -> list[RoomCard]:
    """The cards of a deck's widget. Their copies are taken out of `unclaimed_copies`."""
    deck_id = as_text(deck.get("id"))
    cards = []
    for card_type, stored in _as_mapping(deck.get("cardTypes")).items():
        fields = {as_text(name): as_text(value) for name, value in _as_mapping(stored).items()}
        copies = unclaimed_copies.pop((deck_id, card_type), 0)
        cards.append(RoomCard(fields, copies))
    return cards


def _deck(widget: Json, cards: list[RoomCard], labels: dict[str, str]) -> RoomDeck:
    """A deck with no name takes the label of the holder that it lies in. `labels` has each widget's, by id."""
    holder_id = as_text(widget.get("parent"))
    holder_label = labels.get(holder_id, "") if holder_id else ""
    return RoomDeck(
        name=as_text(widget.get("collectionName")) or holder_label,
        width=max(1, as_pixels(widget.get("cardWidth"), _USUAL_WIDTH)),
        height=max(1, as_pixels(widget.get("cardHeight"), _USUAL_HEIGHT)),
        is_pieces=widget.get("collectionType") == "pieces",
        cards=cards,
        front=_layers(widget.get("faceTemplate")),
        back=_layers(widget.get("backTemplate")),
    )


def _widgets(archive: Archive) -> list[Json]:
    """Everything on the table: the site calls each deck, card, holder and button a widget."""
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
    layers = _as_mapping(side).get("objects")
    found = [layer for layer in layers if isinstance(layer, dict)] if isinstance(layers, list) else []
    if len(found) > _MOST_LAYERS:
        raise limits.past(f"a deck in this room has more than {_MOST_LAYERS} layers", hint="remove some")
    return found


def _as_mapping(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def as_text(value: object) -> str:
    """A JSON text or number as text that is safe to write to a file. Anything else is empty."""
    typed = str(value) if isinstance(value, str | int | float) else ""
    return typed.encode(errors="replace").decode().replace("\0", "").strip()


def as_pixels(value: object, default: float) -> float:
    """A length such as 12 or "12px", or `default` if the value is not a sensible one."""
    try:
        found = float(as_text(value).removesuffix("px"))
    except ValueError:
        return default
    return found if math.isfinite(found) and abs(found) < _TOO_MANY_PIXELS else default
