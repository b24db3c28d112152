"""Rules that hold the decks to the counts and shares in `expect`."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from cardforge.checks.expectations import alone, groups, is_restated, judged, percent, unknown_fields
from cardforge.checks.lineage import knew_deck
from cardforge.checks.pool import Pool, all_decks, copies, pool_of
from cardforge.checks.registry import rule
from cardforge.model import codes
from cardforge.model.conditions import Bounds
from cardforge.model.expectations import Expectation
from cardforge.model.finding import Finding, counted, errors, suggest
from cardforge.model.game import Game

_MOST_GROUPS = 10


@rule(codes.WRONG_COUNT)
def wrong_count(game: Game) -> Iterator[Finding]:
    """A row deleted by accident, or a count mistyped, is otherwise found after printing. A count judges the game that
    declared it, so an expansion cannot break it. In an expansion it may be of the added cards or of the total.

    Given:
        decks: {main: {cards: [{name: Hit, suit: red, count: 3}, {name: Heal, suit: blue, count: 2}]}}
    Wrong:
        expect: [{deck: main, per: suit, count: 3}]
    Right:
        expect: [{deck: main, per: suit, count: {min: 2, max: 3}}]
    """
    for expectation, deck, part in judged(game):
        if not (bounds := expectation.count) or not (total := alone(game, part, deck)):
            continue
        own = pool_of(game, part.own[deck.id])
        readings = {pool: _miscounted(game, expectation, bounds, pool) for pool in (total, own) if pool.cards}
        readings = readings or {total: _miscounted(game, expectation, bounds, total)}
        # The reading that is least wrong is taken to be the one that was meant.
        pool, faults = min(readings.items(), key=lambda item: sum(abs(change) for *_, change in item[1]))
        owner = f"deck '{deck.id}' has" if pool is total else f"'{part.name}' adds to deck '{deck.id}'"
        for words, found, change in faults[:_MOST_GROUPS]:
            message = f"{owner} {counted(found, 'card')}{words}; expected {bounds.typed}"
            hint = f"{'add' if change > 0 else 'remove'} {counted(abs(change), 'card')}, or change this count"
            yield codes.WRONG_COUNT.at(bounds.place, message, pool.slip_in(expectation.where) or hint, deck.id)


def _miscounted(game: Game, expectation: Expectation, bounds: Bounds, pool: Pool) -> list[tuple[str, int, int]]:
    """Each group that is off, with its count and the change that it needs."""
    found = {words: copies(cards) for words, cards in groups(game, expectation, pool).items()}
    if not found and not pool.select(expectation.where):
        found = {"": 0}
    return [
        (words, count, int((bounds.low if bounds.low is not None and count < bounds.low else bounds.high) or 0) - count)
        for words, count in found.items()
        if count not in bounds
    ]


@rule(codes.WRONG_SHARE)
def wrong_share(game: Game) -> Iterator[Finding]:
    """A share is exact: a third is `1/3`, and not `33%`. Give a range if near enough will do.

    Given:
        decks: {main: {cards: [{name: Hit, count: 2}, Heal]}}
    Wrong:
        expect: [{deck: main, where: Heal, share: 33%}]
    Right:
        expect: [{deck: main, where: Heal, share: 1/3}]
    """
    for expectation, deck, part in judged(game):
        if (bounds := expectation.share) and (pool := alone(game, part, deck)):
            for fault in _off_shares(game, expectation, bounds, pool):
                hint = "change the cards, or the share: it is exact, so use a fraction such as 1/3, or {min: …, max: …}"
                message = f"{fault} of deck '{deck.id}'; expected {bounds.typed}"
                yield codes.WRONG_SHARE.at(bounds.place, message, pool.slip_in(expectation.where) or hint, deck.id)


@rule(codes.SHIFTED_SHARE)
def shifted_share(game: Game) -> Iterator[Finding]:
    """The share holds in the game that declared it, but not in the combined deck. Balance the added cards, or accept
    the new share by expecting it, with the same `where`, in the expansion.

    Base:
        decks: {main: {cards: [Hit, Heal]}}
        expect: [{deck: main, where: Heal, share: 50%}]
    Wrong:
        decks: {main: {cards: [Hit]}}
    Right:
        decks: {main: {cards: [Hit, Heal]}}
    """
    for expectation, deck, part in judged(game):
        if not (bounds := expectation.share) or is_restated(game, expectation, "share"):
            continue
        if (pool := alone(game, part, deck)) and _off_shares(game, expectation, bounds, pool):
            continue
        for fault in _off_shares(game, expectation, bounds, pool_of(game, deck.cards)):
            message = f"{fault} of the combined deck '{deck.id}'; '{part.name}' expects {bounds.typed}"
            hint = "balance the expansion's cards, or copy this line to its expect with the new share"
            yield codes.SHIFTED_SHARE.at(bounds.place, message, hint, deck.id)


def _off_shares(game: Game, expectation: Expectation, bounds: Bounds, pool: Pool) -> list[str]:
    found = {words: copies(cards) for words, cards in groups(game, expectation, pool).items()} if pool.count else {}
    return [
        f"cards{words} are {percent(Fraction(count, pool.count))} ({count} of {pool.count})"
        for words, count in found.items()
        if Fraction(count, pool.count) not in bounds
    ][:_MOST_GROUPS]


@rule(codes.UNKNOWN_SUBJECT)
def unknown_subject(game: Game) -> Iterator[Finding]:
    """Such an expectation would check nothing. One about a deck that an expansion removes is simply dropped.

    Given:
        decks: {main: {cards: [{name: Hit, suit: red}]}}
    Wrong:
        expect: [{deck: main, where: {siut: red}, count: 1}]
    Right:
        expect: [{deck: main, where: {Suit: Red}, count: 1}]
    """
    decks = all_decks(game)
    for expectation in game.expectations if game.decks else ():
        if (deck := decks.get(expectation.deck)) is None:
            part = game.part_at(expectation.deck.place)
            if not knew_deck(game, expectation.deck) and not (
                part and _lost_to_stranger(game, part.bases, expectation)
            ):
                message = f"there is no deck '{expectation.deck}'"
                yield codes.UNKNOWN_SUBJECT.at(expectation.deck.place, message, suggest(expectation.deck, decks))
        elif deck.is_whole:
            for name in unknown_fields(expectation, deck):
                message = f"no card in deck '{deck.id}' has a field '{name}'"
                yield codes.UNKNOWN_SUBJECT.at(name.place, message, suggest(name, ["name", *deck.columns]), deck.id)


def _lost_to_stranger(game: Game, bases: frozenset[str], expectation: Expectation) -> bool:
    """Whether its bases have the deck, and an unrelated expansion was the first to be without it."""
    had = [index for index, part in enumerate(game.parts) if expectation.deck in part.standing]
    if not any(game.parts[index].file in bases for index in had):
        return False
    return game.parts[had[-1] + 1].file not in (*bases, expectation.deck.place.file)


@rule(codes.EMPTY_DECK)
def empty_deck(game: Game) -> Iterator[Finding]:
    """Nothing is printed or dealt for it.

    Wrong:
        decks: {main: {cards: [Hit]}, events: {cards: []}}
    Right:
        decks: {main: {cards: [Hit]}, events: {cards: [Storm]}}
    """
    for deck in game.decks if any(deck.cards for deck in game.decks) or errors(game.read_findings) else ():
        if deck.is_whole and not deck.cards:
            yield codes.EMPTY_DECK.at(deck.place, f"deck '{deck.id}' has no cards", "add some, or remove it", deck.id)


@rule(codes.EMPTY_GAME)
def empty_game(game: Game) -> Iterator[Finding]:
    """A count of 0 leaves a card out, so there is nothing to print.

    Wrong:
        decks: {main: {cards: [{name: Hit, count: 0}]}}
    Right:
        decks: {main: {cards: [{name: Hit, count: 0}, Heal]}}
    """
    if not any(deck.cards for deck in game.decks) and not errors(game.read_findings):
        yield codes.EMPTY_GAME.at(game.place, "the game has no cards", "add a card with a count above 0")
