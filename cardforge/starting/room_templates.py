"""A room deck's layers as a template."""

from __future__ import annotations

import re
from collections.abc import Mapping

from PIL import ImageColor

from cardforge.layout.text import markup
from cardforge.model.units import CARD_SIZES, POINT, SAFE_MARGIN, Size
from cardforge.starting.draft import flow
from cardforge.starting.room_pictures import RoomPictures
from cardforge.starting.room_reader import Json, RoomDeck, number, text

_CARD_HEIGHT, _PIECE_SIDE = 88.9, 25.0
_NEAR_ENOUGH = 0.015
_MARGIN = SAFE_MARGIN + 0.4
_RGBA = re.compile(r"rgba\(\s*(\d{1,3})\s*,\s*(\d{1,3})\s*,\s*(\d{1,3})\s*,\s*([01]?\.?\d{1,20})\s*\)")


def size_of(deck: RoomDeck) -> tuple[str, Size]:
    """A room has pixels only, so the card gets a usual height and keeps its shape."""
    short, long = sorted((deck.width, deck.height))
    is_wide = deck.width > deck.height
    for name in () if deck.is_pieces else ("poker", "bridge", "tarot", "small-square"):
        if abs((size := CARD_SIZES[name]).width / size.height - short / long) < _NEAR_ENOUGH:
            return (f"{name} landscape", Size(size.height, size.width)) if is_wide else (name, size)
    scale = (_PIECE_SIDE if deck.is_pieces else _CARD_HEIGHT) / long
    size = Size(*(max(10.0, round(side * scale, 1)) for side in (deck.width, deck.height)))
    return f"{size.width:g}x{size.height:g}mm", size


def literal(typed: str) -> str:
    """A room has no markup, so what would read as some is escaped."""
    spans = [span for line in markup.parse(typed) for span in line]
    is_styled = any(span.bold or span.italic or span.is_symbol for span in spans)
    return re.sub(r"[\\*{]", r"\\\g<0>", typed) if is_styled or "\\" in typed else typed


def template(deck: RoomDeck, layers: list[Json], columns: Mapping[str, str], pictures: RoomPictures, side: str) -> str:
    """`columns` gives the column that holds each of the room's fields."""
    size = size_of(deck)[1]
    made: list[dict[str, object]] = []
    for layer in layers:
        value, is_field = text(layer.get("value")), layer.get("valueType") == "dynamic"
        column = columns.get(value) if is_field else None
        field = column and (
            f"{{{{ {column} }}}}" if column in ("name", "text", "art") else f"{{{{ card['{column}'] }}}}"
        )
        if layer.get("type") == "image":
            box = _box(layer, deck, size, 0)
            if fill := _color(layer.get("color")):
                made.append({"shape": "box", "fill": fill, **box})
            if picture := field if is_field else pictures.path(value, f"{deck.name} {side}"):
                made.append({"picture": picture, **box})
        elif layer.get("type") == "text" and (words := field if is_field else _static(value)):
            made.append(
                {"text": words, **_box(layer, deck, size, _MARGIN), **_lettering(layer, size.width / deck.width)}
            )
    if side == "front" and not any("text" in layer for layer in made) and _lacks_pictures(deck, layers, pictures):
        made.append({"text": "{{ name }}", "if": "art == ''", "size": "14pt", "min_size": "4pt", "color": "black"})
        made[-1]["outline"] = "white"
    lines = [f"  - {flow(layer)}" for layer in made]
    return (
        f"# The {side}, as the room drew it. Lengths are in mm.\nlayers:"
        + "".join(f"\n{line}" for line in lines)
        + "\n"
    )


def _lacks_pictures(deck: RoomDeck, layers: list[Json], pictures: RoomPictures) -> bool:
    """Such a card would be blank, so it shows its name."""
    fields = [text(layer.get("value")) for layer in layers if layer.get("valueType") == "dynamic"]
    if not fields:
        return not any(pictures.path(text(layer.get("value")), deck.name) for layer in layers)
    return any(not pictures.path(card.get(fields[0], ""), "") for card, _ in deck.cards)


def _static(words: str) -> str:
    """Braces in a template would start an expression."""
    return re.sub(r"\{(?=[{%#])", "{{ '{' }}", literal(words))


def _box(layer: Json, deck: RoomDeck, size: Size, margin: float) -> dict[str, object]:
    """Text moves in from the edge, where the cut would take it."""
    box: dict[str, object] = {}
    for start, length, whole, side, near, far in (
        ("x", "w", deck.width, size.width, "left", "right"),
        ("y", "h", deck.height, size.height, "top", "bottom"),
    ):
        before = number(layer.get(start), 0) / whole * side
        extent = max(0.5, number(layer.get(length), whole) / whole * side)
        after = side - before - extent
        if margin:
            inset = min(margin, side / 2 - 1)
            extent = min(extent, side - 2 * inset) if start == "x" else min(extent, max(side - inset - before, 5.0))
            before = max(inset, min(before, side - inset - extent))
            after = max(inset, side - before - extent)
        box |= {near: round(max(-side, min(before, side)), 1) + 0.0, far: round(max(-side, min(after, side)), 1) + 0.0}
    return box if any(box.values()) else {}


def _lettering(layer: Json, scale: float) -> dict[str, object]:
    points = min(200.0, max(5.0, number(layer.get("fontSize"), 16) * scale / POINT))
    align = layer.get("textAlign") if layer.get("textAlign") in ("left", "right") else "center"
    color = _color(layer.get("color")) or "black"
    return {"size": f"{points:.0f}pt", "min_size": "4pt", "align": align, "valign": "top", "color": color}


def _color(value: object) -> str | None:
    """None for one that cannot be seen."""
    typed = text(value)[:100]
    try:
        if match := _RGBA.fullmatch(typed):
            channels = (*map(int, match.groups()[:3]), round(min(1.0, float(match[4])) * 255))
        else:
            channels = (*ImageColor.getrgb(typed), 255)[:4]
    except ValueError:
        return None
    return (
        "#" + "".join(f"{min(level, 255):02x}" for level in channels[: 3 + (channels[3] < 255)])
        if channels[3]
        else None
    )
