"""The seats, holders, buttons and notes of a room, with the room that each takes."""

from __future__ import annotations

import textwrap
from dataclasses import dataclass

from cardforge.export.room import routines, shelves
from cardforge.export.room.dialect import Dialect, Json
from cardforge.export.room.piles import DEALT_FACE_UP, DISCARDED, Pile
from cardforge.export.room.shelves import Item
from cardforge.model.game import DeckKind, Game

# The site's own sizes. Seats and counters cannot be resized, nor can buttons in a legacy room.
HOLDER_RIM = 4
_SEAT, _COUNTER, _BUTTON = (180, 44), (140, 44), (80, 80)
_CAPTION = 22
_CAPTION_LETTER, _LETTER_PER_SIZE = 7.5, 0.52


@dataclass(frozen=True)
class Furniture:
    game: Game
    dialect: Dialect
    piles: list[Pile]
    counts: tuple[int, ...]
    seats: int
    # Table units for a millimetre of card.
    scale: float

    def card_size(self, pile: Pile) -> tuple[int, int]:
        return round(pile.size.width * self.scale), round(pile.size.height * self.scale)

    @property
    def deals_roles(self) -> bool:
        return bool(self.game.roles and self._of_kind(DeckKind.ROLE))

    def seat(self, number: int, width: float, has_play_area: bool) -> list[list[Item]]:
        """One player's part of the table, in rows."""
        seat = {"id": routines.seat_id(number), "type": "seat", "seatIndex": number - 1}
        head = [Item(seat, *_SEAT, above=40, below=14)]
        for index, counter in enumerate(self.game.table.counters, 1):
            widget = {"id": routines.counter_id(number, index), "type": "counter", "label": str(counter.name)}
            limits = {"counterValue": counter.start, "counterMin": counter.min, "counterMax": counter.max}
            head.append(Item(widget | limits, *_COUNTER, above=28, below=14))
        places = [
            self._holder(routines.place_id(number, pile), pile.kind.capitalize(), pile)
            for pile in self._of_kind(*DEALT_FACE_UP)
        ]
        buttons = []
        for pile in self._of_kind(DeckKind.PLAYING)[:1]:
            buttons = [self._button(routines.draw(self.dialect, pile, number, self.game.table.draw))]
            if has_play_area:
                area = self._holder(f"seat-{number}-play", "In play", pile, layoutType="spread")
                spare = int(min(width - shelves.span([*places, *buttons]) - shelves.GAP, 4 * area.width))
                wide = max(area.width, spare)
                places.append(area._replace(widget=area.widget | {"width": wide}, width=wide, beside=0))
        label = {"id": f"seat-{number}-number", **_label(str(number), 24, 20, bold=True)}
        head.insert(0, Item(label, 24, 28))
        if not places:
            head, buttons = head + buttons, []
        return [row for items in (head, places + buttons) for row in shelves.into_rows([items], width)]

    def middle(self, width: float) -> list[list[Item]]:
        """What everyone shares: the piles for play first, then those for setting up."""
        groups = []
        for pile in self._of_kind(*DISCARDED):
            buttons = routines.flip(self.dialect, pile), routines.reshuffle(self.dialect, pile)
            holders = self._holder(pile.home, pile.label, pile), self._holder(pile.discard, "Discard", pile)
            groups.append([*holders, *map(self._button, buttons)])
        groups += [
            [self._holder(pile.home, pile.label, pile)] for pile in self._of_kind(*DEALT_FACE_UP, DeckKind.REFERENCE)
        ]
        roles = self._of_kind(DeckKind.ROLE)
        groups += [[self._holder(pile.home, pile.label, pile)] for pile in roles]
        groups += [[self._holder(routines.MIX, "Mix", roles[0])]] if self.deals_roles else []
        buttons_for_counts = (
            routines.new_game(self.dialect, self.game, self.piles, count, self.seats) for count in self.counts or (0,)
        )
        return shelves.into_rows([*groups, list(map(self._button, buttons_for_counts))], width)

    def _of_kind(self, *kinds: DeckKind) -> list[Pile]:
        return [pile for pile in self.piles if pile.kind in kinds]

    def _holder(self, holder_id: str, label: str, pile: Pile, **fields: str) -> Item:
        width, height = (side + 2 * HOLDER_RIM for side in self.card_size(pile))
        widget = self.dialect.holder(label, id=holder_id, width=width, height=height, **fields)
        beside = max(0, (min(len(label), 24) * _CAPTION_LETTER - width) / 2)
        return Item(widget, width, height, above=_CAPTION, below=4, beside=beside)

    def _button(self, widget: Json) -> Item:
        return Item(widget, *_BUTTON, above=4, below=4)


def text_rows(name: str, paragraphs: list[str], width: int, size: int) -> list[list[Item]]:
    """A label for each line, as how the site wraps one is not known."""
    lines = [line for text in paragraphs for line in textwrap.wrap(text, int(width / (size * _LETTER_PER_SIZE)))]
    widgets = ({"id": f"{name}-{number}", **_label(line, width, size)} for number, line in enumerate(lines, 1))
    return [[Item(widget, width, widget["height"])] for widget in widgets]


def _label(text: str, width: int, size: int, bold: bool = False) -> Json:
    look = {"width": width, "height": round(size * 1.4), "textSize": size, "textAlign": "center", "bold": bold}
    return {"type": "labelText", "labelContent": text, **look}
