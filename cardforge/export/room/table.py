"""Lays the table: seats clockwise along the top and bottom, and what everyone shares between them."""

from __future__ import annotations

import math
from itertools import product

from cardforge.export.room import shelves
from cardforge.export.room.dialect import Dialect, Json
from cardforge.export.room.furniture import Furniture, text_rows
from cardforge.export.room.notes import table_notes
from cardforge.export.room.piles import piles_of
from cardforge.model import codes
from cardforge.model.finding import GameError, counted
from cardforge.model.game import Game

_TABLE_WIDTH, _EDGE, _HAND_TOP = 1600, 12, 820
_WIDTH = _TABLE_WIDTH - 2 * _EDGE
_HAND = {"id": "hand", "type": "hand", "x": 50, "y": _HAND_TOP}
_SEAT_GAP, _BAND_GAP, _MOST_SEATS_IN_A_ROW = 24, 6, 6
_SEATS_IF_UNSTATED = 4
_CARD_HEIGHTS = range(160, 59, -4)


def lay_table(
    game: Game, dialect: Dialect, counts: tuple[int, ...], credits: list[str]
) -> tuple[Furniture, list[Json]]:
    """With the largest cards that leave room for everything."""
    piles, seats = piles_of(game), max(counts, default=_SEATS_IF_UNSTATED)
    longest = max(side for pile in piles for side in pile.size)
    for has_play_areas, height in product((True, False), _CARD_HEIGHTS):
        furniture = Furniture(game, dialect, piles, counts, seats, height / longest)
        if widgets := _laid(furniture, has_play_areas, credits):
            return furniture, [_HAND, *widgets]
    message = f"{counted(seats, 'seat')} and {counted(len(piles), 'pile')} do not fit on the table"
    hint = "make a room for fewer players (--players) or decks (--deck), or use fewer counters and notes"
    raise GameError([codes.TABLE_FULL.at(game.players.place if game.players else game.place, message, hint)])


def _laid(furniture: Furniture, has_play_areas: bool, credits: list[str]) -> list[Json] | None:
    seats = range(1, furniture.seats + 1)
    columns = math.ceil(len(seats) / (2 * math.ceil(len(seats) / (2 * _MOST_SEATS_IN_A_ROW))))
    pitch = _WIDTH / columns
    blocks = [furniture.seat(number, pitch - _SEAT_GAP, has_play_areas) for number in seats]
    bands = [blocks[start : start + columns] for start in range(0, len(blocks), columns)]
    upper = math.ceil(len(bands) / 2)
    notes = table_notes(furniture.game, furniture.counts, furniture.deals_roles)
    middle = furniture.middle(_WIDTH) + text_rows("note", notes, _WIDTH, 14) + text_rows("credit", credits, _WIDTH, 11)
    bands = [*bands[:upper], [middle], *(band[::-1] for band in bands[upper:])]
    heights = [shelves.height(band[0]) for band in bands]
    if (gap := (_HAND_TOP - sum(heights)) / len(bands)) < _BAND_GAP:
        return None
    widgets, top = [], 0.0
    for band, height in zip(bands, heights, strict=True):
        for column, rows in enumerate(band):
            widgets += shelves.place(rows, _TABLE_WIDTH / 2 + (column - (len(band) - 1) / 2) * pitch, top)
        top += height + gap
    return widgets
