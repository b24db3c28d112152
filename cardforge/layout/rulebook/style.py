"""The type and colours of one rulebook, and the strips that its columns are stacked from."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

from cardforge.layout.art.image import Image
from cardforge.layout.colors import WHITE, Color, contrast, css_color
from cardforge.layout.face import Mark, Shape, Stroke
from cardforge.layout.geometry import Outline, Rect
from cardforge.layout.text import lines, scripts
from cardforge.layout.text.font_files import catalogue
from cardforge.layout.text.setting import TextLook, set_text
from cardforge.layout.text.shaped import Lettering, ShapedText
from cardforge.layout.text.shaper import Shaper
from cardforge.model.game import Game
from cardforge.model.rulebook import RulebookPicture
from cardforge.model.units import Size

INK = Color(29, 28, 33)
GREY = Color(90, 90, 90)
REGULAR = 400
BOLD = 700
HEAVY = 800
_LINE_HEIGHT = 1.28
# Scripts with marks above and below their letters need more.
_TALL_LINE_HEIGHT = 1.55
_LEAST_CONTRAST = 4.5


class Strip(NamedTuple):
    """What a column cannot divide: a line of text, a line of a table's row, a picture. Lengths are in millimetres."""

    height: float
    # Gives its marks, for the box in which it ends up.
    draw: Callable[[Rect], list[Mark]]
    # Left out at the top of a column.
    space_above: float = 0
    keeps_with_next: bool = False
    # What goes above it at the top of a column: a table's header.
    header: tuple[Strip, ...] = ()


class TextLine(NamedTuple):
    """One line of a wrapped text."""

    text: ShapedText
    block: lines.FittedText

    @property
    def height(self) -> float:
        return self.block.height

    def marks(self, box: Rect, color: Color, align: str) -> list[Mark]:
        return set_text(self.text, self.block, box, TextLook(color, align))[0]


class BookStyle:
    """The fonts, colours and writing direction of one game's rulebook."""

    def __init__(self, game: Game, shaper: Shaper) -> None:
        self.shaper = shaper
        self._fonts = (catalogue().default, *map(str, game.fallback_fonts))
        deck_color = css_color(game.decks[0].color) if game.decks else None
        self.accent = deck_color if deck_color and contrast(deck_color, WHITE) >= _LEAST_CONTRAST else INK
        self.tint = self.accent.mixed(WHITE, 0.9)
        words = " ".join(text for passage in game.rulebook for text in passage.texts)
        self.is_right_to_left = scripts.has_right_to_left(words) and scripts.is_mostly_right_to_left(words)
        self.start = "right" if self.is_right_to_left else "left"
        self._line_height = _TALL_LINE_HEIGHT if scripts.has_complex_letters(words) else _LINE_HEIGHT

    def shaped(self, text: str, weight: int = REGULAR) -> ShapedText:
        """Keywords have their style but no reminder: a rulebook explains them in its own words."""
        return self.shaper.shape(str(text), Lettering(self._fonts, weight, symbol_size=1.2, reminders=False))

    def wrapped(self, text: ShapedText, size: float, width: float) -> list[TextLine]:
        """Its lines at exactly this size. A word that is too long, such as a web address, is cut."""
        block = lines.fit(text, lines.TextSizing(size, size, self._line_height, may_cut=True), Size(width, math.inf))
        return [TextLine(text, block._replace(lines=(line,))) for line in block.lines]

    def image(self, picture: RulebookPicture) -> Image:
        """Raises a Problem if it is missing or damaged."""
        return self.shaper.gallery.picture(str(picture.path), picture.folder)

    def part_of(self, box: Rect, start: float, width: float) -> Rect:
        """The part of a box that begins `start` from the side at which lines begin."""
        x = box.right - start - width if self.is_right_to_left else box.x + start
        return Rect(x, box.y, width, box.height)


def panel(box: Rect, color: Color) -> Shape:
    """A fill that reaches a hair below its box, so that no seam shows between two strips."""
    return Shape(Outline("box", box._replace(height=box.height + 0.05)), color)


def line_across(box: Rect, y: float, color: Color, width: float = 0.2) -> Shape:
    return Shape(Outline("line", box, points=((box.x, y), (box.right, y))), None, Stroke(color, width))
