"""Checks of characters and accomplices in pairs."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.checks.ignoring import IgnoreList
from cardforge.checks.pairs.abilities import abilities_of
from cardforge.checks.pairs.verdicts import Verdict, bad_pairs
from cardforge.checks.registry import check
from cardforge.model import codes
from cardforge.model.finding import Code, Finding
from cardforge.model.game import Card, DeckKind, Game
from cardforge.model.values import Place


@check(codes.SUPERFLUOUS_PAIR)
def superfluous_pair(game: Game) -> Iterator[Finding]:
    """Whoever gets this pair has one ability, and not two. It is judged against the real deck: below, nothing in the
    effects says that every Raid is red.

    Given:
        rules: {abilities: {field: effects}}
        decks:
          heroes: {kind: character, cards: [{name: Ada, effects: {immune: {suit: red}}}]}
          pets: {kind: accomplice, cards: [{name: Owl, effects: {immune: Raid}}]}
    Wrong:
          main: {cards: [{name: Raid, suit: red}, {name: Hit, suit: red}, {name: Hit, suit: blue}]}
    Right:
          main: {cards: [{name: Raid, suit: red}, {name: Hit, suit: red}, {name: Raid, suit: blue}]}
    """
    return _pairs(game, Verdict.SUPERFLUOUS, codes.SUPERFLUOUS_PAIR)


@check(codes.CONTRADICTORY_PAIR)
def contradictory_pair(game: Game) -> Iterator[Finding]:
    """Both set one stat to different amounts, or one says `never` to what the other must do, pays with or waits for.

    Given:
        rules: {abilities: {field: effects, stats: {draw: {base: 2}}}}
        decks:
          heroes: {kind: character, cards: [{name: Ada, effects: {set: {draw: 3}}}]}
    Wrong:
          pets: {kind: accomplice, cards: [{name: Owl, effects: {set: {draw: 1}}}]}
    Right:
          pets: {kind: accomplice, cards: [{name: Owl, effects: {add: {draw: 1}}}]}
    """
    return _pairs(game, Verdict.CONTRADICTORY, codes.CONTRADICTORY_PAIR)


@check(codes.TOO_STRONG_PAIR)
def too_strong_pair(game: Game) -> Iterator[Finding]:
    """The accomplice pushes a stat past the `max` or `min` that the game gives it; or one pays back, without limit,
    what the other spends.

    Given:
        rules: {abilities: {field: effects}}
        decks:
          heroes: {kind: character, cards: [{name: Ada, effects: {pay: {life: 1}, gain: {cards: 2}}}]}
    Wrong:
          pets: {kind: accomplice, cards: [{name: Owl, effects: {pay: {cards: 2}, gain: {life: 1}}}]}
    Right:
          pets: {kind: accomplice, cards: [{name: Owl, effects: {pay: {cards: 3}, gain: {life: 1}}}]}
    """
    return _pairs(game, Verdict.TOO_STRONG, codes.TOO_STRONG_PAIR)


def _pairs(game: Game, verdict: Verdict, code: Code) -> Iterator[Finding]:
    if not game.is_whole:
        return
    ignored = IgnoreList(game)
    order = {pack.file: index for index, pack in enumerate(game.packs)}
    for pair in bad_pairs(game):
        cards = pair.accomplice, pair.character
        if pair.verdict is verdict and not any(ignored.covers(code.id, card) for card in cards):
            # The card from the later expansion is the one that its designer can change.
            card = max(cards, key=lambda card: order.get(card.changed_by or card.origin, 0))
            message = f"'{pair.character.label}' with '{pair.accomplice.label}' is {verdict}: {pair.reason}"
            ban = f"banned_pairs: {{{pair.accomplice.label}: {{{pair.character.label}: your reason}}}}"
            hint = f"change one of the abilities, or ban the pair in the rules: {ban}"
            yield code.at(_place(game, card), message, hint, card.deck, card.id)


def _place(game: Game, card: Card) -> Place:
    """Where the card's effects are, or else the card."""
    written = game.rules.card_effects.get((card.deck, card.id))
    return written.place if written else card.place


@check(codes.UNCHECKED_ABILITY)
def unchecked_ability(game: Game) -> Iterator[Finding]:
    """The card has no effects, or says `unchecked` for something that they cannot express. Its pairs are never called
    fine: try them at the table.

    Given:
        rules: {abilities: {field: effects}}
        decks:
          heroes: {kind: character, cards: [{name: Ada, effects: {when: lose life, gain: {cards: 1}}}]}
    Wrong:
          pets: {kind: accomplice, cards: [{name: Parrot, effects: {unchecked: it copies any ability}}]}
    Right:
          pets: {kind: accomplice, cards: [{name: Parrot, effects: {when: empty hand, gain: {cards: 1}}}]}
    """
    decks = game.decks_of(DeckKind.ACCOMPLICE)
    if not decks or not game.rules.is_whole:
        return
    found = abilities_of(game)
    if not found.characters or not found.accomplices:
        return
    if game.rules.abilities is None:
        message = "the pairs of characters and accomplices were not checked"
        hint = "give the cards effects, and name that field in the rules: abilities: {field: effects}"
        yield codes.UNCHECKED_ABILITY.at(decks[0].place, message, hint, decks[0].id)
        return
    for ability in (*found.characters, *found.accomplices):
        card = ability.card
        if not ability.why_unchecked or ability.faults:
            continue
        how_far = "not fully checked" if ability.powers else "not checked"
        if (card.deck, card.id) in game.rules.card_effects:
            hint = "try its pairs at the table"
        else:
            hint = "give its ability as effects, or say why not with unchecked"
        message = f"pairs with '{card.label}' were {how_far}: {ability.why_unchecked}"
        yield codes.UNCHECKED_ABILITY.at(_place(game, card), message, hint, card.deck, card.id)
