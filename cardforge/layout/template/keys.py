"""Every key of a template. The reader, the JSON Schema and the tables in docs/template-keys.md all come from here."""

from cardforge.layout.template import measures, paints
from cardforge.load import parsers
from cardforge.load.keys import Key
from cardforge.model.folder import bundled_templates

TEMPLATE_KEYS = {
    "format": Key(parsers.file_format, "The version of the file format."),
    "extends": Key(parsers.text, "A `.yaml` file or a bundled template to start from.", examples=bundled_templates),
    "optional": Key(parsers.texts, "Fields that a deck need not have. They are empty where it lacks them."),
    "values": Key(
        parsers.record,
        "Names for expressions, worked out in order for each card. A value hides a field of the same name.",
    ),
    "colors": Key(parsers.record, "Names for colours, worked out in order."),
    "styles": Key(
        parsers.record,
        "Named sets of layer keys. The lettering of the style called `default` applies to the whole card.",
    ),
    # It is parsed once the templates are merged.
    "background": Key(
        parsers.takes(paints.paint.words)(parsers.anything), "What lies behind all the layers.", otherwise="white"
    ),
    "layers": Key(parsers.items, "The layers, bottom first."),
}

KIND_KEYS = {
    "text": Key(parsers.text, "Words, with markup and symbols."),
    "picture": Key(
        parsers.text,
        "A picture's file, an emoji or a `{symbol}`. A path in a template is looked for beside it, then in the game's "
        "folder.",
    ),
    "symbol": Key(parsers.text, "A symbol's name."),
    "shape": Key(parsers.one_of(("box", "ellipse", "line", "polygon")), "A plain shape."),
    "row": Key(parsers.items, "Layers side by side."),
    "column": Key(parsers.items, "Layers one below another."),
    "group": Key(parsers.items, "Layers placed within the group as if it were the card."),
}
KINDS = tuple(KIND_KEYS)
CONTAINERS = ("row", "column", "group")

# These decide which layers exist, so a style cannot hold them.
STRUCTURE_KEYS = {
    "id": Key(parsers.text, "A name by which an extending template can change the layer."),
    "style": Key(parsers.texts, "A style, or a list of them. The layer's own keys win."),
    "if": Key(
        parsers.takes("an expression", type=parsers.SCALARS)(parsers.text),
        "The layer is left out if this is false, empty, or the text `false` or `no` (or FALSE in the main European "
        "languages). A field that holds 0 counts as true.",
    ),
    "repeat": Key(
        parsers.takes("a list or an expression", type=[*parsers.SCALARS, "array"])(parsers.anything),
        "A copy for each of a number, a list, or text with commas. Each copy has `item`, and `index` from 1.",
    ),
    "as": Key(parsers.text, "Another name for `item`, for nested repeats."),
}

PLACING_KEYS = {
    "area": Key(measures.area, "`left`, `top`, `width` and `height` in one. Each of those keys wins over it."),
    "left": Key(measures.offset, "Distance from the left edge of the card or group; % of its width."),
    "right": Key(measures.offset, "Distance from the right edge."),
    "top": Key(measures.offset, "Distance from the top edge; % of the height."),
    "bottom": Key(measures.offset, "Distance from the bottom edge."),
    "width": Key(measures.extent, "Its width; `auto` is the content's own."),
    "height": Key(measures.extent, "Its height; `auto` is the content's own."),
    "min_width": Key(measures.length, "The least width that it may shrink to."),
    "min_height": Key(measures.length, "The least height that it may shrink to."),
    "grow": Key(measures.grow, "In a row or column, its share of the spare room."),
    "padding": Key(
        measures.padding,
        "Room inside the layer: all round, vertical and horizontal, or top, right, bottom and left; % of the card's "
        "shorter side.",
    ),
    "rotate": Key(measures.angle, "A clockwise turn about the layer's centre."),
}
PAINTING_KEYS = {
    "fill": Key(paints.paint, "What lies behind the content."),
    "stroke": Key(paints.color, "A line centred on the layer's edge.", otherwise="black, for a shape with no fill"),
    "stroke_width": Key(measures.length, "That line's width.", otherwise="0.25 mm"),
    "radius": Key(measures.length, "Of the corners; % of the layer's shorter side, so `50%` is round."),
    "clip": Key(
        parsers.one_of(("box", "ellipse", "polygon", "none")),
        "Cuts the content to that outline. A picture with a radius is clipped anyway.",
    ),
    "points": Key(
        measures.points,
        "For a polygon or line, within the layer: `[0 0, 100% 0, 50% 100%]`. A line without them runs along the "
        "layer's longer side.",
    ),
    "opacity": Key(measures.share, "How solid it is. A container fades as a whole."),
    "shadow": Key(paints.shadow, "A shadow of the layer's fill or, if it has none, of what it holds."),
}

# Layers inherit these from the containers round them.
LETTERING_KEYS = {
    "font": Key(parsers.texts, "A family or a font file, or a list to fall back through.", otherwise="Fira Sans"),
    "size": Key(measures.font_size, "Of text, or a symbol's height; % of the card's shorter side.", otherwise="9pt"),
    "min_size": Key(
        measures.font_size,
        "Text shrinks until it fits both ways, down to this. If it still does not fit, that is an error.",
        otherwise="6pt",
    ),
    "weight": Key(measures.weight, "`light`, `regular`, `medium`, `semibold`, `bold` or `black`.", otherwise="400"),
    "italic": Key(parsers.switch, "Slanted letters."),
    "caps": Key(parsers.switch, "Capital letters."),
    "color": Key(paints.color, "Of text, and of an SVG's `currentColor`.", otherwise="black"),
    "line_height": Key(measures.number(0.5, 5), "Times the size. An empty line takes half of that.", otherwise="1.2"),
    "letter_spacing": Key(measures.number(-0.2, 2), "A share of the size, such as `8%`."),
    "symbol_size": Key(measures.number(0.2, 10), "The height of symbols in text, times the size.", otherwise="1.1"),
    "bullets": Key(parsers.switch, "Makes lines that start with `- `, `• ` or `1. ` a list, with hanging indents."),
    "hyphenate": Key(parsers.switch, "`false` keeps words whole in a game that states its language.", otherwise="true"),
    "outline": Key(paints.color, "A line round the letters, for text over art."),
    "outline_width": Key(measures.length, "That line's width; % of the size.", otherwise="8%"),
}
ARRANGING_KEYS = {
    "align": Key(
        measures.align,
        "Across. `justify` is for text and `spread` for a row. A column passes it on to its layers.",
        otherwise="`center`",
    ),
    "valign": Key(measures.valign, "Down. `spread` is for a column.", otherwise="`middle`"),
    "wrap": Key(
        parsers.switch,
        "Whether text, or a row, may run on to more lines.",
        otherwise="`true` for text, `false` for a row",
    ),
    "gap": Key(measures.offset, "Between the layers of a row or column; % of the card's shorter side."),
}
PICTURE_KEYS = {
    "fit": Key(
        parsers.one_of(("cover", "contain", "tile")),
        "`cover` fills the layer and crops, `contain` shows all of the picture, and `tile` repeats it.",
        otherwise="`cover`, or `contain` for emoji and symbols",
    ),
    "focus": Key(
        measures.focus, "The point to keep in view, or to place a contained picture by: `30% 20%`, `top left`."
    ),
    "stand_in": Key(parsers.switch, "`false` leaves the layer out if its picture is missing.", otherwise="`true`"),
    "tile_size": Key(measures.length, "A tile's width.", otherwise="10 mm"),
}

STYLE_KEYS = PLACING_KEYS | PAINTING_KEYS | LETTERING_KEYS | ARRANGING_KEYS | PICTURE_KEYS
# The keys that each kind of layer takes, beyond those for placing and painting.
_OWN_NAMES = {
    "text": ("text", *LETTERING_KEYS, "align", "valign", "wrap"),
    "picture": ("picture", *PICTURE_KEYS, "color"),
    "symbol": ("symbol", "size", "color"),
    "shape": ("shape",),
    "row": (*LETTERING_KEYS, *ARRANGING_KEYS),
    "column": (*LETTERING_KEYS, "align", "valign", "gap"),
    "group": tuple(LETTERING_KEYS),
}
_ALL_KEYS = STYLE_KEYS | KIND_KEYS
LAYER_KEYS = {
    kind: PLACING_KEYS | PAINTING_KEYS | {name: _ALL_KEYS[name] for name in names} for kind, names in _OWN_NAMES.items()
}
