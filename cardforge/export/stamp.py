"""A version's name in small type on each card, so that cards from different playtests can be told apart."""

from __future__ import annotations

from dataclasses import replace

from cardforge.export.copies import Copies
from cardforge.layout.cards import Layout, Sides
from cardforge.layout.colors import BLACK, WHITE
from cardforge.layout.face import Face, GlyphRun, Mark, Shape, Stroke, walk
from cardforge.layout.geometry import Outline, Rect
from cardforge.layout.labels import label
from cardforge.layout.text.font_files import catalogue
from cardforge.layout.text.setting import TextLook
from cardforge.layout.text.shaped import Lettering
from cardforge.model import codes
from cardforge.model.finding import UsageError
from cardforge.model.game import Deck, DeckShape

MOST_CHARACTERS = 24
_POINTS = 5
# In millimetres. The label lies in the margin that templates leave free, far enough in to survive a cut that drifts.
_HEIGHT = 2.2
_PADDING = 0.8
_FROM_EDGE = 0.8
_EDGE = Stroke(BLACK._replace(alpha=0.5), 0.1)


def check_stamp(stamp: str) -> None:
    if not stamp.strip() or len(stamp) > MOST_CHARACTERS or not stamp.isprintable():
        raise UsageError(f"a stamp is one line of 1 to {MOST_CHARACTERS} characters, such as v0.4")


def stamped_layout(layout: Layout, copies: Copies, stamp: str) -> Layout:
    """The layout with the stamp on each front. On a back it would show everyone which cards were reprinted."""
    sides = dict(layout.sides)
    for deck, cards in copies.items():
        marks = _stamp_marks(stamp, deck, layout)
        for card in cards:
            front, back = layout.sides[card]
            sides[card] = Sides(Face(front.size, (*front.marks, *marks)), back)
    return replace(layout, sides=sides)


def _stamp_marks(stamp: str, deck: Deck, layout: Layout) -> list[Mark]:
    """Black on a white label, which reads on any card, in the middle of the bottom edge."""
    width, height = deck.size
    is_rectangle = deck.shape is DeckShape.RECTANGLE
    # A round or hexagonal part is narrow at its very bottom.
    from_edge = _FROM_EDGE if is_rectangle else max(_FROM_EDGE, height / 8)
    room = width - 4 * _PADDING if is_rectangle else width / 2.5
    box = Rect((width - room) / 2, height - from_edge - _HEIGHT, room, _HEIGHT)
    shaped = layout.shaper.shape(stamp, Lettering((catalogue().default,), markup=False))
    if any(problem.code is codes.MISSING_GLYPH for problem in shaped.problems):
        raise UsageError(f"the stamp '{stamp}' has characters that no font has; use letters and digits")
    words = label(layout.shaper, stamp, box, _POINTS, TextLook(BLACK, "center"), weight=600)
    runs = [mark for mark in walk(words) if isinstance(mark, GlyphRun)]
    left = min((run.x for run in runs), default=box.x) - _PADDING
    right = max((run.x + run.width for run in runs), default=box.right) + _PADDING
    ground = Outline("box", Rect(left, box.y, right - left, _HEIGHT), _HEIGHT / 2)
    return [Shape(ground, WHITE, _EDGE), *words]
