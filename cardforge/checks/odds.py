"""The flips of a game, and exact chances."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from cardforge.model.finding import Finding
from cardforge.model.game import Card, Game
from cardforge.model.rules import Flip
from cardforge.model.selector import Pool, copies
from cardforge.model.values import Place


def at_least_one(hits: int, total: int, draws: int) -> Fraction:
    """The chance that `draws` cards from a shuffled deck of `total` include one of `hits`."""
    draws = min(draws, total)
    return 1 - Fraction(comb(total - hits, draws), comb(total, draws))


def chance(flip: Flip, pool: Pool) -> Fraction:
    return at_least_one(copies(pool.select(flip.needs)), pool.count, flip.draws)


@dataclass(frozen=True)
class CardFlips:
    """The cards that have a flip, and what was wrong with those that could not be read."""

    by_card: dict[Card, Flip]
    findings: tuple[Finding, ...]

    def distinct(self) -> list[tuple[Card, Flip]]:
        """Each card with its flip. Namesakes with one flip count once."""
        firsts: dict[tuple[str, Place], tuple[Card, Flip]] = {}
        for card, flip in self.by_card.items():
            firsts.setdefault((card.label.casefold(), flip.place), (card, flip))
        return list(firsts.values())


def card_flips(game: Game) -> CardFlips:
    flips = game.rules.card_flips
    cards = game.cards if flips else ()
    by_card = {card: flips[card.deck, card.id] for card in cards if (card.deck, card.id) in flips}
    return CardFlips(by_card, game.rules.flip_faults)
