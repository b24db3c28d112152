"""Rules about characters and accomplices in pairs."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.checks.ignoring import is_ignored
from cardforge.checks.pairs.abilities import abilities_of, by_name, words_for
from cardforge.checks.pairs.verdicts import Verdict, bad_pairs
from cardforge.checks.pool import deck_or_playing, is_whole, pool_of, value_of
from cardforge.checks.registry import rule
from cardforge.model import codes
from cardforge.model.abilities import Effect, Verb
from cardforge.model.conditions import Where
from cardforge.model.finding import Code, Finding
from cardforge.model.game import Card, DeckKind, Game
from cardforge.model.values import Place


@rule(codes.SUPERFLUOUS_PAIR)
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


@rule(codes.CONTRADICTORY_PAIR)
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


@rule(codes.TOO_STRONG_PAIR)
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
    order = {part.file: index for index, part in enumerate(game.parts)}
    for pair in bad_pairs(game) if is_whole(game) else ():
        cards = pair.accomplice, pair.character
        if pair.verdict is verdict and not any(is_ignored(game, code.id, card) for card in cards):
            # The card from the later expansion is the one that its designer can change.
            card = max(cards, key=lambda card: order.get(card.changed_by or card.origin, 0))
            message = f"'{pair.character.label}' with '{pair.accomplice.label}' is {verdict}: {pair.reason}"
            ban = f"banned_pairs: {{{pair.accomplice.label}: {{{pair.character.label}: your reason}}}}"
            hint = f"change one of the abilities, or ban the pair in the rules: {ban}"
            yield code.at(_place(game, card), message, hint, card.deck, card.id)


def _place(game: Game, card: Card) -> Place:
    return ((game.rules.abilities and value_of(card, game.rules.abilities.field)) or card).place


@rule(codes.UNCHECKED_ABILITY)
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
    code, decks = codes.UNCHECKED_ABILITY, game.decks_of(DeckKind.ACCOMPLICE)
    if not decks or not game.rules.is_whole or not (found := abilities_of(game)).characters or not found.accomplices:
        return
    if game.rules.abilities is None:
        hint = "give the cards effects, and name that field in the rules: abilities: {field: effects}"
        yield code.at(decks[0].place, "the pairs of characters and accomplices were not checked", hint, decks[0].id)
        return
    for ability in (ability for ability in (*found.characters, *found.accomplices) if ability.gap):
        card, is_stated = ability.card, value_of(ability.card, game.rules.abilities.field)
        if not ability.is_faulty:
            message = f"pairs with '{card.label}' were not {'fully ' * bool(ability.powers)}checked: {ability.gap}"
            hint = (
                "try its pairs at the table"
                if is_stated
                else "give its ability as effects, or say why not with unchecked"
            )
            yield code.at(_place(game, card), message, hint, card.deck, card.id)


@rule(codes.UNKNOWN_TERM)
def unknown_term(game: Game) -> Iterator[Finding]:
    """A mistyped word would match nothing, and so make a bad pair look fine.

    Given:
        rules: {abilities: {field: effects, terms: {dawn: A round begins.}}}
    Wrong:
        decks: {heroes: {kind: character, cards: [{name: Ada, effects: {when: dwan, gain: {cards: 1}}}]}}
    Right:
        decks: {heroes: {kind: character, cards: [{name: Ada, effects: {when: dawn, gain: {cards: 1}}}]}}
    """
    return (finding for finding in unread_effects(game) if finding.code == codes.UNKNOWN_TERM.id)


def unread_effects(game: Game) -> list[Finding]:
    return abilities_of(game).findings if game.rules.abilities else []


@rule(codes.IDLE_EFFECT)
def idle_effect(game: Game) -> Iterator[Finding]:
    """The ability would never apply. Often the card that it names was renamed, or an expansion removed it.

    Given:
        rules: {abilities: {field: effects}}
        decks:
          heroes: {kind: character, cards: [{name: Ada, effects: {use: any, as: Dodge}}]}
    Wrong:
          main: {cards: [Hit, Evade]}
    Right:
          main: {cards: [Hit, Dodge]}
    """
    if not (vocabulary := game.rules.abilities) or not is_whole(game):
        return
    deck, found = deck_or_playing(game, vocabulary.deck), abilities_of(game)
    pool = pool_of(game, deck.cards if deck else ())
    for ability in (*found.characters, *found.accomplices) if deck or not vocabulary.deck else ():
        for effect in (power.effect for power in ability.powers):
            for where in (where for where in _conditions(effect) if where and not pool.select(where)):
                message = f"'{ability.card.label}' works on {words_for(where)}, but the deck has none"
                hint = pool.slip_in(where) or "widen the condition, or add a card that meets it"
                yield codes.IDLE_EFFECT.at(effect.place, message, hint, ability.card.deck, ability.card.id)


def _conditions(effect: Effect) -> list[Where]:
    stood_in_for = effect.subject if effect.verb is Verb.USE else None
    return [effect.cards, by_name(stood_in_for) if stood_in_for else {}]
