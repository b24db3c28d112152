"""Lays the table: seats clockwise along the top and bottom, what everyone shares between them, and a draft beside."""

from __future__ import annotations

import math
from typing import NamedTuple

from cardforge.export.pcio import middle, notes
from cardforge.export.pcio.dialect import Dialect
from cardforge.export.pcio.furniture import Furniture
from cardforge.export.pcio.plan import Plan
from cardforge.export.pcio.seats import seat_block
from cardforge.model.game import Game
from cardforge.tabletop.blocks import Block, column, framed, row
from cardforge.tabletop.piles import Pile
from cardforge.tabletop.things import Detail

WIDTH, HEIGHT = 1600, 1000
# A card's longer side: from the site's default down to the smallest that players can still tell apart.
_CARD_SIDES = (160, 150, 140, 132, 124, 118, 112, 106, 100, 95, 90)
_NARROWEST_SEAT, _WIDEST_SEAT, _MOST_PADDING = 222, 800, 60


class LaidTable(NamedTuple):
    plan: Plan
    furniture: Furniture
    block: Block


def lay_table(
    game: Game, piles: list[Pile], dialect: Dialect, counts: tuple[int, ...], credits: list[str]
) -> LaidTable | None:
    """With as much on it as fits, and then with the largest cards. None if nothing fits."""
    for detail in sorted(Detail, reverse=True):
        plan = Plan(game, piles, dialect, counts, detail)
        for small_print in notes.small_prints(plan, credits):
            for side in _CARD_SIDES if fits(plan, small_print) else ():
                if block := _laid(plan, furniture := Furniture(dialect, side), small_print):
                    return LaidTable(plan, furniture, block)
    return None


def fits(plan: Plan, small_print: str) -> bool:
    return _laid(plan, Furniture(plan.dialect, _CARD_SIDES[-1]), small_print) is not None


def _laid(plan: Plan, furniture: Furniture, small_print: str) -> Block | None:
    gap = furniture.gap
    for side, at_foot in middle.draft_sides(plan, furniture, small_print, HEIGHT - 3 * gap):
        beside = [framed(side, "draft", side.width + 2 * gap, HEIGHT - 2 * gap)] if side.height else []
        width = WIDTH - 2 * gap - sum(block.width + gap for block in beside)
        if main := _seats_round_middle(plan, furniture, width, at_foot):
            return framed(row([*beside, main], gap), "", WIDTH, HEIGHT)
    return None


def _seats_round_middle(plan: Plan, furniture: Furniture, width: float, small_print: str) -> Block | None:
    """Two rows of seats if they are wide enough, or else more."""
    gap, seats = furniture.gap, plan.seats
    between, foot = middle.shared_bands(plan, furniture, width, small_print)
    room = HEIGHT - gap - sum(_height(band) + 2 * gap for band in (*between, *foot))
    fewest = 2 * math.ceil(len(seats) / (2 * (width // _NARROWEST_SEAT or 1)))
    for rows in (fewest, fewest + 2) if len(seats) > 8 else (fewest,):
        columns = math.ceil(len(seats) / rows)
        groups = [seats[start : start + columns] for start in range(0, len(seats), columns)]
        pitch = min((width + gap) / columns - gap, _WIDEST_SEAT * plan.places.characters)
        inner, above = pitch - 2 * gap, math.ceil(len(groups) / 2)
        if room < len(groups) * furniture.longest:
            continue
        trial = seat_block(seats[-1], furniture, inner, False)
        if trial.width > inner or len(groups) * (trial.height + 2 * gap) > room:
            continue
        upper = [[(seat_block(one, furniture, inner, False), "seat", pitch) for one in some] for some in groups[:above]]
        lower = [[(seat_block(one, furniture, inner, True), "seat", pitch) for one in some] for some in groups[above:]]
        return _stacked([*upper, *between, *(band[::-1] for band in lower), *foot], gap)
    return None


def _height(band: middle.Band) -> float:
    return max(block.height for block, _, _ in band)


def _stacked(bands: list[middle.Band], gap: int) -> Block | None:
    """Spare height pads the panels, and what is left after that parts them."""
    spare = HEIGHT - sum(_height(band) + 2 * gap for band in bands) - gap
    if spare < 0 or any(block.width > width for band in bands for block, _, width in band):
        return None
    total = sum(_height(band) for band in bands)
    rows = []
    for band in bands:
        height = _height(band) + gap + min(_MOST_PADDING, spare * _height(band) / total)
        rows.append(row([framed(block, kind, width, height) for block, kind, width in band], gap))
    return column(rows, (HEIGHT - 2 * gap - sum(one.height for one in rows)) / (len(rows) - 1))
