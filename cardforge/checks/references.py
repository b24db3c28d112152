"""Rules about names that lead nowhere."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from cardforge.checks.fields import items_of
from cardforge.checks.lineage import knew_card, knew_deck
from cardforge.checks.pool import all_decks, has_field, is_whole, pool_of, value_of
from cardforge.checks.registry import rule
from cardforge.checks.roles import can_judge_roles, no_such_role
from cardforge.model import codes
from cardforge.model.conditions import folded
from cardforge.model.finding import Finding, suggest
from cardforge.model.game import Card, Deck, Game, cards_for_role
from cardforge.model.rules import FieldRule
from cardforge.model.values import Place, Text, slug

# Each suggestion costs a pass over the names.
_MOST_SUGGESTIONS = 30


@rule(codes.UNKNOWN_CARD)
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
    decks = all_decks(game)
    if not is_whole(game):
        return

    @cache
    def names_in(ids: tuple[str, ...]) -> dict[str, str]:
        chosen = [decks[name] for name in ids if name in decks] if ids else decks.values()
        return {key: name for deck in chosen for key, name in _names(game, deck)}

    unknown: list[tuple[Text, tuple[str, ...], Card | None]] = []
    for field in game.rules.fields:
        if (field.refers_to or field.mentions) and all(name in decks for name in (field.deck, *field.refers_to)):
            known = names_in(field.refers_to)
            for card in decks[field.deck].cards:
                missing = (name for name, forms in _named_by(field, card) if not known.keys() & forms)
                unknown += ((name, field.refers_to, card) for name in missing)
    unknown += (
        (name, (), None)
        for name in _named_in_rules(game)
        if folded(name) not in names_in(()) and not knew_card(game, name, name.place)
    )
    for index, (name, ids, owner) in enumerate(unknown):
        hint = "add the card, or correct the name"
        hint = suggest(name, names_in(ids).values(), hint) if index < _MOST_SUGGESTIONS else hint
        message = (
            f"'{owner.label}' refers to '{name}', but there is no such card" if owner else f"no card is called '{name}'"
        )
        yield codes.UNKNOWN_CARD.at(name.place, message, hint, *(owner.deck, owner.id) if owner else ())


def _names(game: Game, deck: Deck) -> Iterable[tuple[str, str]]:
    ids = ((folded(card.id), card.label) for card in deck.cards)
    return (*ids, *pool_of(game, deck.cards).spellings("name").items())


def _named_by(field: FieldRule, card: Card) -> Iterator[tuple[Text, set[str]]]:
    """Each name in the card's field, with the folded forms under which it may be known."""
    value = value_of(card, field.name)
    for item in items_of(field, value) if value else ():
        if isinstance(item, Text) and not field.mentions:
            yield item, {folded(item)}
        elif isinstance(item, Text):
            for span in re.findall("(.{1,200}?)".join(map(re.escape, field.mentions)), item, re.DOTALL):
                # Marks are also used for emphasis, and a name in a sentence may be plural.
                if (name := " ".join(span.split())) and not (name[0].islower() or name[0].isdigit()):
                    bare = folded(name).rstrip(".,:;")
                    yield Text(name, item.place), {folded(name), bare, bare.removesuffix("s"), bare.removesuffix("es")}


def _named_in_rules(game: Game) -> Iterator[Text]:
    present = {slug(name) for part in game.parts for name in (part.name, game.folder.home_of(Place(part.file)).name)}
    yield from (name for name, _ in game.rules.flips.cards)
    yield from (name for ignored in game.rules.ignore for name in ignored.cards)
    for ban in game.rules.banned_pairs:
        if not ban.expansion or slug(Path(ban.expansion).name) in present:
            yield from ban.names


@rule(codes.UNKNOWN_IN_RULES)
def unknown_in_rules(game: Game) -> Iterator[Finding]:
    """Such a rule would check nothing. One about a deck or role that an expansion removes is simply dropped.

    Given:
        decks: {main: {cards: [{name: Hit, rank: 1}]}}
    Wrong:
        rules: {fields: {mian: {rank: {max: 9}}}}
    Right:
        rules: {fields: {main: {rank: {max: 9}}}}
    """
    rules, decks, code = game.rules, all_decks(game), codes.UNKNOWN_IN_RULES
    if not is_whole(game):
        return
    named = [name for field in rules.fields for name in (field.deck, *field.refers_to)]
    named += [
        name for name in (rules.abilities and rules.abilities.deck, *(f.deck for _, f in rules.flips.cards)) if name
    ]
    for name in named:
        if name not in decks and not knew_deck(game, name):
            yield code.at(name.place, f"there is no deck '{name}'", suggest(name, decks))
    for field in (field for field in rules.fields if field.deck in decks):
        deck, fields = decks[field.deck], [*(field.required or ()), *(field.forbidden or ())]
        # A rule may be about a field that no card has yet, so only a likely slip is reported.
        for name in (name for name in (field.name, *fields) if not has_field(deck, name)):
            if (hint := suggest(name, deck.columns, "?", cutoff=0.75)) != "?" and (
                name in fields or field.forbidden is None
            ):
                yield code.at(name.place, f"no card in deck '{deck.id}' has a field '{name}'", hint, deck.id)
    roles = [need.role for need in rules.required_roles]
    roles += [role for team in rules.teams for role in (*team.roles, *team.against)]
    for role in roles if can_judge_roles(game) or not game.roles else ():
        if not cards_for_role(game.decks, role) and not knew_card(game, role, role.place):
            yield no_such_role(game, code, role)
