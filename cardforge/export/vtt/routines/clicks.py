"""What a click on a card or a seat does. Left to the site, a stray click would show any card, or unseat anyone."""

from __future__ import annotations

from cardforge.export.vtt.routines import choosing, drafting
from cardforge.export.vtt.routines.moving import HAND_ID
from cardforge.export.vtt.routines.script import (
    EACH,
    FACE_DOWN,
    FACE_UP,
    PRESSERS_SEAT,
    SEAT,
    THIS,
    Json,
    Routine,
    Statement,
    assign,
    call,
    compare,
    compute,
    dialog,
    field,
    for_widgets,
    literal,
    phrase,
    select,
    unless,
    when,
    write,
)
from cardforge.model.game import DeckKind
from cardforge.tabletop.draft import draft_column
from cardforge.tabletop.piles import Pile, packet_ids
from cardforge.tabletop.places import Places
from cardforge.tabletop.words import Words

ON_CARD_CLICK: Routine = [call("cardClicked", card=THIS)]
_CARD = "${card}"


def seat_click(words: Words) -> Routine:
    take_or_free = {"func": "CLICK", "collection": [THIS], "mode": "ignoreClickRoutine"}
    question = dialog(phrase(words.ask_free_seat, player=field("player", THIS)), words.ok, words.cancel)
    return [when(field("player", THIS), question, take_or_free, otherwise=[take_or_free]), call("update")]


def row_click(cost: int) -> Routine:
    return [call("rowClicked", cost=cost)]


def card_dropped(pile: Pile, seat: str) -> Routine:
    """For a seat's place: dragging a card there chooses it, as a click does."""
    choose = call(choosing.keep_routine_name(pile), card=EACH, seat=seat)
    return [
        select("dropped", "deck", "in", list(packet_ids([pile])), among="child"),
        select("dropped", "isChosen", "!=", True, among="dropped"),
        unless(field("isBusy"), for_widgets("dropped", when(field(choosing.to_keep_field(pile), seat), choose))),
    ]


def click_routines(places: Places) -> dict[str, Routine]:
    routines = {"cardClicked": _card_clicked(places), "turnOver": _turn_over(places.words)}
    column = draft_column(places)
    if column:
        rows = [
            compare("${cost}", "==", cost, call(drafting.take_routine_name(cost))) for cost in range(len(column.rows))
        ]
        routines["rowClicked"] = [assign(seat=PRESSERS_SEAT), _if_choosing(places.words, choosing.TO_DRAFT, *rows)]
    return routines


def _if_choosing(words: Words, choice_field: str, *then: Statement) -> Json:
    """Runs the statements if the seat has such a choice left to make, and otherwise says why not."""
    nothing_left = dialog(literal(words.nothing_to_choose), words.ok)
    not_seated = dialog(literal(words.sit_first), words.ok)
    return when(SEAT, when(field(choice_field, SEAT), *then, otherwise=[nothing_left]), otherwise=[not_seated])


def _card_clicked(places: Places) -> Routine:
    """Makes the choice that a click on `card` stands for, which sets `isMeant`. Any other click turns the card over.

    A card in a hand is never turned.
    """
    handled = assign(isMeant=True)
    routine: Routine = [
        assign(place=field("_ancestor", _CARD), seat=PRESSERS_SEAT, placesSeat=None, cost=None, isMeant=False),
        when("${place}", assign(placesSeat=field("seat", "${place}"), cost=field("cost", "${place}"))),
        compare("${place}", "==", HAND_ID, handled),
    ]
    if places.drafted:
        routine.append(compare("${cost}", "!=", None, handled, call("rowClicked")))
    if places.characters_each > 1:
        characters = packet_ids(places.of_kind(DeckKind.CHARACTER))
        lead = when(field(choosing.TO_SIZE_HAND, SEAT), handled, call("lead"))
        routine += _if_from(characters, when(SEAT, compare("${placesSeat}", "==", SEAT, lead)))
    for pile in choosing.chosen_from(places):
        choice_field, keep = choosing.to_keep_field(pile), call(choosing.keep_routine_name(pile))
        if pile.pick in places.holders:
            choice = compare("${place}", "==", pile.pick, handled, _if_choosing(places.words, choice_field, keep))
        else:
            keep_if_allowed = when(SEAT, when(field(choice_field, SEAT), unless(field("isChosen", _CARD), keep)))
            choice = compare("${place}", "==", HAND_ID, keep_if_allowed)
        routine += _if_from(packet_ids([pile]), choice)
    return [*routine, unless("${isMeant}", call("turnOver"))]


def _if_from(packets: tuple[str, ...], then: Json) -> Routine:
    """Runs the statement if `card` is of one of the packets."""
    return [
        assign(packets=list(packets)),
        compute("isFrom", field("deck", _CARD) + " in ${packets}"),
        when("${isFrom}", then),
    ]


def _turn_over(words: Words) -> Routine:
    """A face-down card is only shown after a question, and at a seat only by its player."""
    show = [dialog(literal(words.ask_turn_up), words.ok, words.cancel), write([_CARD], "activeFace", FACE_UP)]
    at_a_seat = compare("${placesSeat}", "==", SEAT, *show)
    turn_up = when("${placesSeat}", at_a_seat, otherwise=show)
    return [when(field("activeFace", _CARD), write([_CARD], "activeFace", FACE_DOWN), otherwise=[turn_up])]
