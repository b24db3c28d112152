"""Divides a card's panel: the table at its foot, the flavour above that, and the rules in what is left."""

from __future__ import annotations

from typing import NamedTuple

from cardforge.layout.adaptive.plan import ROW_HEIGHT, DeckPlan
from cardforge.layout.adaptive.wording import FLAVOUR_SIZE, Wording
from cardforge.layout.geometry import Rect
from cardforge.model.units import POINT

# Type sizes, in points on a poker card. The art gives way before the text is set smaller than a comfortable size.
COMFORTABLE = 8.2
_SMALLEST = 6
_LARGEST_STATEMENT = 21
# Few words may be set this much larger than the rest of their deck, up to the second size.
_MOST_ENLARGEMENT, _LARGEST_ENLARGED = 1.15, 11
_SIZE_STEP = POINT / 4
# A statement's type is bold, and so wider than the estimates expect.
_STATEMENT_WIDTH = 1.25
# In millimetres on a poker card.
_TALLEST_ROW = 7.5
_ROW_OVERHANG = 1.2


class Panel(NamedTuple):
    """The sizes of a card's type, and where its words and its table lie."""

    size: float
    flavour_size: float
    # Whether the rules are one text, with each label at the start of its paragraph.
    is_run_in: bool
    rules: Rect
    # The line between the rules and the flavour.
    divider: Rect | None
    flavour: Rect
    rows: list[Rect]


def fill_panel(wording: Wording, row_count: int, room: Rect, deck_size: float, plan: DeckPlan) -> Panel:
    rows = _rows(row_count, wording.height(deck_size, room.width), room, plan)
    if rows:
        room = room._replace(height=max(0, rows[0].y - room.y - deck_size / 3))
    comfortable = min(deck_size, plan.frame.type_size(COMFORTABLE, 7))
    is_run_in = not wording.has_labels or wording.height(comfortable, room.width) > room.height
    size = _size(wording, room, deck_size, is_run_in, plan)
    if not (wording.paragraphs and wording.flavour):
        return Panel(size, size, is_run_in, room, None, room, rows)
    spare = max(0, room.height - wording.height(size, room.width, is_run_in))
    # Flavour does not grow with a party card's statement.
    quiet_size = min(size, deck_size) if plan.is_party else size
    if size < comfortable:
        size, quiet_size = _with_smaller_flavour(wording, room, size, comfortable, plan)
    height = min(wording.flavour_height(quiet_size, room.width) + spare * 0.3, room.height / 2)
    flavour = room._replace(y=room.bottom - height, height=height)
    divider = Rect(room.x + room.width * 0.3, flavour.y - size * 0.8, room.width * 0.4, size * 0.7)
    rules = room._replace(height=divider.y - room.y)
    return Panel(size, quiet_size * FLAVOUR_SIZE, is_run_in, rules, divider, flavour, rows)


def _with_smaller_flavour(
    wording: Wording, room: Rect, shared_size: float, comfortable: float, plan: DeckPlan
) -> tuple[float, float]:
    """The sizes for rules and flavour that would both be too small at `shared_size`. The flavour gives way first."""

    def fits(size: float, quiet_size: float) -> bool:
        rules = wording.rules_height(size, room.width, True)
        return rules + size + wording.flavour_height(quiet_size, room.width) <= room.height

    smallest = min(shared_size, plan.frame.type_size(_SMALLEST, 5))
    size, quiet_size = comfortable, shared_size
    while quiet_size > smallest and not fits(size, quiet_size):
        quiet_size -= _SIZE_STEP
    while size > shared_size and not fits(size, quiet_size):
        size -= _SIZE_STEP
    return size, quiet_size


def _size(wording: Wording, room: Rect, deck_size: float, is_run_in: bool, plan: DeckPlan) -> float:
    frame = plan.frame
    if plan.is_party:
        size = frame.type_size(_LARGEST_STATEMENT)
        while size > deck_size and wording.height(size * _STATEMENT_WIDTH, room.width) > room.height:
            size -= 8 * _SIZE_STEP
        return size
    enlarged = min(deck_size * _MOST_ENLARGEMENT, frame.type_size(_LARGEST_ENLARGED))
    if enlarged > deck_size and wording.height(enlarged, room.width) < room.height * 0.75:
        return enlarged
    size = deck_size
    # One text shrinks by itself, and more exactly. Several have to shrink together.
    is_one_text = is_run_in and not (wording.paragraphs and wording.flavour)
    smallest = deck_size if is_one_text else frame.type_size(_SMALLEST, 5)
    while size > smallest and wording.height(size, room.width, is_run_in) > room.height:
        size -= _SIZE_STEP
    return size


def _rows(count: int, words_height: float, room: Rect, plan: DeckPlan) -> list[Rect]:
    if not count:
        return []
    mm = plan.frame.mm
    if plan.stats.is_list:
        # Its rows are in one place on every card, whatever flavour lies above them.
        height = min(mm(_TALLEST_ROW), room.height * plan.list_share / count)
    elif words_height:
        height = min(mm(ROW_HEIGHT), room.height * 0.7 / count)
    else:
        height = min(mm(_TALLEST_ROW), room.height / count)
    spare = room.height - height * count
    is_alone = plan.list_share == 1 if plan.stats.is_list else not words_height
    top = room.y + (spare / 2 if is_alone else spare)
    overhang = mm(_ROW_OVERHANG)
    return [Rect(room.x - overhang, top + row * height, room.width + 2 * overhang, height) for row in range(count)]
