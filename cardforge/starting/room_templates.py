"""A room deck's layers as a template."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from PIL import ImageColor

from cardforge.model.markup import escape
from cardforge.model.units import CARD_SIZES, POINT, SAFE_MARGIN, Size
from cardforge.starting.draft import flow
from cardforge.starting.room_pictures import RoomPictures
from cardforge.starting.room_reader import Json, RoomDeck, as_pixels, as_text

# Lengths are in mm. These are the longer side of a card and of a token that has no usual size.
_CARD_HEIGHT, _PIECE_SIDE = 88.9, 25.0
_SHORTEST_SIDE = 10.0
# How far a card's ratio of width to height may be from a usual size's, to be given that size.
_RATIO_TOLERANCE = 0.015
_TEXT_MARGIN = SAFE_MARGIN + 0.4
_THINNEST_LAYER, _LOWEST_TEXT_BOX = 0.5, 5.0
_USUAL_FONT_PIXELS = 16
_LEAST_POINTS, _MOST_POINTS = 5.0, 200.0
_LONGEST_COLOR = 100
_OPAQUE = 255
# Shows the name of a card whose picture was left out.
_NAME_LAYER: dict[str, object] = {
    "text": "{{ name }}",
    "if": "art == ''",
    "size": "14pt",
    "min_size": "4pt",
    "color": "black",
    "outline": "white",
}
_RGBA = re.compile(r"rgba\(\s*(\d{1,3})\s*,\s*(\d{1,3})\s*,\s*(\d{1,3})\s*,\s*([01]?\.?\d{1,20})\s*\)")


class NamedSize(NamedTuple):
    """A card's size, and how `card_size` spells it."""

    name: str
    size: Size


def size_of(deck: RoomDeck) -> NamedSize:
    """The size to print a deck at. A room has pixels only, so the card gets a usual height and keeps its shape."""
    short, long = sorted((deck.width, deck.height))
    is_wide = deck.width > deck.height
    usual_sizes = () if deck.is_pieces else ("poker", "bridge", "tarot", "small-square")
    for name in usual_sizes:
        size = CARD_SIZES[name]
        if abs(size.width / size.height - short / long) < _RATIO_TOLERANCE:
            if is_wide:
                return NamedSize(f"{name} landscape", Size(size.height, size.width))
            return NamedSize(name, size)
    scale = (_PIECE_SIDE if deck.is_pieces else _CARD_HEIGHT) / long
    size = Size(*(max(_SHORTEST_SIDE, round(side * scale, 1)) for side in (deck.width, deck.height)))
    return NamedSize(f"{size.width:g}x{size.height:g}mm", size)


def template_text(
    deck: RoomDeck, layers: list[Json], columns: Mapping[str, str], pictures: RoomPictures, side: str
) -> str:
    """The text of the template for one side. `columns` gives the column that holds each of the room's fields."""
    size = size_of(deck).size
    made: list[dict[str, object]] = []
    for layer in layers:
        value = as_text(layer.get("value"))
        is_field = layer.get("valueType") == "dynamic"
        field = _expression(columns.get(value))
        if layer.get("type") == "image":
            box = _box(layer, deck, size, margin=0)
            fill = _color(layer.get("color"))
            picture = field if is_field else pictures.path(value, f"{deck.name} {side}")
            if fill:
                made.append({"shape": "box", "fill": fill, **box})
            if picture:
                made.append({"picture": picture, **box})
        elif layer.get("type") == "text":
            words = field if is_field else _fixed_words(value)
            lettering = _lettering(layer, size.width / deck.width)
            if words:
                made.append({"text": words, **_box(layer, deck, size, _TEXT_MARGIN), **lettering})
    if side == "front" and not any("text" in layer for layer in made) and _lacks_pictures(deck, layers, pictures):
        made.append(_NAME_LAYER)
    lines = [f"# The {side}, as the room drew it. Lengths are in mm.", "layers:"]
    lines += [f"  - {flow(layer)}" for layer in made]
    return "\n".join(lines) + "\n"


def _expression(column: str | None) -> str:
    """What a template writes to show a column."""
    if not column:
        return ""
    inner = column if column in ("name", "text", "art") else f"card['{column}']"
    return "{{ " + inner + " }}"


def _lacks_pictures(deck: RoomDeck, layers: list[Json], pictures: RoomPictures) -> bool:
    """Whether some card has no picture on this side, and so would be blank."""
    fields = [as_text(layer.get("value")) for layer in layers if layer.get("valueType") == "dynamic"]
    if not fields:
        return not any(pictures.path(as_text(layer.get("value")), deck.name) for layer in layers)
    return any(not pictures.path(card.fields.get(fields[0], ""), "") for card in deck.cards)


def _fixed_words(words: str) -> str:
    """Words as a template must spell them to print them unchanged: a brace could start an expression."""
    return re.sub(r"\{(?=[{%#])", "{{ '{' }}", escape(words))


def _box(layer: Json, deck: RoomDeck, size: Size, margin: float) -> dict[str, object]:
    """The layer's distances from the card's edges; none if it covers the card."""
    mm_across, mm_down = size.width / deck.width, size.height / deck.height
    left = as_pixels(layer.get("x"), 0) * mm_across
    top = as_pixels(layer.get("y"), 0) * mm_down
    width = max(_THINNEST_LAYER, as_pixels(layer.get("w"), deck.width) * mm_across)
    height = max(_THINNEST_LAYER, as_pixels(layer.get("h"), deck.height) * mm_down)
    if margin:
        # A box that runs off the bottom gets shorter, so that its text starts where it did.
        room_below = size.height - _inset(size.height, margin) - top
        height = min(height, max(room_below, _LOWEST_TEXT_BOX))
        width = min(width, size.width - 2 * _inset(size.width, margin))
    distances = (*_gaps(left, width, size.width, margin), *_gaps(top, height, size.height, margin))
    return dict(zip(("left", "right", "top", "bottom"), distances, strict=True)) if any(distances) else {}


def _inset(side: float, margin: float) -> float:
    """The margin, made narrower if the card is too small for it."""
    return min(margin, side / 2 - 1)


def _gaps(start: float, extent: float, side: float, margin: float) -> tuple[float, ...]:
    """The gaps before and after a layer, along one side. Text moves in from the edge, where the cut would take it."""
    end = side - start - extent
    if margin:
        inset = _inset(side, margin)
        start = max(inset, min(start, side - inset - extent))
        end = max(inset, side - start - extent)
    # Adding zero turns -0.0 into 0.0.
    return tuple(round(max(-side, min(distance, side)), 1) + 0.0 for distance in (start, end))


def _lettering(layer: Json, mm_per_pixel: float) -> dict[str, object]:
    """The keys that say how a text layer's words look."""
    points = as_pixels(layer.get("fontSize"), _USUAL_FONT_PIXELS) * mm_per_pixel / POINT
    points = min(_MOST_POINTS, max(_LEAST_POINTS, points))
    align = layer.get("textAlign") if layer.get("textAlign") in ("left", "right") else "center"
    color = _color(layer.get("color")) or "black"
    return {"size": f"{points:.0f}pt", "min_size": "4pt", "align": align, "valign": "top", "color": color}


def _color(value: object) -> str | None:
    """The colour as #rrggbb or #rrggbbaa; None for one that cannot be seen."""
    typed = as_text(value)[:_LONGEST_COLOR]
    rgba = _RGBA.fullmatch(typed)
    try:
        if rgba:
            channels = [*map(int, rgba.groups()[:3]), round(min(1.0, float(rgba[4])) * _OPAQUE)]
        else:
            channels = [*ImageColor.getrgb(typed), _OPAQUE][:4]
    except ValueError:
        return None
    opacity = channels[3]
    if not opacity:
        return None
    written = channels[:3] if opacity == _OPAQUE else channels
    return "#" + "".join(f"{min(level, 255):02x}" for level in written)
