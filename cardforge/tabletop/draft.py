"""The draft: a column of rows, each with a set of cards, from which every player takes one.

The top row is free. To take a lower one, a player pays a card onto each row above it, and whoever takes that row later
gets those cards too. The rows below then slide up, and a new set fills the last.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from string import ascii_uppercase

from cardforge.tabletop.furniture import Button, Holder, Notice, Purpose
from cardforge.tabletop.piles import Pile, packet_ids
from cardforge.tabletop.places import Places
from cardforge.tabletop.steps import Facing, MoveCards


@dataclass(frozen=True)
class DraftRow:
    """One set: a slot for each drafted deck, the cards paid on it, and its buttons."""

    slots: tuple[Holder, ...]
    # Nothing lies below the last set, so nothing is ever paid on it.
    paid: Holder | None
    # Pay, unless the set is free, and then Slide up.
    buttons: tuple[Button, ...]

    @property
    def holders(self) -> tuple[Holder, ...]:
        return (*self.slots, self.paid) if self.paid else self.slots


@dataclass(frozen=True)
class DraftColumn:
    """The whole draft: its instructions, its rows from the top, and the button that clears it away."""

    notice: Notice
    rows: tuple[DraftRow, ...]
    clear: Button


def draft_column(places: Places) -> DraftColumn | None:
    letters, words = _row_letters(places), places.words
    if not letters:
        return None
    how = words.how_to_draft_and_pay if payment_pile(places) else words.how_to_draft
    steps = tuple(_clearing(places))
    clear = Button("draft-clear", words.clear_draft, Purpose.DRAFT, steps, question=words.ask_all_picked)
    rows = tuple(_row(places, cost) for cost in range(len(letters)))
    return DraftColumn(Notice("draft-notice", words.draft, how), rows, clear)


def opening(places: Places) -> Iterator[MoveCards]:
    """The steps that fill the column."""
    for pile in places.drafted:
        yield MoveCards(pile.home, _slot_ids(places, pile), 1, Facing.UP)


def payment_pile(places: Places) -> Pile | None:
    """The pile that sets are paid for from."""
    draft = places.setup.draft
    if draft and draft.paid_from:
        return next(iter(places.piles_named(draft.paid_from)), None)
    return places.main


def _row_letters(places: Places) -> str:
    draft = places.setup.draft
    return ascii_uppercase[: draft.places] if draft and places.drafted else ""


def _slot_ids(places: Places, pile: Pile) -> tuple[str, ...]:
    return tuple(f"draft-{letter}-{pile.id}" for letter in _row_letters(places))


def _paid_ids(places: Places) -> tuple[str, ...]:
    """The ids of the holders for the cards that are paid on each row but the last."""
    return tuple(f"draft-{letter}-paid" for letter in _row_letters(places)[:-1]) if payment_pile(places) else ()


def _row(places: Places, cost: int) -> DraftRow:
    words, letter = places.words, _row_letters(places)[cost]
    paid_from, paid_ids = payment_pile(places), _paid_ids(places)
    labels = [words.one_card_of(pile.deck) if pile.deck else pile.label for pile in places.drafted]
    labels[0] = words.draft_cost.format(row=letter, cost=cost) if paid_from else letter
    slots = tuple(
        Holder(_slot_ids(places, pile)[cost], label, (pile,))
        for pile, label in zip(places.drafted, labels, strict=True)
    )
    paid, buttons = None, []
    if paid_from and cost < len(paid_ids):
        label = words.paid_on.format(row=letter)
        paid = Holder(paid_ids[cost], label, (paid_from,), only=packet_ids([paid_from]), facing=Facing.DOWN)
    if paid_from and cost:
        payment = MoveCards(paid_from.home, paid_ids[:cost], 1, Facing.DOWN)
        label = words.pay.format(cost=cost, row=letter)
        buttons.append(Button(f"draft-{letter}-pay", label, Purpose.DRAFT, (payment,)))
    slide = tuple(_sliding(places, cost))
    buttons.append(Button(f"draft-{letter}-slide", words.slide_up.format(row=letter), Purpose.DRAFT, slide))
    return DraftRow(slots, paid, tuple(buttons))


def _sliding(places: Places, emptied: int) -> Iterator[MoveCards]:
    """The steps that close the gap. A full slot takes nothing, so a press too many leaves the sets as they are."""
    for pile in places.drafted:
        for upper, lower in pairwise([*_slot_ids(places, pile)[emptied:], pile.home]):
            yield MoveCards(lower, (upper,), 1, Facing.UP, fill=True)
    for upper, lower in pairwise(_paid_ids(places)[emptied:]):
        yield MoveCards(lower, (upper,), None, Facing.SAME)


def _clearing(places: Places) -> Iterator[MoveCards]:
    """The steps that put away the sets that nobody took, and the cards that were paid on them."""
    for pile in places.drafted:
        for slot in _slot_ids(places, pile):
            yield MoveCards(slot, (pile.home,), None, pile.facing)
    paid_from = payment_pile(places)
    for paid in _paid_ids(places):
        if paid_from and paid_from.discard in places.holders:
            yield MoveCards(paid, (paid_from.discard,), None, Facing.UP)
        elif paid_from:
            yield MoveCards(paid, (paid_from.home,), None, paid_from.facing, under=True)
