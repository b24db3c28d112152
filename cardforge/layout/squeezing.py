"""Gets a card onto its face whatever its cells hold. A first print from a file on its own should always come out."""

from __future__ import annotations

from cardforge.layout.face import Face
from cardforge.layout.nodes import Node
from cardforge.layout.painter import Fault, paint
from cardforge.model import codes
from cardforge.model.codes.layout import CUT_TEXT
from cardforge.model.finding import Problem
from cardforge.model.game import Card, Deck
from cardforge.model.units import POINT
from cardforge.model.values import Place, Value, field_key, plain

_TINIEST = 4 * POINT
_HINT = (
    "shorten it; or run `cardforge new DIR --from FILE`, then choose a larger card_size or list the column as hidden"
)


def paint_at_any_cost(root: Node, card: Card, deck: Deck) -> tuple[Face, list[Fault]]:
    """The face and its faults. Text that would be an error is set in very small type, and failing that cut short."""
    face, faults = paint(root, deck.size)
    overflows = [place for problem, place in faults if problem.code is codes.TEXT_OVERFLOW]
    if not overflows:
        return face, faults
    face, faults = paint(root, deck.size, _TINIEST)
    cuts = [place for problem, place in faults if problem.code is codes.TEXT_OVERFLOW]
    # Whatever else the crowding causes is no news.
    kept = [fault for fault in faults if fault.problem.code not in (codes.TEXT_OVERFLOW, codes.LAYERS_OVERFLOW)]
    for place in dict.fromkeys(cuts or overflows[:1]):
        column, value = _cell_at(place, card, deck)
        if cuts:
            problem = Problem(CUT_TEXT, f"the column '{column}' does not fit, so it is cut", _HINT)
        else:
            problem = Problem(codes.TINY_TEXT, f"the column '{column}' fits only in very small type", _HINT)
        kept.append(Fault(problem, value.place))
    return face, kept


def _cell_at(place: Place, card: Card, deck: Deck) -> tuple[str, Value]:
    """The header and value of the cell at that place. For text made of several cells, it is the longest on the card."""
    hidden = {field_key(column) for column in (*deck.slots.hidden, "art", "back")}
    cells = {"name": card.name, **card.fields}
    shown = [(column, value) for column, value in cells.items() if field_key(column) not in hidden]
    exact = [(column, value) for column, value in shown if value.place == place != card.place]
    column, value = max(exact or shown, key=lambda cell: len(str(plain(cell[1]))))
    headers = {name: header for header, name in deck.aliases.items()}
    return headers.get(column, column), value
