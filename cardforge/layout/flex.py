"""Shares a row's width, or a column's height, among its layers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardforge.layout.geometry import TOLERANCE


class Claim(NamedTuple):
    wanted: float
    least: float
    grow: float = 0


def share(claims: Sequence[Claim], room: float) -> list[float]:
    """Spare room goes to those that grow. A shortfall is taken from them first, then from the rest by size."""
    sizes = [claim.wanted for claim in claims]
    if (spare := room - sum(sizes)) >= 0:
        growth = sum(claim.grow for claim in claims)
        return (
            [size + spare * claim.grow / growth for size, claim in zip(sizes, claims, strict=True)] if growth else sizes
        )
    for growers_only in (True, False):
        able = [index for index, claim in enumerate(claims) if claim.grow or not growers_only]
        while (short := sum(sizes) - room) > TOLERANCE / 100:
            if not (able := [index for index in able if sizes[index] > claims[index].least]):
                break
            total = sum(sizes[index] for index in able)
            for index in able:
                sizes[index] = max(claims[index].least, sizes[index] * (1 - short / total))
    return sizes


def into_lines(claims: Sequence[Claim], room: float, gap: float) -> list[range]:
    lines, start, used = [], 0, -gap
    for index, claim in enumerate(claims):
        if index > start and used + gap + claim.wanted > room + TOLERANCE:
            lines.append(range(start, index))
            start, used = index, -gap
        used += gap + claim.wanted
    return [*lines, range(start, len(claims))]
