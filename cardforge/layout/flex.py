"""Shares a row's width, or a column's height, among its layers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardforge.layout.geometry import TOLERANCE

_CLOSE_ENOUGH = 1e-7


class Claim(NamedTuple):
    wanted: float
    least: float
    grow: float = 0
    # What its text needs at the smallest size; asked only when room is short.
    needed: Callable[[], float] = float


def share(claims: Sequence[Claim], room: float) -> list[float]:
    """Spare room goes to those that grow. A shortfall is taken from them first, then from the rest by size."""
    sizes = [claim.wanted for claim in claims]
    if (spare := room - sum(sizes)) >= 0:
        growth = sum(claim.grow for claim in claims) or 1
        return [size + spare * claim.grow / growth for size, claim in zip(sizes, claims, strict=True)]
    for are_growers_only in (True, False):
        if sum(sizes) - room > _CLOSE_ENOUGH:
            able = ((index, claim) for index, claim in enumerate(claims) if claim.grow or not are_growers_only)
            _shrink(sizes, {index: max(claim.least, claim.needed()) for index, claim in able}, room)
    if sum(sizes) - room <= _CLOSE_ENOUGH:
        return sizes
    # Some text cannot fit. The longest takes the blame, rather than all of them.
    for index in sorted(range(len(claims)), key=lambda index: -claims[index].needed()):
        _shrink(sizes, {index: claims[index].least}, room)
    return sizes


def _shrink(sizes: list[float], floors: dict[int, float], room: float) -> None:
    while (short := sum(sizes) - room) > _CLOSE_ENOUGH and (able := [i for i in floors if sizes[i] > floors[i]]):
        total = sum(sizes[index] for index in able)
        for index in able:
            sizes[index] = max(floors[index], sizes[index] * (1 - short / total))


def into_lines(claims: Sequence[Claim], room: float, gap: float) -> list[range]:
    lines, start, used = [], 0, -gap
    for index, claim in enumerate(claims):
        if index > start and used + gap + claim.wanted > room + TOLERANCE:
            lines.append(range(start, index))
            start, used = index, -gap
        used += gap + claim.wanted
    return [*lines, range(start, len(claims))]
