"""Checks that hold the decks to the counts and shares in `expect`."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from cardforge.checks.expectations import (
    cards_by_group,
    checkable_expectations,
    deck_as_declared,
    is_restated,
    percent,
    unknown_fields,
)
from cardforge.checks.packs import knew_deck
from cardforge.checks.registry import check
from cardforge.model import codes
from cardforge.model.conditions import Bounds
from cardforge.model.expectations import Expectation
from cardforge.model.finding import Finding, counted, errors, suggest
from cardforge.model.game import Game
from cardforge.model.selector import Pool, copies

_MOST_GROUPS = 10


class _Miscount(NamedTuple):
    """A group of cards, in `words`, that has `found` copies and needs `change` more."""

    words: str
    found: int
    change: int


@check(codes.WRONG_COUNT)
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
    for expectation, deck, pack in checkable_expectations(game):
        bounds = expectation.count
        total = deck_as_declared(game, pack, deck)
        if not bounds or not total:
            continue
        opening = f"deck '{deck.id}' has"
        pool, miscounts = total, _miscounts(game, expectation, bounds, total)
        # An expansion may mean its own cards alone. The reading that is least wrong is taken to be the one meant.
        if miscounts and pack.bases and pack.own[deck.id]:
            own = Pool(pack.own[deck.id])
            own_miscounts = _miscounts(game, expectation, bounds, own)
            if _cards_off(own_miscounts) < _cards_off(miscounts):
                opening = f"'{pack.name}' adds to deck '{deck.id}'"
                pool, miscounts = own, own_miscounts
        for words, found, change in miscounts[:_MOST_GROUPS]:
            message = f"{opening} {counted(found, 'card')}{words}; expected {bounds.typed}"
            hint = f"{'add' if change > 0 else 'remove'} {counted(abs(change), 'card')}, or change this count"
            yield codes.WRONG_COUNT.at(bounds.place, message, pool.slip_in(expectation.where) or hint, deck.id)


def _miscounts(game: Game, expectation: Expectation, bounds: Bounds, pool: Pool) -> list[_Miscount]:
    counts = {words: copies(cards) for words, cards in cards_by_group(game, expectation, pool).items()}
    if not counts and not pool.select(expectation.where):
        counts = {"": 0}
    off = {words: count for words, count in counts.items() if count not in bounds}
    return [_Miscount(words, count, int(bounds.nearest(count)) - count) for words, count in off.items()]


def _cards_off(miscounts: list[_Miscount]) -> int:
    return sum(abs(miscount.change) for miscount in miscounts)


@check(codes.WRONG_SHARE)
def wrong_share(game: Game) -> Iterator[Finding]:
    """A share is exact: a third is `1/3`, and not `33%`. Give a range if near enough will do.

    Given:
        decks: {main: {cards: [{name: Hit, count: 2}, Heal]}}
    Wrong:
        expect: [{deck: main, where: Heal, share: 33%}]
    Right:
        expect: [{deck: main, where: Heal, share: 1/3}]
    """
    for expectation, deck, pack in checkable_expectations(game):
        bounds = expectation.share
        pool = deck_as_declared(game, pack, deck)
        if not bounds or not pool:
            continue
        for fault in _off_shares(game, expectation, bounds, pool):
            message = f"{fault} of deck '{deck.id}'; expected {bounds.typed}"
            hint = "change the cards, or the share: it is exact, so use a fraction such as 1/3, or {min: …, max: …}"
            yield codes.WRONG_SHARE.at(bounds.place, message, pool.slip_in(expectation.where) or hint, deck.id)


@check(codes.SHIFTED_SHARE)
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
    for expectation, deck, pack in checkable_expectations(game):
        bounds = expectation.share
        if not bounds or is_restated(game, expectation, "share"):
            continue
        pool = deck_as_declared(game, pack, deck)
        is_wrong_already = pool is not None and bool(_off_shares(game, expectation, bounds, pool))
        if is_wrong_already:
            continue
        for fault in _off_shares(game, expectation, bounds, deck.pool):
            message = f"{fault} of the combined deck '{deck.id}'; '{pack.name}' expects {bounds.typed}"
            hint = "balance the expansion's cards, or copy this line to its expect with the new share"
            yield codes.SHIFTED_SHARE.at(bounds.place, message, hint, deck.id)


def _off_shares(game: Game, expectation: Expectation, bounds: Bounds, pool: Pool) -> list[str]:
    """For each group whose share is off, words such as "cards with suit red are 50% (2 of 4)"."""
    if not pool.count:
        return []
    faults = []
    for words, cards in cards_by_group(game, expectation, pool).items():
        share = Fraction(copies(cards), pool.count)
        if share not in bounds:
            faults.append(f"cards{words} are {percent(share)} ({copies(cards)} of {pool.count})")
    return faults[:_MOST_GROUPS]


@check(codes.UNKNOWN_SUBJECT)
def unknown_subject(game: Game) -> Iterator[Finding]:
    """Such an expectation would check nothing. One about a deck that an expansion removes is simply dropped.

    Given:
        decks: {main: {cards: [{name: Hit, suit: red}]}}
    Wrong:
        expect: [{deck: main, where: {siut: red}, count: 1}]
    Right:
        expect: [{deck: main, where: {Suit: Red}, count: 1}]
    """
    if not game.decks:
        return
    for expectation in game.expectations:
        deck = game.deck(expectation.deck)
        if deck is None:
            if not knew_deck(game, expectation.deck) and not _is_removed_by_another_expansion(game, expectation):
                hint = suggest(expectation.deck, (deck.id for deck in game.all_decks))
                yield codes.UNKNOWN_SUBJECT.at(expectation.deck.place, f"there is no deck '{expectation.deck}'", hint)
        elif deck.is_whole:
            for name in unknown_fields(expectation, deck):
                message = f"no card in deck '{deck.id}' has a field '{name}'"
                hint = suggest(name, ["name", *deck.columns])
                if expectation.each and name in expectation.each.fields and not hint.startswith("did you"):
                    hint = f"put quotes round text, as in type == 'spell'; for a field, {hint}"
                yield codes.UNKNOWN_SUBJECT.at(name.place, message, hint, deck.id)


def _is_removed_by_another_expansion(game: Game, expectation: Expectation) -> bool:
    """Whether the bases of its pack have its deck, and an unrelated expansion was the first to be without it."""
    pack = game.pack_at(expectation.deck.place)
    having = [other for other in game.packs if expectation.deck in other.standing]
    if pack is None or not any(other.file in pack.bases for other in having):
        return False
    remover = game.packs[game.packs.index(having[-1]) + 1]
    return not pack.builds_on(remover.file)


@check(codes.EMPTY_DECK)
def empty_deck(game: Game) -> Iterator[Finding]:
    """Nothing is printed or dealt for it.

    Wrong:
        decks: {main: {cards: [Hit]}, events: {cards: []}}
    Right:
        decks: {main: {cards: [Hit]}, events: {cards: [Storm]}}
    """
    if _is_empty(game):
        return
    for deck in game.decks:
        if deck.is_whole and not deck.cards:
            yield codes.EMPTY_DECK.at(deck.place, f"deck '{deck.id}' has no cards", "add some, or remove it", deck.id)


@check(codes.EMPTY_GAME)
def empty_game(game: Game) -> Iterator[Finding]:
    """A count of 0 leaves a card out, so there is nothing to print.

    Wrong:
        decks: {main: {cards: [{name: Hit, count: 0}]}}
    Right:
        decks: {main: {cards: [{name: Hit, count: 0}, Heal]}}
    """
    if _is_empty(game):
        yield codes.EMPTY_GAME.at(game.place, "the game has no cards", "add a card with a count above 0")


def _is_empty(game: Game) -> bool:
    """Whether there are no cards, and no error in reading says why."""
    return not game.cards and not errors(game.read_findings)
