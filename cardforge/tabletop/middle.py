"""Arranges what everyone shares, in the room that the seats leave."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardforge.tabletop.blocks import Block, column, extent, row, span, wrapped

# Clusters stand further apart than the things in one, where there is room.
_WIDEST_GAP = 44
# The rows take no more of the spare width than this, so that they stay in reach of everyone.
_MOST_SPARE_WIDTH = 160
# A longer cluster is a run, such as the New game buttons, which is the last to be broken up.
_LONGEST_PILE_CLUSTER = 4
# The blocks of things that stay side by side, such as a pile and its buttons.
ClusterBlocks = list[Block]


class FilledBlock(NamedTuple):
    """A block, and the clusters that it had no room for."""

    block: Block
    left_over: list[ClusterBlocks]


def around_boards(
    clusters: Sequence[ClusterBlocks], boards: Block, width: float, height: float, gap: int
) -> Block | None:
    """The clusters within that size, with any boards above them or beside them. None if they do not fit."""
    if boards.width > width or boards.height > height:
        return None
    if not boards.height:
        return flow(clusters, width, height, gap)
    below = flow(clusters, width, height - boards.height - gap, gap)
    if below is not None:
        return column([boards, below], gap)
    beside = flow(clusters, width - boards.width - 2 * gap, height, gap)
    return None if beside is None else row([boards, beside], 2 * gap)


def loosened(clusters: list[ClusterBlocks]) -> Iterator[list[ClusterBlocks]]:
    """The clusters as they are, and then broken up more and more, which packs tighter but is harder to read."""
    yield clusters
    long_runs = [cluster for cluster in clusters if len(cluster) > _LONGEST_PILE_CLUSTER]
    short = [cluster for cluster in clusters if len(cluster) <= _LONGEST_PILE_CLUSTER]
    yield long_runs + _one_by_one(short)
    yield _one_by_one(clusters)


def _one_by_one(clusters: list[ClusterBlocks]) -> list[ClusterBlocks]:
    return [[block] for block in sorted(_flat(clusters), key=lambda block: -block.height)]


def flow(clusters: Sequence[ClusterBlocks], width: float, height: float, gap: int) -> Block | None:
    """The clusters in rows within that size, or None if they do not fit.

    A piece is a whole cluster, or one row's worth of a cluster that is wider than that.
    """
    pieces = [piece for cluster in clusters for piece in wrapped(cluster, width, gap)]
    tallest_first = sorted(pieces, key=lambda piece: (-max(block.height for block in piece), -span(piece, gap)))
    for in_order in (pieces, tallest_first):
        rows = _evened(in_order, width, height, gap)
        needed_width, needed_height = _size_of(rows, gap)
        if needed_width <= width and needed_height <= height:
            between_rows = min(4 * gap, gap + (height - needed_height) // max(1, len(rows)))
            roomy_width = needed_width + min(_MOST_SPARE_WIDTH, (width - needed_width) * 2 // 3)
            return column([_spaced(pieces_in_row, roomy_width, gap) for pieces_in_row in rows], between_rows)
    return None


def _evened(pieces: Sequence[ClusterBlocks], width: float, height: float, gap: int) -> list[list[ClusterBlocks]]:
    """The pieces in as few rows as they take, with those rows as even in width as they can be."""
    rows = _first_fit(pieces, width, gap)
    needed_width, needed_height = _size_of(rows, gap)
    while needed_height <= height and len(rows) > 1:
        narrower = _first_fit(pieces, needed_width - 1, gap)
        narrower_width, needed_height = _size_of(narrower, gap)
        if len(narrower) > len(rows) or narrower_width >= needed_width or needed_height > height:
            break
        rows, needed_width = narrower, narrower_width
    return rows


def as_many_as_fit(clusters: Sequence[ClusterBlocks], width: float, height: float, gap: int) -> FilledBlock:
    """A block of as many whole clusters as fit that size when packed tight, and the clusters that are left over."""
    taken: list[ClusterBlocks] = []
    rows: list[list[Block]] = []
    left_over = []
    for cluster in clusters:
        fuller = [_flat(pieces_in_row) for pieces_in_row in _first_fit([*taken, cluster], width, gap)]
        needed_width, needed_height = extent(fuller, gap, gap)
        if needed_width <= width and needed_height <= height:
            taken.append(cluster)
            rows = fuller
        else:
            left_over.append(cluster)
    return FilledBlock(column([row(blocks, gap) for blocks in rows], gap), left_over)


def _size_of(rows: list[list[ClusterBlocks]], gap: int) -> tuple[float, float]:
    return extent([_flat(pieces) for pieces in rows], gap, gap)


def _flat(pieces: Sequence[ClusterBlocks]) -> list[Block]:
    return [block for piece in pieces for block in piece]


def _first_fit(pieces: Sequence[ClusterBlocks], width: float, gap: int) -> list[list[ClusterBlocks]]:
    """Each piece in the first row that has room for it."""
    rows: list[list[ClusterBlocks]] = []
    room: list[float] = []
    for piece in pieces:
        needed = span(piece, gap)
        number = next((number for number, left in enumerate(room) if needed <= left), len(rows))
        if number == len(rows):
            rows.append([])
            room.append(width)
        rows[number].append(piece)
        room[number] -= needed + gap
    return rows


def _spaced(pieces: Sequence[ClusterBlocks], width: float, gap: int) -> Block:
    """One row. Spare width first parts the clusters a little, then widens spreads, and then parts them more."""
    partings = max(1, len(pieces) - 1)
    spare = width - span(_flat(pieces), gap)
    spare -= min(spare, 5 * gap * partings)
    growing = max(1, sum(1 for piece in pieces if any(block.growth for block in piece)))
    laid = [row(piece, gap, span(piece, gap) + spare // growing) for piece in pieces]
    return row(laid, min(_WIDEST_GAP, gap + (width - span(laid, gap)) // partings))
