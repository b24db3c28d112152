"""Keeps banned pairs off the table, by dealing another accomplice to a character that has a banned one."""

from __future__ import annotations

from collections.abc import Sequence

from cardforge.export.vtt.routines import choosing
from cardforge.export.vtt.routines.moving import cards_in, deal, put
from cardforge.export.vtt.routines.script import (
    EACH,
    Json,
    Routine,
    assign,
    call,
    compute,
    field,
    for_widgets,
    get,
    repeat,
    when,
)
from cardforge.export.vtt.routines.step_statements import id_expression
from cardforge.model.game import DeckKind
from cardforge.tabletop.furniture import Holder
from cardforge.tabletop.places import Places
from cardforge.tabletop.steps import Facing


def ban_routines(places: Places) -> dict[str, Routine]:
    """The dealer's routines from this module, by the names that `call` uses."""
    return {"replaceBanned": _replace_banned(places)} if places.game.rules.banned_pairs else {}


def replace_banned_at_seats(places: Places) -> Routine:
    """Replaces the banned accomplices that were dealt to the seats in the collection `players`."""
    at_seat = [holder for pile in places.piles for holder in choosing.first_seat_holders(places, pile)]
    routine: Routine = []
    for owner in dict.fromkeys(holder.owner for holder in at_seat):
        replacing = replace_banned_in(places, [holder for holder in at_seat if holder.owner == owner])
        if replacing:
            routine.append(for_widgets("players", assign(seat=EACH), *replacing))
    return routine


def holders_of_kind(holders: Sequence[Holder], kind: DeckKind) -> list[Holder]:
    return [holder for holder in holders if holder.piles[0].kind is kind]


def replace_banned_in(places: Places, holders: Sequence[Holder]) -> list[Json]:
    """Replaces each accomplice in the holders that is banned with a character in them."""
    if not places.game.rules.banned_pairs:
        return []
    return [
        call("replaceBanned", first=id_expression(first.id), second=id_expression(second.id), pile=second.piles[0].home)
        for first in holders_of_kind(holders, DeckKind.CHARACTER)
        for second in holders_of_kind(holders, DeckKind.ACCOMPLICE)
    ]


def _replace_banned(places: Places) -> Routine:
    """While the cards in `first` and `second` are a banned pair, swaps the second for the next of its pile."""
    swap = [put("${partner}", "${pile}", Facing.DOWN, under=True), deal("${pile}", ["${second}"], 1, Facing.UP)]
    check: Routine = [
        get("partner", "id", "result"),
        compute("isBanned", "${firstType} in " + field("bannedWith", "${partner}")),
        when("${isBanned}", *swap),
    ]
    attempts = repeat(len(places.game.rules.banned_pairs), cards_in("${second}"), when("${result}", *check))
    return [cards_in("${first}"), when("${result}", get("firstType", "cardType", "result"), attempts)]
