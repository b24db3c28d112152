"""One player's part of the table, as low as its width allows."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations

from cardforge.export.pcio.furniture import Furniture
from cardforge.tabletop.blocks import Block, column, flow, placed, row, span
from cardforge.tabletop.things import Holder, Seat, Thing

# This much more height is worth paying for more room for cards in play.
_TIE = 8


def seat_block(seat: Seat, furniture: Furniture, width: float, is_below: bool) -> Block:
    """A seat below the middle is upside down, so that its cards face the middle too."""
    forward = [thing for thing in seat.things if isinstance(thing, Holder) and thing.forward]
    things = [thing for thing in seat.things if thing not in forward]
    arrange = _with_characters if seat.characters else _alone
    options = list(arrange(seat, things, furniture, width, is_below))
    fitting = [block for block in options if block.width <= width] or options
    lowest = min(block.height for block in fitting)
    body = max((block for block in fitting if block.height <= lowest + _TIE), key=_room_for_cards)
    return column([body, flow([furniture.blocks(forward)], width, furniture.gap)], furniture.gap / 2, is_below)


def _room_for_cards(block: Block) -> float:
    """In steps, so that a little more room does not outweigh a plainer order."""
    return sum(leaf.width for leaf, _, _ in placed(block) if leaf.widest) // 30


def _sorted_out(things: list[Thing]) -> tuple[list[Thing], list[Holder], list[Thing]]:
    widgets = [thing for thing in things if not isinstance(thing, Holder)]
    return (
        [widget for widget in widgets if widget["type"] == "counter"],
        [thing for thing in things if isinstance(thing, Holder)],
        [widget for widget in widgets if widget["type"] != "counter"],
    )


def _alone(seat: Seat, things: list[Thing], furniture: Furniture, width: float, is_below: bool) -> Iterator[Block]:
    gap, (counters, holders, buttons) = furniture.gap, _sorted_out(things)
    head, dials = furniture.seat(seat), furniture.blocks(counters)
    cards = furniture.blocks(holders)
    low = [block for block in cards if block.height < max(card.height for card in cards)]
    tall = [block for block in cards if block not in low]
    for stacked in (3, 2, 1) if furniture.dialect.sizes_buttons else (1,):
        pressed = furniture.blocks(buttons, stacked)
        yield flow([head, dials, cards, pressed], width, gap, is_below)
        for order in permutations(filter(None, [dials, low, tall, pressed])):
            yield flow([head, *order], width, gap, is_below)
            yield flow([head, *([block] for group in order for block in group)], width, gap, is_below)
        # A wide seat is one row, with the counters under the seat.
        corner = column([row(head, gap), row(dials, gap)], 0)
        yield flow([[corner], cards, pressed], width, gap, is_below)
        yield flow([[corner], pressed, cards], width, gap, is_below)


def _with_characters(
    seat: Seat, things: list[Thing], furniture: Furniture, width: float, is_below: bool
) -> Iterator[Block]:
    """The characters run clockwise like the seats, with the player between or behind them."""
    gap, count = furniture.gap, len(seat.characters)
    own = [furniture.seat(seat), furniture.blocks(things, 1)]
    narrow = flow(own, max(270, span(own[0], gap)), gap)
    for share, is_between in (((width - narrow.width) / count - 2 * gap, True), (width / count - 2 * gap, False)):
        for per_row in range(count, 0, -1) if not is_between else [count]:
            blocks = [_character(one, furniture, share * count / per_row, is_below) for one in seat.characters]
            blocks = blocks[::-1] if is_below else blocks
            if is_between:
                yield row([*blocks[: count // 2], narrow, *blocks[count // 2 :]], 2 * gap)
            else:
                yield column([flow(own, width, gap), flow([blocks], width, gap)], gap, is_below)


def _character(things: list[Thing], furniture: Furniture, width: float, is_below: bool) -> Block:
    """A forward spot lies between the character and the middle, and the counter between its cards and the middle."""
    gap, (counters, holders, buttons) = furniture.gap, _sorted_out(things)
    inner = width - 2 * gap
    behind = flow([furniture.blocks(holder for holder in holders if not holder.forward)], inner, gap)
    ahead = furniture.blocks([*(holder for holder in holders if holder.forward), *counters, *buttons])
    body = column([behind, flow([ahead], inner, gap)], gap / 2, is_below, align=0)
    return Block(body.width + 2 * gap, body.height + gap, ((body, gap, 0),), panel="character")
