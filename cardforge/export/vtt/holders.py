"""The places for cards, as the site's widgets."""

from __future__ import annotations

from cardforge.export.vtt import looks
from cardforge.export.vtt.cards import ANY_BUT_A_ROLE
from cardforge.export.vtt.routines import choosing
from cardforge.export.vtt.routines.clicks import card_dropped
from cardforge.export.vtt.routines.script import FACE_DOWN, FACE_UP, Json
from cardforge.export.vtt.routines.status import ON_CHANGE
from cardforge.layout.geometry import Rect
from cardforge.model.game import DeckKind
from cardforge.model.table import MoveStep, TurnStep
from cardforge.tabletop.arranging import LaidTable
from cardforge.tabletop.furniture import Holder, chair_id
from cardforge.tabletop.measures import HOLDER_RIM
from cardforge.tabletop.piles import Pile, packet_ids
from cardforge.tabletop.places import OWN_DECK, OWN_DISCARD, Places
from cardforge.tabletop.steps import Facing

_BETWEEN_CARDS, _HAND_RIM = 3, 8


def holder_fields(holder: Holder, box: Rect, table: LaidTable) -> Json:
    places = table.plan.places
    fields: Json = {"type": "holder", "css": looks.HOLDER, "dropTarget": _accepted(holder, places)}
    if holder.owner.seat:
        fields["seat"] = chair_id(holder.owner.seat)
    face = _face_on_entering(holder, places)
    if face is not None:
        fields["onEnter"] = {"activeFace": face}
    discards = _refills(places).get(holder.id)
    if discards:
        fields["refilledFrom"] = discards
    if holder.spread > 1:
        fields |= _fanned(holder.piles, box.width - 2 * HOLDER_RIM, table) | {"isSpread": True}
    for pile in choosing.chosen_from(places):
        if pile.kind is not DeckKind.ROLE and holder.id in places.ids_of(places.seat_place(pile)):
            fields["enterRoutine"] = [*card_dropped(pile, chair_id(holder.owner.seat)), *ON_CHANGE]
    return fields


def hand_fields(box: Rect, table: LaidTable) -> Json:
    places = table.plan.places
    piles = tuple(places.held_in_hand)
    return {
        "type": "holder",
        "css": looks.HOLDER,
        "childrenPerOwner": True,
        # Where a player points in their hand would tell which of two votes they play.
        "hidePlayerCursors": True,
        "onEnter": {"activeFace": FACE_UP},
        "onLeave": {"activeFace": FACE_DOWN},
        "dropOffsetX": _HAND_RIM,
        "dropOffsetY": (box.height - table.measures.card_length) // 2,
        **_fanned(piles, box.width - 2 * _HAND_RIM, table),
    }


def hidden_holder(holder_id: str) -> Json:
    """A holder off the table, which only routines use."""
    return {"id": holder_id, "type": "holder", "display": False, "x": -500, "y": -500, "dropTarget": {"type": "card"}}


def _fanned(piles: tuple[Pile, ...], width: float, table: LaidTable) -> Json:
    """The fields of a row of cards, whose step shrinks as it fills."""
    card_width = max(table.measures.card_size(pile)[0] for pile in piles)
    step = card_width + _BETWEEN_CARDS
    fan = {"stackOffsetX": step, "fanStep": step, "fanWidth": max(1, width - card_width)}
    return fan | {"enterRoutine": ON_CHANGE, "leaveRoutine": ON_CHANGE}


def _holds_roles(holder: Holder) -> bool:
    return any(pile.kind is DeckKind.ROLE for pile in holder.piles)


def _accepted(holder: Holder, places: Places) -> Json | list[Json]:
    """Which cards may be dropped on the holder, as the site's `dropTarget`."""
    is_home = any(holder.id == pile.home for pile in places.piles)
    takes_cards_from_hands = any(pile in places.held_in_hand for pile in holder.piles)
    if holder.only or is_home or _holds_roles(holder) or not takes_cards_from_hands:
        return [{"deck": packet} for packet in holder.only or packet_ids(holder.piles)]
    return ANY_BUT_A_ROLE


def _face_on_entering(holder: Holder, places: Places) -> int | None:
    """The side that a card shows once it is put in the holder, or None to leave it as it is.

    The site also applies it to the last card of a pile, so a holder that may hide a card never turns one up.
    """
    if holder.facing is Facing.DOWN:
        return FACE_DOWN
    steps = places.game.table.steps
    turned_down = [step.target for step in steps if isinstance(step, MoveStep) and step.face == Facing.DOWN]
    turned_down += [step.source for step in steps if isinstance(step, TurnStep) and step.face == Facing.DOWN]
    may_hide = _holds_roles(holder) or any(holder.id in places.ids_of(name) for name in turned_down)
    return None if may_hide else FACE_UP


def _refills(places: Places) -> dict[str, str]:
    """The discard pile of each pile that players draw from."""
    if places.starters:
        return dict(zip(places.ids_of(OWN_DECK), places.ids_of(OWN_DISCARD), strict=True))
    return {pile.home: pile.discard for pile in places.playing}
