"""The routines behind the New game button, which sets up for however many are seated."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial

from cardforge.export.vtt.card_types import types_named
from cardforge.export.vtt.routines import choosing, drafting
from cardforge.export.vtt.routines.choosing import character_places
from cardforge.export.vtt.routines.moving import cards_in, deal
from cardforge.export.vtt.routines.script import (
    DEALER,
    EACH,
    FACE_UP,
    SEAT,
    Json,
    Routine,
    assign,
    call,
    compare,
    compute,
    count,
    dialog,
    field,
    for_widgets,
    get,
    literal,
    phrase,
    select,
    unless,
    when,
    write,
)
from cardforge.export.vtt.routines.status import LIFE, announce, as_one_change, select_players
from cardforge.export.vtt.routines.step_statements import (
    Seating,
    counts_served,
    for_those_seated,
    id_expression,
    statements_for,
)
from cardforge.tabletop.furniture import EVERYONE, Holder, chair_id
from cardforge.tabletop.game_steps import table_steps
from cardforge.tabletop.new_game import set_up_steps
from cardforge.tabletop.places import OWN_DECK, Places
from cardforge.tabletop.steps import Facing
from cardforge.tabletop.words import Words


def counts_in_words(counts: tuple[int, ...], words: Words) -> str:
    """Numbers of players in words, such as '4 to 7', or '2, 4 or 6'."""
    if len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1:
        return words.from_to.format(least=counts[0], most=counts[-1])
    return words.listed(map(str, counts), words.last_of_any)


def new_game_press(places: Places) -> Routine:
    """Refuses a wrong number of players, and asks first if a game is under way."""
    words, counts = places.words, counts_served(places)
    refusal = phrase(words.wrong_count, seated="${seated}", players=literal(counts_in_words(counts, words)))
    question = dialog(literal(words.ask_new_game), words.ok, words.cancel)
    start = when(field("isStarted"), question, call("newGame"), otherwise=[call("newGame")])
    return [
        *select_players(),
        assign(counts=list(counts)),
        compute("isServed", "${seated} in ${counts}"),
        when("${isServed}", start, otherwise=[dialog(refusal, words.ok)]),
    ]


def new_game_routines(places: Places, has_turns: bool) -> dict[str, Routine]:
    return {
        "newGame": _new_game(places, has_turns),
        "giveFirstTurn": _give_first_turn(places),
        "lifeOf": _life_of(places),
        "setLife": _set_life(places),
        "drawOpeningHand": _draw_opening_hand(places),
        "getReady": _get_ready(places),
    }


def _new_game(places: Places, has_turns: bool) -> Routine:
    def own_steps(players: int, seating: Seating) -> Routine:
        return statements_for(table_steps(places.game.table.new_game, places, EVERYONE, players), places, seating)

    return as_one_change(
        *choosing.forget_choices(places),
        write([DEALER], "isStarted", True),
        write([DEALER], "stolen", None),
        write([DEALER], "latest", ""),
        *for_those_seated(places, partial(_set_up, places)),
        *drafting.after_the_deal(places),
        *([call("giveFirstTurn")] if has_turns else ()),
        for_widgets("players", unless(field("choices", EACH), call("getReady", seat=EACH, paid=0))),
        *(for_those_seated(places, own_steps) if places.game.table.new_game else ()),
    )


def _set_up(places: Places, players: int, seating: Seating) -> Routine:
    hand = places.game.setup.at(players).hand or ""
    # A hand of a fixed size is dealt with the rest, unless a draft has to be paid for out of it.
    still_to_draw = int(hand) if hand.isdigit() and places.drafted else 0
    return [
        *statements_for(set_up_steps(places, players), places, seating),
        write([DEALER], "handIsLife", hand == LIFE),
        write([DEALER], "handSize", still_to_draw),
        *choosing.ask_for_choices(places, players),
    ]


def _shown_roles(places: Places) -> Routine:
    """Gathers in `shown` the roles that lie face up at the seat. Going by a secret one would give it away."""
    role_places = places.ids_of(places.seat_place(places.roles[0])) if places.roles else ()
    if not role_places:
        return [select("shown", "id", "==", "")]
    return [cards_in(id_expression(role_places[0])), select("shown", "activeFace", "==", FACE_UP, among="result")]


def _give_first_turn(places: Places) -> Routine:
    """Gives the turn to the first of the starting roles that is shown, and otherwise to anyone."""
    play = places.game.rules.play
    starting = play.first if play and play.first else places.setup.reveal
    routine: Routine = [
        get("seats", "id", "players", "array"),
        compute("last", "${seated} - 1"),
        compute("anyone", "randInt 0 ${last}"),
        assign(starter="${seats.$anyone}"),
    ]
    for role in reversed(starting):
        has_role = [
            assign(seat=EACH),
            *_shown_roles(places),
            select("shown", "cardType", "in", types_named(places.roles, role), among="shown"),
            count("found", "shown"),
            when("${found}", assign(starter=SEAT)),
        ]
        routine.append(for_widgets("players", *has_role))
    return [
        *routine,
        {"func": "TURN", "turnCycle": "seat", "turn": "${starter}"},
        announce(phrase(places.words.news_starts, player=field("player", "${starter}"))),
    ]


def _life_of(places: Places) -> Routine:
    """Gives the life that the seat would have with the card `character`, which may be null."""
    dials = places.dials.get(LIFE)
    return [
        assign(life=None),
        when("${character}", assign(life=field("life", "${character}"))),
        compare("${life}", "==", None, assign(life=dials[0].start if dials else 0)),
        *_shown_roles(places),
        get("bonus", "lifeBonus", "shown", "sum"),
        compute("result", "${life} + ${bonus}"),
    ]


def _find_character(holders: Iterable[Holder]) -> Iterator[Json]:
    """Sets `character` to a card in the first of the holders that has one."""
    yield assign(character=None)
    for holder in reversed(list(holders)):
        yield cards_in(id_expression(holder.id))
        yield when("${result}", get("character", "id", "result"))


def _set_life(places: Places) -> Routine:
    """Sets each of the seat's life counters from the character that it belongs to."""
    if not places.setup.life:
        return []
    routine: Routine = []
    for dial in places.dials.get(LIFE, []):
        if dial.owner.seat == 1:
            routine += _find_character(place for place in character_places(places) if place.owner.overlaps(dial.owner))
            routine += [
                call("lifeOf"),
                call("changeDial", dial=id_expression(dial.id), number="${result}", isAdded=False),
            ]
    return routine


def _draw_opening_hand(places: Places) -> Routine:
    """Deals the seat its hand: the life of `character`, or else the stated size, less what was `paid`."""
    if places.starters:
        source = id_expression(places.ids_of(OWN_DECK)[0])
    elif places.main:
        source = places.main.home
    else:
        return []
    return [
        assign(result=field("handSize")),
        when(field("handIsLife"), call("lifeOf")),
        compute("cards", "${result} - ${paid}"),
        deal(source, [id_expression(chair_id(1))], "${cards}", Facing.UP),
    ]


def _get_ready(places: Places) -> Routine:
    """Sets the life of a seat that has made all its choices, and then deals its opening hand."""
    draw: Routine = [*_find_character(character_places(places)), call("drawOpeningHand")]
    if places.characters_each > 1:
        draw = [when(field("handIsLife"), *choosing.ask_whose_life(), otherwise=draw)]
    return [call("setLife"), *draw]
