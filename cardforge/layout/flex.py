"""Shares a row's width, or a column's height, among its layers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardforge.layout.geometry import TOLERANCE

_CLOSE_ENOUGH = 1e-7


class Claim(NamedTuple):
    """What one layer asks for: its own size, the least that it may have, and its share of any spare room."""

    wanted: float
    least: float
    grow: float = 0
    # What its text needs at the smallest size; asked only when room is short.
    needed: Callable[[], float] = float


def share(claims: Sequence[Claim], room: float) -> list[float]:
    """The size of each claim. Spare room goes to those that grow; a shortfall is taken from them first."""
    sizes = [claim.wanted for claim in claims]
    spare = room - sum(sizes)
    if spare >= 0:
        growth = sum(claim.grow for claim in claims) or 1
        return [size + spare * claim.grow / growth for size, claim in zip(sizes, claims, strict=True)]
    everyone = list(range(len(claims)))
    growers = [index for index in everyone if claims[index].grow]
    for givers in (growers, everyone):
        if _is_short(sizes, room):
            _shrink(sizes, {index: max(claims[index].least, claims[index].needed()) for index in givers}, room)
    if _is_short(sizes, room):
        # Some text cannot fit. The longest takes the blame, rather than all of them.
        for index in sorted(everyone, key=lambda index: -claims[index].needed()):
            _shrink(sizes, {index: claims[index].least}, room)
    return sizes


def _is_short(sizes: list[float], room: float) -> bool:
    return sum(sizes) - room > _CLOSE_ENOUGH


def _shrink(sizes: list[float], floors: dict[int, float], room: float) -> None:
    """Shrinks the sizes that have a floor, in proportion, until all fit or those are at their floors."""
    while _is_short(sizes, room):
        able = [index for index in floors if sizes[index] > floors[index]]
        if not able:
            return
        kept_share = 1 - (sum(sizes) - room) / sum(sizes[index] for index in able)
        for index in able:
            sizes[index] = max(floors[index], sizes[index] * kept_share)


def into_lines(claims: Sequence[Claim], room: float, gap: float) -> list[range]:
    """The indexes of the claims on each line of a row that wraps."""
    lines = []
    start = 0
    used = -gap
    for index, claim in enumerate(claims):
        if index > start and used + gap + claim.wanted > room + TOLERANCE:
            lines.append(range(start, index))
            start = index
            used = -gap
        used += gap + claim.wanted
    return [*lines, range(start, len(claims))]
