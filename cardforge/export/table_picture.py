"""A picture of a table in play. A site draws chairs, dials and buttons in its own style."""

from __future__ import annotations

from cardforge.draw.renders import Render, render_files
from cardforge.export.table_art import TableArt, as_image
from cardforge.layout.colors import WHITE, Color
from cardforge.layout.face import Face, Group, Mark, Picture, Shape, Stroke
from cardforge.layout.geometry import Outline, Rect
from cardforge.layout.labels import label
from cardforge.layout.text.setting import TextLook
from cardforge.model.units import POINT
from cardforge.tabletop.arranging import LaidTable
from cardforge.tabletop.furniture import Button, Chair, Dial, Die, Hand, Holder, Purpose, Thing, TurnButton, chair_id
from cardforge.tabletop.measures import HOLDER_RIM, shortened
from cardforge.tabletop.rehearsal import Copy, Rehearsal
from cardforge.tabletop.site import TABLE

_INK = Color(38, 36, 40)
_FAINT = Color(38, 36, 40, 0.55)
_BUTTON = Color(245, 245, 247)
# A site gives each player a colour.
_PLAYER_COLORS = (
    Color(200, 62, 52),
    Color(40, 110, 190),
    Color(200, 120, 20),
    Color(130, 76, 180),
    Color(24, 140, 140),
    Color(196, 70, 136),
    Color(92, 140, 40),
    Color(104, 112, 128),
)
_EDGE = Stroke(Color(0, 0, 0, 0.35), 1)


def dealt(table: LaidTable, art: TableArt) -> Rehearsal:
    """The table after New game has been pressed with every seat taken."""
    rehearsal = Rehearsal(table, art.copies)
    buttons = [thing for thing in table.plan.start if isinstance(thing, Button) and thing.purpose is Purpose.NEW_GAME]
    for button in buttons[-1:]:
        rehearsal.press(button)
    return rehearsal


def table_picture(rehearsal: Rehearsal, art: TableArt) -> bytes:
    """A PNG of the table as the player in seat 1 sees it, with a pixel for each of the table's units."""
    painter = _TablePainter(rehearsal, art)
    marks: list[Mark] = [Picture(as_image(decal.asset), decal.box) for decal in art.decals(rehearsal.table)]
    for thing, box in rehearsal.table.placed:
        marks += painter.marks(thing, box)
    (png,) = render_files([Render(Face(TABLE, tuple(marks)), (int(TABLE.width), int(TABLE.height)))])
    return png


class _TablePainter:
    """Draws what a site would: the cards, and plain stand-ins for its chairs, dials and buttons."""

    def __init__(self, rehearsal: Rehearsal, art: TableArt) -> None:
        self.rehearsal, self.art = rehearsal, art
        self.measures = rehearsal.table.measures

    def marks(self, thing: Thing, box: Rect) -> list[Mark]:
        match thing:
            case Holder():
                cards = self.rehearsal.places[thing.id]
                laid = self._spread(cards, box) if thing.spread > 1 else self._stack(cards, box)
                return [*self._label(thing.label, box), *laid]
            case Hand():
                return self._spread(self.rehearsal.places[chair_id(1)], box.grown(-HOLDER_RIM))
            case Chair():
                name = thing.label or self.art.words.player.format(number=thing.number)
                color = _PLAYER_COLORS[(thing.number - 1) % len(_PLAYER_COLORS)]
                return [_plate(box, color, box.height / 2), *self._text(name, box, 17, TextLook(WHITE), 700)]
            case Dial():
                return [
                    _plate(box, WHITE),
                    *self._label(thing.label, box),
                    *self._text(str(self.rehearsal.dials[thing.id]), box, 22, TextLook(_INK), 700),
                    *self._text("\N{MINUS SIGN}", box.grown(-12), 20, TextLook(_FAINT, "left")),
                    *self._text("+", box.grown(-12), 20, TextLook(_FAINT, "right")),
                ]
            case Button() | TurnButton():
                words = thing.label if isinstance(thing, Button) else self.art.words.end_turn
                return [_plate(box, _BUTTON, 8), *self._text(words, box.grown(-3), 14, TextLook(_INK), 500)]
            case Die():
                return [Picture(as_image(self.art.die_faces(thing.sides)[-1]), box)]
        return []

    def _stack(self, cards: list[Copy], holder: Rect) -> list[Mark]:
        """The top card, with the number of cards if there are more."""
        if len(cards) <= 1:
            return self._spread(cards, holder)
        tab = Rect(holder.right - 27, holder.bottom - 15, 30, 18)
        count = self._text(str(len(cards)), tab, 11, TextLook(_INK), 700)
        return [*self._spread(cards[-1:], holder), _plate(tab, WHITE, 9), *count]

    def _spread(self, cards: list[Copy], holder: Rect) -> list[Mark]:
        """The cards side by side, overlapping if they have to."""
        sizes = [self.measures.card_size(card.pile) for card in cards]
        needed = sum(width + 2 for width, _ in sizes[:-1])
        room = holder.width - 2 * HOLDER_RIM - (sizes[-1][0] if sizes else 0)
        squeeze = min(1, room / needed) if needed else 1
        marks, x = [], holder.x + HOLDER_RIM
        for card, (width, height) in zip(cards, sizes, strict=True):
            marks += self._card(card, Rect(x, holder.y + HOLDER_RIM, width, height))
            x += (width + 2) * squeeze
        return marks

    def _card(self, card: Copy, box: Rect) -> list[Mark]:
        kind = self.art.kinds[card.packet][card.kind]
        picture = Picture(as_image(kind.front if card.is_face_up else kind.back), box)
        if card.pile.is_cut_out:
            return [picture]
        outline = Outline("box", box, 5)
        return [Group((picture,), outline), Shape(outline, None, _EDGE)]

    def _label(self, words: str, box: Rect) -> list[Mark]:
        if not self.measures.site.draws_labels:
            return []
        above = Rect(box.x - 100, box.y - 20, box.width + 200, 19)
        return self._text(shortened(words), above, 12.5, TextLook(_INK), 500)

    def _text(self, words: str, box: Rect, size: float, look: TextLook, weight: int = 400) -> list[Mark]:
        return label(self.art.layout.shaper, words, box, size / POINT, look, weight)


def _plate(box: Rect, color: Color, radius: float = 6) -> Shape:
    return Shape(Outline("box", box, radius), color, _EDGE)
