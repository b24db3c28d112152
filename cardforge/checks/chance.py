"""Rules about cards that flip the deck."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.checks.expectations import alone, is_restated, judged, percent
from cardforge.checks.lineage import part_of
from cardforge.checks.odds import card_flips, chance
from cardforge.checks.pool import Pool, all_decks, copies, deck_or_playing, is_whole, pool_of
from cardforge.checks.registry import rule
from cardforge.model import codes
from cardforge.model.conditions import Bounds, described
from cardforge.model.finding import Finding, suggest
from cardforge.model.game import Card, Deck, Game, Part
from cardforge.model.rules import Expectation, Flip


@rule(codes.IMPOSSIBLE_FLIP)
def impossible_flip(game: Game) -> Iterator[Finding]:
    """The card could never work. Each part of the condition may be met by some card, and the whole by none.

    Given:
        decks: {main: {cards: [{name: Shield, suit: red, rank: 1}, {name: Hit, suit: blue, rank: 2}]}}
    Wrong:
        rules: {flips: {cards: {Shield: {needs: {suit: red, rank: 2}}}}}
    Right:
        rules: {flips: {cards: {Shield: {needs: {suit: red, rank: 1}}}}}
    """
    for card, flip in card_flips(game).distinct() if is_whole(game) else ():
        if (deck := deck_or_playing(game, flip.deck)) is None:
            if not any(flip is named for _, named in game.rules.flips.cards) or not flip.deck:
                which = f"deck '{flip.deck}'" if flip.deck else "the playing deck"
                message = f"'{card.label}' flips {which}, which does not exist"
                hint = suggest(flip.deck or "", all_decks(game))
                yield codes.IMPOSSIBLE_FLIP.at(flip.place, message, hint, card.deck, card.id)
        elif not (pool := pool_of(game, deck.cards)).select(flip.needs):
            message = f"'{card.label}' needs {described(flip.needs)}, which no card in deck '{deck.id}' has"
            hint = pool.slip_in(flip.needs) or "widen the condition, or add a card that meets it"
            yield codes.IMPOSSIBLE_FLIP.at(flip.place, message, hint, card.deck, card.id)


@rule(codes.CERTAIN_FLIP)
def certain_flip(game: Game) -> Iterator[Finding]:
    """Every card meets the condition, or too few fail it to fill the `draws`.

    Given:
        decks: {main: {cards: [{name: Shield, rank: 1}, {name: Hit, rank: 2}]}}
    Wrong:
        rules: {flips: {cards: {Shield: {needs: {rank: {min: 1}}}}}}
    Right:
        rules: {flips: {cards: {Shield: {needs: {rank: {min: 2}}}}}}
    """
    for card, flip in card_flips(game).distinct() if is_whole(game) else ():
        if (deck := deck_or_playing(game, flip.deck)) and chance(flip, pool_of(game, deck.cards)) == 1:
            message = f"the flip of '{card.label}' always succeeds"
            yield codes.CERTAIN_FLIP.at(
                flip.place, message, "narrow the condition, or drop the flip", card.deck, card.id
            )


@rule(codes.WRONG_ODDS)
def wrong_odds(game: Game) -> Iterator[Finding]:
    """The odds are those of the whole deck, freshly shuffled, in the game that declared them.

    Given:
        decks: {main: {cards: [{name: Shield, suit: red}, {name: Hit, suit: blue, count: 3}]}}
        rules: {flips: {cards: {Shield: {needs: {suit: red}}}}}
    Wrong:
        expect: [{deck: main, where: Shield, odds: 1/3}]
    Right:
        expect: [{deck: main, where: Shield, odds: 25%}]
    """
    for expectation, bounds, deck, part in _expected(game):
        selected = pool_of(game, deck.cards).select(expectation.where)
        known = pool_of(game, part.standing[deck.id])
        if not card_flips(game).by_card.keys() & selected and (selected or not known.select(expectation.where)):
            which = f" with {described(expectation.where)}" * bool(expectation.where)
            message = f"no card{which} in deck '{deck.id}' has a flip"
            hint = known.slip_in(expectation.where) or "state its condition under flips in the rules"
            if game.rules.is_whole and not card_flips(game).findings and not (selected and game.is_base(part.file)):
                yield codes.WRONG_ODDS.at(bounds.place, message, hint, deck.id)
        for card, flip, flipped in _flipping(game, expectation, deck):
            if (
                _is_own(game, card, flip, flipped, part)
                and (pool := alone(game, part, flipped))
                and _is_off(flip, pool, bounds)
            ):
                message = f"{_odds(card, flip, pool)}; expected {bounds.typed}"
                hint = f"change the cards with {described(flip.needs)}, the flip ({flip.place}), or these odds"
                yield codes.WRONG_ODDS.at(bounds.place, message, hint, card.deck, card.id)


@rule(codes.SHIFTED_ODDS)
def shifted_odds(game: Game) -> Iterator[Finding]:
    """Added cards change every flip of their deck. Balance them, or accept the new odds by expecting them, with the
    same `where`, in the expansion.

    Base:
        decks: {main: {cards: [{name: Shield, suit: red}, {name: Hit, suit: blue}]}}
        rules: {flips: {cards: {Shield: {needs: {suit: red}}}}}
        expect: [{deck: main, where: Shield, odds: 50%}]
    Given:
        decks: {main: {cards: [{name: Heal, suit: blue}]}}
    Wrong:
        expect: []
    Right:
        expect: [{deck: main, where: Shield, odds: 1/3}]
    """
    for expectation, bounds, deck, part in _expected(game):
        for card, flip, flipped in () if is_restated(game, expectation, "odds") else _flipping(game, expectation, deck):
            own = alone(game, part, flipped) if _is_own(game, card, flip, flipped, part) else None
            if not (own and _is_off(flip, own, bounds)) and _is_off(flip, pool := pool_of(game, flipped.cards), bounds):
                message = f"in the combined game {_odds(card, flip, pool)}; '{part.name}' expects {bounds.typed}"
                hint = f"balance the expansion's cards, or copy this line to its expect with odds: {chance(flip, pool)}"
                yield codes.SHIFTED_ODDS.at(bounds.place, message, hint, card.deck, card.id)


def _expected(game: Game) -> Iterator[tuple[Expectation, Bounds, Deck, Part]]:
    for expectation, deck, part in judged(game) if is_whole(game) else ():
        if expectation.odds:
            yield expectation, expectation.odds, deck, part


def _flipping(game: Game, expectation: Expectation, deck: Deck) -> Iterator[tuple[Card, Flip, Deck]]:
    """Each distinct flip among the selected cards, with the deck that it turns."""
    selected, seen = pool_of(game, deck.cards).select(expectation.where), set()
    for card, flip in card_flips(game).by_card.items():
        if card in selected and flip.place not in seen and (flipped := deck_or_playing(game, flip.deck)):
            seen.add(flip.place)
            yield card, flip, flipped


def _is_own(game: Game, card: Card, flip: Flip, flipped: Deck, part: Part) -> bool:
    """Whether the flip is as that part knew it, and not one that another expansion added or changed."""
    author = part_of(game, flip.place)
    files = (part.file, *part.bases)
    return flipped.id in part.standing and card.origin in files and (author is None or author.file in files)


def _is_off(flip: Flip, pool: Pool, bounds: Bounds) -> bool:
    return chance(flip, pool) not in bounds


def _odds(card: Card, flip: Flip, pool: Pool) -> str:
    odds = chance(flip, pool)
    how = f"{copies(pool.select(flip.needs))} of {pool.count} cards" + f", {flip.draws} draws" * (flip.draws > 1)
    return f"the flip of '{card.label}' succeeds {percent(odds)} of the time ({how})"
