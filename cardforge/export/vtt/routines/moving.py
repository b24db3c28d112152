"""The routines that move cards. A place is a holder, or a seat, which stands for its player's hand.

The site's own MOVE cannot pick by deck or put a card underneath, and it overlooks cards that a holder does not accept.
So these are routines of our own: `deal` and the like give a call, and `_deal` and the like the routine that it runs.
"""

from __future__ import annotations

from collections.abc import Iterable

from cardforge.export.vtt.routines.script import (
    EACH,
    FACE_DOWN,
    FACE_UP,
    PRESSER,
    Json,
    Routine,
    assign,
    call,
    compare,
    compute,
    count,
    field,
    for_values,
    for_widgets,
    get,
    repeat,
    select,
    unless,
    when,
    write,
)
from cardforge.tabletop.furniture import Hand
from cardforge.tabletop.places import TAKEN
from cardforge.tabletop.steps import Facing

HAND_ID = Hand().id
FACES = {Facing.UP: FACE_UP, Facing.DOWN: FACE_DOWN, Facing.SAME: None}
# A `z` past the last card of any hand, whose cards the site numbers from 1 whenever it arranges them.
_END_OF_HAND = 9999
_TOP_FIRST = {"key": "z", "reverse": True}


def cards_in(place: str, only: Iterable[str] = ()) -> Json:
    """Gathers a place's cards in the collection `result`, from the top, and their number in the variable `result`."""
    return call("cardsIn", place=place, only=list(only) or None)


def put(card: str, target: str, facing: Facing, under: bool = False) -> Json:
    return call("put", card=card, target=target, face=FACES[facing], under=under)


def move_all(source: str, target: str, facing: Facing, only: Iterable[str] = (), under: bool = False) -> Json:
    return call("moveAll", source=source, target=target, face=FACES[facing], only=list(only) or None, under=under)


def deal(
    source: str,
    targets: Iterable[str],
    cards: int | str,
    facing: Facing,
    *,
    only: Iterable[str] = (),
    under: bool = False,
    fill: bool = False,
    refills: bool = True,
) -> Json:
    """Deals so many cards to each target, one at a time. An empty pile that players draw from is reshuffled."""
    how = {"face": FACES[facing], "only": list(only) or None, "under": under, "fill": fill, "refills": refills}
    return call("deal", source=source, targets=list(targets), cards=cards, **how)


def shuffle(place: str) -> Json:
    return {"func": "SHUFFLE", "holder": place}


def moving_routines() -> dict[str, Routine]:
    """The dealer's routines that move cards, by the names that `call` uses."""
    return {
        "cardsIn": _cards_in(),
        "put": _put(),
        "moveAll": _move_all(),
        "deal": _deal(),
        "dealOne": _deal_one(),
    }


def _cards_in() -> Routine:
    in_hand = select("result", "_ancestor", "==", HAND_ID, type="card")
    in_seats_hand = [in_hand, select("result", "owner", "==", field("player", "${place}"), among="result")]
    # A stolen card goes straight into the thief's hand. For a game's own steps, it still lies on `taken`.
    just_stolen = [
        in_hand,
        select("result", "owner", "==", PRESSER, among="result"),
        select("result", "id", "==", field("stolen"), among="result"),
    ]
    in_holder = select("result", "_ancestor", "==", "${place}", type="card")
    return [
        in_holder,
        compare(field("type", "${place}"), "==", "seat", *in_seats_hand),
        compare("${place}", "==", TAKEN, unless(field("display", "${place}"), *just_stolen)),
        when("${only}", select("result", "deck", "in", "${only}", among="result")),
        select("result", "type", "==", "card", among="result", sortBy=_TOP_FIRST),
        count("result", "result"),
    ]


def _put() -> Routine:
    """Moves `card` to `target`, with `face` showing, and to the bottom if `under`."""
    find_bottom = [
        cards_in("${target}"),
        when("${result}", get("bottom", "z", "result", "min"), otherwise=[assign(under=False)]),
    ]
    # A move to a seat would leave the site arranging the hand in the background, while later statements change it.
    into_hand = [
        {"func": "MOVE", "collection": ["${card}"], "to": HAND_ID},
        write(["${card}"], "owner", field("player", "${target}")),
        write(["${card}"], "z", _END_OF_HAND),
    ]
    into_holder = {"func": "MOVE", "collection": ["${card}"], "to": "${target}"}
    return [
        compare("${face}", "==", None, assign(face=field("activeFace", "${card}"))),
        when("${under}", *find_bottom),
        compare(field("type", "${target}"), "==", "seat", *into_hand, otherwise=[into_holder]),
        # The face is set after the move, as a hand or a holder turns the cards that leave or enter it.
        write(["${card}"], "activeFace", "${face}"),
        when("${under}", compute("bottom", "${bottom} - 1"), write(["${card}"], "z", "${bottom}")),
    ]


def _if_in_use(place: str, *then: Json) -> Routine:
    """Runs the statements unless the place belongs to an empty seat."""
    return [
        assign(itsSeat=field("seat", place), isInUse=True),
        when("${itsSeat}", assign(isInUse=field("player", "${itsSeat}"))),
        when("${isInUse}", *then),
    ]


def _move_all() -> Routine:
    return _if_in_use("${target}", call("cardsIn", place="${source}"), for_widgets("result", call("put", card=EACH)))


def _deal() -> Routine:
    one_card = call("dealOne")
    top_up = [cards_in("${target}"), compare("${result}", "<", "${cards}", one_card)]
    to_one_target = _if_in_use("${target}", when("${fill}", *top_up, otherwise=[one_card]))
    return [repeat("${cards}", for_values("${targets}", assign(target="${value}"), *to_one_target))]


def _deal_one() -> Routine:
    """Moves the top card of `source` to `target`. If `refills`, an empty source gets its discards back first."""
    find_cards = call("cardsIn", place="${source}")
    reshuffle = [move_all("${discards}", "${source}", Facing.DOWN), shuffle("${source}"), find_cards]
    return [
        find_cards,
        assign(discards=None),
        when("${refills}", assign(discards=field("refilledFrom", "${source}"))),
        unless("${result}", when("${discards}", *reshuffle)),
        when("${result}", get("card", "id", "result"), call("put")),
    ]
