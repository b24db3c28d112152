"""Rectangles that hold widgets or other blocks, and ways to pack them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple


class Block(NamedTuple):
    width: float
    height: float
    # Each with its offset from the top left corner.
    children: tuple[tuple[Block, float, float], ...] = ()
    # A widget lies below the room that the site draws its caption in, and in the middle of the block's width.
    widget: dict[str, Any] | None = None
    above: float = 0
    below: float = 0
    beside: float = 0
    # How wide it may grow in a row that has room to spare.
    widest: float = 0
    # The kind of coloured panel to paint behind it.
    panel: str = ""

    @property
    def axis(self) -> float:
        return (self.height + self.above - self.below) / 2


def row(blocks: Sequence[Block], gap: float, width: float = 0) -> Block:
    """Side by side with their middles level, as far as the tallest allows. Those that can grow fill `width`."""
    spare = width - span(blocks, gap)
    growing = sum(block.widest > block.width for block in blocks)
    tallest = max(blocks, key=lambda block: block.height, default=Block(0, 0))
    children, x = [], 0.0
    for block in blocks:
        if spare > 0 and block.widest > block.width:
            block = block._replace(width=min(block.widest, block.width + spare // growing))
        children.append((block, x, min(max(0, tallest.axis - block.axis), tallest.height - block.height)))
        x += block.width + gap
    return Block(max(0, x - gap), tallest.height, tuple(children), above=tallest.above, below=tallest.below)


def column(blocks: Sequence[Block], gap: float, is_upside_down: bool = False, align: float = 0.5) -> Block:
    blocks = [block for block in blocks if block.height]
    width, children, y = max((block.width for block in blocks), default=0), [], 0.0
    for block in blocks[::-1] if is_upside_down else blocks:
        children.append((block, (width - block.width) * align, y))
        y += block.height + gap
    return Block(width, max(0, y - gap), tuple(children))


def span(blocks: Sequence[Block], gap: float) -> float:
    return sum(block.width + gap for block in blocks) - gap


def wrapped(groups: Sequence[Sequence[Block]], width: float, gap: float) -> list[list[Block]]:
    """A group stays on one row if any row could hold it."""
    rows: list[list[Block]] = []
    for group in filter(None, groups):
        for part in [group] if span(group, gap) <= width else [[block] for block in group]:
            if not rows or span([*rows[-1], *part], gap) > width:
                rows.append([])
            rows[-1] += part
    return rows


def flow(groups: Sequence[Sequence[Block]], width: float, gap: float, is_upside_down: bool = False) -> Block:
    return column([row(blocks, gap, width) for blocks in wrapped(groups, width, gap)], gap / 2, is_upside_down)


def framed(block: Block, panel: str, width: float, height: float) -> Block:
    """The block in the middle of a panel."""
    return Block(width, height, ((block, (width - block.width) / 2, (height - block.height) / 2),), panel=panel)


def placed(block: Block, x: float = 0, y: float = 0) -> Iterator[tuple[Block, float, float]]:
    yield block, x, y
    for child, dx, dy in block.children:
        yield from placed(child, x + dx, y + dy)


def _whole(position: float) -> int:
    """Halves always go the same way, or neighbours that touch could overlap."""
    return int(position + 0.501)


def widgets_in(block: Block) -> list[dict[str, Any]]:
    return [
        leaf.widget
        | {"x": _whole(x + leaf.beside), "y": _whole(y + leaf.above)}
        | ({"width": int(leaf.width - 2 * leaf.beside)} if leaf.widest else {})
        for leaf, x, y in placed(block)
        if leaf.widget
    ]
