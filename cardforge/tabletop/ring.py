"""Seats in a ring round the middle: along the top, down the right, back along the bottom and up the left."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardforge.tabletop.blocks import Block, MatKind, centred
from cardforge.tabletop.seats import Seats, SeatShape

# Gives the middle's things within a width and a height, or None if they do not fit.
FillMiddle = Callable[[float, float], Block | None]
_Placed = tuple[Block, float, float]
# On an even ring, about this share of the seats is at each side.
_SIDE_SHARE = 0.16
_WIDEST_SIDE_SHARE, _MOST_MARGIN = 0.36, 22


class Split(NamedTuple):
    """How many seats are at the top, at each side and at the bottom."""

    top: int
    side: int
    bottom: int


def splits_of(seats: int, has_sides: bool) -> list[Split]:
    """The ways to share the seats out, with some at the sides or with none, the most even first."""
    sides = range(1, (seats - 2) // 2 + 1) if has_sides else range(1)
    in_order = sorted(sides, key=lambda side: abs(side - seats * _SIDE_SHARE))
    return [Split(math.ceil(seats / 2) - side, side, seats // 2 - side) for side in in_order]


class Ring(NamedTuple):
    """The area that the seats and the middle share."""

    seats: Seats
    fill_middle: FillMiddle
    width: float
    height: float
    # Between mats, and between a mat's edge and its things.
    gap: int
    padding: int

    def block(self, split: Split) -> Block | None:
        """The seats and the middle on their mats, or None if they do not fit."""
        cell = (self.width + self.gap) / split.top - self.gap
        row_shapes = [shape for shape in self.seats.shapes if shape.width <= cell]
        if not row_shapes:
            return None
        row_shape = min(row_shapes, key=lambda shape: shape.height)
        rows = 2 if split.bottom else 1
        between_rows = self.height - rows * (row_shape.height + self.gap)
        for side_shape in self._side_shapes(split, between_rows):
            taken = 2 * (side_shape.width + self.gap) if side_shape else 0
            middle = self.fill_middle(self.width - taken - 2 * self.padding, between_rows - 2 * self.padding)
            if middle is not None:
                return self._laid(split, row_shape, side_shape, middle)
        return None

    def _side_shapes(self, split: Split, between_rows: float) -> Iterator[SeatShape | None]:
        """The shapes that the seats at the sides can have, the widest first."""
        if not split.side:
            yield None
            return
        tallest = (between_rows + self.gap) / split.side - self.gap
        for shape in self.seats.shapes:
            if shape.height <= tallest and shape.width <= self.width * _WIDEST_SIDE_SHARE:
                yield shape

    def _laid(self, split: Split, row_shape: SeatShape, side_shape: SeatShape | None, middle: Block) -> Block:
        cell = (self.width + self.gap) / split.top - self.gap
        row_width = int(min(cell, row_shape.width + self.seats.growth))
        band_top = row_shape.height + self.gap
        band_height = self.height - band_top - (band_top if split.bottom else 0)
        along_top = self._along(split.top, row_width, self.width)
        along_bottom = self._along(split.bottom, row_width, self.width)
        # Clockwise, each with its shape, its width, its top left corner and whether it is below the middle.
        spots = [(row_shape, row_width, x, 0.0, False) for x in along_top]
        left = []
        if side_shape:
            down = [band_top + y for y in self._along(split.side, side_shape.height, band_height)]
            spots += [(side_shape, int(side_shape.width), self.width - side_shape.width, y, False) for y in down]
            left = [(side_shape, int(side_shape.width), 0.0, y, False) for y in reversed(down)]
        spots += [(row_shape, row_width, x, self.height - row_shape.height, True) for x in reversed(along_bottom)]
        placed: list[_Placed] = []
        for seat, (shape, width, x, y, is_below) in enumerate(spots + left, 1):
            placed.append((self.seats.block(seat, shape, width, shape.height, is_below), x, y))
        inset = side_shape.width + self.gap if side_shape else 0
        middle_mat = self._middle_mat(middle, self.width - 2 * inset, band_height)
        return Block(self.width, self.height, ((middle_mat, inset, band_top), *placed))

    def _along(self, seats: int, size: float, length: float) -> list[float]:
        """Where each of so many seats starts, when they are spread evenly along an edge."""
        spare = length - seats * size - (seats - 1) * self.gap
        # More room at the ends than between the seats rounds the ring's corners.
        share = spare / (seats + 1)
        return [share + number * (size + self.gap + share) for number in range(seats)]

    def _middle_mat(self, things: Block, width: float, height: float) -> Block:
        """The mat fills the middle, but for a margin where there is room for one."""
        spare = min(width - things.width, height - things.height) / 2 - self.padding
        margin = min(_MOST_MARGIN, max(0, spare // 2))
        return centred(centred(things, width - 2 * margin, height - 2 * margin, MatKind.MIDDLE), width, height)
