"""Where everything goes on the overview, which is a stack of bands: a line of words or a row of cards in each."""

from __future__ import annotations

import math
from collections import Counter
from typing import NamedTuple

from cardforge.draw.renders import at_dpi
from cardforge.layout.cards import Layout
from cardforge.layout.colors import Color
from cardforge.layout.face import Face, Mark, Shape, Stroke
from cardforge.layout.geometry import Outline, Rect, cut_outline
from cardforge.layout.labels import label
from cardforge.layout.text.setting import TextLook
from cardforge.model.finding import counted
from cardforge.model.game import COMPONENT_KINDS, Deck, Game
from cardforge.model.units import INCH, Size

_USUAL_DPI = 100
_WANTED_WIDTH = 1600
# Phones and browsers refuse pictures much larger than this, or shrink them badly.
_MOST_PIXELS = 16e6
# In millimetres, as the cards are at true size.
_MARGIN = 14
_GAP = 5
_HEADING = 16
_CAPTION = 8
_CORNER = 3
_LEAST_WIDTH = 150
# A page that is wider than this is seen from further off, so its margins and headings grow with it.
_WIDEST_AT_TRUE_SIZE = 800
_LEAST_CARDS_IN_A_ROW = 5
# The page's area over the cards', which makes it about square.
_SLACK = 1.3
_PAPER = Color(236, 233, 227)
_INK = Color(43, 40, 38)
_EDGE = Stroke(Color(0, 0, 0, 0.2), 0.5)


class ShownFace(NamedTuple):
    """A face in its band: its top left corner and size in pixels, and its outline from that corner in millimetres."""

    face: Face
    corner: tuple[int, int]
    pixels: tuple[int, int]
    outline: Outline


class PageBand(NamedTuple):
    """A slice of the page, right across it. `ground` has all but the faces."""

    ground: Face
    pixels: tuple[int, int]
    faces: list[ShownFace]


class OverviewPage(NamedTuple):
    """The bands, from the top down."""

    bands: list[PageBand]
    dpi: int

    @property
    def pixels(self) -> tuple[int, int]:
        return self.bands[0].pixels[0], sum(band.pixels[1] for band in self.bands)


class _Exhibit(NamedTuple):
    """A face, and what is written below it."""

    face: Face
    caption: str


def overview_page(game: Game, layout: Layout) -> OverviewPage:
    exhibits = {deck: _exhibits(deck, layout) for deck in game.all_decks if deck.cards}
    width = _width(exhibits)
    rows = {deck: _rows(own, deck, width) for deck, own in exhibits.items()}
    scale = max(1, math.floor(width / _WIDEST_AT_TRUE_SIZE))
    margin = _MARGIN * scale
    cards_height = sum(_row_height(deck, row) for deck, own in rows.items() for row in own)
    height = cards_height + (len(rows) + 2) * _HEADING * scale + 2 * margin
    maker = _BandMaker(layout, width, scale, _dpi_for(Size(width + 2 * margin, height)))
    bands = [maker.blank(margin), maker.words(game.name, points=40, weight=800)]
    for deck, own in rows.items():
        noun = deck.kind if deck.kind in COMPONENT_KINDS else "card"
        bands.append(maker.words(f"{deck.name}  ·  {counted(deck.count, noun)}", points=20, weight=600))
        bands += [maker.row(deck, row) for row in own]
    bands += [maker.words(" ".join(layout.credits(game)), points=11, weight=400), maker.blank(margin / 2)]
    return OverviewPage(bands, maker.dpi)


def _exhibits(deck: Deck, layout: Layout) -> list[_Exhibit]:
    copies: Counter[Face] = Counter()
    for card in deck.cards:
        copies[layout.sides[card].front] += card.count
    fronts = [_Exhibit(face, f"× {count}" if count > 1 else "") for face, count in copies.items()]
    return [*fronts, *(_Exhibit(face, "back") for face in layout.backs(deck))]


def _width(decks: dict[Deck, list[_Exhibit]]) -> float:
    """Enough for a row of each deck, and a whole number of the first deck's cards if there are many."""
    widths = [float(_LEAST_WIDTH)]
    for deck, exhibits in decks.items():
        in_a_row = 1 if deck.kind in COMPONENT_KINDS else min(_LEAST_CARDS_IN_A_ROW, len(exhibits))
        widths.append((deck.size.width + _GAP) * in_a_row - _GAP)
    area = sum(deck.size.width * deck.size.height * len(exhibits) for deck, exhibits in decks.items())
    cell = next(iter(decks)).size.width + _GAP
    return max(*widths, math.ceil(math.sqrt(area * _SLACK) / cell) * cell - _GAP)


def _rows(exhibits: list[_Exhibit], deck: Deck, width: float) -> list[list[_Exhibit]]:
    in_a_row = int((width + _GAP) / (deck.size.width + _GAP) + 1e-6)
    return [exhibits[start : start + in_a_row] for start in range(0, len(exhibits), in_a_row)]


def _row_height(deck: Deck, row: list[_Exhibit]) -> float:
    has_captions = any(exhibit.caption for exhibit in row)
    return deck.size.height + (_CAPTION if has_captions else _GAP)


def _dpi_for(page: Size) -> int:
    """A whole number, so that one more card seldom changes the size of all the others."""
    inches_wide, inches_high = (side / INCH for side in page)
    wanted = max(_USUAL_DPI, min(2 * _USUAL_DPI, _WANTED_WIDTH / inches_wide))
    return max(1, math.floor(min(wanted, math.sqrt(_MOST_PIXELS / (inches_wide * inches_high)))))


class _BandMaker:
    """Makes the bands of one page. `width` is that between its margins. Those and its words grow by `scale`."""

    def __init__(self, layout: Layout, width: float, scale: int, dpi: int) -> None:
        self.dpi = dpi
        self._shaper = layout.shaper
        self._width = width
        self._scale = scale
        self._margin = _MARGIN * scale
        self._pixel = INCH / dpi

    def blank(self, height: float) -> PageBand:
        return self._band(height, [], [])

    def words(self, words: str, points: float, weight: int) -> PageBand:
        box = Rect(self._margin, 0, self._width, _HEADING * self._scale)
        marks = label(self._shaper, words, box, points * self._scale, TextLook(_INK, "left"), weight)
        return self._band(box.height, marks, [])

    def row(self, deck: Deck, exhibits: list[_Exhibit]) -> PageBand:
        pixels = at_dpi(exhibits[0].face, self.dpi)
        size = Size(pixels[0] * self._pixel, pixels[1] * self._pixel)
        radius = min(_CORNER, min(deck.size) / 10)
        outline = cut_outline(deck.shape, Rect(0, 0, *size), radius=radius)
        # The edge round a card has to lie inside the band.
        top = math.ceil(_EDGE.width / self._pixel)
        marks: list[Mark] = []
        faces = []
        for index, (face, caption) in enumerate(exhibits):
            left = round((self._margin + index * (deck.size.width + _GAP)) / self._pixel)
            faces.append(ShownFace(face, (left, top), pixels, outline))
            rect = Rect(left * self._pixel, top * self._pixel, *size)
            marks.append(Shape(cut_outline(deck.shape, rect, radius=radius), None, _EDGE))
            if caption:
                below = Rect(rect.x, rect.bottom, rect.width, _CAPTION - _EDGE.width)
                marks += label(self._shaper, caption, below, 13, TextLook(_INK), 600)
        return self._band(_row_height(deck, exhibits), marks, faces)

    def _band(self, height: float, marks: list[Mark], faces: list[ShownFace]) -> PageBand:
        across = round((self._width + 2 * self._margin) / self._pixel)
        down = max(1, round(height / self._pixel))
        size = Size(across * self._pixel, down * self._pixel)
        paper = Shape(Outline("box", Rect(0, 0, *size).grown(self._pixel)), _PAPER)
        return PageBand(Face(size, (paper, *marks)), (across, down), faces)
