"""Gets all of a card onto its face, for a file on its own. A first print should come out, whatever a cell holds."""

from __future__ import annotations

from cardforge.layout.face import Face
from cardforge.layout.nodes import Node
from cardforge.layout.painter import Fault, paint
from cardforge.model import codes
from cardforge.model.finding import Problem
from cardforge.model.game import Card, Deck
from cardforge.model.units import POINT

_TINIEST = 4 * POINT


def paint_at_any_cost(root: Node, card: Card, deck: Deck) -> tuple[Face, list[Fault]]:
    """The face and its faults. Text that would be an error is set in very small type instead."""
    face, faults = paint(root, deck.size)
    places = [place for fault, place in faults if fault.code is codes.TEXT_OVERFLOW]
    if not places:
        return face, faults
    face, faults = paint(root, deck.size, _TINIEST)
    if not any(fault.code is codes.TEXT_OVERFLOW for fault, _ in faults):
        hint = "shorten it, or run `cardforge new DIR --from FILE` and choose a larger card_size"
        faults.append(Fault(Problem(codes.TINY_TEXT, "the text fits only in very small type", hint), places[0]))
    return face, faults
