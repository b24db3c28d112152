"""Checks for names that lead nowhere."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from cardforge.checks.field_values import items_of
from cardforge.checks.packs import knew_card, knew_deck
from cardforge.checks.registry import check
from cardforge.checks.roles import can_judge_roles, no_such_role
from cardforge.model import codes
from cardforge.model.conditions import folded
from cardforge.model.finding import Finding, nearest, suggest
from cardforge.model.game import Card, Deck, Game, cards_for_role
from cardforge.model.rules import FieldRule
from cardforge.model.selector import value_of
from cardforge.model.values import Place, Text, slug

# Each suggestion costs a pass over the names.
_MOST_SUGGESTIONS = 30


class _LooseEnd(NamedTuple):
    """A name that no card has."""

    name: Text
    # The names that it was looked for among, by their folded forms.
    known: dict[str, str]
    # The card that it is on, or None if it is in the rules.
    owner: Card | None = None


@check(codes.UNKNOWN_CARD)
def unknown_card(game: Game) -> Iterator[Finding]:
    """A card was renamed or cut, and something still names it: a field with `refers_to`, text with `mentions`, a flip,
    a ban or `ignore`. A rule about a card that an expansion removes is simply dropped.

    Given:
        rules: {fields: {main: {becomes: {refers_to: main}, text: {mentions: "**"}}}}
    Wrong:
        decks: {main: {cards: [{name: Egg, becomes: Hen}, {name: Fox, text: Eat a **Hen**.}, Chicken]}}
    Right:
        decks: {main: {cards: [{name: Egg, becomes: Hen}, {name: Fox, text: Eat **two** **Hens**.}, Hen]}}
    """
    if not game.is_whole:
        return
    for index, (name, known, owner) in enumerate([*_loose_ends_on_cards(game), *_loose_ends_in_rules(game)]):
        hint = "add the card, or correct the name"
        if index < _MOST_SUGGESTIONS:
            hint = suggest(name, known.values(), hint)
        if owner:
            message = f"'{owner.label}' refers to '{name}', but there is no such card"
            yield codes.UNKNOWN_CARD.at(name.place, message, hint, owner.deck, owner.id)
        else:
            yield codes.UNKNOWN_CARD.at(name.place, f"no card is called '{name}'", hint)


def _loose_ends_on_cards(game: Game) -> Iterator[_LooseEnd]:
    for rule in game.rules.fields:
        deck = game.deck(rule.deck)
        targets = [game.deck(deck_id) for deck_id in rule.refers_to]
        if deck is None or None in targets or not (rule.refers_to or rule.mentions):
            continue
        known = _names_in(filter(None, targets) if targets else game.all_decks)
        for card in deck.cards:
            for name, forms in _named_by(rule, card):
                is_a_keyword = rule.mentions and game.keywords.find(name)
                if not is_a_keyword and not any(form in known for form in forms):
                    yield _LooseEnd(name, known, card)


def _loose_ends_in_rules(game: Game) -> Iterator[_LooseEnd]:
    names = list(_named_in_rules(game))
    known = _names_in(game.all_decks) if names else {}
    for name in names:
        if folded(name) not in known and not knew_card(game, name, name.place):
            yield _LooseEnd(name, known)


def _names_in(decks: Iterable[Deck]) -> dict[str, str]:
    """What to call each card, by its folded id and by its folded name."""
    names: dict[str, str] = {}
    for deck in decks:
        names |= {folded(card.id): card.label for card in deck.cards}
        names |= deck.pool.spellings("name")
    return names


def _named_by(rule: FieldRule, card: Card) -> Iterator[tuple[Text, set[str]]]:
    """Each name in the card's field, with the folded forms under which it may be known."""
    value = value_of(card, rule.name)
    if value is None:
        return
    for item in items_of(rule, value):
        if isinstance(item, Text) and rule.mentions:
            yield from _mentioned_in(item, rule.mentions)
        elif isinstance(item, Text):
            yield item, {folded(item)}


def _mentioned_in(text: Text, marks: tuple[Text, ...]) -> Iterator[tuple[Text, set[str]]]:
    between_marks = "(.{1,200}?)".join(map(re.escape, marks))
    for span in re.findall(between_marks, text, re.DOTALL):
        name = " ".join(span.split())
        # Marks are also used for emphasis, and a name in a sentence may be plural.
        if name and not name[0].islower() and not name[0].isdigit():
            bare = folded(name).rstrip(".,:;")
            yield Text(name, text.place), {folded(name), bare, bare.removesuffix("s"), bare.removesuffix("es")}


def _named_in_rules(game: Game) -> Iterator[Text]:
    """The cards that flips, `ignore` and bans name, bar those of an expansion that is not in this game."""
    present = {slug(pack.name) for pack in game.packs}
    present |= {slug(game.folder.home_of(Place(pack.file)).name) for pack in game.packs}
    yield from (name for name, _ in game.rules.flips.cards)
    yield from (name for ignored in game.rules.ignore for name in ignored.cards)
    for ban in game.rules.banned_pairs:
        if not ban.expansion or slug(Path(ban.expansion).name) in present:
            yield from ban.names


@check(codes.UNKNOWN_IN_RULES)
def unknown_in_rules(game: Game) -> Iterator[Finding]:
    """Such a rule would check nothing. One about a deck or role that an expansion removes is simply dropped.

    Given:
        decks: {main: {cards: [{name: Hit, rank: 1}]}}
    Wrong:
        rules: {fields: {mian: {rank: {max: 9}}}}
    Right:
        rules: {fields: {main: {rank: {max: 9}}}}
    """
    if game.is_whole:
        yield from _unknown_decks(game)
        yield from _misspelt_fields(game)
        yield from _unknown_roles(game)


def _unknown_decks(game: Game) -> Iterator[Finding]:
    rules = game.rules
    named: list[Text | None] = [deck_id for rule in rules.fields for deck_id in (rule.deck, *rule.refers_to)]
    named += [rules.abilities.deck] if rules.abilities else []
    named += [flip.deck for _, flip in rules.flips.cards]
    for deck_id in filter(None, named):
        if game.deck(deck_id) is None and not knew_deck(game, deck_id):
            hint = suggest(deck_id, (deck.id for deck in game.all_decks))
            yield codes.UNKNOWN_IN_RULES.at(deck_id.place, f"there is no deck '{deck_id}'", hint)


def _misspelt_fields(game: Game) -> Iterator[Finding]:
    """A rule may be about a field that no card has yet, so only a likely slip is reported."""
    for rule in game.rules.fields:
        deck = game.deck(rule.deck)
        if deck is None:
            continue
        # A field that is forbidden is meant to be absent.
        named = [rule.name] if rule.forbidden is None else []
        for name in (*named, *(rule.required or ()), *(rule.forbidden or ())):
            meant = None if deck.has_field(name) else nearest(name, deck.columns, cutoff=0.75)
            if meant:
                message = f"no card in deck '{deck.id}' has a field '{name}'"
                yield codes.UNKNOWN_IN_RULES.at(name.place, message, f"did you mean '{meant}'?", deck.id)


def _unknown_roles(game: Game) -> Iterator[Finding]:
    if game.roles and not can_judge_roles(game):
        return
    roles = [requirement.role for requirement in game.rules.required_roles]
    roles += [role for team in game.rules.teams for role in (*team.roles, *team.against)]
    for role in roles:
        if not cards_for_role(game.decks, role) and not knew_card(game, role, role.place):
            yield no_such_role(game, codes.UNKNOWN_IN_RULES, role)
