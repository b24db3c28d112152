"""The draft, in which one click pays for a row, takes it and closes the gap. No banned pair is ever on offer."""

from __future__ import annotations

from cardforge.export.vtt.routines import choosing
from cardforge.export.vtt.routines.banned_pairs import holders_of_kind, replace_banned_in
from cardforge.export.vtt.routines.moving import cards_in, move_all
from cardforge.export.vtt.routines.script import (
    SEAT,
    Routine,
    assign,
    call,
    compare,
    dialog,
    field,
    get,
    literal,
    select,
    when,
    write,
)
from cardforge.export.vtt.routines.status import as_one_change
from cardforge.export.vtt.routines.step_statements import id_expression, statements_for
from cardforge.model.game import DeckKind
from cardforge.tabletop.draft import DraftColumn, DraftRow, draft_column, payment_pile
from cardforge.tabletop.places import PLAY, Places
from cardforge.tabletop.steps import Facing

# The id of the widget that the column lies on.
PANEL = "draft"


def take_routine_name(cost: int) -> str:
    """The name of the routine by which `seat` takes the row of that cost."""
    return f"takeRow{cost}"


def drafting_routines(places: Places) -> dict[str, Routine]:
    column = draft_column(places)
    if not column:
        return {}
    return {take_routine_name(cost): _take_if_affordable(places, column, cost) for cost in range(len(column.rows))}


def open_draft(places: Places) -> Routine:
    """Shows the panel, if the game has a draft. Its column has been dealt already."""
    column = draft_column(places)
    return [*_offer(places, column), write([PANEL], "display", True)] if column else []


def _offer(places: Places, column: DraftColumn) -> Routine:
    """Readies the column's cards. They cannot be dragged away, which would skip the payment."""
    replacing = [statement for row in column.rows for statement in replace_banned_in(places, row.slots)]
    return [*replacing, *_set_movable(column, False)]


def _set_movable(column: DraftColumn, is_movable: bool) -> Routine:
    slots = [slot.id for row in column.rows for slot in row.slots]
    return [select("offered", "_ancestor", "in", slots, type="card"), write("offered", "movable", is_movable)]


def _take_if_affordable(places: Places, column: DraftColumn, cost: int) -> Routine:
    """A row's cost comes off the opening hand, so it is refused if the hand would have fewer cards than that."""
    take = _take(places, column, cost)
    if not cost or not payment_pile(places) or not places.setup.hand:
        return take
    words = places.words
    find_life: Routine = [assign(character=None)]
    for slot in holders_of_kind(column.rows[cost].slots, DeckKind.CHARACTER)[:1]:
        find_life += [cards_in(slot.id), when("${result}", get("character", "id", "result"))]
    refusal = dialog(literal(words.costs_too_much), words.ok)
    return [
        assign(result=field("handSize")),
        when(field("handIsLife"), *find_life, call("lifeOf")),
        compare("${result}", "<", cost, refusal, otherwise=take),
    ]


def _take(places: Places, column: DraftColumn, cost: int) -> Routine:
    """Pays for the row, gives it to `seat` and closes the gap. After the last player's pick, it ends the draft."""
    row = column.rows[cost]
    *paying, sliding = row.buttons
    clearing = [
        *_set_movable(column, True),
        *statements_for(column.clear.steps, places),
        write([PANEL], "display", False),
    ]
    return as_one_change(
        *_set_movable(column, True),
        *statements_for([step for button in paying for step in button.steps], places),
        write([SEAT], "paid", cost if paying else 0),
        *_collect(places, row),
        *statements_for(sliding.steps, places),
        *_offer(places, column),
        *choosing.count_choice(choosing.TO_DRAFT),
        choosing.ready_if_all_chosen(),
        *choosing.when_nobody_has(choosing.TO_DRAFT, *clearing),
    )


def _collect(places: Places, row: DraftRow) -> Routine:
    """The row's cards go to the seat. Those that were paid on it go into play, or where there is none, the hand."""
    routine: Routine = []
    for slot in row.slots:
        laying = choosing.lay_at_seat(places, slot.piles[0], "${card}")
        routine += [cards_in(slot.id), when("${result}", get("card", "id", "result"), *laying)]
    if row.paid:
        in_play = places.ids_of(PLAY)
        routine.append(move_all(row.paid.id, id_expression(in_play[0]) if in_play else SEAT, Facing.UP))
    return routine
