"""Cost against type: how many cards of each type a deck has at each cost."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from cardforge.model.conditions import as_number, folded
from cardforge.model.game import Card, Deck, Game

_MOST_TYPES, _MOST_COSTS = 30, 20


class TypeRow(NamedTuple):
    """How the cards of one type spread over the costs."""

    name: str
    # At each of the table's costs.
    copies: list[int]
    # Of the costs that are numbers; None if there are none.
    mean: Fraction | None


class CostTable(NamedTuple):
    """One deck's copies, by type and cost."""

    deck: Deck
    cost_column: str
    type_column: str
    costs: list[str]
    rows: list[TypeRow]
    all_types: TypeRow
    # The fullest cell, against which the others are shaded.
    most: int


def cost_tables(game: Game) -> list[CostTable]:
    """One for each deck that has both a cost and a type."""
    tables = (_cost_table(deck) for deck in game.decks)
    return [table for table in tables if table]


def _cost_table(deck: Deck) -> CostTable | None:
    cost_column = next(iter(deck.slots.cost), None) or _column(deck, "cost")
    type_column = next(iter(deck.slots.type), None) or _column(deck, "type")
    if not cost_column or not type_column:
        return None
    type_names: dict[str, str] = {}
    by_type: dict[str, Counter[str]] = {}
    for card in deck.cards:
        typed = _cell(card, type_column)
        name = type_names.setdefault(folded(typed), typed)
        by_type.setdefault(name, Counter())[_cell(card, cost_column)] += card.count
    whole_deck = sum(by_type.values(), Counter[str]())
    if not any(whole_deck) or len(by_type) > _MOST_TYPES or len(whole_deck) > _MOST_COSTS:
        return None
    costs = sorted(whole_deck, key=_cost_order)
    rows = [_row(name, copies, costs) for name, copies in by_type.items()]
    most = max(max(row.copies) for row in rows)
    return CostTable(deck, cost_column, type_column, costs, rows, _row("All", whole_deck, costs), most)


def _column(deck: Deck, meaning: str) -> str | None:
    """The column that is called `meaning`, or else one that has it as a word, such as Mana Cost."""
    named = [column for column in deck.columns if meaning in folded(column).replace("_", " ").split()]
    return min(named, key=len, default=None)


def _cell(card: Card, column: str) -> str:
    value = card.get(column)
    return value.strip() if isinstance(value, str) else ""


def _cost_order(cost: str) -> tuple[bool, bool, Fraction, str]:
    """Numbers, then costs such as X, then none."""
    number = as_number(cost)
    return not cost, number is None, number or Fraction(0), cost


def _row(name: str, copies: Counter[str], costs: list[str]) -> TypeRow:
    total, counted = Fraction(0), 0
    for cost, count in copies.items():
        number = as_number(cost)
        if number is not None:
            total += number * count
            counted += count
    return TypeRow(name, [copies[cost] for cost in costs], total / counted if counted else None)
