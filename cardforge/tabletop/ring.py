"""Seats in a ring round the middle: along the top, down the right, back along the bottom and up the left."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from cardforge.tabletop.blocks import Block, Child, MatKind, centred, column
from cardforge.tabletop.measures import Measures
from cardforge.tabletop.middle import ClusterBlocks, as_many_as_fit
from cardforge.tabletop.seats import Seats, SeatShape, TableEdge

# Packs the middle's own things, and the clusters that it is given, into a width and a height. None if they do not fit.
FillMiddle = Callable[[list[ClusterBlocks], float, float], Block | None]
# On an even ring, about this share of the seats is at each side.
_SIDE_SHARE = 0.145
# How far the table's edge lies under the seats: a share of their depth, up to so many units.
_SHARE_UNDER_ROW = 0.45
_SHARE_UNDER_SIDE = 0.22
_MOST_UNDER = 104
_TITLE_WIDTH = 420
_LOWEST_TITLE = 40
_HIGHEST_TITLE = 76
_SMALLEST_ORNAMENT = 96
_LARGEST_ORNAMENT = 190


class Split(NamedTuple):
    """How many seats are at the top, at each side and at the bottom."""

    top: int
    side: int
    bottom: int


class SideSeats(Enum):
    """How many seats are at the sides, the best first."""

    EVEN_SHARE = auto()
    ANY_OTHER = auto()
    NONE = auto()


def splits_of(seats: int, sides: SideSeats) -> list[Split]:
    """The ways to share the seats out, the most even first."""
    if seats == 1:
        # A lone player sits by the hand.
        return [Split(0, 0, 1)]
    even_share = seats * _SIDE_SHARE
    most_even_first = sorted(range(1, seats // 2), key=lambda at_side: abs(at_side - even_share))
    choices = {SideSeats.EVEN_SHARE: most_even_first[:1], SideSeats.ANY_OTHER: most_even_first[1:], SideSeats.NONE: [0]}
    return [Split(math.ceil(seats / 2) - at_side, at_side, seats // 2 - at_side) for at_side in choices[sides]]


class _SeatRow(NamedTuple):
    """The seats along the top or the bottom."""

    seats: int
    shape: SeatShape
    # Shelves in the right and the left corner, where the seats leave room.
    corners: tuple[Block, ...] = ()


class _SeatSpot(NamedTuple):
    """Where one seat's mat lies in the ring."""

    shape: SeatShape
    width: int
    x: float
    y: float
    edge: TableEdge


@dataclass(frozen=True)
class Ring:
    """The area that the seats and the middle share."""

    seats: Seats
    measures: Measures
    fill_middle: FillMiddle
    width: float
    height: float

    def block(self, split: Split, shelf: list[ClusterBlocks]) -> Block | None:
        """The seats and the middle on their mats, or None. The shelf goes into the corners, or else the middle."""
        top, bottom = self._row(split.top), self._row(split.bottom)
        if top is None or bottom is None:
            return None
        bottom, shelf = self._with_corners(bottom, shelf)
        top, shelf = self._with_corners(top, shelf)
        between_rows = self.height - self._depth(top) - self._depth(bottom)
        for side_shape in self._side_shapes(split.side, between_rows, top.shape):
            inset = side_shape.width + self.measures.margin if split.side else 0
            width, padding = self.width - 2 * inset, self.measures.padding
            things = self.fill_middle(shelf, width - 2 * padding, between_rows - 2 * padding)
            if things is not None:
                middle = self._middle_mat(things, width, between_rows)
                surface = self._surface(top, inset, bottom)
                spots = self._clockwise(top, split.side, side_shape, bottom)
                return self._assembled(surface, middle, top, bottom, spots)
        return None

    def _surface(self, top: _SeatRow, side_depth: float, bottom: _SeatRow) -> Child:
        """The table top, which reaches so far under the seats that cards lie on it and players sit round it."""
        above, below = (min(_MOST_UNDER, round(self._depth(row) * _SHARE_UNDER_ROW)) for row in (top, bottom))
        beside = min(_MOST_UNDER, round(side_depth * _SHARE_UNDER_SIDE))
        return Block(self.width - 2 * beside, self.height - above - below, mat=MatKind.SURFACE), beside, above

    def _assembled(
        self, surface: Child, middle: Block, top: _SeatRow, bottom: _SeatRow, spots: list[_SeatSpot]
    ) -> Block:
        children = [surface, (middle, (self.width - middle.width) / 2, self._depth(top))]
        for seat, spot in enumerate(spots, 1):
            children.append((self.seats.block(seat, spot.shape, spot.width, spot.edge), spot.x, spot.y))
        for row, is_below in ((top, False), (bottom, True)):
            for corner, is_right in zip(self._corners(row), (True, False), strict=False):
                x = self.width - corner.width if is_right else 0
                y = self.height - corner.height if is_below else 0
                children.append((corner, x, y))
        return Block(self.width, self.height, tuple(children))

    def _corners(self, row: _SeatRow) -> list[Block]:
        """The row's shelves, and an ornament in each corner that is left bare."""
        if not row.seats:
            return []
        first_seat, *_ = self._spots_along(row, 0, TableEdge.TOP)
        size = int(min(first_seat.x - self.measures.margin, row.shape.height, _LARGEST_ORNAMENT))
        ornaments = [Block(size, size, mat=MatKind.CORNER)] * 2 if size >= _SMALLEST_ORNAMENT else []
        # Only the first two are used, so a shelf takes the place of an ornament.
        return [*row.corners, *ornaments]

    def _depth(self, row: _SeatRow) -> float:
        """The height that the row takes from the middle."""
        return row.shape.height + self.measures.margin if row.seats else 0

    def _room_for_each(self, length: float, seats: int) -> float:
        """The most that each of so many seats can have of an edge."""
        return (length + self.measures.margin) / max(1, seats) - self.measures.margin

    def _row(self, seats: int) -> _SeatRow | None:
        """So many seats side by side, as low as they can be."""
        fitting = [shape for shape in self.seats.shapes if shape.width <= self._room_for_each(self.width, seats)]
        return _SeatRow(seats, min(fitting, key=lambda shape: shape.height)) if fitting else None

    def _side_shapes(self, seats: int, height: float, usual: SeatShape) -> list[SeatShape]:
        """The shapes to try for so many seats one above another: that of the other seats, and then the narrowest."""
        if not seats:
            return [usual]
        fitting = [shape for shape in self.seats.side_shapes if shape.height <= self._room_for_each(height, seats)]
        is_usual_narrow = usual in fitting[:-1] and usual.width <= self.width / 3
        return [usual, *fitting[-1:]] if is_usual_narrow else fitting[-1:]

    def _with_corners(self, row: _SeatRow, shelf: list[ClusterBlocks]) -> tuple[_SeatRow, list[ClusterBlocks]]:
        """The row with what fits of the shelf in its corners, and the rest of the shelf."""
        padding = self.measures.padding
        room = (self.width - row.seats * (row.shape.width + self.measures.margin)) / 2 - self.measures.margin
        corners = []
        for _ in range(2 if row.seats else 0):
            things, shelf = as_many_as_fit(shelf, room - 2 * padding, row.shape.height - 2 * padding, self.measures.gap)
            if things.height:
                corners.append(centred(things, things.width + 2 * padding, things.height + 2 * padding, MatKind.SHELF))
        return row._replace(corners=tuple(corners)), shelf

    def _clockwise(self, top: _SeatRow, at_side: int, side: SeatShape, bottom: _SeatRow) -> list[_SeatSpot]:
        """Where each seat lies, from the top left. There are `at_side` seats of the shape `side` at each side."""
        between_rows = self.height - self._depth(top) - self._depth(bottom)
        down = [self._depth(top) + y for y in self._starts(at_side, side.height, between_rows)]
        right = [_SeatSpot(side, int(side.width), self.width - side.width, y, TableEdge.RIGHT) for y in down]
        left = [_SeatSpot(side, int(side.width), 0, y, TableEdge.LEFT) for y in down]
        along_bottom = self._spots_along(bottom, self.height - bottom.shape.height, TableEdge.BOTTOM)
        return [*self._spots_along(top, 0, TableEdge.TOP), *right, *reversed(along_bottom), *reversed(left)]

    def _spots_along(self, row: _SeatRow, y: float, edge: TableEdge) -> list[_SeatSpot]:
        """The row's seats from the left, as wide as they have a use for."""
        inset = max((corner.width + self.measures.margin for corner in row.corners), default=0)
        length = self.width - 2 * inset
        width = int(min(self._room_for_each(length, row.seats), row.shape.width + self.seats.growth))
        return [_SeatSpot(row.shape, width, inset + x, y, edge) for x in self._starts(row.seats, width, length)]

    def _starts(self, seats: int, size: float, length: float) -> list[float]:
        """Where each of so many seats starts, when they are spread evenly along an edge."""
        pitch = size + self.measures.margin
        # Room at the ends as well as between the seats rounds the ring's corners.
        share = (length + self.measures.margin - seats * pitch) / (seats + 1)
        return [share + number * (pitch + share) for number in range(seats)]

    def _middle_mat(self, things: Block, width: float, height: float) -> Block:
        """The things in the middle, under the game's name if there is room for it."""
        gap = self.measures.gap
        title_height = min(_HIGHEST_TITLE, int(height - things.height - 2 * self.measures.padding - gap))
        if title_height >= _LOWEST_TITLE:
            things = column([Block(min(_TITLE_WIDTH, width), title_height, mat=MatKind.TITLE), things], gap)
        return centred(things, width, height, MatKind.MIDDLE)
