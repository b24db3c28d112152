"""The measures of an adaptive card that follow from its size and shape alone. Lengths are in millimetres."""

from __future__ import annotations

import math
from dataclasses import dataclass

from cardforge.layout.geometry import Rect
from cardforge.model.game import DeckShape
from cardforge.model.units import POINT, SAFE_MARGIN, Size

_POKER_WIDTH = 63.5
# Type shrinks more slowly than the card, so that small cards stay readable.
_SCALING = 0.7
_WIDE = 1.15


@dataclass(frozen=True)
class Frame:
    """The measures of a card that follow from its size and shape.

    `plate` is the coloured part inside the dark border, and `inside` is the room for the contents.
    """

    plate: Rect
    inside: Rect
    # 1 on a poker card.
    scale: float
    has_border: bool

    @property
    def is_wide(self) -> bool:
        return self.inside.width > self.inside.height * _WIDE

    def mm(self, on_poker_card: float) -> float:
        return on_poker_card * self.scale

    def type_size(self, points_on_poker_card: float, least_points: float = 0) -> float:
        return max(points_on_poker_card * self.scale, least_points) * POINT


def frame_for(size: Size, shape: DeckShape) -> Frame:
    card = Rect(0, 0, *size)
    if shape is not DeckShape.RECTANGLE:
        width, height = (max(side / 2, side - SAFE_MARGIN) for side in _inscribed(size, shape))
        inside = Rect((size.width - width) / 2, (size.height - height) / 2, width, height)
        return Frame(card, inside, (min(inside.size) / _POKER_WIDTH) ** _SCALING, has_border=False)
    scale = (min(size) / _POKER_WIDTH) ** _SCALING
    border = max(2.2, 2.4 * scale)
    margin = max(SAFE_MARGIN + 0.1, border + 1.4 * scale)
    return Frame(card.grown(-border), card.grown(-margin), scale, has_border=True)


def _inscribed(size: Size, shape: DeckShape) -> Size:
    """The largest upright rectangle in a round card, or square in a hexagonal one."""
    if shape is DeckShape.ROUND:
        return Size(size.width / math.sqrt(2), size.height / math.sqrt(2))
    point_to_point = min(max(size), min(size) * 2 / math.sqrt(3))
    side = point_to_point * (3 - math.sqrt(3)) / 2
    return Size(side, side)
