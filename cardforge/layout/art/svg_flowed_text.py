"""Inkscape's flowed text, which never became part of SVG, rewritten as ordinary lines."""

from __future__ import annotations

import re
import textwrap
from xml.etree.ElementTree import Element, SubElement

from cardforge.load.formats.pictures import local_name

# In ems. Erring on the wide side keeps a line inside its box in most fonts.
_LETTER_WIDTH, _ASCENT = 0.53, 0.95
_USUAL_SIZE, _USUAL_LINE_HEIGHT = 12, 1.25
# For each text-align: the text-anchor, and the share of the box's width at which it lies.
_ANCHORS = {"center": ("middle", 0.5), "end": ("end", 1.0), "right": ("end", 1.0)}


def unflow(root: Element) -> None:
    """Rewrites each <flowRoot> that flows into a rectangle. Its lines may break elsewhere than in Inkscape."""
    for flow in [element for element in root.iter() if local_name(element.tag) == "flowRoot"]:
        shapes = [shape for region in _children(flow, "flowRegion") for shape in region]
        if len(shapes) == 1 and local_name(shapes[0].tag) == "rect":
            _rewrite(flow, shapes[0])


def _rewrite(flow: Element, box: Element) -> None:
    namespace = flow.tag.removesuffix("flowRoot")
    left, top, width = (_number(box.get(key, ""), 0) for key in ("x", "y", "width"))
    paragraphs = _children(flow, "flowPara")
    flow.tag, flow[:] = f"{namespace}g", []
    for paragraph in paragraphs:
        size = _number(_property("font-size", paragraph, flow), _USUAL_SIZE) or _USUAL_SIZE
        anchor, share = _ANCHORS.get(_property("text-align", paragraph, flow), ("start", 0.0))
        words = " ".join("".join(paragraph.itertext()).split())
        style = f"{paragraph.get('style', '')};text-anchor:{anchor}"
        for line in textwrap.wrap(words, max(1, int(width / (size * _LETTER_WIDTH)))) or [""]:
            place = {"x": str(left + width * share), "y": str(top + size * _ASCENT)}
            SubElement(flow, f"{namespace}text", {**paragraph.attrib, **place, "style": style.lstrip(";")}).text = line
            top += _line_height(_property("line-height", paragraph, flow), size)


def _children(parent: Element, name: str) -> list[Element]:
    return [child for child in parent if local_name(child.tag) == name]


def _property(name: str, *elements: Element) -> str:
    """The value on the first of the elements that has one, in its style or as an attribute."""
    for element in elements:
        declared = re.search(rf"(?<![\w-]){name}\s*:([^;]*)", element.get("style", ""))
        value = declared[1].strip() if declared else element.get(name, "")
        if value:
            return value
    return ""


def _number(text: str, default: float) -> float:
    match = re.match(r"\s*-?\d{0,9}\.?\d+", text)
    return float(match[0][:20]) if match else default


def _line_height(stated: str, size: float) -> float:
    if stated.endswith("px"):
        return _number(stated, size)
    factor = _number(stated, _USUAL_LINE_HEIGHT) / (100 if stated.endswith("%") else 1)
    # Inkscape writes 0.01% where the paragraphs' own sizes are to decide.
    return size * (factor if factor >= 0.5 else _USUAL_LINE_HEIGHT)
