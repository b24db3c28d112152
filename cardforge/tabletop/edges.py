"""What lies outside the ring: the hand and the set-up along the foot, and a draft down the left."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from cardforge.tabletop.blocks import Block, MatKind, centred, column, row, span, wrapped
from cardforge.tabletop.draft import DraftColumn
from cardforge.tabletop.furniture import Hand, Notice
from cardforge.tabletop.measures import Measures, notice_block
from cardforge.tabletop.middle import ClusterBlocks, FilledBlock, as_many_as_fit
from cardforge.tabletop.places import Detail
from cardforge.tabletop.plan import Plan

_HAND_RIM = 16
_NARROWEST_HAND = 400
# How many cards wide it is on a table that has room, and on one that is short of it.
_CARDS_IN_HAND = 7
_CARDS_IN_CRAMPED_HAND = 5.5
_NOTICE_WIDTHS = range(200, 561, 20)
# A list of notes is easier to follow than a paragraph, and is worth this much more width.
_WIDER_AS_A_LIST = 100
_LONGEST_DRAFT_COLUMN = 5


def hand_block(plan: Plan, measures: Measures) -> Block:
    """The hand at its narrowest. It may grow to twice that."""
    piles = plan.places.played or plan.places.piles[:1]
    card_width = max(measures.card_size(pile)[0] for pile in piles)
    cards = _CARDS_IN_HAND if plan.places.detail is Detail.FULL else _CARDS_IN_CRAMPED_HAND
    width = max(_NARROWEST_HAND, min(round(cards * card_width), 2 * _NARROWEST_HAND))
    return Block(width, measures.card_length + _HAND_RIM, thing=Hand(), growth=width)


def notice_within(plan: Plan, height: float) -> Block:
    """The instructions as a list, or as one paragraph where a list would take too much room."""
    as_list = _narrowest(plan.notice, height)
    as_paragraph = _narrowest(replace(plan.notice, text=plan.notice.text.replace("\n", " ")), height)
    is_list_small = as_list.height <= height and as_list.width <= as_paragraph.width + _WIDER_AS_A_LIST
    return as_list if is_list_small and plan.places.detail is Detail.FULL else as_paragraph


def _narrowest(notice: Notice, height: float) -> Block:
    """The narrowest notice that is no taller than that, or else the widest."""
    blocks = [notice_block(notice, width) for width in _NOTICE_WIDTHS]
    return next((block for block in blocks if block.height <= height), blocks[-1])


def foot_strip(plan: Plan, measures: Measures, width: float, shelf: list[ClusterBlocks]) -> FilledBlock:
    """New game with its instructions, the hand, and as much of the shelf as there is room for."""
    gap, padding = measures.gap, measures.padding
    hand, start = hand_block(plan, measures), measures.blocks(plan.start)
    height = max(block.height for cluster in ([hand], start, *shelf) for block in cluster)
    notice = notice_within(plan, height)
    height = max(height, notice.height)
    start_blocks = [notice._replace(height=height), *start]
    left_over = []
    # The strip has up to three parts, each padded on both sides.
    room = width - hand.width - 6 * padding - 2 * gap
    if span(start_blocks, gap) > room:
        left_over.append(start)
        start_blocks = start_blocks[:1]
    room -= span(start_blocks, gap)
    shelved: list[Block] = []
    for cluster in shelf:
        if span([*shelved, *cluster], gap) <= room:
            shelved += cluster
        else:
            left_over.append(cluster)

    def padded(blocks: list[Block]) -> Block:
        return centred(row(blocks, gap), span(blocks, gap) + 2 * padding, height + 2 * padding)

    left = padded(start_blocks)
    right = [padded(shelved)] if shelved else []
    hand_width = width - span([left, *right], gap) - gap - 2 * padding
    middle = padded([hand._replace(width=int(hand_width), height=height)])
    return FilledBlock(row([left, middle, *right], gap)._replace(mat=MatKind.FOOT), left_over)


def draft_strips(
    draft: DraftColumn, measures: Measures, height: float, shelf: list[ClusterBlocks]
) -> Iterator[FilledBlock]:
    """The ways to lay the draft's column, the narrowest first, with as much of the shelf as fits below it."""
    gap, padding = measures.gap, measures.padding
    for rows, buttons_below in _draft_forms(draft, measures):
        body = _in_one_or_two_columns(rows, gap)
        width = max(body.width, 3 * measures.site.square_button + 2 * gap)
        button_rows = [row(buttons, gap) for buttons in wrapped(buttons_below, width, gap)]
        strip = column([notice_block(draft.notice, width), body, *button_rows], gap)
        room = height - 2 * padding - strip.height - 3 * gap
        if strip.height <= height - 2 * padding:
            shelved, left_over = as_many_as_fit(shelf, width, room, gap)
            mat = centred(column([strip, shelved], 3 * gap), width + 2 * padding, height, MatKind.SHELF)
            yield FilledBlock(mat, left_over)


def _draft_forms(draft: DraftColumn, measures: Measures) -> Iterator[tuple[list[Block], list[Block]]]:
    """The draft in a narrow form and then a wide one, each as its rows and the buttons that go below them all."""
    gap = measures.gap
    sets = _aligned([measures.blocks(draft_row.holders) for draft_row in draft.rows], gap)
    stacks = [measures.blocks(draft_row.buttons) for draft_row in draft.rows]
    clear = measures.block(draft.clear)
    if measures.site.sizes_buttons:
        # Low buttons fit under their own set.
        under = [row([measures.block(button) for button in draft_row.buttons], gap) for draft_row in draft.rows]
        yield [column([cards, buttons], gap) for cards, buttons in zip(sets, under, strict=True)], [clear]
    else:
        yield sets, [*chain.from_iterable(stacks), clear]
    yield [row([cards, *buttons], gap) for cards, buttons in zip(sets, stacks, strict=True)], [clear]


def _in_one_or_two_columns(rows: list[Block], gap: int) -> Block:
    length = len(rows) if len(rows) <= _LONGEST_DRAFT_COLUMN else math.ceil(len(rows) / 2)
    columns = [column(rows[first : first + length], gap, align=0) for first in range(0, len(rows), length)]
    # With one height, a shorter second column starts at the top too.
    return row([block._replace(height=columns[0].height) for block in columns], gap)


def _aligned(sets: list[list[Block]], gap: int) -> list[Block]:
    """Rows of holders that stand in columns, although their labels differ in width."""
    widths = [max(blocks[index].width for blocks in sets if index < len(blocks)) for index in range(len(sets[0]))]
    rows = []
    for blocks in sets:
        cells = [
            block._replace(width=width, beside=block.beside + (width - block.width) / 2)
            for block, width in zip(blocks, widths, strict=False)
        ]
        rows.append(row(cells, gap)._replace(width=sum(widths) + gap * (len(widths) - 1)))
    return rows
