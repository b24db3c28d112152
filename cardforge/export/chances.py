"""The odds of each flip, and of each card in an opening hand."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from cardforge.checks.needs import hand_sizes
from cardforge.checks.odds import at_least_one, card_flips, chance
from cardforge.model.conditions import described, folded
from cardforge.model.game import Deck, Game
from cardforge.model.selector import copies

# Shown for a game whose set-up deals no hands.
_USUAL_HANDS = (3, 5, 7)
_MOST_SIZES, _MOST_NAMES = 8, 200


class FlipRow(NamedTuple):
    card: str
    needs: str
    hits: int
    total: int
    draws: int
    odds: Fraction


class HandRow(NamedTuple):
    names: list[str]
    copies: int
    chances: list[Fraction]


class Hands(NamedTuple):
    deck: Deck
    sizes: list[int]
    is_from_setup: bool
    rows: list[HandRow]
    most_names: int = _MOST_NAMES


def flip_rows(game: Game) -> list[FlipRow]:
    rows = []
    for card, flip in card_flips(game).distinct():
        if deck := game.deck_or_playing(flip.deck):
            pool, needs = deck.pool, described(flip.needs) or "any card"
            hits = copies(pool.select(flip.needs))
            rows.append(FlipRow(card.label, needs, hits, pool.count, flip.draws, chance(flip, pool)))
    return list(dict.fromkeys(rows))


def opening_hands(game: Game) -> Hands | None:
    """Cards with as many copies have the same chances, and so share a row."""
    if (deck := game.deck_or_playing(None)) is None or not deck.cards:
        return None
    dealt = hand_sizes(game)
    sizes = sorted({min(size, deck.count) for size in dealt or _USUAL_HANDS})
    sizes = sizes if len(sizes) <= _MOST_SIZES else [*sizes[: _MOST_SIZES - 1], sizes[-1]]
    named: dict[str, tuple[str, int]] = {}
    for card in deck.cards:
        label, count = named.get(folded(card.label), (card.label, 0))
        named[folded(card.label)] = label, count + card.count
    by_copies: dict[int, list[str]] = {}
    for label, count in named.values():
        by_copies.setdefault(count, []).append(label)
    rows = [
        HandRow(names, count, [at_least_one(count, deck.count, size) for size in sizes])
        for count, names in sorted(by_copies.items(), reverse=True)
    ]
    return Hands(deck, sizes, bool(dealt), rows)
