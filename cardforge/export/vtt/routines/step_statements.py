"""The table's steps as the site's statements.

A step is made for seats 1, 2, 3 and so on, but here players may sit anywhere. So a `Seating` replaces each seat's
number with an expression, which the site works out during play.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping

from cardforge.export.vtt.routines import moving
from cardforge.export.vtt.routines.script import (
    SEAT,
    Json,
    Routine,
    call,
    compare,
    compute,
    get,
    select,
    widget_id,
    write,
)
from cardforge.export.vtt.routines.status import select_players
from cardforge.tabletop.places import Places
from cardforge.tabletop.steps import (
    ChangeDials,
    Facing,
    MoveCards,
    RecallPackets,
    RollDice,
    ShuffleCards,
    TableStep,
    TurnCards,
)

# For a seat's number in a step, the expression that gives the id of the seat that is meant.
Seating = Mapping[int, str]
AS_NUMBERED: Seating = {}
# The first seat's things stand for those of the seat that a routine is about.
ONE_SEAT: Seating = {1: SEAT}


def id_expression(thing_id: str, seating: Seating = ONE_SEAT) -> str:
    """The expression for a thing's id, with the seat that `seating` gives in place of its numbered one."""
    return re.sub(r"^seat-(\d+)", lambda seat: seating.get(int(seat[1]), seat[0]), widget_id(thing_id))


def counts_served(places: Places) -> tuple[int, ...]:
    """The numbers of players that the table is for."""
    return places.counts or tuple(range(1, places.seats + 1))


def for_those_seated(places: Places, routine_for: Callable[[int, Seating], Routine]) -> Routine:
    """Runs the routine that `routine_for` gives for as many players as are seated.

    Its seating numbers the taken seats from 1, clockwise, and the empty ones after them.
    """
    seating = {number: f"${{inOrder.{number - 1}}}" for number in range(1, places.seats + 1)}
    return [
        *select_players(),
        get("taken", "id", "players", "array"),
        select("empty", "isPlayers", "==", True),
        select("empty", "player", "==", "", among="empty"),
        get("empty", "id", "empty", "array"),
        compute("inOrder", "${taken} concatArray ${empty}"),
        *(compare("${seated}", "==", players, *routine_for(players, seating)) for players in counts_served(places)),
    ]


def statements_for(steps: Iterable[TableStep], places: Places, seating: Seating = AS_NUMBERED) -> Routine:
    return [statement for step in steps for statement in _step_statements(step, places, seating)]


def _step_statements(step: TableStep, places: Places, seating: Seating) -> Routine:
    def ids(things: Iterable[str]) -> list[str]:
        return [id_expression(thing, seating) for thing in things]

    match step:
        case MoveCards():
            return _move(step, id_expression(step.source, seating), ids(step.targets))
        case ShuffleCards():
            return [moving.shuffle(place) for place in ids(step.places)]
        case TurnCards():
            turning: Routine = []
            for place in ids(step.places):
                turning += [moving.cards_in(place), *_turn(step.facing)]
            return turning
        case RecallPackets():
            homes = [pile.home for pile in places.piles if pile.packets[0].id in step.packets]
            recall = {"func": "RECALL", "holder": homes}
            return [recall, select("result", "deck", "in", list(step.packets)), *_turn(step.facing)]
        case ChangeDials():
            return [
                call("changeDial", dial=dial, number=step.number, isAdded=step.is_added) for dial in ids(step.dials)
            ]
        case RollDice():
            return [{"func": "CLICK", "collection": list(step.dice)}]


def _turn(facing: Facing) -> list[Json]:
    """Turns the cards in the collection `result`."""
    return [] if facing is Facing.SAME else [write("result", "activeFace", moving.FACES[facing])]


def _move(step: MoveCards, source: str, targets: list[str]) -> Routine:
    if step.cards is not None:
        return [moving.deal(source, targets, step.cards, step.facing, only=step.only, under=step.under, fill=step.fill)]
    if len(targets) == 1:
        return [moving.move_all(source, targets[0], step.facing, step.only, step.under)]
    # They are shared out until none is left, which is no reason to reshuffle.
    sharing = moving.deal(source, targets, "${result}", step.facing, only=step.only, under=step.under, refills=False)
    return [moving.cards_in(source, step.only), sharing]
