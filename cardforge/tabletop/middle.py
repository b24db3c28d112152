"""Arranges what everyone shares, in the room that the seats leave."""

from __future__ import annotations

from collections.abc import Sequence

from cardforge.tabletop.blocks import Block, column, extent, row, span, wrapped

# Clusters stand further apart than the things in one, where there is room.
_WIDEST_GAP = 44
ClusterBlocks = list[Block]


def middle_block(
    clusters: Sequence[ClusterBlocks], boards: Block, width: float, height: float, gap: int
) -> Block | None:
    """The clusters within that size, with any boards above them or beside them. None if they do not fit."""
    if boards.width > width or boards.height > height:
        return None
    below = flow(clusters, width, height - boards.height - (gap if boards.height else 0), gap)
    if below is not None:
        return column([boards, below], gap)
    beside = flow(clusters, width - boards.width - 2 * gap, height, gap) if boards.width else None
    return None if beside is None else row([boards, beside], 2 * gap)


def flow(clusters: Sequence[ClusterBlocks], width: float, height: float, gap: int) -> Block | None:
    """The clusters in rows within that size, or None. A cluster is only parted if nothing else helps."""
    pieces = [piece for cluster in clusters for piece in wrapped(cluster, width, gap)]
    tallest_first = sorted(([block] for piece in pieces for block in piece), key=lambda piece: -piece[0].height)
    for candidate in (pieces, [[block] for piece in pieces for block in piece], tallest_first):
        rows = _first_fit(candidate, width, gap)
        needed_width, needed_height = extent([_flat(pieces) for pieces in rows], gap, gap)
        if needed_width <= width and needed_height <= height:
            between_rows = min(4 * gap, gap + (height - needed_height) // max(1, len(rows)))
            return column([_spaced(pieces, width, gap) for pieces in rows], between_rows)
    return None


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
    spare -= min(spare, 3 * gap * partings)
    growing = max(1, sum(1 for piece in pieces if any(block.growth for block in piece)))
    laid = [row(piece, gap, span(piece, gap) + spare // growing) for piece in pieces]
    return row(laid, min(_WIDEST_GAP, gap + (width - span(laid, gap)) // partings))
