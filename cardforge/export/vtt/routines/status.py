"""Keeps up to date what the table shows: the line under each name, the news, the counters and the spreads of cards."""

from __future__ import annotations

from cardforge.export.vtt import looks
from cardforge.export.vtt.routines.moving import HAND_ID, cards_in
from cardforge.export.vtt.routines.script import (
    DEALER,
    EACH,
    SEAT,
    Json,
    Routine,
    Statement,
    assign,
    call,
    compare,
    compute,
    count,
    field,
    for_widgets,
    literal,
    phrase,
    select,
    unless,
    when,
    widget_id,
    write,
)
from cardforge.tabletop.furniture import chair_id
from cardforge.tabletop.piles import packet_ids
from cardforge.tabletop.places import LIFE, Places

# The id of the label that says what happened last.
NEWS = "news"
# For a widget to run when it has changed. During a button's work, one update at the end is enough.
ON_CHANGE: Routine = [unless(field("isBusy"), call("update"))]


def status_id(seat: str) -> str:
    return f"{seat}-status"


def select_players() -> Routine:
    """Gathers the taken seats in `players`, clockwise, and their number in `seated`. The moderator's is not one."""
    return [
        select("players", "isPlayers", "==", True),
        select("players", "player", "!=", "", among="players", sortBy="index"),
        count("seated", "players"),
    ]


def as_one_change(*statements: Statement) -> Routine:
    """Runs the statements, and then updates the table once."""
    # Any change of its step makes the site arrange every player's hand. The update sets the right one.
    tidy_hands = write([HAND_ID], "stackOffsetX", 1)
    return [write([DEALER], "isBusy", True), *statements, write([DEALER], "isBusy", False), tidy_hands, call("update")]


def announce(news: str) -> Json:
    return call("announce", news=news)


def shows_distance(places: Places) -> bool:
    """Whether seats show their distance. Unless the game says, they do if each has one character with life."""
    asked = places.game.table.distance
    if asked is not None:
        return asked
    return bool(places.setup.life) and places.characters_each == 1


def status_routines(places: Places) -> dict[str, Routine]:
    """The dealer's routines from this module, by the names that `call` uses."""
    return {
        "announce": _announce(),
        "changeDial": _change_dial(),
        "fan": _fan(),
        "update": _update(places),
        "showSeat": _show_seat(places),
    }


def _announce() -> Routine:
    """Shows `news` in the middle of the table, below the news before it."""
    return [write([NEWS], "text", field("latest") + "\n${news}"), write([DEALER], "latest", "${news}")]


def _change_dial() -> Routine:
    """Sets the counter `dial` to `number`, or adds that if `isAdded`, and keeps it within its bounds."""
    now = field("text", "${dial}")
    return [
        when("${isAdded}", compute("now", f"parseFloat {now}"), compute("number", "${now} + ${number}")),
        compute("number", "max ${number} " + field("least", "${dial}")),
        compute("number", "min ${number} " + field("most", "${dial}")),
        write(["${dial}"], "text", "${number}"),
    ]


def _fan() -> Routine:
    """Draws `cards` cards closer together until they fit their holder, which the site does not do by itself."""
    return [
        compute("steps", "${cards} - 1"),
        compute("steps", "max ${steps} 1"),
        compute("step", field("fanWidth", "${holder}") + " / ${steps}"),
        compute("step", "min ${step} " + field("fanStep", "${holder}")),
        write(["${holder}"], "stackOffsetX", "${step}"),
    ]


def _update(places: Places) -> Routine:
    """Works out who is out and how far apart the others sit, and redraws each seat's line and each spread."""
    seats = [chair_id(seat) for seat in range(1, places.seats + 1)]
    # The player on turn stays in the ring even when out, so that there is someone to count from.
    join_the_ring: Routine = [write([SEAT], "position", "${inRing}"), compute("inRing", "${inRing} + 1")]
    on_turn = [assign(turnPosition="${inRing}"), *join_the_ring]
    measure_seat = [
        assign(seat=EACH),
        *_find_whether_out(places),
        write([SEAT], "skipTurn", "${isOut}"),
        when(field("turn", SEAT), *on_turn, otherwise=[unless("${isOut}", *join_the_ring)]),
        cards_in(SEAT),
        compute("longestHand", "max ${longestHand} ${result}"),
    ]
    return [
        write([status_id(seat) for seat in seats], "text", ""),
        *select_players(),
        assign(inRing=0, turnPosition=None, longestHand=0),
        for_widgets("players", *measure_seat),
        for_widgets("players", call("showSeat", seat=EACH)),
        call("fan", holder=HAND_ID, cards="${longestHand}"),
        select("spreads", "isSpread", "==", True),
        for_widgets("spreads", cards_in(EACH), call("fan", holder=EACH, cards="${result}")),
    ]


def _find_whether_out(places: Places) -> Routine:
    """Sets `isOut` if the seat has life and none is left. Before a game, and while choosing, nobody is out."""
    first_seat = chair_id(1)
    dials = [dial for dial in places.dials.get(LIFE, []) if dial.owner.seat == 1]
    # A counter of that name which starts at 0 is one that counts up.
    if not dials or not (places.setup.life or dials[0].start > 0):
        return [assign(isOut=False)]
    routine: Routine = [assign(isOut=field("isStarted")), when(field("choices", SEAT), assign(isOut=False))]
    for dial in dials:
        routine.append(assign(dial=SEAT + widget_id(dial.id).removeprefix(first_seat)))
        routine.append(compare(field("text", "${dial}"), ">", 0, assign(isOut=False)))
    return routine


def _show_seat(places: Places) -> Routine:
    """Writes the line under the name at `seat`, and colours its mat."""
    words = places.words
    find_distance: Routine = [
        compute("clockwise", field("position", SEAT) + " - ${turnPosition}"),
        compute("clockwise", "abs ${clockwise}"),
        compute("otherWay", "${inRing} - ${clockwise}"),
        compute("distance", "min ${clockwise} ${otherWay}"),
        assign(state=phrase(words.distance, distance="${distance}")),
    ]
    # Each of these overrules those before it.
    states: Routine = [assign(state="", look=looks.MAT)]
    if shows_distance(places):
        states.append(compare("${turnPosition}", "!=", None, *find_distance))
    states += [
        when(field("turn", SEAT), assign(state=literal(words.on_turn), look=looks.MAT_ON_TURN)),
        when(field("choices", SEAT), assign(state=literal(words.choosing))),
        when(field("skipTurn", SEAT), assign(state=literal(words.out), look=looks.MAT_OUT)),
    ]
    if places.played:
        # By owner, so that a card still counts while it is dragged about within the hand.
        states += [
            select("held", "owner", "==", field("player", SEAT), type="card"),
            select("held", "deck", "in", list(packet_ids(places.played)), among="held"),
            count("held", "held"),
            assign(inHand=phrase(words.cards_in_hand, cards="${held}")),
            when("${state}", assign(state="${inHand} · ${state}"), otherwise=[assign(state="${inHand}")]),
        ]
    return [*states, write([status_id(SEAT)], "text", "${state}"), write([f"{SEAT}-mat"], "css", "${look}")]
