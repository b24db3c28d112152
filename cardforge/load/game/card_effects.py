"""Reads the effects and the flip of every card, once the decks and the rules are known."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from cardforge.load.game.effects import read_effects
from cardforge.load.game.rules import read_flip
from cardforge.model.abilities import CardEffects
from cardforge.model.conditions import folded
from cardforge.model.effect_steps import StepVerb, every_step
from cardforge.model.finding import Finding
from cardforge.model.game import Card, Game
from cardforge.model.rules import CardKey, Flip
from cardforge.model.selector import value_of
from cardforge.model.values import Place, Text, Value, field_key, is_null


def with_effects(game: Game) -> Game:
    """The game, with its cards' effects and flips among its rules."""
    rules = game.rules
    effects = _effects_by_card(game, rules.abilities.field) if rules.abilities else {}
    faults: list[Finding] = []
    flips = {**_flips_in_effects(effects), **_stated_flips(game, faults)}
    return replace(game, rules=replace(rules, card_effects=effects, card_flips=flips, flip_faults=tuple(faults)))


def _filled(game: Game, field: Text) -> Iterable[tuple[Card, Value]]:
    """Each card that has something in that field, with what it has."""
    for deck in game.decks:
        if field_key(field) in map(field_key, deck.columns):
            for card in deck.cards:
                value = value_of(card, field)
                if value is not None and not is_null(value):
                    yield card, value


def _effects_by_card(game: Game, field: Text) -> dict[CardKey, CardEffects]:
    """Cards that share what was typed in one place share the result."""
    by_place: dict[tuple[Place, str], CardEffects] = {}
    by_card = {}
    for card, value in _filled(game, field):
        # The text counts too, as one line can generate cards that differ.
        typed = value.place, repr(value)
        if typed not in by_place:
            faults: list[Finding] = []
            effects = read_effects(value, faults)
            by_place[typed] = CardEffects(value.place, effects, tuple(faults))
        by_card[card.deck, card.id] = by_place[typed]
    return by_card


def _flips_in_effects(effects_by_card: dict[CardKey, CardEffects]) -> dict[CardKey, Flip]:
    """The first flip in each card's effects, so that its odds are known without being stated again."""
    flips: dict[CardKey, Flip] = {}
    for card_key, written in effects_by_card.items():
        for step in every_step(step for effect in written.effects for step in effect.steps):
            if step.verb is StepVerb.FLIP and step.cards is not None:
                flips.setdefault(card_key, Flip(step.place, step.cards, is_from_effects=True))
    return flips


def _stated_flips(game: Game, faults: list[Finding]) -> dict[CardKey, Flip]:
    """A flip on the card itself wins over one that the rules give its name."""
    field = game.rules.flips.field
    return _flips_by_name(game) | (_flips_in_field(game, field, faults) if field else {})


def _flips_by_name(game: Game) -> dict[CardKey, Flip]:
    by_name = {folded(name): flip for name, flip in game.rules.flips.cards}
    if not by_name:
        return {}
    flips = {}
    for card in game.cards:
        named = by_name.get(folded(card.name)) or by_name.get(folded(card.id))
        if named:
            flips[card.deck, card.id] = named
    return flips


def _flips_in_field(game: Game, field: Text, faults: list[Finding]) -> dict[CardKey, Flip]:
    flips = {}
    by_place: dict[Place, Flip | None] = {}
    for card, value in _filled(game, field):
        if value.place not in by_place:
            by_place[value.place] = read_flip(value, faults)
        own = by_place[value.place]
        if own:
            flips[card.deck, card.id] = own
    return flips
