"""What the rules about `expect` share."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from cardforge.checks.lineage import is_disturbed, part_of
from cardforge.checks.pool import Pool, all_decks, has_field, pool_of
from cardforge.model.conditions import Where, described, folded
from cardforge.model.expectations import Expectation
from cardforge.model.game import Card, Deck, Game, Part
from cardforge.model.values import Text, field_key


def unknown_fields(expectation: Expectation, deck: Deck) -> list[Text]:
    return [name for name in (*expectation.where, *expectation.per) if not has_field(deck, name)]


def judged(game: Game) -> Iterator[tuple[Expectation, Deck, Part]]:
    """Each expectation that can be judged, with its deck and the part that declared it."""
    decks = all_decks(game)
    for expectation in game.expectations:
        deck, part = decks.get(expectation.deck), game.part_at(expectation.deck.place)
        if deck and part and deck.id in part.standing and deck.is_whole and not unknown_fields(expectation, deck):
            yield expectation, deck, part


def alone(game: Game, part: Part, deck: Deck) -> Pool | None:
    """The deck as that part has it with no other expansion, if that can be known."""
    return None if is_disturbed(game, part, deck.id) else pool_of(game, part.standing[deck.id])


def groups(game: Game, expectation: Expectation, pool: Pool) -> dict[str, frozenset[Card]]:
    """The selected cards under words for them, such as " with suit red": one entry, or one for each group."""
    chosen, start = pool.select(expectation.where), [described(expectation.where)] * bool(expectation.where)
    if not expectation.per:
        return {"".join(f" with {words}" for words in start): chosen}
    labels: dict[Card, list[list[str]]] = {card: [[] for _ in expectation.per] for card in pool.cards if card in chosen}
    for position, name in enumerate(expectation.per):
        for value, cards in pool.column(name).items():
            for card in cards if value else ():
                if card in labels:
                    labels[card][position].append(f"{name} {pool.spellings(name)[value]}")
    members: dict[tuple[str, ...], list[Card]] = {}
    for card, choices in labels.items():
        for label in product(*choices):
            members.setdefault(label, []).append(card)
    for value in _declared(game, expectation):
        members.setdefault(
            (f"{expectation.per[0]} {pool.spellings(expectation.per[0]).get(folded(value), value)}",), []
        )
    return {" with " + " and ".join([*start, *label]): frozenset(cards) for label, cards in members.items()}


def _declared(game: Game, expectation: Expectation) -> Iterator[Text]:
    """The values that the same part allows, so that a group with no cards at all is missed too."""
    part, (name, *more) = game.part_at(expectation.deck.place), map(field_key, expectation.per)
    if not more and name not in map(field_key, expectation.where):
        for rule in game.rules.fields:
            if rule.deck == expectation.deck and field_key(rule.name) == name:
                yield from (value for value in rule.values if part_of(game, value.place) is part)


def is_restated(game: Game, expectation: Expectation, measure: str) -> bool:
    """Whether an expansion of its part expects a `measure` of the same cards, and so takes its place."""
    return any(
        getattr(other, measure)
        and _subject(other) == _subject(expectation)
        and (part := game.part_at(other.deck.place))
        and expectation.deck.place.file in part.bases
        for other in game.expectations
    )


def _subject(expectation: Expectation) -> object:
    return expectation.deck, _meaning(expectation.where), sorted(map(field_key, expectation.per))


def _meaning(where: Where) -> object:
    return {
        field_key(name): (set(map(folded, wanted.values)), wanted.bounds and wanted.bounds.typed, wanted.is_negated)
        for name, wanted in where.items()
    }


def percent(share: Fraction) -> str:
    return f"{100 * float(share):.4g}%"
