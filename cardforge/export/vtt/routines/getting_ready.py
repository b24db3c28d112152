"""The routines that get a seat ready once it has made its choices: they set its life and deal its opening hand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cardforge.export.vtt.card_types import types_named
from cardforge.export.vtt.routines import choosing
from cardforge.export.vtt.routines.choosing import character_holders
from cardforge.export.vtt.routines.moving import cards_in, deal
from cardforge.export.vtt.routines.script import (
    FACE_UP,
    Json,
    Routine,
    assign,
    call,
    compare,
    compute,
    field,
    get,
    select,
    when,
    write,
)
from cardforge.export.vtt.routines.step_statements import counts_served, id_expression
from cardforge.model.values import Text
from cardforge.tabletop.furniture import Holder, chair_id
from cardforge.tabletop.places import LIFE, OWN_DECK, Places
from cardforge.tabletop.steps import Facing


def readying_routines(places: Places) -> dict[str, Routine]:
    """The dealer's routines from this module, by the names that `call` uses."""
    return {
        "lifeOf": _life_of(places),
        "setLife": _set_life(places),
        "drawOpeningHand": _draw_opening_hand(places),
        "getReady": _get_ready(places),
    }


def set_life_bonuses(places: Places, players: int) -> Routine:
    """Gives the role cards their bonus of life for so many players, if it varies. Their type has a full table's."""
    routine: Routine = []
    for role, extra in life_bonuses(places, players).items():
        at_each_count = {life_bonuses(places, count)[role] for count in counts_served(places)}
        if len(at_each_count) > 1:
            routine.append(select("roles", "cardType", "in", types_named(places.roles, role), type="card"))
            routine.append(write("roles", "lifeBonus", extra))
    return routine


def life_bonuses(places: Places, players: int) -> dict[Text, int]:
    """The extra life of each role that has any, in a game for so many."""
    life = places.game.setup.at(players).life
    return life.bonus if life else {}


def shown_roles(places: Places) -> Routine:
    """Gathers in `shown` the roles that lie face up at the seat. Going by a secret one would give it away."""
    role_places = places.ids_of(places.seat_place(places.roles[0])) if places.roles else ()
    if not role_places:
        return [select("shown", "id", "==", "")]
    return [cards_in(id_expression(role_places[0])), select("shown", "activeFace", "==", FACE_UP, among="result")]


def _life_of(places: Places) -> Routine:
    """Gives the life that the seat would have with the card `character`, which may be null."""
    dials = places.dials.get(LIFE)
    return [
        assign(life=None),
        when("${character}", assign(life=field("life", "${character}"))),
        compare("${life}", "==", None, assign(life=dials[0].start if dials else 0)),
        *shown_roles(places),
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
            routine += _find_character(place for place in character_holders(places) if place.owner.overlaps(dial.owner))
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
    draw: Routine = [*_find_character(character_holders(places)), call("drawOpeningHand")]
    if places.characters_each > 1:
        draw = [when(field("handIsLife"), *choosing.ask_whose_life(), otherwise=draw)]
    return [call("setLife"), *draw]
