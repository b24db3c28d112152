"""Rectangles that hold things or other blocks, and ways to pack them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from cardforge.tabletop.furniture import Thing


class MatKind(StrEnum):
    """What a mat lies under, or what is drawn in its place."""

    # The table top. Its edge runs under the seats.
    SURFACE = "surface"
    SEAT = "seat"
    CHARACTER = "character"
    MIDDLE = "middle"
    # The strip along the bottom, with the hand.
    FOOT = "foot"
    SHELF = "shelf"
    # Spare room: in the middle for the game's name, and in a corner for an ornament.
    TITLE = "title"
    CORNER = "corner"


class Block(NamedTuple):
    """A rectangle with no position of its own: one thing, a mat, or a group of other blocks."""

    width: float
    height: float
    children: tuple[Child, ...] = ()
    # The thing fills the block, less the margins that its label needs.
    thing: Thing | None = None
    above: float = 0
    below: float = 0
    beside: float = 0
    # How much wider it may grow in a row that has room to spare.
    growth: float = 0
    mat: MatKind | None = None
    # The seat that the mat belongs to.
    seat: int = 0

    @property
    def thing_middle(self) -> float:
        """How far down the middle of its thing is."""
        return (self.height + self.above - self.below) / 2


# A block within another, with its offset from that one's top left corner.
Child = tuple[Block, float, float]


def span(blocks: Sequence[Block], gap: float) -> float:
    """The width of the blocks side by side."""
    return sum(block.width + gap for block in blocks) - gap


def row(blocks: Sequence[Block], gap: float, width: float = 0) -> Block:
    """The blocks side by side, with their labels level or else their things' middles.

    Those that can grow share what is spare of `width`.
    """
    growing = sum(1 for block in blocks if block.growth)
    share = max(0, width - span(blocks, gap)) // max(1, growing)
    tallest = max(blocks, key=lambda block: block.height, default=Block(0, 0))
    children, x = [], 0.0
    for block in blocks:
        grown = block._replace(width=block.width + min(block.growth, share))
        is_labelled_alike = block.above and block.above == tallest.above and not block.below
        level_with_middle = max(0, tallest.thing_middle - block.thing_middle)
        y = 0 if is_labelled_alike else min(level_with_middle, tallest.height - block.height)
        children.append((grown, x, y))
        x += grown.width + gap
    return Block(max(0, x - gap), tallest.height, tuple(children), above=tallest.above, below=tallest.below)


def spaced_row(blocks: Sequence[Block], gap: float, width: float, widest_gap: float) -> Block:
    """A row whose blocks first grow, and then move apart, to fill `width`."""
    grown = [block for block, _, _ in row(blocks, gap, width).children]
    spare = max(0, width - span(grown, gap))
    return row(grown, min(widest_gap, gap + spare // max(1, len(grown) - 1)))


def column(blocks: Sequence[Block], gap: float, align: float = 0.5) -> Block:
    """The blocks one below another. `align` runs from 0 for the left to 1 for the right."""
    blocks = [block for block in blocks if block.height]
    width = max((block.width for block in blocks), default=0)
    children, y = [], 0.0
    for block in blocks:
        children.append((block, (width - block.width) * align, y))
        y += block.height + gap
    return Block(width, max(0, y - gap), tuple(children))


def wrapped(blocks: Sequence[Block], width: float, gap: float) -> list[list[Block]]:
    """The blocks in order, in as few rows of that width as they take."""
    rows: list[list[Block]] = []
    room = 0.0
    for block in blocks:
        if not rows or block.width > room:
            rows.append([])
            room = width
        rows[-1].append(block)
        room -= block.width + gap
    return rows


def extent(rows: Sequence[Sequence[Block]], gap: float, row_gap: float) -> tuple[float, float]:
    """The width and the height of those rows."""
    width = max((span(blocks, gap) for blocks in rows), default=0)
    height = sum(max(block.height for block in blocks) + row_gap for blocks in rows) - row_gap
    return width, max(0, height)


def centred(block: Block, width: float, height: float, mat: MatKind | None = None, seat: int = 0) -> Block:
    """The block in the middle of a larger one, which may be a mat."""
    offset = (width - block.width) / 2, (height - block.height) / 2
    return Block(width, height, ((block, *offset),), mat=mat, seat=seat)


def walk_blocks(block: Block, x: float = 0, y: float = 0) -> Iterator[tuple[Block, float, float]]:
    """The block and all within it, outermost first, each with its top left corner."""
    yield block, x, y
    for child, across, down in block.children:
        yield from walk_blocks(child, x + across, y + down)
