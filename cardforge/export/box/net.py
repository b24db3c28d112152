"""The flat shape that folds into a tuck box.

Seen from outside, the walls run glue tab, rear, left, front, right. The lid and the base hang from the front, so
their lettering reads with it, and the lid tucks in behind a thumb notch in the rear.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from cardforge.layout.geometry import Point, Rect

Segment = tuple[Point, Point]
# All in millimetres.
_GLUE_TAB = 11
_TUCK = 16
_NOTCH_RADIUS = 9
# A flap is cut back this much on each side, so that it does not catch on the walls.
_RELIEF = 0.8
_CURVE_STEPS = 16


class BoxSize(NamedTuple):
    """A box's sides from fold to fold, in millimetres."""

    width: float
    height: float
    depth: float

    def __str__(self) -> str:
        return f"{self.width:.1f} x {self.height:.1f} x {self.depth:.1f} mm"


class PanelKind(StrEnum):
    """The parts of a box that lie between its folds."""

    FRONT = "front"
    REAR = "rear"
    LEFT = "left"
    RIGHT = "right"
    LID = "lid"
    TUCK = "tuck"
    BASE = "base"
    # The flap on which the base is glued.
    INNER_BASE = "inner base"
    DUST_FLAP = "dust flap"
    GLUE_TAB = "glue tab"


class BoxPanel(NamedTuple):
    """A flat part of the box. Panels that share a side are joined there by a fold."""

    kind: PanelKind
    points: tuple[Point, ...]

    @property
    def rect(self) -> Rect:
        return _bounds(self.points)


class Net(NamedTuple):
    """A box unfolded flat, or half of one: panels that are cut out as one piece."""

    panels: tuple[BoxPanel, ...]

    @property
    def rect(self) -> Rect:
        return _bounds([point for panel in self.panels for point in panel.points])

    def moved(self, across: float, down: float) -> Net:
        def moved_panel(panel: BoxPanel) -> BoxPanel:
            return BoxPanel(panel.kind, tuple((x + across, y + down) for x, y in panel.points))

        return Net(tuple(map(moved_panel, self.panels)))

    @property
    def folds(self) -> list[Segment]:
        return [side for side, panels in self._sides().items() if panels == 2]

    @property
    def cuts(self) -> list[Segment]:
        return [side for side, panels in self._sides().items() if panels == 1]

    def _sides(self) -> Counter[Segment]:
        """How many panels have each side."""
        sides: Counter[Segment] = Counter()
        for panel in self.panels:
            points = [(round(x, 5), round(y, 5)) for x, y in panel.points]
            sides.update((min(ends), max(ends)) for ends in pairwise([*points, points[0]]))
        return sides


def in_one_piece(size: BoxSize) -> list[Net]:
    return [_net(size, [PanelKind.REAR, PanelKind.LEFT, PanelKind.FRONT, PanelKind.RIGHT])]


def in_two_pieces(size: BoxSize) -> list[Net]:
    """For a box too large for one sheet. Each piece's tab is glued inside the other's side."""
    return [_net(size, [PanelKind.FRONT, PanelKind.RIGHT]), _net(size, [PanelKind.REAR, PanelKind.LEFT])]


def on_its_side(rect: Rect) -> Rect:
    """The rectangle turned a quarter about its centre. Words are set in that, and turned back to run along a panel."""
    x, y = rect.centre
    return Rect(x - rect.height / 2, y - rect.width / 2, rect.height, rect.width)


def _net(size: BoxSize, walls: list[PanelKind]) -> Net:
    panels = [_glue_tab(size)]
    left = 0.0
    for wall in walls:
        is_side = wall in (PanelKind.LEFT, PanelKind.RIGHT)
        rect = Rect(left, 0, size.depth if is_side else size.width, size.height)
        build = {PanelKind.FRONT: _front, PanelKind.REAR: _rear}.get(wall, _side)
        panels += build(wall, rect, size)
        left = rect.right
    return Net(tuple(panels))


def _glue_tab(size: BoxSize) -> BoxPanel:
    width = min(_GLUE_TAB, size.depth - _RELIEF)
    slope = width / 3
    return BoxPanel(PanelKind.GLUE_TAB, ((0, 0), (0, size.height), (-width, size.height - slope), (-width, slope)))


def _front(kind: PanelKind, rect: Rect, size: BoxSize) -> list[BoxPanel]:
    lid = Rect(rect.x, -size.depth, size.width, size.depth)
    base = lid._replace(y=rect.bottom)
    return [
        BoxPanel(kind, rect.corners),
        BoxPanel(PanelKind.LID, lid.corners),
        _tuck(lid, size),
        BoxPanel(PanelKind.BASE, base.corners),
    ]


def _tuck(lid: Rect, size: BoxSize) -> BoxPanel:
    """A tongue with round corners, long enough to fill the notch."""
    length = min(_TUCK, size.height / 2)
    left, right, top = lid.x + _RELIEF, lid.right - _RELIEF, lid.y - length
    radius = min(0.6 * length, (right - left) / 3)
    left_corner = _arc((left + radius, top + radius), radius, 180, 270)
    right_corner = _arc((right - radius, top + radius), radius, 270, 360)
    shoulder = lid.y - _RELIEF
    points = ((lid.x, lid.y), (left, shoulder), *left_corner, *right_corner, (right, shoulder), (lid.right, lid.y))
    return BoxPanel(PanelKind.TUCK, points)


def _rear(kind: PanelKind, rect: Rect, size: BoxSize) -> list[BoxPanel]:
    radius = min(_NOTCH_RADIUS, size.width / 6, size.height / 4)
    top_left, *others = rect.corners
    wall = BoxPanel(kind, (top_left, *_arc((rect.centre[0], 0), radius, 180, 0), *others))
    return [wall, _flap(PanelKind.INNER_BASE, rect, rect.bottom, size.depth - _RELIEF)]


def _side(kind: PanelKind, rect: Rect, size: BoxSize) -> list[BoxPanel]:
    # The two flaps at one end must not overlap, nor make the net taller than the lid and the base do.
    longest = size.width / 2 - _RELIEF
    upper = _flap(PanelKind.DUST_FLAP, rect, rect.y, -min(longest, max(size.depth, _TUCK)))
    lower = _flap(PanelKind.DUST_FLAP, rect, rect.bottom, min(longest, size.depth))
    return [BoxPanel(kind, rect.corners), upper, lower]


def _flap(kind: PanelKind, wall: Rect, hinge: float, length: float) -> BoxPanel:
    """A tapering flap on a wall's top or bottom edge, which is at `hinge`. A negative length is upwards."""
    taper = min(_RELIEF + abs(length) / 10, wall.width / 3)
    tip = hinge + length
    return BoxPanel(kind, ((wall.x, hinge), (wall.right, hinge), (wall.right - taper, tip), (wall.x + taper, tip)))


def _arc(centre: Point, radius: float, start: float, end: float) -> Iterator[Point]:
    """Angles are in degrees, clockwise from the right."""
    for step in range(_CURVE_STEPS + 1):
        angle = math.radians(start + (end - start) * step / _CURVE_STEPS)
        yield centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def _bounds(points: Sequence[Point]) -> Rect:
    across, down = [x for x, _ in points], [y for _, y in points]
    return Rect(min(across), min(down), max(across) - min(across), max(down) - min(down))
