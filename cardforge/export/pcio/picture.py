"""Draws a room from its files alone, roughly as the site shows it after an import."""

from __future__ import annotations

import hashlib
import json
from collections import defaultdict
from collections.abc import Mapping

from cardforge.draw.renders import Render, render_files
from cardforge.export.pcio.dialect import Json
from cardforge.export.pcio.furniture import CAPTION, SIZES
from cardforge.export.pcio.table import HEIGHT, WIDTH
from cardforge.layout.art.image import Image, open_pixels
from cardforge.layout.colors import WHITE, Color
from cardforge.layout.face import Face, Group, Mark, Picture, Shape, Stroke
from cardforge.layout.geometry import Outline, Rect
from cardforge.layout.labels import label
from cardforge.layout.text.setting import Look
from cardforge.layout.text.words import Shaper
from cardforge.model.units import POINT, Size

_INK, _FAINT, _BUTTON = Color(38, 36, 40), Color(38, 36, 40, 0.55), Color(58, 63, 74)
_EDGE, _WELL = Stroke(Color(0, 0, 0, 0.3), 1), Color(0, 0, 0, 0.07)


def table_picture(files: Mapping[str, bytes], shaper: Shaper) -> bytes:
    """A PNG with a pixel for each unit of the table."""
    painter = _Painter(files, shaper)
    marks = [mark for widget in painter.widgets for mark in painter.marks(widget)]
    (png,) = render_files([Render(Face(Size(WIDTH, HEIGHT), tuple(marks)), (WIDTH, HEIGHT))])
    return png


class _Painter:
    def __init__(self, files: Mapping[str, bytes], shaper: Shaper) -> None:
        self.files, self.shaper = files, shaper
        self.widgets: list[Json] = sorted(json.loads(files["widgets.json"]), key=lambda widget: widget["z"])
        self.by_id = {widget["id"]: widget for widget in self.widgets}
        self.stacks: dict[str, list[Json]] = defaultdict(list)
        for widget in self.widgets:
            if "cardType" in widget:
                self.stacks[widget["parent"]].append(widget)

    def marks(self, widget: Json) -> list[Mark]:
        width, height = SIZES.get(widget["type"], (0, 0))
        box = Rect(widget["x"], widget["y"], widget.get("width", width), widget.get("height", height))
        caption = Rect(box.x - 100, box.y - CAPTION, box.width + 200, CAPTION)
        match widget["type"]:
            case "board":
                return [Picture(self.image(widget["boardImage"]), box)]
            case "labelText":
                look = Look(_INK, widget["textAlign"])
                return self.text(widget["labelContent"], box, widget["textSize"], look, 700 if widget["bold"] else 400)
            case "holder" | "cardPile":
                return [_plate(box, _WELL), *self.text(widget["label"], caption, 13, Look(_INK))]
            case "hand":
                return [_plate(box, WHITE._replace(alpha=0.55)), *self.text("Your hand", box, 20, Look(_FAINT))]
            case "seat":
                return [_plate(box, WHITE, 22), *self.text("Click to sit", box, 15, Look(_FAINT))]
            case "counter":
                return [
                    _plate(box, WHITE),
                    *self.text(widget["label"], caption, 13, Look(_INK)),
                    *self.text(str(widget["counterValue"]), box, 22, Look(_INK), 700),
                    *self.text("\N{MINUS SIGN}", box.grown(-12), 20, Look(_FAINT, "left")),
                    *self.text("+", box.grown(-12), 20, Look(_FAINT, "right")),
                ]
            case "automationButton" | "turnButton":
                words = widget.get("label", "End turn")
                return [_plate(box, _BUTTON, 8), *self.text(words, box.grown(-4), 14, Look(WHITE))]
            case "card" | "piece" if widget is self.stacks[widget["parent"]][-1]:
                return self.top_card(widget)
        return []

    def top_card(self, card: Json) -> list[Mark]:
        deck = self.by_id[card["deck"]]
        side = deck["faceTemplate" if card.get("faceup", True) else "backTemplate"]
        (layer,) = side["objects"]
        value = (
            deck["cardTypes"][card["cardType"]][layer["value"]] if layer["valueType"] == "dynamic" else layer["value"]
        )
        box = Rect(card["x"], card["y"], deck["cardWidth"], deck["cardHeight"])
        outline = Outline("box", box, 5 * side["includeRadius"])
        marks: list[Mark] = [Group((Picture(self.image(value), box),), outline)]
        marks += [Shape(outline, None, _EDGE)] if side["includeBorder"] else []
        if (count := len(self.stacks[card["parent"]])) > 1:
            tab = Rect(box.right - 28, box.bottom - 16, 30, 18)
            marks += [_plate(tab, WHITE, 9), *self.text(str(count), tab, 11, Look(_INK), 700)]
        return marks

    def image(self, address: str) -> Image:
        data = self.files[address.removeprefix("package://")]
        return Image(hashlib.sha256(data).hexdigest()[:20], *open_pixels(data).size, False, data)

    def text(self, words: str, box: Rect, size: float, look: Look, weight: int = 400) -> list[Mark]:
        return label(self.shaper, words, box, size / POINT, look, weight)


def _plate(box: Rect, color: Color, radius: float = 6) -> Shape:
    return Shape(Outline("box", box, radius), color, _EDGE)
