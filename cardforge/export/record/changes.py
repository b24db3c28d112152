"""Compares the cards in the box with the cards in the game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from cardforge.export.copies import Copies, copies_of
from cardforge.export.record.stored import Printed
from cardforge.layout.cards import Layout
from cardforge.layout.fingerprint import fingerprint
from cardforge.model.game import COMPONENT_KINDS, Card, Game
from cardforge.model.values import Place


class Scope(NamedTuple):
    """What a print was asked for. The record of anything else is left alone."""

    wanted: Copies
    # The ids of the decks that were chosen; None is all of them, with any that the game has lost.
    decks: frozenset[str] | None
    # False if only some of each deck's cards were chosen.
    has_whole_decks: bool
    is_parts: bool
    has_backs: bool


class Changes(NamedTuple):
    missing: Copies
    to_take_out: list[Printed]
    # The record once the print is made.
    record: list[Printed]


def compare(record: list[Printed], game: Game, layout: Layout, scope: Scope, is_reprint: bool) -> Changes:
    """With `is_reprint` every wanted card is printed, and replaces its like; otherwise only what the box lacks."""
    wanted = {card: count for cards in scope.wanted.values() for card, count in cards.items()}
    folder = game.folder
    sources = {part.file: part.name for part in game.parts if folder.home_of(Place(part.file)) != folder.path}
    decks = {entry.deck for entry in record} | {deck.id for deck in scope.wanted}
    cards = [card for deck in game.all_decks if deck.id in decks for card in deck.cards]
    now = {card: _as_printed(card, layout, sources.get(card.origin, "")) for card in cards}
    held, spare = _matched(record, now, scope.has_backs)
    in_scope = _judge(game, scope, wanted, {"", *sources.values()})
    after: Counter[Printed] = Counter({entry: count for entry, count in spare.items() if not in_scope(entry)})
    lacking = {}
    for card, entry in now.items():
        have, want = held.get(card, []), wanted.get(card, 0)
        lacking[card] = max(0, want - sum(count for _, count in have))
        for back, count in have:
            after[entry if is_reprint and want else entry._replace(back=back)] += count
        after[entry] += lacking[card]
    return Changes(
        copies_of(scope.wanted, lacking.__getitem__),
        [entry._replace(copies=count) for entry, count in spare.items() if in_scope(entry)],
        sorted(entry._replace(copies=count) for entry, count in after.items() if count),
    )


def _as_printed(card: Card, layout: Layout, source: str) -> Printed:
    front, back = layout.sides[card]
    return Printed(card.deck, str(card.id), card.label, source, fingerprint(front), fingerprint(back), 0)


def _matched(
    record: list[Printed], now: dict[Card, Printed], has_backs: bool
) -> tuple[dict[Card, list[tuple[str, int]]], Counter[Printed]]:
    """The printed copies that each card can use, as their backs and counts, and the ones left over.

    A card takes its own first, then any that look the same, as an id can change when a namesake is added.
    """
    spare: Counter[Printed] = Counter()
    for entry in record:
        spare[entry._replace(copies=0)] += entry.copies
    held: dict[Card, list[tuple[str, int]]] = {}
    for by_id in (True, False) if record else ():
        alike: dict[tuple[str, ...], list[Printed]] = {}
        for entry in +spare:
            alike.setdefault(_key(entry, by_id, has_backs), []).append(entry)
        for card, entry in now.items():
            found, have = alike.get(_key(entry, by_id, has_backs)), held.setdefault(card, [])
            while found and (count := min(spare[found[-1]], card.count - sum(count for _, count in have))):
                have.append((found[-1].back, count))
                spare[found[-1]] -= count
                if not spare[found[-1]]:
                    found.pop()
    return held, +spare


def _key(entry: Printed, by_id: bool, has_backs: bool) -> tuple[str, ...]:
    return entry.deck, entry.id * by_id, entry.front, entry.back * has_backs


def _judge(game: Game, scope: Scope, wanted: dict[Card, int], sources: set[str]) -> Callable[[Printed], bool]:
    """Whether this print speaks for a recorded card that no longer matches one in the game."""
    decks = {deck.id: deck for deck in game.all_decks}
    cards = {(card.deck, card.id): card for deck in decks.values() for card in deck.cards}
    names = {(card.deck, card.label) for card in wanted}

    def in_scope(entry: Printed) -> bool:
        if entry.source not in sources:
            return False
        if card := cards.get((entry.deck, entry.id)):
            return card in wanted
        if not scope.has_whole_decks:
            return (entry.deck, entry.name) in names
        if entry.deck not in decks:
            return scope.decks is None
        is_chosen = scope.decks is None or entry.deck in scope.decks
        return is_chosen and (decks[entry.deck].kind in COMPONENT_KINDS) is scope.is_parts

    return in_scope
