"""Compares the cards in the game with those in the box, which are the ones that the print record says were printed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cardforge.export.copies import Copies, copies_of
from cardforge.export.record.stored import Printed
from cardforge.layout.cards import Layout
from cardforge.layout.fingerprint import fingerprint
from cardforge.model.game import COMPONENT_KINDS, Card, Game
from cardforge.model.values import Place


class PrintScope(NamedTuple):
    """What a print was asked for. The record of anything else is left alone."""

    wanted: Copies
    # The ids of the decks that were chosen; None is all of them, with any that the game has lost.
    decks: frozenset[str] | None
    # False if only some of each deck's cards were chosen.
    has_whole_decks: bool
    is_parts: bool
    has_backs: bool
    # True if only what the expansions add or change was chosen.
    is_without_base: bool = False


class BoxChanges(NamedTuple):
    """What it takes to bring the box up to date."""

    missing: Copies
    to_take_out: list[Printed]
    # The box once the print is made.
    after: list[Printed]


def compare(box: list[Printed], game: Game, layout: Layout, scope: PrintScope, is_reprint: bool) -> BoxChanges:
    """With `is_reprint` every wanted card is printed, and replaces its like; otherwise only what the box lacks."""
    wanted = {card: count for cards in scope.wanted.values() for card, count in cards.items()}
    deck_ids = {entry.deck for entry in box} | {deck.id for deck in scope.wanted}
    now = as_printed(game, layout, (card for deck in game.all_decks if deck.id in deck_ids for card in deck.cards))
    held, spare = _share_out(box, now, scope.has_backs)
    coverage = _Coverage(game, scope, wanted)

    after = Counter({entry: count for entry, count in spare.items() if not coverage.covers(entry)})
    lacking = {}
    for card, entry in now.items():
        wanted_count = wanted.get(card, 0)
        lacking[card] = max(0, wanted_count - held[card].total())
        is_replaced = is_reprint and wanted_count > 0
        for back, count in held[card].items():
            after[entry if is_replaced else entry._replace(back=back)] += count
        after[entry] += lacking[card]
    return BoxChanges(
        missing=copies_of(scope.wanted, lacking.__getitem__),
        to_take_out=[entry._replace(copies=count) for entry, count in spare.items() if coverage.covers(entry)],
        after=sorted(entry._replace(copies=count) for entry, count in after.items() if count),
    )


def as_printed(game: Game, layout: Layout, cards: Iterable[Card]) -> dict[Card, Printed]:
    """Each card as a record would list it, with 0 for its copies."""
    sources = _sources(game)
    entries = {}
    for card in cards:
        front, back = map(fingerprint, layout.sides[card])
        entries[card] = Printed(card.deck, str(card.id), card.label, sources.get(card.origin, ""), front, back, 0)
    return entries


def _sources(game: Game) -> dict[str, str]:
    """The name of each base and expansion, by its file."""
    folder = game.folder
    return {pack.file: pack.name for pack in game.packs if folder.home_of(Place(pack.file)) != folder.path}


def _share_out(
    box: list[Printed], now: dict[Card, Printed], has_backs: bool
) -> tuple[dict[Card, Counter[str]], Counter[Printed]]:
    """The printed copies that each card can use, counted by their backs, and the copies that are left over.

    A card takes its own first, then any that look the same, as an id can change when a namesake is added.
    """
    spare: Counter[Printed] = Counter()
    for entry in box:
        spare[entry._replace(copies=0)] += entry.copies
    held: dict[Card, Counter[str]] = {card: Counter() for card in now}
    for by_id in (True, False):
        spare_by_look: dict[tuple[str, ...], list[Printed]] = {}
        for entry in +spare:
            spare_by_look.setdefault(_look(entry, by_id, has_backs), []).append(entry)
        for card, entry in now.items():
            alike = spare_by_look.get(_look(entry, by_id, has_backs), [])
            while alike and held[card].total() < card.count:
                taken = alike[-1]
                count = min(spare[taken], card.count - held[card].total())
                held[card][taken.back] += count
                spare[taken] -= count
                if not spare[taken]:
                    alike.pop()
    # A counter's plus drops what has gone down to 0.
    return held, +spare


def _look(entry: Printed, by_id: bool, has_backs: bool) -> tuple[str, ...]:
    """What must be equal for a printed card to serve as another."""
    return entry.deck, entry.id if by_id else "", entry.front, entry.back if has_backs else ""


class _Coverage:
    """Says which of the box's spare cards this print may have taken out. Those outside its scope stay on record."""

    def __init__(self, game: Game, scope: PrintScope, wanted: dict[Card, int]) -> None:
        self._scope = scope
        self._wanted = wanted
        sources = _sources(game)
        self._sources = {"", *sources.values()}
        self._expansions = {sources.get(pack.file, "") for pack in game.packs if not game.is_base(pack.file)}
        self._decks = {deck.id: deck for deck in game.all_decks}
        self._cards = {(card.deck, card.id): card for deck in game.all_decks for card in deck.cards}
        self._wanted_names = {(card.deck, card.label) for card in wanted}

    def covers(self, entry: Printed) -> bool:
        scope = self._scope
        if entry.source not in self._sources:
            return False
        if (entry.deck, entry.id) in self._cards:
            return self._cards[entry.deck, entry.id] in self._wanted
        is_left_out_as_base = scope.is_without_base and entry.source not in self._expansions
        if not scope.has_whole_decks or is_left_out_as_base:
            return (entry.deck, entry.name) in self._wanted_names
        if entry.deck not in self._decks:
            return scope.decks is None
        is_chosen = scope.decks is None or entry.deck in scope.decks
        is_part = self._decks[entry.deck].kind in COMPONENT_KINDS
        return is_chosen and is_part == scope.is_parts
