"""One picture of every distinct face and back, deck by deck."""

from __future__ import annotations

import io
import math
from collections import Counter

from cardforge.draw.pixels import draw_pixels
from cardforge.layout.cards import Layout
from cardforge.layout.colors import Color
from cardforge.layout.face import Face, Group, Mark, Shape, Stamp, Stroke
from cardforge.layout.geometry import Outline, Rect
from cardforge.layout.labels import label
from cardforge.layout.text.setting import Look
from cardforge.model.finding import counted
from cardforge.model.game import Deck, Game
from cardforge.model.units import INCH, Size

_DPI, _MOST_PIXELS, _WANTED_WIDTH = 100, 40e6, 1600
_MARGIN, _GAP, _HEADING, _CAPTION, _CORNER = 14, 5, 16, 8, 3
_PAPER, _INK, _EDGE = Color(236, 233, 227), Color(43, 40, 38), Stroke(Color(0, 0, 0, 0.25), 0.2)


def overview_png(game: Game, layout: Layout) -> bytes:
    page = _page(game, layout)
    inches = [side / INCH for side in page.size]
    dpi = min(max(_DPI, min(2 * _DPI, _WANTED_WIDTH / inches[0])), math.sqrt(_MOST_PIXELS / math.prod(inches)))
    (picture,) = draw_pixels([page], dpi)
    picture.save(file := io.BytesIO(), "PNG", compress_level=3)
    return file.getvalue()


def _captioned_faces(deck: Deck, layout: Layout) -> list[tuple[Face, str]]:
    copies: Counter[Face] = Counter()
    for card in deck.cards:
        copies[layout.sides[card].front] += card.count
    return [(face, f"× {count}" * (count > 1)) for face, count in copies.items()] + [
        (face, "back") for face in layout.backs(deck)
    ]


def _page(game: Game, layout: Layout) -> Face:
    decks = {deck: _captioned_faces(deck, layout) for deck in game.all_decks if deck.cards}
    area = sum(math.prod(deck.size) * len(faces) for deck, faces in decks.items())
    width = max(
        150.0,
        *(
            (deck.size.width + _GAP) * min(5 if deck in game.decks else 1, len(faces)) - _GAP
            for deck, faces in decks.items()
        ),
    )
    cell = next(iter(decks)).size.width + _GAP
    width = max(width, math.ceil(math.sqrt(area * 1.3) / cell) * cell - _GAP)

    def text(words: str, box: Rect, points: float, weight: int = 400, align: str = "left") -> list[Mark]:
        return label(layout.shaper, words, box, points, Look(_INK, align), weight)

    marks, y = text(game.name, Rect(_MARGIN, _MARGIN, width, _HEADING), 40, 800), float(_MARGIN + _HEADING)
    for deck, faces in decks.items():
        marks += text(
            f"{deck.name}  ·  {counted(deck.count, 'card' if deck in game.decks else deck.kind)}",
            Rect(_MARGIN, y, width, _HEADING),
            20,
            600,
        )
        columns = int((width + _GAP) / (deck.size.width + _GAP) + 1e-6)
        y += _HEADING
        for row in (faces[start : start + columns] for start in range(0, len(faces), columns)):
            for column, (face, caption) in enumerate(row):
                rect = Rect(_MARGIN + column * (deck.size.width + _GAP), y, *deck.size)
                outline = Outline("ellipse" if deck.is_round else "box", rect, min(_CORNER, min(deck.size) / 10))
                marks += [Group((Stamp(face, rect.centre),), outline), Shape(outline, None, _EDGE)]
                marks += text(caption, Rect(rect.x, rect.bottom, rect.width, _CAPTION), 13, 600, "center")
            y += deck.size.height + (_CAPTION if any(caption for _, caption in row) else _GAP)
    marks += text(" ".join(layout.credits(game)), Rect(_MARGIN, y, width, _HEADING), 11)
    size = Size(width + 2 * _MARGIN, y + _HEADING + _MARGIN / 2)
    return Face(size, (Shape(Outline("box", Rect(0, 0, *size).grown(1)), _PAPER), *marks))
