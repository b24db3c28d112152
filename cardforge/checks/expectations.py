"""What the checks of `expect` share."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from cardforge.checks.packs import is_disturbed, pack_of
from cardforge.model.conditions import Where, described, folded
from cardforge.model.expectations import Expectation
from cardforge.model.game import Card, Deck, Game, Pack
from cardforge.model.selector import Pool
from cardforge.model.values import Text, field_key


def unknown_fields(expectation: Expectation, deck: Deck) -> list[Text]:
    """The fields that an expectation names and that no card of its deck has."""
    named = [*expectation.where, *expectation.per]
    if expectation.each:
        named += [Text(name, expectation.each.typed.place) for name in expectation.each.fields]
    return [name for name in named if not deck.has_field(name)]


def checkable_expectations(game: Game) -> Iterator[tuple[Expectation, Deck, Pack]]:
    """Each expectation that can be judged, with its deck and the pack that declared it."""
    for expectation in game.expectations:
        deck = game.deck(expectation.deck)
        pack = game.pack_at(expectation.deck.place)
        if deck and pack and deck.id in pack.standing and deck.is_whole and not unknown_fields(expectation, deck):
            yield expectation, deck, pack


def deck_as_declared(game: Game, pack: Pack, deck: Deck) -> Pool | None:
    """The deck as that pack has it with no other expansion, or None if that cannot be known."""
    return None if is_disturbed(game, pack, deck.id) else pack.standing_pools[deck.id]


def cards_by_group(game: Game, expectation: Expectation, pool: Pool) -> dict[str, frozenset[Card]]:
    """The selected cards under words for them, such as " with suit red": one entry, or one for each `per` value."""
    condition = [described(expectation.where)] if expectation.where else []
    if not expectation.per:
        return {f" with {condition[0]}" if condition else "": pool.select(expectation.where)}
    labels_by_field = [_labels(pool, name) for name in expectation.per]
    members: dict[tuple[str, ...], list[Card]] = {}
    for card in pool.in_order(expectation.where):
        for label in product(*(labels.get(card, ()) for labels in labels_by_field)):
            members.setdefault(label, []).append(card)
    first_field = expectation.per[0]
    for value in _declared_values(game, expectation):
        spelling = pool.spellings(first_field).get(folded(value), value)
        members.setdefault((f"{first_field} {spelling}",), [])
    return {" with " + " and ".join([*condition, *label]): frozenset(cards) for label, cards in members.items()}


def _labels(pool: Pool, field: str) -> dict[Card, list[str]]:
    """For each card that has the field, words such as "suit red": one for each value that it has."""
    labels: dict[Card, list[str]] = {}
    for value, spelling in pool.spellings(field).items():
        if value:
            for card in pool.column(field)[value]:
                labels.setdefault(card, []).append(f"{field} {spelling}")
    return labels


def _declared_values(game: Game, expectation: Expectation) -> Iterator[Text]:
    """The values that the same pack allows in the one `per` field, so that a group with no cards is missed too."""
    field, *other_fields = map(field_key, expectation.per)
    if other_fields or field in map(field_key, expectation.where):
        return
    pack = game.pack_at(expectation.deck.place)
    for rule in game.rules.fields:
        if rule.deck == expectation.deck and field_key(rule.name) == field:
            yield from (value for value in rule.values if pack_of(game, value.place) is pack)


def is_restated(game: Game, expectation: Expectation, measure: str) -> bool:
    """Whether an expansion of its pack expects a `measure` of the same cards, and so takes its place."""
    for other in game.expectations:
        pack = game.pack_at(other.deck.place)
        is_from_an_expansion = pack is not None and expectation.deck.place.file in pack.bases
        if is_from_an_expansion and getattr(other, measure) and _subject(other) == _subject(expectation):
            return True
    return False


def _subject(expectation: Expectation) -> object:
    """What an expectation is about, in a form that is equal however it was spelt."""
    return expectation.deck, _meaning(expectation.where), sorted(map(field_key, expectation.per))


def _meaning(where: Where) -> object:
    return {
        field_key(name): (set(map(folded, wanted.values)), wanted.bounds and wanted.bounds.typed, wanted.is_negated)
        for name, wanted in where.items()
    }


def percent(share: Fraction) -> str:
    """A share in four digits, or in more where those would round it to all or nothing."""
    digits = 4 if share < Fraction(9999, 10000) else 10
    return f"{100 * float(share):.{digits}g}%"
