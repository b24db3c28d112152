"""Reads the effects and the flip of every card, once the decks and the rules are known."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from cardforge.load.game.effects import read_effects
from cardforge.load.game.rules import read_flip
from cardforge.model.abilities import Amount, CardEffects, Effect, Verb
from cardforge.model.conditions import as_number, folded
from cardforge.model.effect_steps import StepVerb, every_step
from cardforge.model.finding import Finding
from cardforge.model.game import Card, DeckKind, Game
from cardforge.model.rules import CardKey, Flip
from cardforge.model.selector import value_of
from cardforge.model.values import Place, Text, Value, field_key, is_null


def with_effects(game: Game) -> Game:
    """The game, with its cards' effects and flips among its rules."""
    rules = game.rules
    effects = _effects_by_card(game, rules.abilities.field) if rules.abilities else {}
    if rules.abilities and rules.play:
        for field, stat in rules.play.printed_stats:
            effects |= _with_printed_stat(game, effects, field, stat)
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


def _with_printed_stat(
    game: Game, effects: dict[CardKey, CardEffects], field: Text, stat: Text
) -> dict[CardKey, CardEffects]:
    """The effects of each playing card with a number in that field. Cards that shared theirs still do."""
    playing_decks = {deck.id for deck in game.decks_of(DeckKind.PLAYING)}
    shared: dict[tuple[int, float], CardEffects] = {}
    by_card = {}
    for card, value in _filled(game, field):
        number = as_number(value) if isinstance(value, Text) else None
        typed = effects.get((card.deck, card.id))
        if number is None or card.deck not in playing_decks or (typed and _acts_once(typed)):
            continue
        printed = Effect(value.place, Verb.SET, stat, amount=Amount(float(number), float(number)))
        by_card[card.deck, card.id] = shared.setdefault((id(typed), float(number)), _led_by(printed, typed))
    return by_card


def _acts_once(typed: CardEffects) -> bool:
    """Such a card is never in play, so it can set no stat."""
    steps = list(every_step(step for effect in typed.effects if effect.verb is Verb.PLAY for step in effect.steps))
    return bool(steps) and all(step.verb is not StepVerb.PUT for step in steps)


def _led_by(printed: Effect, typed: CardEffects | None) -> CardEffects:
    """What is printed wins over a plain `set` of the same stat."""
    if typed is None:
        return CardEffects(printed.place, (printed,), is_typed=False)

    def is_overruled(effect: Effect) -> bool:
        is_narrowed = effect.cards or effect.during or effect.unless
        is_same_stat = folded(effect.subject or "") == folded(printed.subject or "")
        return effect.verb is Verb.SET and is_same_stat and not is_narrowed

    others = (effect for effect in typed.effects if not is_overruled(effect))
    return replace(typed, effects=(printed, *others))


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
