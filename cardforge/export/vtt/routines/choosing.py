"""What players choose during the set-up, each with a click on a card.

A player may have to keep cards of a pile, take a row of the draft, or say which character's life sizes their hand.
The seat has a choice field for each of those, which counts what is still to choose. Its field `choices` has the total.
"""

from __future__ import annotations

from cardforge.export.vtt import looks
from cardforge.export.vtt.routines.moving import cards_in, move_all, put, shuffle
from cardforge.export.vtt.routines.script import (
    EACH,
    FACE_UP,
    SEAT,
    Json,
    Routine,
    Statement,
    assign,
    call,
    compare,
    field,
    for_widgets,
    get,
    increase,
    select,
    unless,
    when,
    write,
)
from cardforge.export.vtt.routines.status import as_one_change, select_players
from cardforge.export.vtt.routines.step_statements import counts_served, id_expression
from cardforge.model.game import DeckKind
from cardforge.tabletop.furniture import Holder
from cardforge.tabletop.piles import Pile, packet_ids
from cardforge.tabletop.places import Places
from cardforge.tabletop.steps import Facing

# The choice fields for a row of the draft, and for the character whose life sizes the hand.
TO_DRAFT, TO_SIZE_HAND = "toDraft", "toLead"


def to_keep_field(pile: Pile) -> str:
    """The field that counts the cards that a seat has yet to choose from the pile."""
    return f"toKeep-{pile.id}"


def _cards_to_choose(places: Places, pile: Pile, players: int) -> int:
    """How many of the pile's cards each player chooses, in a game for so many."""
    deal = places.deal(pile, players)
    if not deal or deal.cards or pile.kind is DeckKind.REFERENCE or pile.is_pieces:
        return 0
    is_a_choice = pile.pick in places.holders or deal.kept < deal.each
    return deal.kept if is_a_choice else 0


def chosen_from(places: Places) -> list[Pile]:
    """The piles whose cards players keep out of their hand, or pick from a row."""
    counts = counts_served(places)
    return [pile for pile in places.piles if any(_cards_to_choose(places, pile, players) for players in counts)]


def first_seat_holders(places: Places, pile: Pile) -> list[Holder]:
    """Where the first seat lays the pile's cards for all to see. `id_expression` turns these into any seat's."""
    ids = () if pile.kind is DeckKind.ROLE else places.ids_of(places.seat_place(pile), 1)
    return [places.holders[holder] for holder in ids]


def character_holders(places: Places) -> list[Holder]:
    return [holder for pile in places.of_kind(DeckKind.CHARACTER) for holder in first_seat_holders(places, pile)]


def forget_choices(places: Places) -> Routine:
    """Clears all that the last game left of its choices, on the seats and on the cards."""
    counted = ["choices", "paid", TO_DRAFT, TO_SIZE_HAND, *map(to_keep_field, chosen_from(places))]
    return [
        select("seats", "isPlayers", "==", True),
        *(write("seats", name, 0) for name in counted),
        select("marked", "isChosen", "==", True),
        write("marked", "isChosen", None),
        write("marked", "css", None),
        select("fixed", "movable", "==", False, type="card"),
        write("fixed", "movable", True),
    ]


def ask_for_choices(places: Places, players: int) -> Routine:
    """Gives the seats in the collection `players` the choices of a game for so many."""
    wanted = {to_keep_field(pile): _cards_to_choose(places, pile, players) for pile in chosen_from(places)}
    if places.drafted:
        wanted[TO_DRAFT] = 1
    wanted["choices"] = sum(wanted.values())
    return [write("players", name, number) for name, number in wanted.items() if number]


def ask_whose_life() -> Routine:
    """Gives the seat the choice of the character whose life sizes its hand."""
    return [increase(SEAT, TO_SIZE_HAND, 1), increase(SEAT, "choices", 1)]


def count_choice(choice_field: str) -> Routine:
    """Notes that the seat has made one of the choices that the field counts."""
    return [increase(SEAT, choice_field, -1), increase(SEAT, "choices", -1)]


def when_nobody_has(choice_field: str, *then: Statement) -> Routine:
    """Runs the statements once every player has made all the choices that the field counts."""
    return [*select_players(), get("waiting", choice_field, "players", "sum"), unless("${waiting}", *then)]


def ready_if_all_chosen() -> Json:
    return unless(field("choices", SEAT), call("getReady", paid=field("paid", SEAT)))


def choosing_routines(places: Places) -> dict[str, Routine]:
    routines = {keep_routine_name(pile): _keep(places, pile) for pile in chosen_from(places)}
    if places.characters_each > 1:
        routines["lead"] = _size_hand_by(places)
    return routines


def keep_routine_name(pile: Pile) -> str:
    """The name of the routine by which `seat` chooses `card` of the pile."""
    return f"keep-{pile.id}-"


def lay_at_seat(places: Places, pile: Pile, card: str) -> Routine:
    """Puts the card on the seat's first empty place for it, or else on the last. With none, it goes into the hand."""
    holders = [id_expression(holder.id) for holder in first_seat_holders(places, pile)]
    routine: Routine = [assign(goesTo=holders[-1] if holders else SEAT)]
    for holder in reversed(holders):
        routine += [cards_in(holder), unless("${result}", assign(goesTo=holder))]
    for holder in holders:
        # The player has dragged it there.
        routine.append(compare(field("_ancestor", card), "==", holder, assign(goesTo=None)))
    lay = when("${goesTo}", put(card, "${goesTo}", Facing.UP))
    return [*routine, lay, write([card], "activeFace", FACE_UP)]


def _keep(places: Places, pile: Pile) -> Routine:
    """Keeps `card` for `seat`. After the last choice, the cards that were not kept go back to the pile."""
    choice_field = to_keep_field(pile)
    if pile.pick in places.holders:
        put_back = when_nobody_has(choice_field, move_all(pile.pick, pile.home, pile.facing), shuffle(pile.home))
    else:
        put_back = [unless(field(choice_field, SEAT), *_return_the_rest(pile))]
    stays_in_hand = not first_seat_holders(places, pile) and pile.pick not in places.holders
    highlight: Routine = [write(["${card}"], "css", looks.CHOSEN)]
    show_choice = highlight if stays_in_hand else lay_at_seat(places, pile, "${card}")
    return as_one_change(
        write(["${card}"], "isChosen", True),
        *show_choice,
        *count_choice(choice_field),
        *put_back,
        ready_if_all_chosen(),
    )


def _return_the_rest(pile: Pile) -> Routine:
    """Shuffles the pile's cards that the seat has in hand, and did not choose, back into the pile."""
    return [
        cards_in(SEAT, packet_ids([pile])),
        write("result", "css", None),
        select("rest", "isChosen", "!=", True, among="result"),
        for_widgets("rest", put(EACH, pile.home, pile.facing)),
        shuffle(pile.home),
    ]


def _size_hand_by(places: Places) -> Routine:
    """Draws the opening hand by the life of `card`, and pushes it forward if it has a place there."""
    push_forward: Routine = []
    for holder in character_holders(places):
        for ahead in places.holders.values():
            if ahead.forward and ahead.owner == holder.owner and ahead.piles == holder.piles:
                push = put("${card}", id_expression(ahead.id), Facing.UP)
                push_forward.append(compare(field("_ancestor", "${card}"), "==", id_expression(holder.id), push))
    draw = call("drawOpeningHand", character="${card}", paid=field("paid", SEAT))
    return as_one_change(*count_choice(TO_SIZE_HAND), draw, *push_forward)
