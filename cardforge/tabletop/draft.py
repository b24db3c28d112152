"""The draft: a priced column of sets, with the buttons that pay, slide it up and clear it away."""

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
    """The sets from the top, which is free."""

    notice: Notice
    rows: tuple[DraftRow, ...]
    clear: Button


def draft_column(places: Places) -> DraftColumn | None:
    letters, words = _letters(places), places.words
    if not letters:
        return None
    how = words.how_to_draft_and_pay if purse_of(places) else words.how_to_draft
    steps = tuple(_clearing(places))
    clear = Button("draft-clear", words.clear_draft, Purpose.DRAFT, steps, question=words.ask_all_picked)
    rows = tuple(_row(places, cost) for cost in range(len(letters)))
    return DraftColumn(Notice("draft-notice", words.draft, how), rows, clear)


def opening(places: Places) -> Iterator[MoveCards]:
    """The steps that fill the column."""
    for pile in places.drafted:
        yield MoveCards(pile.home, _slots(places, pile), 1, Facing.UP)


def purse_of(places: Places) -> Pile | None:
    """The pile that sets are paid for from."""
    draft = places.setup.draft
    if draft and draft.paid_from:
        return next(iter(places.piles_named(draft.paid_from)), None)
    return places.main


def _letters(places: Places) -> str:
    draft = places.setup.draft
    return ascii_uppercase[: draft.places] if draft and places.drafted else ""


def _slots(places: Places, pile: Pile) -> tuple[str, ...]:
    return tuple(f"draft-{letter}-{pile.id}" for letter in _letters(places))


def _paid(places: Places) -> tuple[str, ...]:
    return tuple(f"draft-{letter}-paid" for letter in _letters(places)[:-1]) if purse_of(places) else ()


def _row(places: Places, cost: int) -> DraftRow:
    words, letter = places.words, _letters(places)[cost]
    purse, paid_ids = purse_of(places), _paid(places)
    labels = [words.one_card_of(pile.deck) if pile.deck else pile.label for pile in places.drafted]
    labels[0] = words.draft_cost.format(row=letter, cost=cost) if purse else letter
    slots = tuple(
        Holder(_slots(places, pile)[cost], label, (pile,)) for pile, label in zip(places.drafted, labels, strict=True)
    )
    paid, buttons = None, []
    if purse and cost < len(paid_ids):
        label = words.paid_on.format(row=letter)
        paid = Holder(paid_ids[cost], label, (purse,), only=packet_ids([purse]), facing=Facing.DOWN)
    if purse and cost:
        payment = MoveCards(purse.home, paid_ids[:cost], 1, Facing.DOWN)
        buttons.append(
            Button(f"draft-{letter}-pay", words.pay.format(cost=cost, row=letter), Purpose.DRAFT, (payment,))
        )
    slide = tuple(_sliding(places, cost))
    buttons.append(Button(f"draft-{letter}-slide", words.slide_up.format(row=letter), Purpose.DRAFT, slide))
    return DraftRow(slots, paid, tuple(buttons))


def _sliding(places: Places, emptied: int) -> Iterator[MoveCards]:
    """The steps that close the gap. A full slot takes nothing, so a press too many leaves the sets as they are."""
    for pile in places.drafted:
        for upper, lower in pairwise([*_slots(places, pile)[emptied:], pile.home]):
            yield MoveCards(lower, (upper,), 1, Facing.UP, fill=True)
    for upper, lower in pairwise(_paid(places)[emptied:]):
        yield MoveCards(lower, (upper,), None, Facing.SAME)


def _clearing(places: Places) -> Iterator[MoveCards]:
    for pile in places.drafted:
        for slot in _slots(places, pile):
            yield MoveCards(slot, (pile.home,), None, pile.facing)
    purse = purse_of(places)
    for paid in _paid(places):
        if purse and purse.discard in places.holders:
            yield MoveCards(paid, (purse.discard,), None, Facing.UP)
        elif purse:
            yield MoveCards(paid, (purse.home,), None, purse.facing, under=True)
