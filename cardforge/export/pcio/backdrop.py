"""The picture under the whole table, in the game's colours: a panel for each seat and each shared part."""

from __future__ import annotations

import colorsys

from cardforge.draw.renders import Render, render_files
from cardforge.export.pcio.table import HEIGHT, WIDTH
from cardforge.layout.colors import BLACK, Color, css_color
from cardforge.layout.face import Face, Mark, Shape, Stroke
from cardforge.layout.geometry import Outline, Rect
from cardforge.model.game import Game
from cardforge.model.units import Size
from cardforge.tabletop.blocks import Block, placed

_HIGHLIGHT, _HIGHLIGHT_EDGE = Color(255, 241, 189), Color(238, 180, 48)
# Of each kind of panel. All are pale, as the site writes captions in dark ink.
_LIGHTNESS = {"seat": 0.91, "character": 0.96, "set": 0.91, "play": 0.84, "draft": 0.84, "supply": 0.8, "hand": 0.8}
_MOST_SATURATION = 0.5


def backdrop_png(game: Game, table: Block) -> bytes:
    color = (css_color(game.table.color or game.decks[0].color) or BLACK)._replace(alpha=1)
    marks: list[Mark] = [Shape(Outline("box", Rect(0, 0, WIDTH, HEIGHT).grown(1)), color.mixed(BLACK, 0.2))]
    for block, x, y in placed(table):
        outline = Outline(
            "box", Rect(round(x), round(y), round(block.width), round(block.height)), min(10, block.height / 3)
        )
        if block.panel == "start":
            marks.append(Shape(outline, _HIGHLIGHT, Stroke(_HIGHLIGHT_EDGE, 3)))
        elif block.panel:
            marks.append(Shape(outline, _tint(color, _LIGHTNESS[block.panel])))
    (png,) = render_files([Render(Face(Size(WIDTH, HEIGHT), tuple(marks)), (WIDTH, HEIGHT))])
    return png


def _tint(color: Color, lightness: float) -> Color:
    hue, _, saturation = colorsys.rgb_to_hls(color.red / 255, color.green / 255, color.blue / 255)
    red, green, blue = colorsys.hls_to_rgb(hue, lightness, min(saturation, _MOST_SATURATION))
    return Color(round(255 * red), round(255 * green), round(255 * blue))
