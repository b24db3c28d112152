"""Checks of each card's effects on their own."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardforge.checks.caps import passed_caps
from cardforge.checks.effect_words import KnownWords, stats_of
from cardforge.checks.pairs.abilities import abilities_of, by_name, lives_of, pool_for_effects, words_for
from cardforge.checks.registry import check
from cardforge.model import codes
from cardforge.model.abilities import Effect, Verb
from cardforge.model.codes.effects import OVER_THE_CAP, UNKNOWN_IN_PLAY, UNREADABLE_EFFECT
from cardforge.model.conditions import Where, folded
from cardforge.model.effect_steps import EffectStep, StepVerb, every_step
from cardforge.model.finding import Finding, suggest
from cardforge.model.game import DeckKind, Game
from cardforge.model.values import Place, Text


def unread_effects(game: Game) -> list[Finding]:
    """What is wrong with the effects of characters and accomplices. These are errors, as pairs depend on them."""
    if game.rules.abilities is None:
        return []
    found = abilities_of(game)
    return [fault for ability in (*found.characters, *found.accomplices) for fault in ability.faults]


@check(codes.UNKNOWN_TERM)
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


@check(UNREADABLE_EFFECT)
def unreadable_effect(game: Game) -> Iterator[Finding]:
    """The card prints as usual, but does nothing in a simulation or a scenario.

    Given:
        rules: {abilities: {field: effects}}
    Wrong:
        decks: {main: {cards: [{name: Loot, effects: {play: {drwa: 2}}}]}}
    Right:
        decks: {main: {cards: [{name: Loot, effects: {play: {draw: 2}}}]}}
    """
    if game.rules.abilities is None or not game.rules.is_whole:
        return
    faults = [
        replace(fault, message=f"'{ability.card.label}': {fault.message}", deck=ability.card.deck, card=ability.card.id)
        for ability in abilities_of(game).others
        for fault in ability.faults
    ]
    words = KnownWords(game)
    faults += words.unknown_in(_effects_in_rules(game))
    faults += words.unknown_in_steps(_steps_in_rules(game))
    for fault in faults:
        yield UNREADABLE_EFFECT.at(fault.place, fault.message, fault.hint, fault.deck, fault.card)


def _effects_in_rules(game: Game) -> list[Effect]:
    if game.rules.play is None:
        return []
    return [effect for _, effects in game.rules.play.everyone for effect in effects]


def _steps_in_rules(game: Game) -> list[EffectStep]:
    """The steps of the rewards and of the game's own terms."""
    vocabulary, play = game.rules.abilities, game.rules.play
    definitions = vocabulary.definitions if vocabulary else ()
    steps = [step for _, definition in definitions for step in definition]
    if play:
        steps += [*play.out_of_events, *(step for reward in play.rewards for step in reward.then)]
    return steps


@check(codes.IDLE_EFFECT)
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
    vocabulary = game.rules.abilities
    if vocabulary is None or not game.is_whole or (vocabulary.deck and not game.deck(vocabulary.deck)):
        return
    found, pool = abilities_of(game), pool_for_effects(game)
    own_others = [other for other in found.others if not game.is_base(other.card.changed_by or other.card.origin)]
    for ability in (*found.characters, *found.accomplices, *own_others):
        card = ability.card
        for place, where in (condition for power in ability.powers for condition in _conditions(power.effect)):
            if where and not pool.select(where):
                message = f"'{card.label}' works on {words_for(where)}, but the deck has none"
                hint = pool.slip_in(where) or "widen the condition, or add a card that meets it"
                yield codes.IDLE_EFFECT.at(place, message, hint, card.deck, card.id)


def _conditions(effect: Effect) -> Iterator[tuple[Place, Where]]:
    """Each condition on cards in the effect, with its place. Those of a flip are left to the checks of flips."""
    yield effect.place, effect.cards
    if effect.verb is Verb.USE and effect.subject:
        yield effect.place, by_name(effect.subject)
    for step in every_step(effect.steps):
        if step.cards and step.verb is not StepVerb.FLIP:
            yield step.place, step.cards


@check(UNKNOWN_IN_PLAY)
def unknown_in_play(game: Game) -> Iterator[Finding]:
    """The rule would never apply. An expansion that removes a role or a card is not blamed for the base's rules.

    Given:
        decks: {main: {cards: [Hit]}}
    Wrong:
        rules: {play: {delayed: Trap}}
    Right:
        rules: {play: {delayed: Hit}}
    """
    play = game.rules.play
    if play is None or not game.is_whole:
        return
    roles = [card.name for deck in game.decks_of(DeckKind.ROLE) for card in deck.cards]
    for role in _roles_named(game):
        if folded(role) not in map(folded, roles) and _is_own(game, role.place):
            yield UNKNOWN_IN_PLAY.at(role.place, f"there is no role '{role}'", suggest(role, roles, "add its card"))
    pool = pool_for_effects(game)
    for where in (play.delayed, *play.one_at_a_time, *(reward.cards for reward in play.rewards)):
        if where and not pool.select(where):
            place = next(iter(where)).place
            if _is_own(game, place):
                hint = pool.slip_in(where) or "widen the condition, or add a card that meets it"
                yield UNKNOWN_IN_PLAY.at(place, f"this is about {words_for(where)}, but the deck has none", hint)


def _roles_named(game: Game) -> Iterable[Text]:
    play = game.rules.play
    if play:
        yield from play.first
        yield from (role for reward in play.rewards for role in (*reward.victims, *reward.killers))
    for written in game.rules.card_effects.values():
        for step in every_step(step for effect in written.effects for step in effect.steps):
            yield from step.spared_roles


def _is_own(game: Game, place: Place) -> bool:
    """Whether it was typed in the pack that applies last, so that no other can have taken away what it names."""
    return game.folder.home_of(place) == game.folder.home_of(game.place)


@check(OVER_THE_CAP)
def over_the_cap(game: Game) -> Iterator[Finding]:
    """Steps are held to the caps of `cards gained`, `healing` and `damage dealt`, if the game gives those a `max`.
    An amount that varies is judged at its mildest. A trade that gains more than it costs, with no `limit`, passes
    any cap. If the card is meant to be this strong, ignore the code for it.

    Given:
        rules: {abilities: {field: effects, stats: {draw: {base: 2, max: 3}}}}
    Wrong:
        decks: {heroes: {kind: character, cards: [{name: Ada, effects: {set: {draw: 9}}}]}}
    Right:
        decks: {heroes: {kind: character, cards: [{name: Ada, effects: {set: {draw: 3}}}]}}
    """
    if game.rules.abilities is None:
        return
    found, stats = abilities_of(game), stats_of(game)
    # An accomplice's stats are judged in each of its pairs.
    is_paired = set(found.accomplices) if any(character.powers for character in found.characters) else set()
    for ability in (*found.characters, *found.accomplices, *found.others):
        card = ability.card
        for place, words in passed_caps(ability, stats, lives_of(game, card), only_steps=ability in is_paired):
            hint = f"weaken it, raise the cap, or accept it in the rules: ignore: {{{OVER_THE_CAP.id}: [{card.label}]}}"
            yield OVER_THE_CAP.at(place, f"'{card.label}' {words}", hint, card.deck, card.id)
