"""How the make-up of each deck, and the odds that follow from it, have moved. The figures are the report's."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction

from cardforge.export.chances import flip_rows, opening_hands
from cardforge.export.composition import composition
from cardforge.export.diff.result import DeckShift, FieldShift, OddsShift, ValueShift
from cardforge.model.conditions import as_number
from cardforge.model.game import Deck, Game
from cardforge.model.selector import copies
from cardforge.model.values import field_key

# The chance of each event, by the event and the card's name.
Chances = dict[tuple[str, str], Fraction]


def composition_shifts(old: Game, new: Game) -> list[DeckShift]:
    old_decks = {deck.id: deck for deck in old.all_decks}
    new_decks = {deck.id: deck for deck in new.all_decks}
    categories = _categories(old, new)
    shifts = []
    for deck_id in dict.fromkeys([*new_decks, *old_decks]):
        before, after = old_decks.get(deck_id), new_decks.get(deck_id)
        fields = []
        if before and after:
            every_field = [_field_shift(before, after, name) for name in categories.get(deck_id, {}).values()]
            fields = [shift for shift in every_field if any(value.old != value.new for value in shift.values)]
        old_count = before.count if before else 0
        new_count = after.count if after else 0
        if fields or old_count != new_count:
            name = (after or old_decks[deck_id]).name
            shifts.append(DeckShift(str(deck_id), str(name), old_count, new_count, fields))
    return shifts


def odds_shifts(old: Game, new: Game, new_names: Mapping[str, str]) -> list[OddsShift]:
    """For the cards that both versions have. `new_names` says what the old version's are called now."""
    before = {(event, new_names.get(name, name)): chance for (event, name), chance in _chances(old).items()}
    cards_by_shift: dict[tuple[str, Fraction, Fraction], list[str]] = {}
    for (event, name), chance in _chances(new).items():
        old_chance = before.get((event, name), chance)
        if old_chance != chance:
            cards_by_shift.setdefault((event, old_chance, chance), []).append(name)
    return [OddsShift(event, cards, was, now) for (event, was, now), cards in cards_by_shift.items()]


def _categories(*games: Game) -> dict[str, dict[str, str]]:
    """For each deck, the fields that sort its cards into a few groups in any version, by their keys."""
    categories: dict[str, dict[str, str]] = {}
    for game in games:
        for deck, charts in composition(game):
            names = {field_key(chart.field): str(chart.field) for chart in charts if chart.field != "name"}
            categories.setdefault(deck.id, {}).update(names)
    return categories


def _field_shift(old: Deck, new: Deck, name: str) -> FieldShift:
    before, after = _copies_by_value(old, name), _copies_by_value(new, name)
    spellings = old.pool.spellings(name) | new.pool.spellings(name)
    values = list(after | before)
    old_mean, new_mean = _mean(before), _mean(after)
    means = None
    if old_mean is not None and new_mean is not None:
        means = (old_mean, new_mean)
        values.sort(key=lambda value: as_number(value) or 0)
    shifts = [ValueShift(str(spellings[value]), before.get(value, 0), after.get(value, 0)) for value in values]
    return FieldShift(name, shifts, means)


def _copies_by_value(deck: Deck, name: str) -> dict[str, int]:
    return {value: copies(cards) for value, cards in deck.pool.column(name).items() if value}


def _mean(copies_by_value: dict[str, int]) -> Fraction | None:
    """None unless there are values, and all are numbers."""
    total = Fraction(0)
    for value, count in copies_by_value.items():
        number = as_number(value)
        if number is None:
            return None
        total += number * count
    return total / sum(copies_by_value.values()) if copies_by_value else None


def _chances(game: Game) -> Chances:
    chances = {("to succeed on a flip", str(flip.card)): flip.odds for flip in flip_rows(game)}
    hands = opening_hands(game)
    if hands and hands.sizes:
        # One size of hand shows the trend.
        middle = len(hands.sizes) // 2
        event = f"in an opening hand of {hands.sizes[middle]}"
        chances |= {(event, str(name)): row.chances[middle] for row in hands.rows for name in row.names}
    return chances
