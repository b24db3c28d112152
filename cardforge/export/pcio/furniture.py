"""Things and text as blocks, with the room that the site needs round each."""

from __future__ import annotations

import textwrap
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from cardforge.export.pcio.dialect import Dialect, Json
from cardforge.tabletop.blocks import Block, column
from cardforge.tabletop.things import Holder, Seat, Thing

HOLDER_RIM = 4
# The site's own sizes. Seats, counters and the turn button cannot be resized, nor can buttons in a legacy room.
SIZES = {"seat": (180, 44), "counter": (140, 44), "automationButton": (80, 80), "turnButton": (162, 66)}
_ABOVE_SEAT, _BELOW_SEAT, _ABOVE_COUNTER, CAPTION = 40, 20, 28, 22
# The site's fonts are not known, so these are on the wide side.
_CAPTION_LETTER, _BUTTON_LETTER, _LETTER_PER_SIZE, _LINE_PER_SIZE = 7.2, 7.6, 0.52, 1.3
_LOW_BUTTON, _LONGEST_ON_ONE_LINE, _LONGEST_CAPTION = 38, 16, 28
# In a spread, how much of a card's width each further card needs, and how far past that the holder may grow.
_SHOWN, _GROWTH = 0.8, 2.6


@dataclass(frozen=True)
class Furniture:
    dialect: Dialect
    # The longer side of a card.
    longest: int

    @property
    def gap(self) -> int:
        return 3 if self.longest < 95 else 4 if self.longest < 104 else 6 if self.longest < 130 else 8

    def block(self, thing: Thing, may_be_low: bool = True) -> Block:
        if isinstance(thing, Holder):
            return self._holder(thing)
        width, height = SIZES[thing["type"]]
        if may_be_low and self._is_low(thing):
            width, height = max(width, round(text_length(thing["label"]) * _BUTTON_LETTER) + 16), _LOW_BUTTON
            thing = thing | {"width": width, "height": height}
        above = _ABOVE_COUNTER if thing["type"] == "counter" else 0
        return Block(width, above + height, widget=thing, above=above)

    def blocks(self, things: Iterable[Thing], stacked: int = 2) -> list[Block]:
        """Low buttons that follow each other stand in stacks of one width. One left over from pairs is square."""
        blocks: list[Block] = []
        for is_low, group in groupby(things, self._is_low):
            run, size = list(group), stacked if is_low else 1
            for start in range(0, len(run), size):
                is_left_over = start > 0 and size == 2 and start == len(run) - 1
                some = [self.block(thing, not is_left_over) for thing in run[start : start + size]]
                blocks.append(_stack(some) if len(some) > 1 else some[0])
        return blocks

    def seat(self, seat: Seat) -> list[Block]:
        """Its number, and the seat itself."""
        widget = {"id": seat.id, "type": "seat", "seatIndex": seat.number - 1}
        (width, height), number = SIZES["seat"], str(seat.number)
        return [
            line(f"{seat.id}-number", number, 6 + 14 * len(number), 24, bold=True),
            Block(width, _ABOVE_SEAT + height + _BELOW_SEAT, widget=widget, above=_ABOVE_SEAT, below=_BELOW_SEAT),
        ]

    def _is_low(self, thing: Thing) -> bool:
        is_button = not isinstance(thing, Holder) and thing["type"] == "automationButton"
        label = thing.label if isinstance(thing, Holder) else thing.get("label", "")
        return (
            self.dialect.sizes_buttons and is_button and text_length(label) <= _LONGEST_ON_ONE_LINE and ":" not in label
        )

    def _holder(self, holder: Holder) -> Block:
        card_width, card_height = map(max, zip(*(pile.card_size(self.longest) for pile in holder.piles), strict=True))
        width = round(card_width * (1 + _SHOWN * (holder.spread - 1))) + 2 * HOLDER_RIM
        height, label = card_height + 2 * HOLDER_RIM, holder.label
        if len(label) > _LONGEST_CAPTION:
            label = label[: _LONGEST_CAPTION - 1] + "…"
        widget = self.dialect.holder(label, id=holder.id, width=width, height=height)
        widget |= {"layoutType": "spread"} if holder.spread > 1 else {}
        widget |= {"allowedDecks": list(holder.only)} if holder.only else {}
        beside = max(0, round((text_length(label) * _CAPTION_LETTER - width) / 2))
        widest = width + 2 * beside + card_width * _GROWTH if holder.spread > 1 else 0
        return Block(width + 2 * beside, CAPTION + height, (), widget, CAPTION, beside=beside, widest=widest)


def _stack(buttons: list[Block]) -> Block:
    width = max(button.width for button in buttons)
    return column([one._replace(width=width, widget={**(one.widget or {}), "width": width}) for one in buttons], 3)


def text_length(text: str) -> int:
    """In Latin letters, of which a Chinese character is two."""
    return len(text) if text.isascii() else sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text)


def line(name: str, words: str, width: float, size: int, bold: bool = False, align: str = "center") -> Block:
    height = round(size * _LINE_PER_SIZE)
    look: Json = {"width": int(width), "height": height, "textSize": size, "textAlign": align, "bold": bold}
    return Block(int(width), height, widget={"id": name, "type": "labelText", "labelContent": words, **look})


def text(name: str, words: str, width: float, size: int, bold: bool = False, align: str = "left") -> Block:
    """A label for each line, as how the site wraps one is not known."""
    letter = size * _LETTER_PER_SIZE * (1.08 if bold else 1) * text_length(words) / max(1, len(words))
    lines = textwrap.wrap(words, max(1, int(width / letter)), break_on_hyphens=False) if words else []
    return column([line(f"{name}-{n}", one, width, size, bold, align) for n, one in enumerate(lines, 1)], 0)
