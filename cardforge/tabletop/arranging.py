"""Gives each thing of a plan its rectangle: first as many things as fit, and then the largest cards that do."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import NamedTuple

from cardforge.layout.geometry import Rect
from cardforge.model.game import DeckKind, Game
from cardforge.tabletop import edges
from cardforge.tabletop.blocks import Block, MatKind, centred, column, row, walk_blocks
from cardforge.tabletop.furniture import Thing
from cardforge.tabletop.measures import SMALL_PRINT_FONT_SIZE, SMALLEST_CARD, Measures, text_height
from cardforge.tabletop.middle import ClusterBlocks, around_boards, loosened
from cardforge.tabletop.piles import Pile
from cardforge.tabletop.places import Detail, Places
from cardforge.tabletop.plan import Plan, plan_table
from cardforge.tabletop.ring import Ring, SideSeats, splits_of
from cardforge.tabletop.seats import Seats
from cardforge.tabletop.site import TABLE, Site
from cardforge.tabletop.words import words_for

# A card's longer side, from the smallest up to PlayingCards.io's own.
_CARD_LENGTHS = (SMALLEST_CARD, 95, 100, 106, 112, 118, 124, 132, 140, 150, 160)
_LAST_RESORT_CARD = 72
# The most that a board takes, in lengths of a card. For a small one, a card's length stands for so many millimetres.
_BOARD_WIDTH = 6.5
_BOARD_HEIGHT = 3.8
_MM_IN_A_CARD = 60


class Placed(NamedTuple):
    """A thing and its own rectangle. Its label lies above that."""

    thing: Thing
    box: Rect


class Mat(NamedTuple):
    """A surface that sets a group of things apart. One with a seat is hidden while that seat is empty."""

    kind: MatKind
    box: Rect
    seat: int


@dataclass(frozen=True, eq=False)
class LaidTable:
    """A plan with a rectangle for each thing. No two overlap."""

    plan: Plan
    measures: Measures
    placed: tuple[Placed, ...]
    # From the lowest up.
    mats: tuple[Mat, ...]
    small_print: Rect

    @cached_property
    def boxes(self) -> dict[str, Rect]:
        """Each thing's rectangle, by its id."""
        return {thing.id: box for thing, box in self.placed}


class _Scheme(NamedTuple):
    """One of the ways to share the table out."""

    sides: SideSeats
    # Whether the hand and the set-up have a strip along the bottom. If not, they lie in the middle, which leaves the
    # whole edge to the seats.
    has_foot: bool
    # Whether related things stay together. If not, they stand wherever they pack best, so a button may be away from
    # its pile.
    is_tidy: bool


# Each with the best first.
_WITH_FOOT = [_Scheme(sides, True, is_tidy) for sides in SideSeats for is_tidy in (True, False)]
_WITHOUT_FOOT = [scheme._replace(has_foot=False) for scheme in _WITH_FOOT]
# A table would rather lose its shortcuts than have the hand in the middle, but not more than those.
_ATTEMPTS = [
    (Detail.FULL, _WITH_FOOT),
    (Detail.SHORTCUTS, _WITH_FOOT),
    (Detail.SEAT_EXTRAS, _WITH_FOOT),
    (Detail.SHORTCUTS, _WITHOUT_FOOT),
    (Detail.SEAT_EXTRAS, _WITHOUT_FOOT),
    (Detail.SHARED_EXTRAS, _WITH_FOOT + _WITHOUT_FOOT),
    (Detail.NEEDED, _WITH_FOOT + _WITHOUT_FOOT),
    (Detail.BARE, _WITH_FOOT + _WITHOUT_FOOT),
]


def lay_table(
    game: Game,
    piles: list[Pile],
    site: Site,
    counts: tuple[int, ...],
    credit_lines: list[str],
    adapt: Callable[[Plan], Plan] | None = None,
) -> LaidTable | None:
    """One table for those player counts, or None if it cannot hold them.

    `adapt` lets an exporter change each plan before it is arranged, where its site can do more.
    """
    if not shares_a_table(game, counts):
        return None

    def plan_at(detail: Detail, site: Site) -> Plan:
        plan = plan_table(Places(game, piles, counts, site, words_for(game), detail), credit_lines)
        return adapt(plan) if adapt else plan

    for detail, schemes in _ATTEMPTS:
        table = _with_largest_cards(plan_at(detail, site), schemes, _CARD_LENGTHS)
        if table:
            return table
    # For a crowd, players' names may touch their neighbours' things.
    cramped = site._replace(above_chair=site.above_chair // 2, below_chair=0)
    return _with_largest_cards(plan_at(Detail.BARE, cramped), _WITHOUT_FOOT, (_LAST_RESORT_CARD, SMALLEST_CARD))


def shares_a_table(game: Game, counts: tuple[int, ...]) -> bool:
    """Whether the counts need the same furniture. A draft's buttons are made for one length of column."""
    drafts = (game.setup.at(players).draft for players in counts)
    return len({draft.places for draft in drafts if draft}) <= 1


def _with_largest_cards(plan: Plan, schemes: list[_Scheme], card_lengths: tuple[int, ...]) -> LaidTable | None:
    """The table in the best scheme that fits at all, with the largest cards that fit in that scheme."""
    smallest = _Arrangement(plan, card_lengths[0])
    for scheme in schemes:
        table = smallest.laid(scheme)
        if table is None:
            continue
        # A binary search, as each attempt packs the whole table.
        larger = list(card_lengths[1:])
        while larger:
            half = len(larger) // 2
            attempt = _Arrangement(plan, larger[half]).laid(scheme)
            if attempt:
                table = attempt
                larger = larger[half + 1 :]
            else:
                larger = larger[:half]
        return table
    return None


class _Arrangement:
    """The attempts to lay one plan at one size of card."""

    def __init__(self, plan: Plan, card_length: int) -> None:
        self.plan = plan
        self.measures = Measures(plan.places.site, card_length, _board_scale(plan, card_length))
        self.seats = cache(partial(Seats, plan, self.measures))
        self.margin = self.measures.margin
        self.width = TABLE.width - 2 * self.margin
        small_print_height = text_height(plan.small_print, self.width, SMALL_PRINT_FONT_SIZE)
        self.small_print = Rect(self.margin, TABLE.height - 2 - small_print_height, self.width, small_print_height)
        self.height = self.small_print.y - self.margin - 2

    def laid(self, scheme: _Scheme) -> LaidTable | None:
        """The table in that scheme, or None if it does not fit."""
        whole_table = next(self._blocks(scheme), None)
        if whole_table is None:
            return None
        placed, mats = [], []
        for block, x, y in walk_blocks(whole_table, self.margin, self.margin):
            if block.mat:
                mats.append(Mat(block.mat, _in_whole_units(x, y, block.width, block.height), block.seat))
            if block.thing:
                width = block.width - 2 * block.beside
                height = block.height - block.above - block.below
                placed.append(Placed(block.thing, _in_whole_units(x + block.beside, y + block.above, width, height)))
        return LaidTable(self.plan, self.measures, tuple(placed), tuple(mats), self.small_print)

    def _blocks(self, scheme: _Scheme) -> Iterator[Block]:
        """The whole table, in each way that fits."""
        plan, measures = self.plan, self.measures
        shelf = [measures.blocks(cluster) for cluster in plan.shelf]
        if plan.draft is None:
            yield from self._ring_and_foot(scheme, self.width, shelf)
            return
        for strip in edges.draft_strips(plan.draft, measures, self.height, shelf):
            width = self.width - strip.block.width - self.margin
            for rest in self._ring_and_foot(scheme, width, strip.left_over):
                yield row([strip.block, rest], self.margin)

    def _ring_and_foot(self, scheme: _Scheme, width: float, shelf: list[ClusterBlocks]) -> Iterator[Block]:
        """All but the draft, within that width, in each way that fits."""
        plan, measures = self.plan, self.measures
        clusters = [measures.blocks(cluster) for cluster in plan.middle]
        if scheme.has_foot:
            foot, shelf = edges.foot_strip(plan, measures, width, shelf)
            ring_height = self.height - foot.height - self.margin
        else:
            foot, ring_height = Block(0, 0), self.height
            hand = edges.hand_block(plan, measures)
            shelf = [*shelf, [edges.notice_within(plan, hand.height)], measures.blocks(plan.start)]
            clusters.append([hand])
        if foot.width > width:
            return
        boards = row(measures.blocks(plan.boards), measures.gap)

        def fill_middle(more: list[ClusterBlocks], room_across: float, room_down: float) -> Block | None:
            groupings = [clusters + more] if scheme.is_tidy else loosened(clusters + more)
            attempts = (around_boards(shared, boards, room_across, room_down, measures.gap) for shared in groupings)
            return next((block for block in attempts if block is not None), None)

        ring = Ring(self.seats(scheme.is_tidy), measures, fill_middle, width, ring_height)
        for split in splits_of(plan.places.seats, scheme.sides):
            block = ring.block(split, shelf)
            if block:
                yield centred(column([block, foot], self.margin), width, self.height)


def _board_scale(plan: Plan, card_length: int) -> float:
    """The table's units for a millimetre of the boards and their pieces, or 0 if there are no boards."""
    fixed = [board.deck.size for board in plan.boards]
    loose = [pile.size for pile in plan.places.of_kind(DeckKind.BOARD)]
    if not fixed and not loose:
        return 0
    width = sum(size.width for size in fixed + loose)
    height = max(size.height for size in fixed + loose)
    # A table that is short of room, and boards that lie in a pile, make do with less.
    room = card_length if fixed and plan.places.detail is Detail.FULL else card_length / 2
    return min(card_length / _MM_IN_A_CARD, _BOARD_WIDTH * room / width, _BOARD_HEIGHT * room / height)


def _in_whole_units(x: float, y: float, width: float, height: float) -> Rect:
    """A rectangle of whole units. Halves always go the same way, or neighbours that touch could overlap."""
    return Rect(int(x + 0.501), int(y + 0.501), int(width + 0.001), int(height + 0.001))
