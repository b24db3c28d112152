"""The odds of each flip, and of each card in an opening hand."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from cardforge.checks.needs import hand_sizes
from cardforge.checks.odds import at_least_one, card_flips, chance
from cardforge.model.conditions import described, folded
from cardforge.model.game import Game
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

    # What they are drawn from, in words.
    source: str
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
    """The odds for each player's own deck, or else for the playing deck. None if there is neither."""
    personal = game.setup.personal_deck
    if personal:
        hand = game.setup.hand or ""
        dealt = [int(hand)] if hand.isdigit() and int(hand) else []
        return _hands("each player's own deck", list(personal.cards.items()), dealt)
    deck = game.deck_or_playing(None)
    if deck is None:
        return None
    return _hands(deck.name, [(card.label, card.count) for card in deck.cards], hand_sizes(game))


def _hands(source: str, cards: Sequence[tuple[str, int]], dealt: list[int]) -> Hands | None:
    """`cards` are names with their copies. Those with as many copies share a row."""
    total = sum(count for _, count in cards)
    if not total:
        return None
    sizes = sorted({min(size, total) for size in dealt or _USUAL_HANDS})
    if len(sizes) > _MOST_SIZES:
        sizes = [*sizes[: _MOST_SIZES - 1], sizes[-1]]
    named: dict[str, tuple[str, int]] = {}
    for name, count in cards:
        label, earlier = named.get(folded(name), (name, 0))
        named[folded(name)] = label, earlier + count
    by_copies: dict[int, list[str]] = {}
    for label, count in named.values():
        by_copies.setdefault(count, []).append(label)
    rows = [
        HandRow(names, count, [at_least_one(count, total, size) for size in sizes])
        for count, names in sorted(by_copies.items(), reverse=True)
    ]
    return Hands(source, sizes, bool(dealt), rows)
