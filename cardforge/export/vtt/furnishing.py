"""Fits the table's plan to this site, where one button can do the work of many."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardforge.export.vtt.routines import choosing
from cardforge.export.vtt.routines.new_game import counts_in_words
from cardforge.export.vtt.routines.status import NEWS
from cardforge.export.vtt.routines.step_statements import counts_served
from cardforge.model.table import MoveStep
from cardforge.model.units import Size
from cardforge.tabletop.furniture import EVERYONE, Button, Cluster, Holder, Notice, Purpose, Reserved, Thing, TurnButton
from cardforge.tabletop.places import LIFE, SHUFFLER, TAKEN, Places
from cardforge.tabletop.plan import Plan
from cardforge.tabletop.site import Site
from cardforge.tabletop.steps import MoveCards, ShuffleCards, TurnCards

SITE = Site(
    chair=Size(164, 48),
    above_chair=0,
    below_chair=0,
    dial=Size(96, 32),
    turn_button=Size(104, 48),
    above_dial=24,
    draws_labels=False,
)
_NEWS_SIZE = 250, 40


def furnished(plan: Plan, credit_lines: list[str]) -> Plan:
    """The plan with one New game for all counts, one Draw for all seats, and nothing that routines replace."""
    places = plan.places
    at_first_seat = [thing for thing in plan.at_seats if thing.owner.seat == 1]
    shared = [_as_shared_button(thing) for thing in at_first_seat if _can_be_shared(thing, places)]
    at_seats = tuple(thing for thing in plan.at_seats if not _can_be_shared(thing, places) and _is_needed(thing, plan))
    new_game = Button("new-game", places.words.new_game, Purpose.NEW_GAME, ())
    return replace(
        plan,
        at_seats=at_seats,
        middle=_middle(plan, shared),
        start=(new_game,),
        notice=_notice(places, can_steal=any(_is_for(thing, Purpose.RANDOM_CARD) for thing in at_seats)),
        shelf=_needed(plan.shelf, plan),
        # It lies over the table, on a panel.
        draft=None,
        small_print=" ".join(credit_lines),
    )


def _is_for(thing: Thing, purpose: Purpose) -> bool:
    return isinstance(thing, Button) and thing.purpose is purpose


def _can_be_shared(thing: Thing, places: Places) -> bool:
    """Whether a seat's button is only ever pressed by that seat's player, so that one can serve them all."""
    return _is_for(thing, Purpose.DRAW) or (bool(places.starters) and _is_for(thing, Purpose.DISCARD_ALL))


def _as_shared_button(thing: Thing) -> Button:
    """The first seat's button as everyone's. Its routine will work on the seat of whoever presses it."""
    assert isinstance(thing, Button)
    return replace(thing, id=thing.id.removeprefix(thing.owner.id_for("")), owner=EVERYONE)


def _is_needed(thing: Thing, plan: Plan) -> bool:
    """Whether the thing still has a use here. Routines pick a random card and show kept ones without any help."""
    if isinstance(thing, Holder):
        return thing.id != SHUFFLER and (thing.id != TAKEN or _lays_cards_on_taken(plan))
    # Drawing from a personal deck reshuffles it.
    is_own_reshuffle = isinstance(thing, Button) and thing.purpose is Purpose.RESHUFFLE and bool(thing.owner.seat)
    return not is_own_reshuffle and not _is_for(thing, Purpose.SHOW_KEPT)


def _lays_cards_on_taken(plan: Plan) -> bool:
    """Whether the game's own steps use that place for more than to fetch a stolen card from it."""
    things = [*plan.at_seats, *(thing for cluster in plan.middle for thing in cluster)]
    buttons = [thing for thing in things if isinstance(thing, Button) and thing.purpose is not Purpose.RANDOM_CARD]
    steps = [step for button in buttons for step in button.steps]
    filled = [target for step in steps if isinstance(step, MoveCards) for target in step.targets]
    handled = [place for step in steps if isinstance(step, ShuffleCards | TurnCards) for place in step.places]
    in_new_game = [step.target for step in plan.places.game.table.new_game if isinstance(step, MoveStep)]
    return TAKEN in (*filled, *handled, *in_new_game)


def _needed(clusters: Iterable[Cluster], plan: Plan) -> tuple[Cluster, ...]:
    kept = (tuple(thing for thing in cluster if _is_needed(thing, plan)) for cluster in clusters)
    return tuple(filter(None, kept))


def _middle(plan: Plan, shared: list[Button]) -> tuple[Cluster, ...]:
    """The buttons of a turn stand together, with the news beside them."""
    clusters = _needed(plan.middle, plan)
    # A stolen card goes straight into the hand here, so the buttons for it have no holder to stand beside.
    turn = [cluster for cluster in clusters if isinstance(cluster[0], TurnButton) or _takes_stolen_card(cluster[0])]
    others = [cluster for cluster in clusters if cluster not in turn]
    own_turn = (*shared, *(thing for cluster in turn for thing in cluster))
    return tuple(filter(None, [*others, own_turn, (Reserved(NEWS, *_NEWS_SIZE),)]))


def _takes_stolen_card(thing: Thing) -> bool:
    steps = thing.steps if isinstance(thing, Button) else ()
    return any(isinstance(step, MoveCards) and step.source == TAKEN for step in steps)


def _notice(places: Places, can_steal: bool) -> Notice:
    words = places.words
    heading = words.start_any_seats
    if places.counts:
        heading = words.start_any_seats_for.format(players=counts_in_words(places.counts, words))
    notes = [words.note_moderator] if places.setup.moderator else []
    notes += [*_how_to_choose(places), *places.game.table.notes]
    if can_steal:
        notes.append(words.note_steal)
    return Notice("start", heading, "\n".join(" ".join(note.split()) for note in notes))


def _how_to_choose(places: Places) -> Iterator[str]:
    words = places.words
    for pile in choosing.chosen_from(places):
        note = words.note_click_to_pick if pile.pick in places.holders else words.note_click_to_keep
        deals = (places.deal(pile, players) for players in counts_served(places))
        kept = sorted({deal.kept for deal in deals if deal})
        yield note.format(kept=words.listed(map(str, kept), words.last_of_any), deck=pile.label)
    if places.characters_each > 1 and places.setup.hand == LIFE:
        life = places.dials[LIFE][0].label if LIFE in places.dials else words.life
        yield words.note_click_for_hand.format(life=life)
