"""How an SVG's shapes are filled and stroked."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardforge.layout.art.tracing.numbers import Untraceable, length, numbers_in, written
from cardforge.layout.colors import Color, css_color

# Stands among the operators for the three levels of the colour that a layer gives the picture.
CURRENT_COLOR = "(current colour)"
# What a shape inherits, as it is at the top of a drawing.
INHERITED = {
    "color": "currentColor",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "clip-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
}
_NOT_INHERITED = ("opacity", "clip-path")
# Drawing programs write these out although they change nothing.
_USUAL = {"display": "inline", "visibility": "visible", "paint-order": "normal", "vector-effect": "none"}
_WITHOUT_EFFECT = re.compile(r"id|class|version|role|focusable|enable-background|(data|aria|font|-inkscape)-.*|\{.*")
_PLAIN_COLOR = re.compile(r"#[0-9a-f]{3}|#[0-9a-f]{6}|[a-z]+|rgb\(\s*\d+\s*,\s*\d+\s*,\s*\d+\s*\)", re.IGNORECASE)
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")
_RULE_MARKS = {"nonzero": "", "evenodd": "*"}
Style = Mapping[str, str]


class Coat(NamedTuple):
    """One fill or one stroke."""

    operators: str
    opacity: float


def style_of(element: Element, inherited: Style, own_attributes: Collection[str]) -> Style:
    """The element's properties. `own_attributes` are those that the caller reads; any other unknown one is refused."""
    stated = {name: value for name, value in element.items() if name not in own_attributes and name != "style"}
    for declaration in filter(str.strip, element.get("style", "").split(";")):
        name, _, value = declaration.partition(":")
        stated[name.strip()] = value
    style = {name: inherited[name] for name in INHERITED}
    for name, typed in stated.items():
        value = typed.strip()
        if (name, value) == ("color", "currentColor"):
            continue
        if name in INHERITED or name in _NOT_INHERITED:
            style[name] = value
        elif _USUAL.get(name) != value and not _WITHOUT_EFFECT.fullmatch(name):
            raise Untraceable
    return style


def opacity_in(style: Style, name: str) -> float:
    return min(1, max(0, length(style.get(name, "1"))))


def rule_mark(rule: str) -> str:
    """What follows a PDF's operator to fill or clip by that rule."""
    if rule not in _RULE_MARKS:
        raise Untraceable
    return _RULE_MARKS[rule]


def fill_of(path: str, style: Style) -> list[Coat]:
    if style["fill"] == "none" or not path:
        return []
    operators = f"{_levels(style['fill'], style)} rg {path} f{rule_mark(style['fill-rule'])}"
    return [Coat(operators, opacity_in(style, "fill-opacity"))]


def stroke_of(path: str, style: Style) -> list[Coat]:
    if style["stroke"] == "none" or not path:
        return []
    width, cap, join = length(style["stroke-width"]), style["stroke-linecap"], style["stroke-linejoin"]
    if width <= 0:
        return []
    if cap not in _CAPS or join not in _JOINS:
        raise Untraceable
    mitre = max(1, length(style["stroke-miterlimit"]))
    pen = f"{written(width)} w {_CAPS.index(cap)} J {_JOINS.index(join)} j {written(mitre)} M {_dashes(style)} d"
    return [Coat(f"{_levels(style['stroke'], style)} RG {pen} {path} S", opacity_in(style, "stroke-opacity"))]


def levels_of(color: Color) -> str:
    return written(*(level / 255 for level in color[:3]))


def _levels(paint: str, style: Style) -> str:
    if paint == "currentColor":
        paint = style["color"]
    if paint == "currentColor":
        return CURRENT_COLOR
    color = css_color(paint) if _PLAIN_COLOR.fullmatch(paint) else None
    if color is None or color.alpha < 1:
        raise Untraceable
    return levels_of(color)


def _dashes(style: Style) -> str:
    if style["stroke-dasharray"] == "none":
        return "[] 0"
    dashes, offset = numbers_in(style["stroke-dasharray"]), length(style["stroke-dashoffset"])
    # Readers differ over dashes of no length, and a great many short ones would take long to draw.
    if not dashes or min(dashes) < 0.1 or offset < 0:
        raise Untraceable
    return f"[{written(*dashes, *dashes)}] {written(offset)}"
