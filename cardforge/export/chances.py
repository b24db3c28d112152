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
_MOST_SIZES = 8
_MOST_NAMES = 200


class FlipRow(NamedTuple):
    """One card's flip: `hits` of the deck's `total` cards meet it."""

    card: str
    needs: str
    hits: int
    total: int
    draws: int
    odds: Fraction


class HandRow(NamedTuple):
    """The cards with one number of copies, and the chance of holding one in a hand of each size."""

    names: list[str]
    copies: int
    chances: list[Fraction]


class Hands(NamedTuple):
    """The odds of a deck's opening hands."""

    deck: Deck
    sizes: list[int]
    is_from_setup: bool
    rows: list[HandRow]
    most_names: int = _MOST_NAMES


def flip_rows(game: Game) -> list[FlipRow]:
    rows = []
    for card, flip in card_flips(game).distinct():
        deck = game.deck_or_playing(flip.deck)
        if deck:
            pool = deck.pool
            needs = described(flip.needs) or "any card"
            hits = copies(pool.select(flip.needs))
            rows.append(FlipRow(card.label, needs, hits, pool.count, flip.draws, chance(flip, pool)))
    return list(dict.fromkeys(rows))


def opening_hands(game: Game) -> Hands | None:
    """The odds for the playing deck, if there is one. Cards with as many copies share a row."""
    deck = game.deck_or_playing(None)
    if deck is None or not deck.cards:
        return None
    dealt = hand_sizes(game)
    sizes = sorted({min(size, deck.count) for size in dealt or _USUAL_HANDS})
    if len(sizes) > _MOST_SIZES:
        sizes = [*sizes[: _MOST_SIZES - 1], sizes[-1]]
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
