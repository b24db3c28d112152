"""The draft, in which one click pays for a row, takes it and closes the gap. No banned pair is ever on offer."""

from __future__ import annotations

from cardforge.export.vtt.routines import choosing
from cardforge.export.vtt.routines.moving import cards_in, deal, move_all, put
from cardforge.export.vtt.routines.script import (
    EACH,
    SEAT,
    Json,
    Routine,
    assign,
    call,
    compare,
    compute,
    dialog,
    field,
    for_widgets,
    get,
    literal,
    repeat,
    select,
    when,
    write,
)
from cardforge.export.vtt.routines.status import as_one_change
from cardforge.export.vtt.routines.step_statements import id_expression, statements_for
from cardforge.model.game import DeckKind
from cardforge.tabletop.draft import DraftColumn, DraftRow, draft_column, payment_pile
from cardforge.tabletop.furniture import Holder
from cardforge.tabletop.places import PLAY, Places
from cardforge.tabletop.steps import Facing

# The id of the widget that the column lies on.
PANEL = "draft"


def taking(cost: int) -> str:
    """The name of the routine by which `seat` takes the row of that cost."""
    return f"takeRow{cost}"


def drafting_routines(places: Places) -> dict[str, Routine]:
    column = draft_column(places)
    routines = {"replaceBanned": _replace_banned(places)} if places.game.rules.banned_pairs else {}
    if column:
        routines |= {taking(cost): _take_if_affordable(places, column, cost) for cost in range(len(column.rows))}
    return routines


def after_the_deal(places: Places) -> Routine:
    """Parts any banned pair, at the seats or in the column."""
    at_seat = [holder for pile in places.piles for holder in choosing.own_places(places, pile)]
    routine: Routine = []
    for owner in dict.fromkeys(holder.owner for holder in at_seat):
        parting = _part_banned(places, [holder for holder in at_seat if holder.owner == owner])
        if parting:
            routine.append(for_widgets("players", assign(seat=EACH), *parting))
    column = draft_column(places)
    if column:
        routine += [*_offer(places, column), write([PANEL], "display", True)]
    return routine


def _offer(places: Places, column: DraftColumn) -> Routine:
    """Readies the column's cards. They cannot be dragged away, which would skip the payment."""
    parting = [statement for row in column.rows for statement in _part_banned(places, list(row.slots))]
    return [*parting, *_set_movable(column, False)]


def _set_movable(column: DraftColumn, is_movable: bool) -> Routine:
    slots = [slot.id for row in column.rows for slot in row.slots]
    return [select("offered", "_ancestor", "in", slots, type="card"), write("offered", "movable", is_movable)]


def _of_kind(holders: list[Holder], kind: DeckKind) -> list[Holder]:
    return [holder for holder in holders if holder.piles[0].kind is kind]


def _part_banned(places: Places, holders: list[Holder]) -> list[Json]:
    if not places.game.rules.banned_pairs:
        return []
    return [
        call("replaceBanned", first=id_expression(first.id), second=id_expression(second.id), pile=second.piles[0].home)
        for first in _of_kind(holders, DeckKind.CHARACTER)
        for second in _of_kind(holders, DeckKind.ACCOMPLICE)
    ]


def _replace_banned(places: Places) -> Routine:
    """While the cards in `first` and `second` are a banned pair, swaps the second for the next of its pile."""
    swap = [put("${partner}", "${pile}", Facing.DOWN, under=True), deal("${pile}", ["${second}"], 1, Facing.UP)]
    check: Routine = [
        get("partner", "id", "result"),
        compute("isBanned", "${firstType} in " + field("bannedWith", "${partner}")),
        when("${isBanned}", *swap),
    ]
    attempts = repeat(len(places.game.rules.banned_pairs), cards_in("${second}"), when("${result}", *check))
    return [cards_in("${first}"), when("${result}", get("firstType", "cardType", "result"), attempts)]


def _take_if_affordable(places: Places, column: DraftColumn, cost: int) -> Routine:
    take = _take(places, column, cost)
    if not cost or not payment_pile(places) or not places.setup.hand:
        return take
    words = places.words
    find_life: Routine = [assign(character=None)]
    for slot in _of_kind(list(column.rows[cost].slots), DeckKind.CHARACTER)[:1]:
        find_life += [cards_in(slot.id), when("${result}", get("character", "id", "result"))]
    refusal = dialog(literal(words.costs_too_much), words.ok)
    return [
        assign(result=field("handSize")),
        when(field("handIsLife"), *find_life, call("lifeOf")),
        compare("${result}", "<", cost, refusal, otherwise=take),
    ]


def _take(places: Places, column: DraftColumn, cost: int) -> Routine:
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
