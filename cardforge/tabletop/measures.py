"""How much room each thing takes, at one size of card. Lengths are in the table's units: see `site.TABLE`."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from cardforge.model.game import DeckKind
from cardforge.model.units import Size
from cardforge.tabletop.blocks import Block, column
from cardforge.tabletop.furniture import Board, Button, Chair, Dial, Die, Holder, Notice, Reserved, Thing, TurnButton
from cardforge.tabletop.piles import Pile
from cardforge.tabletop.site import Site

# Between a holder's edge and its cards.
HOLDER_RIM = 4
# The longer side of the smallest card that players can still tell from another without enlarging it.
SMALLEST_CARD = 90
DIE_SIDE = 60
NOTICE_FONT_SIZE = 12
SMALL_PRINT_FONT_SIZE = 9
_LOW_BUTTON_HEIGHT = 32
_BETWEEN_BUTTONS = 3
_NARROWEST_BUTTON = 72
# In letters.
_LONGEST_LOW_LABEL = 20
_LONGEST_LABEL = 28
# The sites' fonts are not known, so these widths of a letter are on the wide side.
_LABEL_LETTER_WIDTH = 7.5
_BUTTON_LETTER_WIDTH = 7.6
# A letter's width, with its share of ragged line ends, and a line's height, for type of size 1.
_LETTER_WIDTH = 0.53
_LINE_HEIGHT = 1.22
# Cards that are read once and then lie aside are smaller than those that are played.
_SELDOM_READ = (DeckKind.ROLE, DeckKind.REFERENCE)
_SELDOM_READ_SHARE = 0.8
_TOKEN_SHARE = 0.5
_SMALLEST_TOKEN = 48
_SMALLEST_ON_BOARD = 16
_NARROWEST_CARD = 30
# A holder whose cards lie side by side may grow by this many cards' widths, where there is room.
_SPREAD_GROWTH = 2


@dataclass(frozen=True)
class Measures:
    """The sizes of cards, gaps and furniture on one table."""

    site: Site
    # The longer side of a card. It is the same for every deck, as any card can be enlarged.
    card_length: int
    # The table's units for a millimetre of a board and its pieces. Zero if there is no board.
    board_scale: float = 0

    @property
    def gap(self) -> int:
        """Between neighbours."""
        if self.card_length < 100:
            return 3
        return 4 if self.card_length < 124 else 6

    @property
    def margin(self) -> int:
        """Between mats, and round the table's edge."""
        return self.gap + 2

    @property
    def padding(self) -> int:
        """Between a mat's edge and what lies on it."""
        return 4 if self.card_length <= SMALLEST_CARD else self.gap + 3

    def card_size(self, pile: Pile) -> tuple[int, int]:
        """The width and height of the pile's cards on the table."""
        longer_side, narrowest = max(pile.size), _NARROWEST_CARD
        if pile.is_pieces and self.board_scale:
            scale, narrowest = max(self.board_scale, _SMALLEST_ON_BOARD / longer_side), 1
        elif pile.is_pieces:
            scale = max(_SMALLEST_TOKEN, self.card_length * _TOKEN_SHARE) / longer_side
        elif pile.kind in _SELDOM_READ:
            scale = max(min(self.card_length, SMALLEST_CARD), self.card_length * _SELDOM_READ_SHARE) / longer_side
        else:
            scale = self.card_length / longer_side
        return max(narrowest, round(pile.size.width * scale)), max(narrowest, round(pile.size.height * scale))

    def block(self, thing: Thing) -> Block:
        """The room that the thing takes, with its label. A hand and a notice have no size of their own."""
        site = self.site
        match thing:
            case Holder():
                return self._holder(thing)
            case Button() if self._is_low_button(thing):
                width = round(text_length(thing.label) * _BUTTON_LETTER_WIDTH) + 16
                return Block(max(_NARROWEST_BUTTON, width), _LOW_BUTTON_HEIGHT, thing=thing)
            case Button():
                return Block(site.square_button, site.square_button, thing=thing)
            case Dial():
                return _with_margins(thing, site.dial, site.above_dial)
            case Chair():
                label = site.above_holder if thing.label else 0
                return _with_margins(thing, site.chair, site.above_chair + label, site.below_chair)
            case TurnButton():
                return Block(*site.turn_button, thing=thing)
            case Die():
                return Block(DIE_SIDE, DIE_SIDE, thing=thing)
            case Board():
                width, height = (round(side * self.board_scale) for side in thing.deck.size)
                return Block(width, height, thing=thing)
            case Reserved():
                return Block(thing.width, thing.height, thing=thing)
        raise TypeError(f"{thing} takes the room that it is given")

    def blocks(self, things: Iterable[Thing], most_in_stack: int = 3) -> list[Block]:
        """A block for each thing, except that neighbouring low buttons share blocks, as stacks of even height."""
        blocks: list[Block] = []
        for is_low, group in groupby(things, self._is_low_button):
            run = [self.block(thing) for thing in group]
            if is_low:
                stacks = math.ceil(len(run) / most_in_stack)
                per_stack = math.ceil(len(run) / stacks)
                run = [_stack(run[start : start + per_stack]) for start in range(0, len(run), per_stack)]
            blocks += run
        return blocks

    def _is_low_button(self, thing: Thing) -> bool:
        """Whether it is a button that the site lets be one line high."""
        return isinstance(thing, Button) and self.site.sizes_buttons and text_length(thing.label) <= _LONGEST_LOW_LABEL

    def _holder(self, holder: Holder) -> Block:
        sizes = [self.card_size(pile) for pile in holder.piles]
        card_width, card_height = max(width for width, _ in sizes), max(height for _, height in sizes)
        width = round(card_width * holder.spread) + 2 * HOLDER_RIM
        beside = max(0, math.ceil((label_width(holder.label) - width) / 2))
        above = self.site.above_holder
        growth = card_width * _SPREAD_GROWTH if holder.spread > 1 else 0
        height = above + card_height + 2 * HOLDER_RIM
        return Block(width + 2 * beside, height, thing=holder, above=above, beside=beside, growth=growth)


def _with_margins(thing: Thing, size: Size, above: int, below: int = 0) -> Block:
    return Block(size.width, above + size.height + below, thing=thing, above=above, below=below)


def _stack(buttons: list[Block]) -> Block:
    width = max(button.width for button in buttons)
    return column([button._replace(width=width) for button in buttons], _BETWEEN_BUTTONS)


def shortened(label: str) -> str:
    """A holder's label as it is shown."""
    return label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"


def label_width(label: str) -> float:
    return text_length(shortened(label)) * _LABEL_LETTER_WIDTH


def text_length(text: str) -> int:
    """A text's length in Latin letters, of which a Chinese character is two."""
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


def text_height(text: str, width: float, size: float) -> int:
    """The height that the text needs at that width."""
    lines = sum(math.ceil(text_length(line) * size * _LETTER_WIDTH / width) for line in text.split("\n"))
    return math.ceil(lines * size * _LINE_HEIGHT)


def notice_block(notice: Notice, width: float) -> Block:
    heading_height = text_height(notice.heading, width, NOTICE_FONT_SIZE + 3)
    # Several lines are a list, whose bullets take some of the width.
    indent = NOTICE_FONT_SIZE if "\n" in notice.text else 0
    body_height = text_height(notice.text, width - indent, NOTICE_FONT_SIZE)
    return Block(width, heading_height + body_height + 2, thing=notice)
