"""Checks of the cards that flip the deck."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.checks.expectations import checkable_expectations, deck_as_declared, is_restated, percent
from cardforge.checks.odds import card_flips, chance
from cardforge.checks.packs import pack_of
from cardforge.checks.registry import check
from cardforge.model import codes
from cardforge.model.conditions import Bounds, described
from cardforge.model.expectations import Expectation
from cardforge.model.finding import Finding, suggest
from cardforge.model.game import Card, Deck, Game, Pack
from cardforge.model.rules import Flip
from cardforge.model.selector import Pool, copies


@check(codes.IMPOSSIBLE_FLIP)
def impossible_flip(game: Game) -> Iterator[Finding]:
    """The card could never work. Each part of the condition may be met by some card, and the whole by none.

    Given:
        decks: {main: {cards: [{name: Shield, suit: red, rank: 1}, {name: Hit, suit: blue, rank: 2}]}}
    Wrong:
        rules: {flips: {cards: {Shield: {needs: {suit: red, rank: 2}}}}}
    Right:
        rules: {flips: {cards: {Shield: {needs: {suit: red, rank: 1}}}}}
    """
    if not game.is_whole:
        return
    for card, flip in card_flips(game).distinct():
        deck = game.deck_or_playing(flip.deck)
        if deck is None:
            # A deck that the rules themselves name wrongly has a finding of its own.
            is_in_the_rules = any(flip is named for _, named in game.rules.flips.cards)
            if not (is_in_the_rules and flip.deck):
                which = f"deck '{flip.deck}'" if flip.deck else "the playing deck"
                message = f"'{card.label}' flips {which}, which does not exist"
                hint = suggest(flip.deck or "", [deck.id for deck in game.all_decks])
                yield codes.IMPOSSIBLE_FLIP.at(flip.place, message, hint, card.deck, card.id)
        elif not deck.pool.select(flip.needs):
            message = f"'{card.label}' needs {described(flip.needs)}, which no card in deck '{deck.id}' has"
            hint = deck.pool.slip_in(flip.needs) or "widen the condition, or add a card that meets it"
            yield codes.IMPOSSIBLE_FLIP.at(flip.place, message, hint, card.deck, card.id)


@check(codes.CERTAIN_FLIP)
def certain_flip(game: Game) -> Iterator[Finding]:
    """Every card meets the condition, or too few fail it to fill the `draws`.

    Given:
        decks: {main: {cards: [{name: Shield, rank: 1}, {name: Hit, rank: 2}]}}
    Wrong:
        rules: {flips: {cards: {Shield: {needs: {rank: {min: 1}}}}}}
    Right:
        rules: {flips: {cards: {Shield: {needs: {rank: {min: 2}}}}}}
    """
    if not game.is_whole:
        return
    for card, flip in card_flips(game).distinct():
        deck = game.deck_or_playing(flip.deck)
        if deck and chance(flip, deck.pool) == 1:
            message = f"the flip of '{card.label}' always succeeds"
            hint = "narrow the condition, or drop the flip"
            yield codes.CERTAIN_FLIP.at(flip.place, message, hint, card.deck, card.id)


@check(codes.WRONG_ODDS)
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
    for expectation, bounds, deck, pack in _expected_odds(game):
        if _is_about_no_flip(game, expectation, deck, pack):
            which = f" with {described(expectation.where)}" if expectation.where else ""
            message = f"no card{which} in deck '{deck.id}' has a flip"
            slip = pack.standing_pools[deck.id].slip_in(expectation.where)
            hint = slip or "state its condition under flips in the rules"
            yield codes.WRONG_ODDS.at(bounds.place, message, hint, deck.id)
        for card, flip, flipped in _flipping(game, expectation, deck):
            own_pool = _own_pool(game, card, flip, flipped, pack)
            if own_pool and chance(flip, own_pool) not in bounds:
                message = f"{_odds_in_words(card, flip, own_pool)}; expected {bounds.typed}"
                hint = f"change the cards with {described(flip.needs)}, the flip ({flip.place}), or these odds"
                yield codes.WRONG_ODDS.at(bounds.place, message, hint, card.deck, card.id)


@check(codes.SHIFTED_ODDS)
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
    for expectation, bounds, deck, pack in _expected_odds(game):
        if is_restated(game, expectation, "odds"):
            continue
        for card, flip, flipped in _flipping(game, expectation, deck):
            own_pool = _own_pool(game, card, flip, flipped, pack)
            is_wrong_alone = own_pool is not None and chance(flip, own_pool) not in bounds
            odds = chance(flip, flipped.pool)
            if odds not in bounds and not is_wrong_alone:
                found = _odds_in_words(card, flip, flipped.pool)
                message = f"in the combined game {found}; '{pack.name}' expects {bounds.typed}"
                hint = f"balance the expansion's cards, or copy this line to its expect with odds: {odds}"
                yield codes.SHIFTED_ODDS.at(bounds.place, message, hint, card.deck, card.id)


def _expected_odds(game: Game) -> Iterator[tuple[Expectation, Bounds, Deck, Pack]]:
    """Each expectation of odds, with those odds, its deck and the pack that declared it."""
    if not game.is_whole:
        return
    for expectation, deck, pack in checkable_expectations(game):
        if expectation.odds:
            yield expectation, expectation.odds, deck, pack


def _is_about_no_flip(game: Game, expectation: Expectation, deck: Deck, pack: Pack) -> bool:
    """Whether none of its cards has a flip, and neither another fault nor an expansion explains that."""
    flips = card_flips(game)
    selected = deck.pool.select(expectation.where)
    if flips.by_card.keys() & selected or flips.findings or not game.rules.is_whole:
        return False
    if selected:
        return not game.is_base(pack.file)
    return not pack.standing_pools[deck.id].select(expectation.where)


def _flipping(game: Game, expectation: Expectation, deck: Deck) -> Iterator[tuple[Card, Flip, Deck]]:
    """Each distinct flip among the selected cards, with the deck that it turns."""
    selected = deck.pool.select(expectation.where)
    seen = set()
    for card, flip in card_flips(game).by_card.items():
        flipped = game.deck_or_playing(flip.deck)
        if card in selected and flip.place not in seen and flipped:
            seen.add(flip.place)
            yield card, flip, flipped


def _own_pool(game: Game, card: Card, flip: Flip, flipped: Deck, pack: Pack) -> Pool | None:
    """The flipped deck as that pack knew it, or None if another expansion added or changed the flip."""
    author = pack_of(game, flip.place)
    is_own = pack.builds_on(card.origin) and (author is None or pack.builds_on(author.file))
    return deck_as_declared(game, pack, flipped) if is_own and flipped.id in pack.standing else None


def _odds_in_words(card: Card, flip: Flip, pool: Pool) -> str:
    how = f"{copies(pool.select(flip.needs))} of {pool.count} cards"
    if flip.draws > 1:
        how += f", {flip.draws} draws"
    return f"the flip of '{card.label}' succeeds {percent(chance(flip, pool))} of the time ({how})"
