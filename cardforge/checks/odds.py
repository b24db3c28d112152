"""The flips of a game, and exact chances."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from cardforge.checks.memo import once
from cardforge.checks.pool import Pool, copies, has_field, value_of
from cardforge.load.game.rules import read_flip
from cardforge.model.conditions import folded
from cardforge.model.finding import Finding
from cardforge.model.game import Card, Game
from cardforge.model.rules import Flip
from cardforge.model.values import Place


def at_least_one(hits: int, total: int, draws: int) -> Fraction:
    """The chance that `draws` cards from a shuffled deck of `total` include one of `hits`."""
    draws = min(draws, total)
    return 1 - Fraction(comb(total - hits, draws), comb(total, draws))


def chance(flip: Flip, pool: Pool) -> Fraction:
    return at_least_one(copies(pool.select(flip.needs)), pool.count, flip.draws)


@dataclass(frozen=True)
class CardFlips:
    by_card: dict[Card, Flip]
    findings: list[Finding]

    def distinct(self) -> list[tuple[Card, Flip]]:
        """Namesakes with one flip count once."""
        firsts: dict[tuple[str, Place], tuple[Card, Flip]] = {}
        for card, flip in self.by_card.items():
            firsts.setdefault((folded(card.label), flip.place), (card, flip))
        return list(firsts.values())


@once
def card_flips(game: Game) -> CardFlips:
    """A flip on the card itself wins over one that the rules give its name."""
    settings, flips = game.rules.flips, CardFlips({}, [])
    named, read = {folded(name): flip for name, flip in settings.cards}, dict[Place, Flip | None]()
    for deck in game.decks:
        field = settings.field if settings.field and has_field(deck, settings.field) else None
        for card in deck.cards if field or named else ():
            if field and (value := value_of(card, field)):
                if value.place not in read:
                    read[value.place] = read_flip(value, flips.findings)
                flip = read[value.place]
            else:
                flip = named.get(folded(card.name)) or named.get(folded(card.id))
            if flip:
                flips.by_card[card] = flip
    return flips
