"""A room deck's layers as a template."""

from __future__ import annotations

import re
from collections.abc import Mapping

from PIL import ImageColor

from cardforge.model.markup import escape
from cardforge.model.units import CARD_SIZES, POINT, SAFE_MARGIN, Size
from cardforge.starting.draft import flow
from cardforge.starting.room_pictures import RoomPictures
from cardforge.starting.room_reader import Json, RoomDeck, number, text

_CARD_HEIGHT, _PIECE_SIDE = 88.9, 25.0
_NEAR_ENOUGH = 0.015
_MARGIN = SAFE_MARGIN + 0.4
_NAME_LAYER: dict[str, object] = {
    "text": "{{ name }}",
    "if": "art == ''",
    "size": "14pt",
    "min_size": "4pt",
    "color": "black",
    "outline": "white",
}
_RGBA = re.compile(r"rgba\(\s*(\d{1,3})\s*,\s*(\d{1,3})\s*,\s*(\d{1,3})\s*,\s*([01]?\.?\d{1,20})\s*\)")


def size_of(deck: RoomDeck) -> tuple[str, Size]:
    """A room has pixels only, so the card gets a usual height and keeps its shape."""
    short, long = sorted((deck.width, deck.height))
    is_wide = deck.width > deck.height
    usual_sizes = () if deck.is_pieces else ("poker", "bridge", "tarot", "small-square")
    for name in usual_sizes:
        size = CARD_SIZES[name]
        if abs(size.width / size.height - short / long) < _NEAR_ENOUGH:
            return (f"{name} landscape", Size(size.height, size.width)) if is_wide else (name, size)
    scale = (_PIECE_SIDE if deck.is_pieces else _CARD_HEIGHT) / long
    size = Size(*(max(10.0, round(side * scale, 1)) for side in (deck.width, deck.height)))
    return f"{size.width:g}x{size.height:g}mm", size


def template(deck: RoomDeck, layers: list[Json], columns: Mapping[str, str], pictures: RoomPictures, side: str) -> str:
    """The text of the template for one side. `columns` gives the column that holds each of the room's fields."""
    size = size_of(deck)[1]
    made: list[dict[str, object]] = []
    for layer in layers:
        value = text(layer.get("value"))
        is_field = layer.get("valueType") == "dynamic"
        field = _expression(columns.get(value))
        if layer.get("type") == "image":
            box = _box(layer, deck, size, 0)
            fill = _color(layer.get("color"))
            picture = field if is_field else pictures.path(value, f"{deck.name} {side}")
            if fill:
                made.append({"shape": "box", "fill": fill, **box})
            if picture:
                made.append({"picture": picture, **box})
        elif layer.get("type") == "text":
            words = field if is_field else _static(value)
            lettering = _lettering(layer, size.width / deck.width)
            if words:
                made.append({"text": words, **_box(layer, deck, size, _MARGIN), **lettering})
    if side == "front" and not any("text" in layer for layer in made) and _lacks_pictures(deck, layers, pictures):
        made.append(_NAME_LAYER)
    lines = [f"# The {side}, as the room drew it. Lengths are in mm.", "layers:"]
    lines += [f"  - {flow(layer)}" for layer in made]
    return "\n".join(lines) + "\n"


def _expression(column: str | None) -> str:
    if not column:
        return ""
    inner = column if column in ("name", "text", "art") else f"card['{column}']"
    return "{{ " + inner + " }}"


def _lacks_pictures(deck: RoomDeck, layers: list[Json], pictures: RoomPictures) -> bool:
    """Such a card would be blank, so it shows its name."""
    fields = [text(layer.get("value")) for layer in layers if layer.get("valueType") == "dynamic"]
    if not fields:
        return not any(pictures.path(text(layer.get("value")), deck.name) for layer in layers)
    return any(not pictures.path(card.get(fields[0], ""), "") for card, _ in deck.cards)


def _static(words: str) -> str:
    """Braces in a template would start an expression."""
    return re.sub(r"\{(?=[{%#])", "{{ '{' }}", escape(words))


def _box(layer: Json, deck: RoomDeck, size: Size, margin: float) -> dict[str, object]:
    """The layer's distances from the card's edges; none if it covers the card."""
    across, down = size.width / deck.width, size.height / deck.height
    left, width = number(layer.get("x"), 0) * across, max(0.5, number(layer.get("w"), deck.width) * across)
    top, height = number(layer.get("y"), 0) * down, max(0.5, number(layer.get("h"), deck.height) * down)
    if margin:
        # A box that runs off the bottom gets shorter, so that its text starts where it did.
        height = min(height, max(size.height - _inset(size.height, margin) - top, 5.0))
        width = min(width, size.width - 2 * _inset(size.width, margin))
    distances = (*_ends(left, width, size.width, margin), *_ends(top, height, size.height, margin))
    return dict(zip(("left", "right", "top", "bottom"), distances, strict=True)) if any(distances) else {}


def _inset(side: float, margin: float) -> float:
    return min(margin, side / 2 - 1)


def _ends(start: float, extent: float, side: float, margin: float) -> tuple[float, ...]:
    """The room before and after a layer, along one side. Text moves in from the edge, where the cut would take it."""
    end = side - start - extent
    if margin:
        inset = _inset(side, margin)
        start = max(inset, min(start, side - inset - extent))
        end = max(inset, side - start - extent)
    # Adding zero turns -0.0 into 0.0.
    return tuple(round(max(-side, min(distance, side)), 1) + 0.0 for distance in (start, end))


def _lettering(layer: Json, scale: float) -> dict[str, object]:
    points = min(200.0, max(5.0, number(layer.get("fontSize"), 16) * scale / POINT))
    align = layer.get("textAlign") if layer.get("textAlign") in ("left", "right") else "center"
    color = _color(layer.get("color")) or "black"
    return {"size": f"{points:.0f}pt", "min_size": "4pt", "align": align, "valign": "top", "color": color}


def _color(value: object) -> str | None:
    """The colour as #rrggbb or #rrggbbaa; None for one that cannot be seen."""
    typed = text(value)[:100]
    rgba = _RGBA.fullmatch(typed)
    try:
        if rgba:
            channels = [*map(int, rgba.groups()[:3]), round(min(1.0, float(rgba[4])) * 255)]
        else:
            channels = [*ImageColor.getrgb(typed), 255][:4]
    except ValueError:
        return None
    opacity = channels[3]
    if not opacity:
        return None
    written = channels[:3] if opacity == 255 else channels
    return "#" + "".join(f"{min(level, 255):02x}" for level in written)
