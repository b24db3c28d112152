"""What everyone shares: the piles, the place to start, the hand, and the draft."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.export.pcio import notes
from cardforge.export.pcio.furniture import Furniture, line, text
from cardforge.export.pcio.plan import Plan
from cardforge.tabletop.blocks import Block, column, flow, row, span, wrapped

# A panel's content, kind and width; a band is panels side by side.
Band = list[tuple[Block, str, float]]
_HAND_RIM, _HAND_CARDS, _NARROWEST_NOTES, _WIDEST_NOTES, _SMALL_PRINT = 16, 8, 380, 980, 10
_LONGEST_COLUMN = 5


def shared_bands(plan: Plan, furniture: Furniture, width: float, small_print: str) -> tuple[list[Band], list[Band]]:
    """Those between the rows of seats, and those at the foot of the table."""
    gap = furniture.gap
    inner = width - 2 * gap
    supply, card_width = furniture.blocks(plan.supply), plan.places.piles[0].card_size(furniture.longest)[0]
    room = inner - 3 * gap - min(_HAND_CARDS * card_width, width / 2.4)
    by_hand = wrapped([supply], room, gap)[0] if supply else []
    between = _between(plan, furniture, width, supply[len(by_hand) :])
    supply_width = span(by_hand, gap) + 2 * gap if by_hand else -gap
    hand_width, hand_height = int(width - supply_width - gap), furniture.longest + _HAND_RIM
    size = {"width": hand_width - 2 * gap, "height": hand_height}
    hand = Block(hand_width - 2 * gap, hand_height, widget={"id": "hand", "type": "hand", **size})
    foot = [[(hand, "hand", float(hand_width)), *[(row(by_hand, gap), "supply", supply_width)] * bool(by_hand)]]
    if small_print:
        foot.append([(text("small-print", small_print, inner, _SMALL_PRINT, align="center"), "supply", width)])
    return between, foot


def _between(plan: Plan, furniture: Furniture, width: float, supply: list[Block]) -> list[Band]:
    """Cards for reference go with the piles or with the notes, whichever is lower."""
    gap = furniture.gap
    inner = width - 2 * gap
    piles = [furniture.blocks(group) for group in plan.play.values()]
    references, spare = [furniture.blocks(group) for group in plan.references], [[block] for block in supply]
    options = [(_apart([*piles, *references, *spare], inner, gap), _start(plan, furniture, inner))]
    if references and (shelf := _apart(references, inner / 3, gap)).width < inner / 2:
        start = row([_start(plan, furniture, inner - shelf.width - 2 * gap), shelf], 2 * gap)
        options.append((_apart([*piles, *spare], inner, gap), start))
    play, start = min(options, key=lambda option: option[0].height + option[1].height)
    return [[(play, "play", width)]] * bool(play.height) + [[(start, "start", width)]]


def _apart(groups: list[list[Block]], width: float, gap: int) -> Block:
    """Groups stand as far apart as they can without needing another row."""
    options = [
        flow([[*group, Block(space, 0)] for group in groups[:-1]] + groups[-1:], width, gap) for space in (3 * gap, gap)
    ]
    return min([*options, flow(groups, width, gap)], key=lambda block: block.height)


def _start(plan: Plan, furniture: Furniture, width: float) -> Block:
    """The New game buttons, with the notes beside them or under them."""
    gap, size = furniture.gap, 13 if furniture.longest < 104 else 14 if furniture.longest < 130 else 16
    buttons = furniture.blocks(plan.start)

    def words(room: float) -> Block:
        heading = text("start", notes.first_step(plan), min(room, _WIDEST_NOTES), size + 2, bold=True)
        return column([heading, text("note", notes.by_hand(plan), min(room, _WIDEST_NOTES), size)], 0)

    pressed = flow([buttons], width - _NARROWEST_NOTES, gap)
    beside = row([pressed, words(width - pressed.width - 3 * gap)], 3 * gap)
    return min(beside, column([flow([buttons], width, gap), words(width)], gap), key=lambda block: block.height)


def draft_sides(plan: Plan, furniture: Furniture, small_print: str, height: float) -> Iterator[tuple[Block, str]]:
    """Ways to lay the draft's column, the clearest first, each with the small print that it has no room for."""
    if not plan.draft:
        yield Block(0, 0), small_print
        return
    gap, rows, clear = furniture.gap, plan.draft.rows, plan.draft.clear
    pay, slide = [one.pay for one in rows if one.pay], [one.slide for one in rows]
    beside = [furniture.blocks([*one.holders, *filter(None, [one.pay]), one.slide]) for one in rows]
    under = [furniture.blocks(one.holders) for one in rows]
    # Low buttons stand in two columns, so that each row's pair is side by side.
    stacks = [furniture.blocks(group, len(group)) for group in ([clear, *pay], slide)]
    below = stacks if furniture.dialect.sizes_buttons else [furniture.blocks([*pay, *slide, clear])]
    for sets, buttons in ((beside, [furniture.blocks([clear])]), (under, below)):
        aligned = _aligned(sets, [len(one.holders) for one in rows], gap)
        # A long column continues in a second.
        length = len(rows) if len(rows) <= _LONGEST_COLUMN else -(-len(rows) // 2)
        parts = [column(aligned[start : start + length], gap) for start in range(0, len(rows), length)]
        body = row([part._replace(height=parts[0].height) for part in parts], gap)
        width = max(body.width, 3 * 80 + 2 * gap)
        pressed = flow(buttons, width, gap)
        how = text("draft-note", notes.about_the_draft(plan), width, 13)
        side = column([line("draft", "Draft", width, 18, bold=True), how, body, pressed], gap)
        fuller = column([side, text("small-print", small_print, width, _SMALL_PRINT)], gap)
        yield from [(side, small_print)] * (side.height <= height)
        yield from [(fuller, "")] * (bool(small_print) and fuller.height <= height)


def _aligned(sets: list[list[Block]], holders: list[int], gap: int) -> list[Block]:
    """Rows whose holders stand in columns, with any buttons after the last column."""
    widths = [
        max(one[n].width for one, count in zip(sets, holders, strict=True) if n < count) for n in range(holders[0])
    ]
    rows = []
    for blocks, count in zip(sets, holders, strict=True):
        cells = [*blocks[:count], *[Block(0, 0)] * (len(widths) - count)]
        padded = [
            cell._replace(width=width, beside=cell.beside + (width - cell.width) / 2)
            for cell, width in zip(cells, widths, strict=True)
        ]
        rows.append(row([*padded, *blocks[count:]], gap))
    widest = max(one.width for one in rows)
    return [one._replace(width=widest, panel="set") for one in rows]
