"""The routines behind the New game button, which sets up for however many are seated."""

from __future__ import annotations

from functools import partial

from cardforge.export.vtt.card_types import types_named
from cardforge.export.vtt.routines import choosing, drafting
from cardforge.export.vtt.routines.banned_pairs import replace_banned_at_seats
from cardforge.export.vtt.routines.getting_ready import set_life_bonuses, shown_roles
from cardforge.export.vtt.routines.script import (
    DEALER,
    EACH,
    SEAT,
    Routine,
    assign,
    call,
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
from cardforge.export.vtt.routines.status import announce, as_one_change, select_players
from cardforge.export.vtt.routines.step_statements import (
    Seating,
    counts_served,
    for_those_seated,
    statements_for,
)
from cardforge.tabletop.furniture import EVERYONE
from cardforge.tabletop.game_steps import table_steps
from cardforge.tabletop.new_game import set_up_steps
from cardforge.tabletop.places import LIFE, Places, fixed_hand_size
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
    }


def _new_game(places: Places, has_turns: bool) -> Routine:
    def own_steps(players: int, seating: Seating) -> Routine:
        return statements_for(table_steps(places.game.table.new_game, places, EVERYONE, players), places, seating)

    first_turn = [call("giveFirstTurn")] if has_turns else []
    tables_own_steps = for_those_seated(places, own_steps) if places.game.table.new_game else []
    return as_one_change(
        *choosing.forget_choices(places),
        write([DEALER], "isStarted", True),
        write([DEALER], "stolen", None),
        write([DEALER], "latest", ""),
        *for_those_seated(places, partial(_set_up, places)),
        *replace_banned_at_seats(places),
        *drafting.open_draft(places),
        *first_turn,
        # A seat that has choices to make gets ready after its last one.
        for_widgets("players", unless(field("choices", EACH), call("getReady", seat=EACH, paid=0))),
        *tables_own_steps,
    )


def _set_up(places: Places, players: int, seating: Seating) -> Routine:
    hand = places.game.setup.at(players).hand
    # A hand of a fixed size is dealt with the rest, unless a draft has to be paid for out of it.
    still_to_draw = fixed_hand_size(hand) if places.drafted else 0
    return [
        *statements_for(set_up_steps(places, players), places, seating),
        write([DEALER], "handIsLife", hand == LIFE),
        write([DEALER], "handSize", still_to_draw),
        *set_life_bonuses(places, players),
        *choosing.ask_for_choices(places, players),
    ]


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
            *shown_roles(places),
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
