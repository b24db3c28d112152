"""The draft: a priced column of sets, with the buttons that pay, slide it up and clear it away."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise
from string import ascii_uppercase

from cardforge.export.pcio.dialect import Dialect, Json
from cardforge.tabletop.piles import Pile
from cardforge.tabletop.places import Places, singular
from cardforge.tabletop.things import Holder


@dataclass(frozen=True)
class Row:
    holders: list[Holder]
    pay: Json | None
    slide: Json


@dataclass(frozen=True)
class Column:
    rows: list[Row]
    clear: Json


def column(dialect: Dialect, places: Places) -> Column | None:
    if not (letters := _letters(places)):
        return None
    purse, rows = paid_from(places), []
    # Nothing lies below the last set, so nothing is ever paid on it.
    paid = [f"draft-{letter}-paid" for letter in letters[:-1]] if purse else []
    for price, letter in enumerate(letters):
        holders = [Holder(_slot(letter, pile), singular(pile), (pile,)) for pile in places.drafted]
        holders[0] = Holder(holders[0].id, f"{letter}: cost {price}" if purse else letter, holders[0].piles)
        pay = None
        if purse and price < len(paid):
            holders.append(Holder(paid[price], f"Paid on {letter}", (purse,), only=(purse.id,)))
        if purse and price:
            calls = [dialect.move(purse.home, paid[:price], 1, "down")]
            pay = dialect.button(f"draft-{letter}-pay", f"Pay {price} for {letter}", calls)
        slide = dialect.button(f"draft-{letter}-slide", f"Slide up to {letter}", _slide(dialect, places, price, paid))
        rows.append(Row(holders, pay, slide))
    calls = [dialect.move(_slot(row, pile), [pile.home], None, "down") for row in letters for pile in places.drafted]
    if purse:
        has_discard = purse.discard in places.holders
        target, face = (purse.discard, "up") if has_discard else (purse.home, "down")
        calls += [dialect.move(pile, [target], None, face, under=not has_discard) for pile in paid]
    return Column(rows, dialect.button("draft-clear", "Clear draft", calls, "Has everyone picked?"))


def opening(dialect: Dialect, places: Places) -> list[Json]:
    letters = _letters(places)
    return [dialect.move(pile.home, [_slot(letter, pile) for letter in letters], 1, "up") for pile in places.drafted]


def paid_from(places: Places) -> Pile | None:
    draft = places.game.setup.draft
    return places.pile_named(draft.paid_from) if draft and draft.paid_from else places.main


def _letters(places: Places) -> str:
    draft = places.game.setup.draft
    return ascii_uppercase[: draft.places] if draft and places.drafted else ""


def _slot(letter: str, pile: Pile) -> str:
    return f"draft-{letter}-{pile.id}"


def _slide(dialect: Dialect, places: Places, emptied: int, paid: list[str]) -> list[Json]:
    """A full slot takes nothing, so a press too many leaves the sets as they are."""
    calls = []
    for pile in places.drafted:
        slots = [*(_slot(letter, pile) for letter in _letters(places)[emptied:]), pile.home]
        calls += [dialect.move(lower, [upper], 1, "up", fill=True) for upper, lower in pairwise(slots)]
    return calls + [dialect.move(lower, [upper], None, "same") for upper, lower in pairwise(paid[emptied:])]
