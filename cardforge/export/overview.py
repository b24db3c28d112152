"""One picture of every distinct face and back, deck by deck."""

from __future__ import annotations

import io
import math
from collections import Counter
from typing import NamedTuple

import PIL.Image
from PIL import ImageDraw

from cardforge.draw.pixels import draw_pixels
from cardforge.draw.renders import Render, at_dpi, render_files
from cardforge.layout.cards import Layout
from cardforge.layout.colors import Color
from cardforge.layout.face import Face, Mark, Shape, Stroke
from cardforge.layout.geometry import Outline, Rect, as_polygon, cut_outline
from cardforge.layout.labels import label
from cardforge.layout.text.setting import Look
from cardforge.model.finding import counted
from cardforge.model.game import COMPONENT_KINDS, Deck, Game
from cardforge.model.units import INCH, Size

_DPI, _MOST_PIXELS, _WANTED_WIDTH = 100, 24e6, 1600
_OVERSAMPLING = 3
# In millimetres, as the cards are at true size.
_MARGIN, _GAP, _HEADING, _CAPTION, _CORNER, _LEAST_WIDTH = 14, 5, 16, 8, 3, 150
_LEAST_CARDS_IN_A_ROW = 5
# The page's area over the cards', which makes it about square.
_SLACK = 1.3
_PAPER, _INK, _EDGE = Color(236, 233, 227), Color(43, 40, 38), Stroke(Color(0, 0, 0, 0.2), 0.5)


class _Exhibit(NamedTuple):
    face: Face
    caption: str


class _PlacedFace(NamedTuple):
    """A face, and its outline on the page."""

    face: Face
    outline: Outline


def overview_png(game: Game, layout: Layout) -> bytes:
    """The page is drawn without its cards, which are pasted in one by one from small, cached pictures."""
    page, cards = _page(game, layout)
    inches_wide, inches_high = (side / INCH for side in page.size)
    wanted_dpi = max(_DPI, min(2 * _DPI, _WANTED_WIDTH / inches_wide))
    # A whole number, so that one more card seldom changes the size of all the others.
    dpi = max(1, math.floor(min(wanted_dpi, math.sqrt(_MOST_PIXELS / (inches_wide * inches_high)))))
    (picture,) = draw_pixels([page], dpi)
    per_mm = dpi / INCH
    renders = [Render(card.face, at_dpi(card.face, dpi)) for card in cards]
    for (_, outline), file in zip(cards, render_files(renders, layout.progress), strict=True):
        small = PIL.Image.open(io.BytesIO(file))
        corner = round(outline.rect.x * per_mm), round(outline.rect.y * per_mm)
        picture.paste(small, corner, _mask(outline, small.size))
    content = io.BytesIO()
    picture.save(content, "PNG", compress_level=3)
    return content.getvalue()


def _mask(outline: Outline, pixels: tuple[int, int]) -> PIL.Image.Image:
    """White inside the outline. It is drawn too large and scaled down, which smooths its edge."""
    rect, mask = outline.rect, PIL.Image.new("L", (pixels[0] * _OVERSAMPLING, pixels[1] * _OVERSAMPLING))
    pen, per_mm = ImageDraw.Draw(mask), mask.width / rect.width
    if outline.kind == "box":
        pen.rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), outline.radius * per_mm, fill=255)
    else:
        pen.polygon([((x - rect.x) * per_mm, (y - rect.y) * per_mm) for x, y in as_polygon(outline)], fill=255)
    return mask.reduce(_OVERSAMPLING)


def _exhibits(deck: Deck, layout: Layout) -> list[_Exhibit]:
    copies: Counter[Face] = Counter()
    for card in deck.cards:
        copies[layout.sides[card].front] += card.count
    fronts = [_Exhibit(face, f"× {count}" if count > 1 else "") for face, count in copies.items()]
    return [*fronts, *(_Exhibit(face, "back") for face in layout.backs(deck))]


def _page(game: Game, layout: Layout) -> tuple[Face, list[_PlacedFace]]:
    decks = {deck: _exhibits(deck, layout) for deck in game.all_decks if deck.cards}
    column = _OverviewColumn(layout, _width(decks))
    column.add_line(game.name, points=40, weight=800)
    for deck, exhibits in decks.items():
        noun = deck.kind if deck.kind in COMPONENT_KINDS else "card"
        column.add_line(f"{deck.name}  ·  {counted(deck.count, noun)}", points=20, weight=600)
        in_a_row = int((column.width + _GAP) / (deck.size.width + _GAP) + 1e-6)
        for start in range(0, len(exhibits), in_a_row):
            column.add_row(deck, exhibits[start : start + in_a_row])
    column.add_line(" ".join(layout.credits(game)), points=11, weight=400)
    size = Size(column.width + 2 * _MARGIN, column.bottom + _MARGIN / 2)
    return Face(size, (Shape(Outline("box", Rect(0, 0, *size).grown(1)), _PAPER), *column.marks)), column.cards


def _width(decks: dict[Deck, list[_Exhibit]]) -> float:
    """Enough for a row of each deck, and a whole number of the first deck's cards if there are many."""
    widths = [float(_LEAST_WIDTH)]
    for deck, exhibits in decks.items():
        in_a_row = 1 if deck.kind in COMPONENT_KINDS else min(_LEAST_CARDS_IN_A_ROW, len(exhibits))
        widths.append((deck.size.width + _GAP) * in_a_row - _GAP)
    area = sum(deck.size.width * deck.size.height * len(exhibits) for deck, exhibits in decks.items())
    cell = next(iter(decks)).size.width + _GAP
    return max(*widths, math.ceil(math.sqrt(area * _SLACK) / cell) * cell - _GAP)


class _OverviewColumn:
    """The page's marks, added from the top down."""

    def __init__(self, layout: Layout, width: float) -> None:
        self._shaper = layout.shaper
        self.width = width
        self.bottom: float = _MARGIN
        self.marks: list[Mark] = []
        self.cards: list[_PlacedFace] = []

    def add_line(self, words: str, points: float, weight: int) -> None:
        box = Rect(_MARGIN, self.bottom, self.width, _HEADING)
        self.marks += label(self._shaper, words, box, points, Look(_INK, "left"), weight)
        self.bottom += _HEADING

    def add_row(self, deck: Deck, exhibits: list[_Exhibit]) -> None:
        for index, (face, caption) in enumerate(exhibits):
            rect = Rect(_MARGIN + index * (deck.size.width + _GAP), self.bottom, *deck.size)
            outline = cut_outline(deck.shape, rect, radius=min(_CORNER, min(deck.size) / 10))
            self.cards.append(_PlacedFace(face, outline))
            below = Rect(rect.x, rect.bottom, rect.width, _CAPTION)
            self.marks += [Shape(outline, None, _EDGE), *label(self._shaper, caption, below, 13, Look(_INK), 600)]
        has_captions = any(exhibit.caption for exhibit in exhibits)
        self.bottom += deck.size.height + (_CAPTION if has_captions else _GAP)
