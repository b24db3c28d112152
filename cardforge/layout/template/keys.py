"""Every key of a template. docs/templates.md explains each; a test keeps the two in step."""

from cardforge.layout.template import measures
from cardforge.load import parsers
from cardforge.load.parsers import Parser

TEMPLATE_KEYS: dict[str, Parser] = {
    "format": parsers.file_format,
    "extends": parsers.text,
    "values": parsers.record,
    "colors": parsers.record,
    "styles": parsers.record,
    "background": lambda value: value,
    "layers": parsers.items,
}
CONTAINERS = ("row", "column", "group")
KINDS = ("text", "picture", "symbol", "shape", *CONTAINERS)
# These decide which layers exist, so a style cannot hold them.
STRUCTURE_KEYS = ("id", "style", "if", "repeat", "as")

BOX_KEYS: dict[str, Parser] = {
    "left": measures.offset,
    "right": measures.offset,
    "top": measures.offset,
    "bottom": measures.offset,
    "width": measures.extent,
    "height": measures.extent,
    "min_width": measures.length,
    "min_height": measures.length,
    "grow": measures.grow,
    "padding": measures.padding,
    "fill": measures.paint,
    "stroke": parsers.text,
    "stroke_width": measures.length,
    "radius": measures.length,
    "clip": parsers.one_of(("box", "ellipse", "polygon", "none")),
    "points": measures.points,
    "rotate": measures.angle,
    "opacity": measures.number(0, 1),
}
# Layers inherit these from the containers round them.
LETTERING_KEYS: dict[str, Parser] = {
    "font": parsers.texts,
    "size": measures.font_size,
    "min_size": measures.font_size,
    "weight": measures.weight,
    "italic": parsers.switch,
    "caps": parsers.switch,
    "color": parsers.text,
    "line_height": measures.number(0.5, 5),
    "letter_spacing": measures.number(-0.2, 2),
    "symbol_size": measures.number(0.2, 10),
    "outline": parsers.text,
    "outline_width": measures.length,
}
_ARRANGING_KEYS: dict[str, Parser] = {"align": measures.align, "valign": measures.valign, "wrap": parsers.switch}
_FLOW_KEYS: dict[str, Parser] = {**LETTERING_KEYS, **_ARRANGING_KEYS, "gap": measures.offset}
_OWN_KEYS: dict[str, dict[str, Parser]] = {
    "text": {"text": parsers.text, **LETTERING_KEYS, **_ARRANGING_KEYS},
    "picture": {
        "picture": parsers.text,
        "fit": parsers.one_of(("cover", "contain", "tile")),
        "focus": measures.focus,
        "tile_size": measures.length,
        "color": parsers.text,
    },
    "symbol": {"symbol": parsers.text, "size": measures.font_size, "color": parsers.text},
    "shape": {"shape": parsers.one_of(("box", "ellipse", "line", "polygon"))},
    "row": _FLOW_KEYS,
    "column": {key: parse for key, parse in _FLOW_KEYS.items() if key != "wrap"},
    "group": LETTERING_KEYS,
}
LAYER_KEYS = {kind: BOX_KEYS | own for kind, own in _OWN_KEYS.items()}
STYLE_KEYS = {key: parse for keys in LAYER_KEYS.values() for key, parse in keys.items() if key not in KINDS}
