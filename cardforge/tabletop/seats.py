"""The ways to arrange one player's things on a mat, from one long row to a narrow column.

The things are put in one of several orders, and wrapped like words at one of several widths. Forward places, on which
a player lays cards for all to see, are kept apart from that, on the side that faces the middle.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import cache
from itertools import chain, permutations
from typing import NamedTuple

from cardforge.tabletop.blocks import Block, MatKind, centred, column, extent, row, spaced_row, wrapped
from cardforge.tabletop.furniture import Chair, Dial, Holder
from cardforge.tabletop.measures import Measures
from cardforge.tabletop.plan import Plan, SeatThing

_BETWEEN_ROWS = 2
_WIDEST_GAP = 24
# An earlier, plainer order is kept unless a later one saves more room than this.
_PLAINER_ORDER_BONUS = 4
_MOST_TOGETHER = 3


class TableEdge(Enum):
    """The edge of the table that a seat is at."""

    TOP = auto()
    RIGHT = auto()
    BOTTOM = auto()
    LEFT = auto()


class SeatShape(NamedTuple):
    """The size of a seat's mat when the blocks of one order are wrapped at one width."""

    width: float
    height: float
    # The index of that order.
    order: int
    wrap_at: float


class Seats:
    """The seats of a plan, at one size of card. Tidy ones keep things of a kind together, which takes more room."""

    def __init__(self, plan: Plan, measures: Measures, is_tidy: bool) -> None:
        self._plan, self._measures, self._is_tidy = plan, measures, is_tidy
        self._forward = cache(self._forward_blocks)
        # The shapes of a seat at the top or the bottom, and of one at a side.
        self.shapes = _best(self._every_shape(TableEdge.TOP))
        self.side_shapes = _best(self._every_shape(TableEdge.LEFT)) if self._forward(1) else self.shapes

    def block(self, seat: int, shape: SeatShape, width: float, edge: TableEdge) -> Block:
        """The seat on a mat of that width, turned so that its chair is at the edge and its cards face the middle."""
        gap = self._measures.gap
        forward_column = self._forward_column(seat, edge)
        inner_width = width - 2 * self._measures.padding - self._width_added_by(forward_column)
        blocks = self._orders(seat, edge is TableEdge.BOTTOM)[shape.order]
        rows = self._rows(blocks, seat, shape.wrap_at, edge)
        if edge is TableEdge.BOTTOM:
            rows.reverse()
        if edge is TableEdge.RIGHT:
            rows = [in_row[::-1] for in_row in rows]
        body = column([spaced_row(in_row, gap, inner_width, _WIDEST_GAP) for in_row in rows], _BETWEEN_ROWS)
        if forward_column.width:
            body = row([forward_column, body] if edge is TableEdge.RIGHT else [body, forward_column], gap)
        return centred(body, width, shape.height, MatKind.SEAT, seat)

    @property
    def growth(self) -> float:
        """How much more width a seat has a use for."""
        return max((block.growth for block in self._orders(1, False)[0]), default=0)

    def _every_shape(self, edge: TableEdge) -> Iterator[SeatShape]:
        """Each order at each width that wraps it differently. All seats are alike, so the first stands for them."""
        gap, padding = self._measures.gap, self._measures.padding
        forward, forward_column = self._forward(1), self._forward_column(1, edge)
        for number, blocks in enumerate(self._orders(1, False)):
            narrowest = max(block.width for block in [*blocks, *forward])
            wrap_at = sum(block.width + gap for block in [*blocks, *forward])
            while wrap_at >= narrowest:
                width, height = extent(self._rows(blocks, 1, wrap_at, edge), gap, _BETWEEN_ROWS)
                whole_width = width + self._width_added_by(forward_column) + 2 * padding
                whole_height = max(height, forward_column.height) + 2 * padding
                yield SeatShape(whole_width, whole_height, number, wrap_at)
                wrap_at = width - 1

    def _rows(self, blocks: list[Block], seat: int, wrap_at: float, edge: TableEdge) -> list[list[Block]]:
        """From the chair's row inwards. At the top and the bottom, the forward places are the last rows."""
        gap = self._measures.gap
        rows = wrapped(blocks, wrap_at, gap)
        if edge in (TableEdge.TOP, TableEdge.BOTTOM):
            rows += wrapped(self._forward(seat), wrap_at, gap)
        return rows

    def _forward_column(self, seat: int, edge: TableEdge) -> Block:
        """The forward places of a seat at the side, which stand in a column of their own."""
        forward = self._forward(seat) if edge in (TableEdge.LEFT, TableEdge.RIGHT) else []
        return column(forward, _BETWEEN_ROWS)

    def _width_added_by(self, forward_column: Block) -> float:
        return forward_column.width + self._measures.gap if forward_column.width else 0

    def _things(self, seat: int, character: int = 0) -> list[SeatThing]:
        return [thing for thing in self._plan.at_seats if thing.owner == (seat, character)]

    def _forward_blocks(self, seat: int) -> list[Block]:
        return self._measures.blocks(thing for thing in self._things(seat) if _is_forward(thing))

    def _orders(self, seat: int, is_at_bottom: bool) -> list[list[Block]]:
        """The orders in which the seat's blocks can stand, the plainest first."""
        measures = self._measures
        chair = measures.block(Chair(seat))
        things = [thing for thing in self._things(seat) if not _is_forward(thing)]
        if self._plan.places.characters_each > 1:
            return self._with_characters(seat, chair, things, is_at_bottom)
        dials = measures.blocks(thing for thing in things if isinstance(thing, Dial))
        holders = measures.blocks(thing for thing in things if isinstance(thing, Holder))
        seat_buttons = [thing for thing in things if not isinstance(thing, Dial | Holder)]
        spreads = [block for block in holders if block.growth]
        fixed = [block for block in holders if not block.growth]
        stack_heights = (3, 2, 4) if measures.site.sizes_buttons else (1,)
        stackings = [measures.blocks(seat_buttons, stacked) for stacked in stack_heights]
        if self._is_tidy:
            cards = self._together(fixed)
            control_groups = [[*dials, *self._together(buttons)] for buttons in stackings]
            controls_first = [[chair, *controls, *cards, *spreads] for controls in control_groups]
            cards_first = [[chair, *cards, *controls, *spreads] for controls in control_groups]
            return controls_first + cards_first
        # A holder that is no taller than the chair can stand beside it for nothing.
        low = [block for block in fixed if block.height <= chair.height]
        tall = [block for block in fixed if block.height > chair.height]
        orders = []
        for buttons in stackings:
            groups = [group for group in (dials, buttons, tall, low) if group]
            orders += [[chair, *chain(*order), *spreads] for order in permutations(groups)]
        return orders

    def _together(self, blocks: list[Block]) -> list[Block]:
        """A few blocks as one, so that no row ends between them."""
        return [row(blocks, self._measures.gap)] if 1 < len(blocks) <= _MOST_TOGETHER else blocks

    def _with_characters(
        self, seat: int, chair: Block, things: list[SeatThing], is_at_bottom: bool
    ) -> list[list[Block]]:
        """The characters run clockwise like the seats, with the player between or behind them."""
        gap = self._measures.gap
        own = self._measures.blocks(things, 2)
        player = column([chair, *(row(in_row, gap) for in_row in wrapped(own, chair.width, gap))], gap)
        numbers = range(1, self._plan.places.characters_each + 1)
        orders = []
        has_forward_place = any(map(_is_forward, self._things(seat, 1)))
        row_counts = (2, 3) if has_forward_place else (1, 2, 3)
        for rows in row_counts:
            characters = [self._character(self._things(seat, number), seat, rows, is_at_bottom) for number in numbers]
            if is_at_bottom:
                characters.reverse()
            half = len(characters) // 2
            orders.append([row([*characters[:half], player, *characters[half:]], 2 * gap)])
            orders.append([row([chair, *own], gap), *characters])
        return orders

    def _character(self, things: list[SeatThing], seat: int, rows: int, is_at_bottom: bool) -> Block:
        """One character's things in at most that many rows. A forward place lies nearest the middle."""
        measures, gap = self._measures, self._measures.gap
        holders = [thing for thing in things if isinstance(thing, Holder)]
        behind = measures.blocks(holder for holder in holders if not holder.forward)
        others = [thing for thing in things if not isinstance(thing, Holder)]
        ahead = measures.blocks([*filter(_is_forward, holders), *others])
        by_rows = {1: [behind + ahead], 2: [behind, ahead], 3: [behind[-1:], behind[:-1], ahead]}
        laid = [row(blocks, gap) for blocks in by_rows[rows] if blocks]
        body = column(laid[::-1] if is_at_bottom else laid, _BETWEEN_ROWS, align=0)
        return centred(body, body.width + 2 * gap, body.height + 2 * gap, MatKind.CHARACTER, seat)


def _is_forward(thing: SeatThing) -> bool:
    return isinstance(thing, Holder) and thing.forward


def _best(shapes: Iterable[SeatShape]) -> list[SeatShape]:
    """The shapes worth trying, from the widest to the narrowest. One that is both wider and taller is not."""
    kept: list[SeatShape] = []
    for shape in shapes:
        if not any(_is_as_good(earlier, shape) for earlier in kept):
            kept = [earlier for earlier in kept if not _is_beaten(earlier, shape)]
            kept.append(shape)
    return sorted(kept, key=lambda shape: -shape.width)


def _is_as_good(earlier: SeatShape, later: SeatShape) -> bool:
    return earlier.width <= later.width and earlier.height <= later.height + _PLAINER_ORDER_BONUS


def _is_beaten(earlier: SeatShape, later: SeatShape) -> bool:
    return earlier.width > later.width + _PLAINER_ORDER_BONUS and earlier.height >= later.height
