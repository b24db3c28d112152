"""What is drawn under the things: the backdrop, the mats and the labels. Templates say how it all looks.

The `mats` template draws one piece at a time, at that piece's size, and its field `part` says which.
"""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from cardforge.layout.cards import lay_out
from cardforge.layout.face import Face, Group, Mark, PlacedFace
from cardforge.layout.geometry import Outline, Rect
from cardforge.model.finding import Finding
from cardforge.model.game import Card, Deck, DeckKind, Game
from cardforge.model.markup import escape
from cardforge.model.units import Size
from cardforge.model.values import Record, Text
from cardforge.tabletop.arranging import LaidTable
from cardforge.tabletop.blocks import MatKind
from cardforge.tabletop.furniture import Chair, Dial, Hand, Holder, Notice, chair_id, seat_of
from cardforge.tabletop.measures import DIE_SIDE, label_width, shortened
from cardforge.tabletop.site import TABLE, Site

# A template sees the table as a card of 160 x 100 mm.
MM_PER_UNIT = 0.1
_FELT = "table/felt"
_MATS = "table/mats"
_SEAT_NUMBER_SIDE = 28
_LABEL_MARGIN = 14
_LABEL_HEIGHT = 19
_LONGEST_TITLE = 60


class Prop(NamedTuple):
    """One thing for a template to draw, with its size in the table's units."""

    part: str
    width: float
    height: float
    text: str = ""
    heading: str = ""


BACKDROP = Prop("backdrop", *TABLE)


class _PlacedProp(NamedTuple):
    """A prop with its top left corner on the table."""

    prop: Prop
    x: float
    y: float
    # It is only seen while this seat is taken.
    seat: int = 0

    @property
    def box(self) -> Rect:
        return Rect(self.x, self.y, self.prop.width, self.prop.height)


class Overlay(NamedTuple):
    """A face that lies on the backdrop and is clear where nothing is drawn. One with a seat goes with that seat."""

    id: str
    face: Face
    box: Rect
    seat: int


@dataclass(frozen=True)
class Scenery:
    """The faces of one table."""

    # The same for all of a game's tables.
    backdrop: Face
    # What is drawn onto the backdrop, as it is always there.
    fixed: tuple[Mark, ...]
    overlays: tuple[Overlay, ...]


def sceneries_of(game: Game, tables: Sequence[LaidTable]) -> tuple[list[Scenery], list[Finding]]:
    """The scenery of each of the game's tables, and the faults of the templates."""
    props_by_table = [list(_props(table)) for table in tables]
    numbers_by_table = [dict(_seat_numbers(table)) for table in tables]
    wanted = [placed.prop for props in props_by_table for placed in props]
    wanted += [placed.prop for numbers in numbers_by_table for placed in numbers.values()]
    faces, findings = drawn_props(game, [BACKDROP, *wanted])
    by_table = zip(props_by_table, numbers_by_table, strict=True)
    return [_scenery(props, numbers, faces) for props, numbers in by_table], findings


def _scenery(props: list[_PlacedProp], numbers: dict[str, _PlacedProp], faces: dict[Prop, Face]) -> Scenery:
    """A seat's props become one overlay, which a site can hide while the seat is empty. The others are fixed."""
    overlays = []
    for seat in sorted({placed.seat for placed in props if placed.seat}):
        at_seat = [placed for placed in props if placed.seat == seat]
        mat = at_seat[0]
        marks = tuple(_mark(faces[placed.prop], placed.x - mat.x, placed.y - mat.y) for placed in at_seat)
        overlays.append(Overlay(f"{chair_id(seat)}-mat", Face(faces[mat.prop].size, marks), mat.box, seat))
    overlays += [Overlay(name, faces[placed.prop], placed.box, 0) for name, placed in numbers.items()]
    fixed = tuple(_mark(faces[placed.prop], placed.x, placed.y) for placed in props if not placed.seat)
    return Scenery(faces[BACKDROP], fixed, tuple(overlays))


def die_props(sides: int) -> list[Prop]:
    """The faces of a die, from 1 up. Their heading is the kind of die."""
    return [Prop("die", DIE_SIDE, DIE_SIDE, str(number), f"d{sides}") for number in range(1, sides + 1)]


def drawn_props(game: Game, props: Iterable[Prop]) -> tuple[dict[Prop, Face], list[Finding]]:
    """The face of each prop, and the faults of the templates."""
    decks = {prop: _as_deck(game, prop, f"table-{number}") for number, prop in enumerate(dict.fromkeys(props))}
    layout = lay_out(replace(game, decks=(), components=tuple(decks.values()), rulebook=(), is_bare=False))
    faces = {prop: layout.sides[deck.cards[0]].front for prop, deck in decks.items()}
    return faces, [replace(finding, deck=None, card=None) for finding in layout.findings]


def _as_deck(game: Game, prop: Prop, deck_id: str) -> Deck:
    """The prop as a deck of one card, which is what templates know how to draw."""
    table, place = game.table, game.place
    own_design, usual_design = (table.backdrop, _FELT) if prop == BACKDROP else (table.mats, _MATS)
    design = own_design or Text(usual_design, place)
    typed = {"part": prop.part, "text": escape(prop.text), "heading": escape(prop.heading)}
    fields = Record(((Text(name, place), Text(value, design.place)) for name, value in typed.items()), place)
    card = Card(deck_id, deck_id, Text("the table", place), 1, fields, design.place)
    size = Size(round(prop.width * MM_PER_UNIT, 2), round(prop.height * MM_PER_UNIT, 2))
    color = table.color or game.all_decks[0].color
    return Deck(deck_id, game.name, DeckKind.BOARD, size, (card,), tuple(typed), color, design, None, place)


def _mark(face: Face, x: float, y: float) -> Mark:
    """The face at that position in the table's units, without its bleed."""
    box = Rect(round(x * MM_PER_UNIT, 2), round(y * MM_PER_UNIT, 2), *face.size)
    return Group((PlacedFace(face, box.centre),), Outline("box", box))


def _placed(part: str, box: Rect, seat: int = 0, text: str = "", heading: str = "") -> _PlacedProp:
    return _PlacedProp(Prop(part, box.width, box.height, text, heading), box.x, box.y, seat)


def _seat_numbers(table: LaidTable) -> Iterator[tuple[str, _PlacedProp]]:
    """Each seat's number with an id. It is seen whether or not the seat is taken."""
    for chair, box in table.placed:
        if isinstance(chair, Chair) and not chair.label:
            badge = Rect(box.x, max(0, box.y - _SEAT_NUMBER_SIDE - 2), _SEAT_NUMBER_SIDE, _SEAT_NUMBER_SIDE)
            yield f"{chair.id}-number", _placed("number", badge, text=str(chair.number))


def _props(table: LaidTable) -> Iterator[_PlacedProp]:
    """The table's props, from the lowest layer up. So the first of each seat is its mat."""
    yield from _mat_props(table)
    for thing, box in table.placed:
        if isinstance(thing, Holder):
            yield _placed("slot", box, seat_of(thing))
        if isinstance(thing, Dial) and table.measures.site.draws_labels:
            yield _placed("counter", box, seat_of(thing))
        if isinstance(thing, Holder | Dial | Chair) and thing.label:
            yield _label(thing, box, table.measures.site)
        elif isinstance(thing, Notice):
            yield _placed("notice", box, text=_as_list(thing.text), heading=thing.heading)
        elif isinstance(thing, Hand):
            yield _placed("hand", box, text=table.plan.places.words.your_hand)
    if table.plan.small_print:
        yield _placed("small-print", table.small_print, text=table.plan.small_print)


def _mat_props(table: LaidTable) -> Iterator[_PlacedProp]:
    game = table.plan.places.game
    # The usual table top and title would hide a backdrop of the game's own.
    hides_backdrop = bool(game.table.backdrop and not game.table.mats)
    corners = count(1)
    for kind, box, seat in table.mats:
        if kind in (MatKind.SURFACE, MatKind.TITLE) and hides_backdrop:
            continue
        if kind is MatKind.TITLE:
            yield _placed(kind.value, box, text=textwrap.shorten(game.name, _LONGEST_TITLE, placeholder="…"))
        elif kind is MatKind.CORNER:
            yield _placed(kind.value, box, text=str(next(corners)))
        elif kind is MatKind.FOOT:
            left = box.x - table.measures.margin
            yield _placed(kind.value, Rect(left, box.y, TABLE.width - left, TABLE.height - box.y))
        else:
            yield _placed(kind.value, box, seat)


def _label(thing: Holder | Dial | Chair, box: Rect, site: Site) -> _PlacedProp:
    """The plate above the thing. It is blank if the site writes the label."""
    is_chair = isinstance(thing, Chair)
    text_width = label_width(thing.label)
    width = round(min(max(box.width, text_width), text_width + _LABEL_MARGIN))
    bottom = box.y - 1 - (site.above_chair if is_chair else 0)
    plate = Rect(box.centre[0] - width / 2, bottom - _LABEL_HEIGHT, width, _LABEL_HEIGHT)
    part = "warning" if isinstance(thing, Holder) and thing.is_warning else "label"
    text = shortened(thing.label) if is_chair or not site.draws_labels else ""
    return _placed(part, plate, seat_of(thing), text)


def _as_list(text: str) -> str:
    lines = text.split("\n")
    return "\n".join(f"• {line}" for line in lines) if len(lines) > 1 else text
