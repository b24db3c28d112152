"""What each deck is made of, as bars."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from cardforge.model.conditions import as_number, folded
from cardforge.model.game import Deck, DeckKind, Game
from cardforge.model.selector import Pool, copies, value_of
from cardforge.model.values import Text, field_key

_MOST_BARS = 60
_MOST_VALUES = 20
_LONGEST_VALUE = 24
_MOST_CHARTS = 9
_PROSE_AND_PICTURES = ("text", "art", "back")


class Bar(NamedTuple):
    """The cards that have one value of a field."""

    label: str
    copies: int
    share: Fraction


class Chart(NamedTuple):
    """How a deck divides by one field."""

    field: str
    bars: list[Bar]
    # Cards that do not have the field.
    without: int


def composition(game: Game) -> list[tuple[Deck, list[Chart]]]:
    """Each deck that has something to chart, with its charts."""
    decks = [deck for deck in game.decks if deck.cards and deck.kind is not DeckKind.REFERENCE]
    charted = [(deck, _charts(game, deck)) for deck in decks]
    return [(deck, charts) for deck, charts in charted if charts]


def _charts(game: Game, deck: Deck) -> list[Chart]:
    pool = deck.pool
    hidden = {*_PROSE_AND_PICTURES, *game.rules.data_fields}
    fields = [name for name in deck.columns if field_key(name) not in hidden and _is_category(pool, name)]
    has_copies = 1 < len(pool.column("name")) < deck.count
    names = fields[:_MOST_CHARTS]
    if has_copies:
        names.insert(0, "name")
    return [Chart(name, _bars(game, deck, pool, name), copies(pool.column(name).get("", ()))) for name in names]


def _is_category(pool: Pool, name: str) -> bool:
    """Whether the field sorts cards into a few groups, and is not prose, a colour code or a symbol."""
    values = [value for value in pool.column(name) if value]
    if not values or len(pool.column(name)) < 2:
        return False
    if not all(isinstance(value_of(card, name), Text | None) for card in pool.cards):
        return False
    if all(as_number(value) is not None for value in values):
        return len(values) <= _MOST_VALUES
    is_plain = all(len(value) <= _LONGEST_VALUE and not set(value) & set("#{/,") for value in values)
    # A short line of flavour is no category, however many copies have it.
    is_prose = all(" " in value and value.endswith((".", "!", "?")) for value in values)
    return is_plain and not is_prose and len(values) <= _MOST_VALUES and len(values) < pool.count


def _bars(game: Game, deck: Deck, pool: Pool, name: str) -> list[Bar]:
    rules = (rule for rule in game.rules.fields if rule.deck == deck.id and field_key(rule.name) == field_key(name))
    declared = [folded(value) for rule in rules for value in rule.values]
    found = {value: copies(cards) for value, cards in pool.column(name).items() if value}

    def order(value: str) -> tuple[int, Fraction, int]:
        """The declared values first, then numbers from the lowest, then words from the commonest."""
        number = None if name == "name" else as_number(value)
        if value in declared:
            group = declared.index(value)
        elif number is not None:
            group = len(declared)
        else:
            group = len(declared) + 1
        return group, number or Fraction(0), -found[value]

    counts = [(pool.spellings(name)[value], found[value]) for value in sorted(found, key=order)]
    if len(counts) > _MOST_BARS:
        rest = counts[_MOST_BARS - 1 :]
        counts[_MOST_BARS - 1 :] = [(f"{len(rest)} others", sum(count for _, count in rest))]
    return [Bar(label, count, Fraction(count, deck.count)) for label, count in counts]
