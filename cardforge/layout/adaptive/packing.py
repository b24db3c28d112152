"""For a deck with many columns of numbers, of which each card uses a few: a card shows only its own."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from cardforge.layout.adaptive.contents import Contents
from cardforge.layout.adaptive.estimates import typical
from cardforge.layout.adaptive.stats import Packing, StatPlan, symbols_of

# A block in which the usual card fills more than this share of the tiles keeps each number in one place.
_FULL_ENOUGH = 0.65
_LOW_END = re.compile(r"^min(imum)? | min(imum)?$", re.IGNORECASE)
_HIGH_END = re.compile(r"^max(imum)? | max(imum)?$", re.IGNORECASE)


def packed(plan: StatPlan, cards: Sequence[Contents], labels: dict[str, str], most_tiles: int) -> StatPlan:
    """The plan with its tiles packed; or as it is, if its cards fill their tiles anyway."""
    ranges = _ranges(plan.numbers, labels)
    columns = [column for column in plan.numbers if column not in {high for high, _ in ranges.values()}]
    packing = Packing(tuple(column for column in plan.numbers if _is_padded(column, cards)), ranges, most_tiles)
    counts = [sum(packing.shows(column, card) for column in columns) for card in cards if card.stats]
    if typical(counts, 0.5) > plan.tile_count * _FULL_ENOUGH:
        return plan
    tiles = {column: tile for tile, column in enumerate(columns)}
    most = min(most_tiles, max(counts))
    return replace(plan, tiles=tiles, symbols=symbols_of(columns), packing=packing._replace(most_tiles=most))


def _is_padded(column: str, cards: Sequence[Contents]) -> bool:
    """Whether 0 is how the column says nothing. Where it has gaps too, a 0 was meant."""
    values = [card.stats.get(column, "") for card in cards if card.stats]
    return all(values) and values.count("0") >= len(values) / 2


def _ranges(columns: Sequence[str], labels: dict[str, str]) -> dict[str, tuple[str, str]]:
    """For each column such as `Range min`, its `Range max` and the label of the two."""
    highs = {_HIGH_END.sub("", labels[column]): column for column in columns if _HIGH_END.search(labels[column])}
    lows = {_LOW_END.sub("", labels[column]): column for column in columns if _LOW_END.search(labels[column])}
    return {low: (highs[label], label) for label, low in lows.items() if highs.get(label, low) != low}
