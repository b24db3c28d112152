"""The draft, on a panel that lies over the table until the last pick. So it takes no room from the game."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import product

from cardforge.export.vtt import looks
from cardforge.export.vtt.routines.clicks import row_click
from cardforge.export.vtt.routines.drafting import PANEL
from cardforge.export.vtt.routines.script import Json
from cardforge.layout.geometry import Rect
from cardforge.model.units import Size
from cardforge.tabletop.arranging import LaidTable
from cardforge.tabletop.draft import DraftColumn, DraftRow, payment_pile
from cardforge.tabletop.furniture import Button, Chair, Hand, Holder, Purpose, Reserved, Thing
from cardforge.tabletop.measures import HOLDER_RIM
from cardforge.tabletop.site import TABLE

_MARGIN = 10
_HEADING_HEIGHT, _CAPTION_HEIGHT = 34, 24
_LEAST_WIDTH = 460
# Above the tokens.
_LAYER = 2
_SEARCH_STEP = 20
# Lying this far off the centre is as bad as hiding one holder.
_OFF_CENTRE_PER_HOLDER = 25


def panel_widgets(column: DraftColumn, table: LaidTable) -> Iterator[Json]:
    """The panel and its children. Players can drag it aside."""
    places = table.plan.places
    words = places.words
    row_size = _row_size(column.rows[0], table)
    across, box = _best_position(len(column.rows), row_size, table)
    scale = min(1, round(min(TABLE.width / box.width, TABLE.height / box.height), 2))
    look = {"css": looks.PANEL, "layer": _LAYER, "scale": scale, "display": False, "clickable": False}
    yield {"id": PANEL, **looks.box(box), **look}
    how = words.click_to_draft_and_pay if payment_pile(places) else words.click_to_draft
    heading = {"id": f"{PANEL}-heading", "parent": PANEL, "text": how, "css": looks.PANEL_HEADING}
    yield heading | looks.box(Rect(0, 0, box.width, _HEADING_HEIGHT + _MARGIN)) | {"movable": False, "clickable": False}
    left = (box.width - across * (row_size.width + _MARGIN) + _MARGIN) // 2
    for cost, row in enumerate(column.rows):
        down, along = divmod(cost, across)
        x = left + along * (row_size.width + _MARGIN)
        y = _HEADING_HEIGHT + _MARGIN + down * (row_size.height + _MARGIN)
        yield from _row(row, cost, Rect(x, y, *row_size), table)


def _row(row: DraftRow, cost: int, box: Rect, table: LaidTable) -> Iterator[Json]:
    """One button, with the row's cards lying on it."""
    clickable = {"parent": PANEL, "clickRoutine": row_click(cost)}
    button = {"id": f"{PANEL}-row-{cost}", "type": "button", "text": row.slots[0].label, "layer": -3}
    yield button | clickable | looks.box(box) | looks.DRAFT_ROW
    x = box.x + HOLDER_RIM
    for holder in row.holders:
        size = _slot_size(holder, table)
        slot = {"id": holder.id, "type": "holder", "cost": cost, "layer": -2, "css": looks.DRAFT_SLOT}
        # Nothing is dropped here, as no card is of this sort.
        yield slot | clickable | looks.box(Rect(x, box.y + _CAPTION_HEIGHT, *size)) | {"dropTarget": {"sort": "none"}}
        x += size.width


def _slot_size(holder: Holder, table: LaidTable) -> Size:
    width, height = table.measures.card_size(holder.piles[0])
    return Size(width + 2 * HOLDER_RIM, height + 2 * HOLDER_RIM)


def _row_size(row: DraftRow, table: LaidTable) -> Size:
    sizes = [_slot_size(holder, table) for holder in row.holders]
    width = sum(size.width for size in sizes) + 2 * HOLDER_RIM
    return Size(width, _CAPTION_HEIGHT + max(size.height for size in sizes) + HOLDER_RIM)


def _best_position(rows: int, row_size: Size, table: LaidTable) -> tuple[int, Rect]:
    """How many rows stand side by side, and where the panel hides least of what players need during the draft."""
    costs = [(box, _cost_of_hiding(thing, table)) for thing, box in table.placed]
    needed = [(box, cost) for box, cost in costs if cost]
    candidates = []
    for across in range(1, rows + 1):
        width = max(_LEAST_WIDTH, across * (row_size.width + _MARGIN) + _MARGIN)
        height = _HEADING_HEIGHT + _MARGIN + math.ceil(rows / across) * (row_size.height + _MARGIN)
        overhang = max(1, width / TABLE.width, height / TABLE.height)
        for x, y in product(_starts(width, TABLE.width), _starts(height, TABLE.height)):
            panel = Rect(x, y, width, height)
            hidden = sum(cost for box, cost in needed if _overlap(panel, box))
            off_centre = math.dist(panel.centre, (TABLE.width / 2, TABLE.height / 2))
            # What matters most comes first: fitting on the table, then a full last line of rows, then what is hidden.
            faults = (overhang, rows % across, hidden + off_centre / _OFF_CENTRE_PER_HOLDER)
            candidates.append((faults, across, panel))
    _, across, panel = min(candidates)
    return across, panel


def _starts(length: float, room: float) -> list[int]:
    """The positions to try along one axis. A panel that is too long for the room is centred."""
    spare = int(room - length)
    return [*range(0, spare, _SEARCH_STEP), spare, spare // 2] if spare >= 0 else [spare // 2]


def _overlap(one: Rect, other: Rect) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


def _cost_of_hiding(thing: Thing, table: LaidTable) -> int:
    """How bad it is for the panel to cover the thing.

    Players most need the hand, which has their role, and New game. Next come the flips that find a first player.
    """
    main = table.plan.places.main
    match thing:
        case Hand() | Button(purpose=Purpose.NEW_GAME):
            return 100
        case Button(purpose=Purpose.FLIP):
            return 20
        case Holder() if main and thing.id == main.discard:
            return 20
        case Chair():
            return 4
        case Holder() | Reserved():
            return 1
    return 0
