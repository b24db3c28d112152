"""What each button does."""

from __future__ import annotations

from cardforge.export.vtt.routines.moving import cards_in, put
from cardforge.export.vtt.routines.new_game import new_game_press
from cardforge.export.vtt.routines.script import (
    DEALER,
    PRESSER,
    PRESSERS_SEAT,
    SEAT,
    Routine,
    assign,
    call,
    compute,
    dialog,
    field,
    get,
    literal,
    phrase,
    when,
    write,
)
from cardforge.export.vtt.routines.status import announce, as_one_change, select_players
from cardforge.export.vtt.routines.step_statements import (
    AS_NUMBERED,
    ONE_SEAT,
    Seating,
    for_those_seated,
    statements_for,
)
from cardforge.model.table import DealStep, DeclaredStep
from cardforge.tabletop.furniture import Button, Purpose, chair_id
from cardforge.tabletop.game_steps import table_steps
from cardforge.tabletop.piles import packet_ids
from cardforge.tabletop.places import Places
from cardforge.tabletop.steps import Facing
from cardforge.tabletop.words import Words


def serves_the_presser(button: Button) -> bool:
    """Whether it is a shared button whose steps, made for the first seat, are for the seat of whoever presses."""
    return button.purpose in (Purpose.DRAW, Purpose.DISCARD_ALL) and not button.owner.seat


def press(button: Button, places: Places) -> Routine:
    """The routine that a click on the button runs."""
    words = places.words
    if button.purpose is Purpose.NEW_GAME:
        return new_game_press(places)
    if button.purpose is Purpose.RANDOM_CARD:
        return _for_a_player(words, [call("steal", victim=chair_id(button.owner.seat))])
    work = _work(button, places)
    if button.purpose is not Purpose.NEXT_PAGE:
        work.append(announce(phrase(words.news_pressed, player=PRESSER, button=literal(button.label))))
    routine = as_one_change(*work)
    if button.question:
        routine.insert(0, dialog(literal(button.question), words.ok, words.cancel))
    return _for_a_player(words, routine) if serves_the_presser(button) else routine


def end_turn(words: Words) -> Routine:
    """Passes the turn clockwise. The site skips the seats that `update` has marked as out."""
    return as_one_change(
        *select_players(),
        {"func": "TURN", "source": "players"},
        write([DEALER], "stolen", None),
        announce(phrase(words.news_pressed, player=PRESSER, button=literal(words.end_turn))),
    )


def turn_dial(dial: str, amount: int) -> Routine:
    return [call("changeDial", dial=dial, number=amount, isAdded=True)]


def press_routines(places: Places) -> dict[str, Routine]:
    return {"steal": _steal(places)} if places.played else {}


def _for_a_player(words: Words, routine: Routine) -> Routine:
    """Runs the routine with the presser's seat in `seat`, or tells someone who has none to sit down."""
    return [
        assign(seat=PRESSERS_SEAT, isPlayer=False),
        when(SEAT, assign(isPlayer=field("isPlayers", SEAT))),
        when("${isPlayer}", *routine, otherwise=[dialog(literal(words.sit_first), words.ok)]),
    ]


def _work(button: Button, places: Places) -> Routine:
    """The statements for the button's steps."""
    for name, action in places.game.table.actions.items():
        if button.purpose is Purpose.ACTION and button.id == button.owner.id_for(f"action-{name}"):
            return [statement for step in action.steps for statement in _own_step(step, button, places)]
    return statements_for(button.steps, places, ONE_SEAT if serves_the_presser(button) else AS_NUMBERED)


def _own_step(step: DeclaredStep, button: Button, places: Places) -> Routine:
    """One of a game's own steps. Dealing again is the only one whose numbers depend on who is seated."""

    def statements_at_count(players: int, seating: Seating) -> Routine:
        return statements_for(table_steps([step], places, button.owner, players), places, seating)

    if isinstance(step, DealStep):
        return for_those_seated(places, statements_at_count)
    return statements_at_count(places.seats, AS_NUMBERED)


def _steal(places: Places) -> Routine:
    """One of the played cards in the hand of `victim` goes to `seat`. A role or a vote is not among them."""
    words, victim = places.words, field("player", "${victim}")
    take_one: Routine = [
        get("held", "id", "result", "array"),
        compute("last", "${result} - 1"),
        compute("any", "randInt 0 ${last}"),
        assign(card="${held.$any}"),
        put("${card}", SEAT, Facing.UP),
        write([DEALER], "stolen", "${card}"),
        announce(phrase(words.news_stole, player=PRESSER, victim=victim)),
    ]
    nothing = announce(phrase(words.news_nothing_to_steal, victim=victim))
    return as_one_change(
        cards_in("${victim}", packet_ids(places.played)), when("${result}", *take_one, otherwise=[nothing])
    )
