"""Rules that hold the decks to `expect`."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from cardforge.model import codes
from cardforge.model.finding import Finding, counted, errors, suggest
from cardforge.model.game import Card, Deck, Game, same
from cardforge.model.rules import Expectation
from cardforge.model.values import Items, Text, field_key


def wrong_count(game: Game) -> Iterator[Finding]:
    """A deck has more or fewer cards than an expectation says."""
    for expectation, deck, found in _measured(game):
        if (bounds := expectation.count) is None or found in bounds:
            continue
        nearest = bounds.low if bounds.low is not None and found < bounds.low else bounds.high
        change = int(nearest or 0) - found
        message = f"deck '{deck.id}' has {counted(found, 'card')}{_described(expectation)}; expected {bounds.typed}"
        hint = f"{'add' if change > 0 else 'remove'} {counted(abs(change), 'card')}, or change this count"
        yield codes.WRONG_COUNT.at(bounds.place, message, _mistyped_value(expectation, deck) or hint, deck.id)


def wrong_share(game: Game) -> Iterator[Finding]:
    """Some cards make up more or less of a deck than an expectation says."""
    for expectation, deck, found in _measured(game):
        if (bounds := expectation.share) is None or not deck.count or Fraction(found, deck.count) in bounds:
            continue
        share = f"{100 * found / deck.count:.4g}% ({found} of {deck.count})"
        message = f"cards{_described(expectation)} are {share} of deck '{deck.id}'; expected {bounds.typed}"
        hint = "change the cards, or the share: it is exact, so use a fraction such as 1/3, or {min: …, max: …}"
        yield codes.WRONG_SHARE.at(bounds.place, message, _mistyped_value(expectation, deck) or hint, deck.id)


def unknown_subject(game: Game) -> Iterator[Finding]:
    """An expectation names a deck or a field that does not exist."""
    decks = {deck.id: deck for deck in game.decks}
    for expectation in game.expectations if decks else ():
        if (deck := decks.get(expectation.deck)) is None:
            message = f"there is no deck '{expectation.deck}'"
            yield codes.UNKNOWN_SUBJECT.at(expectation.deck.place, message, suggest(expectation.deck, decks))
        elif deck.is_whole:
            for name in _unknown_fields(expectation, deck):
                message = f"no card in deck '{deck.id}' has a field '{name}'"
                yield codes.UNKNOWN_SUBJECT.at(name.place, message, suggest(name, ["name", *deck.columns]), deck.id)


def no_cards(game: Game) -> Iterator[Finding]:
    """A deck, or the whole game, has no cards."""
    if not game.cards and not errors(game.read_findings):
        yield codes.EMPTY_GAME.at(game.place, "the game has no cards", "add a card with a count above 0")
        return
    for deck in game.decks:
        if deck.is_whole and not deck.cards:
            yield codes.EMPTY_DECK.at(deck.place, f"deck '{deck.id}' has no cards", "add some, or remove it", deck.id)


RULES = (no_cards, unknown_subject, wrong_count, wrong_share)


def _unknown_fields(expectation: Expectation, deck: Deck) -> list[Text]:
    known = {"name", "id", "count", *map(field_key, deck.columns)}
    return [name for name in expectation.where if field_key(name) not in known]


def _measured(game: Game) -> Iterator[tuple[Expectation, Deck, int]]:
    """Each expectation that can be judged, with its deck and the number of cards that it selects."""
    for expectation in game.expectations:
        for deck in game.decks:
            if deck.id == expectation.deck and deck.is_whole and not _unknown_fields(expectation, deck):
                yield expectation, deck, sum(card.count for card in deck.cards if _selects(expectation, card))


def _values(card: Card, name: str) -> list[str]:
    value = card.get(name)
    return [str(item) for item in value] if isinstance(value, Items) else [str(value or "")]


def _selects(expectation: Expectation, card: Card) -> bool:
    return all(
        any(same(value, choice) for value in _values(card, name) for choice in choices)
        for name, choices in expectation.where.items()
    )


def _described(expectation: Expectation) -> str:
    parts = [f"{name} {' or '.join(choices) or 'empty'}" for name, choices in expectation.where.items()]
    return " with " + " and ".join(parts) if parts else ""


def _mistyped_value(expectation: Expectation, deck: Deck) -> str:
    for name, choices in expectation.where.items():
        values = sorted({value for card in deck.cards for value in _values(card, name)})
        if choices and not any(same(value, choice) for value in values for choice in choices):
            return f"no card has {name} '{choices[0]}'; {suggest(choices[0], values, 'add some, or change this line')}"
    return ""
