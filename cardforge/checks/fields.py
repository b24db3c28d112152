"""Checks that hold each card to the `fields` in the game's rules."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from cardforge.checks.field_values import items_of, misfit
from cardforge.checks.ignoring import IgnoreList
from cardforge.checks.packs import answers_for, pack_of
from cardforge.checks.registry import check, findings_with
from cardforge.checks.shortening import shortened
from cardforge.model import codes
from cardforge.model.conditions import Where, described, folded
from cardforge.model.finding import Code, Finding
from cardforge.model.game import Card, Game
from cardforge.model.rules import FieldRule
from cardforge.model.selector import Pool, value_of
from cardforge.model.values import Place, Text


class _FieldFault(NamedTuple):
    """One card's breach of one field's rule."""

    code: Code
    card: Card
    place: Place
    message: str
    hint: str
    # The value, if the only thing wrong with it is that `values` does not list it.
    unlisted: str = ""


@check(codes.BAD_FIELD_VALUE)
def bad_field_value(game: Game) -> list[Finding]:
    """The value is not among the field's `values`, not of its `type`, or outside its `min` and `max`.

    Given:
        rules: {fields: {main: {rank: {type: integer, min: 1, max: 10}}}}
    Wrong:
        decks: {main: {cards: [{name: Hit, rank: 11}]}}
    Right:
        decks: {main: {cards: [{name: Hit, rank: 10}]}}
    """
    return findings_with(codes.BAD_FIELD_VALUE, _field_findings, game)


@check(codes.MISSING_FIELD)
def missing_field(game: Game) -> list[Finding]:
    """A field can be `required` of every card in a deck, or of those that meet a condition.

    Given:
        rules: {fields: {main: {range: {required: {type: weapon}}}}}
    Wrong:
        decks: {main: {cards: [{name: Bow, type: weapon}]}}
    Right:
        decks: {main: {cards: [{name: Bow, type: weapon, range: 2}, Heal]}}
    """
    return findings_with(codes.MISSING_FIELD, _field_findings, game)


@check(codes.FORBIDDEN_FIELD)
def forbidden_field(game: Game) -> list[Finding]:
    """A field can be `forbidden` on every card in a deck, or on those that meet a condition.

    Given:
        rules: {fields: {pets: {life: {forbidden: true}}}}
    Wrong:
        decks: {pets: {cards: [{name: Cat, life: 9}]}}
    Right:
        decks: {pets: {cards: [{name: Cat, life: ""}]}}
    """
    return findings_with(codes.FORBIDDEN_FIELD, _field_findings, game)


@check(codes.INHERITED_FIELD_RULE)
def inherited_field_rule(game: Game) -> list[Finding]:
    """Adding a card never breaks a build, so this is a warning. If the card is as you meant it, change the rule in the
    expansion's own `rules`. Use `add` for a new value: a plain list would replace those of other expansions.

    Base:
        decks: {main: {cards: [{name: Hit, suit: red}]}}
        rules: {fields: {main: {suit: {values: [red]}}}}
    Given:
        decks: {main: {cards: [{name: Heal, suit: green}]}}
    Wrong:
        rules: {}
    Right:
        rules: {fields: {main: {suit: {values: {add: [green]}}}}}
    """
    return findings_with(codes.INHERITED_FIELD_RULE, _field_findings, game)


def _field_findings(game: Game) -> list[Finding]:
    ignored = IgnoreList(game)
    findings = []
    for rule in game.rules.fields:
        deck = game.deck(rule.deck)
        if deck is None or not deck.is_whole:
            continue
        of_this_rule = []
        for fault in _faults(rule, deck.pool):
            code, hint = fault.code, fault.hint
            if not answers_for(game, rule.name.place, fault.card):
                code, hint = codes.INHERITED_FIELD_RULE, _hint_for_an_expansion(game, rule, fault)
            if not ignored.covers(code.id, fault.card):
                of_this_rule.append(code.at(fault.place, fault.message, hint, fault.card.deck, fault.card.id))
        findings += shortened(of_this_rule)
    return findings


def _hint_for_an_expansion(game: Game, rule: FieldRule, fault: _FieldFault) -> str:
    """The hint for a card from a pack that the rule's author does not know of."""
    if not fault.unlisted:
        return f"{fault.hint} (the rule is at {rule.name.place})"
    list_place = rule.values[0].place
    lister = pack_of(game, list_place)
    maker = game.pack_at(Place(fault.card.changed_by or fault.card.origin))
    if lister and maker and not maker.builds_on(lister.file):
        # Another expansion has typed the whole list out, and so dropped the value that this card's pack added.
        inherited = {
            value
            for base in game.packs
            if base.file in lister.bases and rule.deck in base.standing
            for value in base.standing_pools[rule.deck].column(rule.name)
        }
        new_values = ", ".join(value for value in rule.values if folded(value) not in inherited) or "…"
        return (
            f"the list at {list_place} replaces those of other expansions; "
            f"to add to them instead, write values: {{add: [{new_values}]}} there"
        )
    addition = f"fields: {{{rule.deck}: {{{rule.name}: {{values: {{add: [{fault.unlisted}]}}}}}}}}"
    separator = "" if fault.hint.endswith("?") else ";"
    return f"{fault.hint}{separator} or allow it in the expansion's rules with {addition}"


def _faults(rule: FieldRule, pool: Pool) -> Iterator[_FieldFault]:
    required = frozenset() if rule.required is None else pool.select(rule.required)
    forbidden = frozenset() if rule.forbidden is None else pool.select(rule.forbidden)
    allowed = {folded(value) for value in rule.values}
    for card in pool.cards:
        value = value_of(card, rule.name)
        if value is None:
            if card in required:
                hint = f"add one: every card{_with(rule.required)} in deck '{rule.deck}' needs it"
                yield _FieldFault(codes.MISSING_FIELD, card, card.place, f"'{card.label}' has no {rule.name}", hint)
        elif card in forbidden:
            message = f"'{card.label}' must not have {rule.name}"
            hint = f"remove it: no card{_with(rule.forbidden)} in deck '{rule.deck}' may have it"
            yield _FieldFault(codes.FORBIDDEN_FIELD, card, value.place, message, hint)
        else:
            for item in items_of(rule, value):
                fault = misfit(rule, allowed, item)
                if fault:
                    shown = f"'{item}'" if isinstance(item, Text) else "a list or mapping"
                    message = f"'{card.label}' has {rule.name} {shown}, which is {fault.words}"
                    unlisted = str(item) if fault.is_unlisted else ""
                    yield _FieldFault(codes.BAD_FIELD_VALUE, card, item.place, message, fault.hint, unlisted)


def _with(where: Where | None) -> str:
    return f" with {described(where)}" if where else ""
