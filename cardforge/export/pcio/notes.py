"""What the table says to its players: where to start, and what no button can do for them."""

from __future__ import annotations

from collections.abc import Iterable

from cardforge.export.pcio import draft
from cardforge.export.pcio.new_game import mixes_roles
from cardforge.export.pcio.plan import Plan
from cardforge.tabletop.places import AT_SEATS, TAKEN, plain_name, singular


def first_step(plan: Plan) -> str:
    if len(plan.counts) > 1:
        fewest = plan.counts[0] if plan.counts[0] > 1 else plan.counts[1]
        return f"Start here: fill the seats from 1 ({fewest} players: seats 1 to {fewest}), then press New game."
    seats = len(plan.seats)
    which = "the seats in order from seat 1" if not plan.counts else "seat 1" if seats == 1 else f"seats 1 to {seats}"
    return f"Start here: take {which.replace('1 to 2', '1 and 2') if seats == 2 else which}, then press New game."


def by_hand(plan: Plan) -> str:
    places, setup, notes = plan.places, plan.game.setup, []
    reveals = plan.dialect.picks_by_deck or set(plan.counts or [0]) <= set(setup.open_roles)
    if setup.reveal and places.roles and not reveals:
        notes.append(f"{_listed(setup.reveal)}: drag your card to {singular(places.roles[0])} and turn it face up.")
    for pile in places.piles:
        deal = places.deal(pile)
        if deal and deal.pick and pile.pick in places.holders:
            notes.append(f"Pick {pile.label.lower()} in turn, {deal.kept} each.")
        elif deal and deal.kept < deal.each:
            where = f", on your {singular(pile)} place" * (pile.kind in AT_SEATS)
            notes.append(f"Keep {deal.kept} of your {deal.each} {plain_name(pile)}{where}; put the rest back.")
    notes += _life_and_hand(plan) + list(plan.game.table.notes)
    if TAKEN in places.holders:
        notes.append("Random card moves one card from that seat's hand to Taken.")
    return " ".join(notes)


def about_the_draft(plan: Plan) -> str:
    if draft.paid_from(plan.places):
        return "In turn: press Pay for your row, drag it and any cards paid on it to your seat, then slide up to it."
    return "In turn: drag a row to your seat, then slide up to it."


def small_prints(plan: Plan, credits: list[str]) -> list[str]:
    """With a way to deal should New game fail on the site, and for a fuller table without it."""
    sets = "; ".join(
        f"{row.players} players: " + ", ".join(f"{copies} {role}" for role, copies in row.copies.items() if copies)
        for row in plan.game.roles
        if row.players in plan.counts and mixes_roles(plan.places)
    )
    by_hand = f"To deal roles by hand, shuffle these on Mix and take one each. {sets}."
    return [" ".join([by_hand, *credits])] * bool(sets) + [" ".join(credits)]


def _life_and_hand(plan: Plan) -> list[str]:
    places, setup, notes = plan.places, plan.game.setup, []
    characters = [pile for pile in places.of_kind(AT_SEATS[0]) if places.kept(pile)]
    life = places.counters.get("life")
    if setup.life and life and characters:
        bonus = ", ".join(f"{role} +{extra}" for role, extra in setup.life.bonus.items() if places.roles)
        whose = f"{'each' if places.characters > 1 else 'your'} {singular(characters[0])}"
        notes.append(f"Set {life.name} from {whose} card{f' ({bonus})' * bool(bonus)}.")
    less = ", less what you paid" * bool(places.drafted and draft.paid_from(places))
    if places.main and setup.hand == "life":
        whose = "one character's " if places.characters > 1 else "your "
        notes.append(f"Draw as many cards as {whose}{life.name if life else 'life'}{less}.")
    elif places.main and setup.hand and places.drafted:
        notes.append(f"Draw {setup.hand} cards{less}.")
    return notes


def _listed(words: Iterable[str]) -> str:
    *most, last = words
    return f"{', '.join(most)} and {last}" if most else last
