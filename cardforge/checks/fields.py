"""Rules that hold each card to the game's `fields`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from cardforge.checks.ignoring import is_ignored
from cardforge.checks.lineage import answers_for
from cardforge.checks.memo import once
from cardforge.checks.pool import Pool, all_decks, pool_of, value_of
from cardforge.checks.registry import rule
from cardforge.model import codes
from cardforge.model.conditions import Where, as_number, described, folded
from cardforge.model.finding import Code, Finding, counted, suggest
from cardforge.model.game import Card, Game
from cardforge.model.rules import FieldRule
from cardforge.model.values import Items, Place, Text, Value

_TYPES = {"text": "text", "integer": "a whole number", "number": "a number", "boolean": "true or false"}
# Past this many, one mistake in a rule or a column would bury everything else.
_MOST_FINDINGS = 20


@rule(codes.BAD_FIELD_VALUE)
def bad_field_value(game: Game) -> Iterator[Finding]:
    """The value is not among the field's `values`, not of its `type`, or outside its `min` and `max`.

    Given:
        rules: {fields: {main: {rank: {type: integer, min: 1, max: 10}}}}
    Wrong:
        decks: {main: {cards: [{name: Hit, rank: 11}]}}
    Right:
        decks: {main: {cards: [{name: Hit, rank: 10}]}}
    """
    return _of(game, codes.BAD_FIELD_VALUE)


@rule(codes.MISSING_FIELD)
def missing_field(game: Game) -> Iterator[Finding]:
    """A field can be `required` of every card in a deck, or of those that meet a condition.

    Given:
        rules: {fields: {main: {range: {required: {type: weapon}}}}}
    Wrong:
        decks: {main: {cards: [{name: Bow, type: weapon}]}}
    Right:
        decks: {main: {cards: [{name: Bow, type: weapon, range: 2}, Heal]}}
    """
    return _of(game, codes.MISSING_FIELD)


@rule(codes.FORBIDDEN_FIELD)
def forbidden_field(game: Game) -> Iterator[Finding]:
    """A field can be `forbidden` on every card in a deck, or on those that meet a condition.

    Given:
        rules: {fields: {pets: {life: {forbidden: true}}}}
    Wrong:
        decks: {pets: {cards: [{name: Cat, life: 9}]}}
    Right:
        decks: {pets: {cards: [{name: Cat, life: ""}]}}
    """
    return _of(game, codes.FORBIDDEN_FIELD)


@rule(codes.INHERITED_FIELD_RULE)
def inherited_field_rule(game: Game) -> Iterator[Finding]:
    """Adding a card never breaks a build, so this is a warning. If the card is as you meant it, change the rule in the
    expansion's own `rules`.

    Base:
        decks: {main: {cards: [{name: Hit, suit: red}]}}
        rules: {fields: {main: {suit: {values: [red]}}}}
    Given:
        decks: {main: {cards: [{name: Heal, suit: green}]}}
    Wrong:
        rules: {}
    Right:
        rules: {fields: {main: {suit: {values: [red, green]}}}}
    """
    return _of(game, codes.INHERITED_FIELD_RULE)


def _of(game: Game, code: Code) -> Iterator[Finding]:
    return (finding for finding in _all_faults(game) if finding.code == code.id)


@once
def _all_faults(game: Game) -> list[Finding]:
    found: list[Finding] = []
    decks = all_decks(game)
    for field in game.rules.fields:
        if (deck := decks.get(field.deck)) and deck.is_whole:
            faults = []
            for code, card, place, message, hint in _faults(field, pool_of(game, deck.cards)):
                if not answers_for(game, field.name.place, card):
                    code, hint = codes.INHERITED_FIELD_RULE, f"{hint} (the rule is at {field.name.place})"
                if not is_ignored(game, code.id, card):
                    faults.append(code.at(place, message, hint, card.deck, card.id))
            found += _capped(faults)
    return found


def _capped(faults: list[Finding]) -> Iterator[Finding]:
    for code in dict.fromkeys(fault.code for fault in faults):
        alike = [fault for fault in faults if fault.code == code]
        *shown, last = alike[:_MOST_FINDINGS]
        more = len(alike) - _MOST_FINDINGS
        yield from shown
        yield replace(last, message=f"{last.message}, and so on for {counted(more, 'more card')}") if more > 0 else last


def _faults(field: FieldRule, pool: Pool) -> Iterator[tuple[Code, Card, Place, str, str]]:
    required, forbidden = (
        frozenset() if where is None else pool.select(where) for where in (field.required, field.forbidden)
    )
    allowed = {folded(value) for value in field.values}
    for card in pool.cards:
        if (value := value_of(card, field.name)) is None:
            if card in required:
                hint = f"add one: every card{_with(field.required)} in deck '{field.deck}' needs it"
                yield codes.MISSING_FIELD, card, card.place, f"'{card.label}' has no {field.name}", hint
        elif card in forbidden:
            hint = f"remove it: no card{_with(field.forbidden)} in deck '{field.deck}' may have it"
            yield codes.FORBIDDEN_FIELD, card, value.place, f"'{card.label}' must not have {field.name}", hint
        else:
            for item in items_of(field, value):
                if fault := _misfit(field, allowed, item):
                    shown = f"'{item}'" if isinstance(item, Text) else "a list or mapping"
                    message = f"'{card.label}' has {field.name} {shown}, which is {fault[0]}"
                    yield codes.BAD_FIELD_VALUE, card, item.place, message, fault[1]


def items_of(field: FieldRule, value: Value) -> tuple[Value, ...]:
    """A `list` in a spreadsheet is text with commas."""
    if isinstance(value, Text) and field.type == "list":
        return tuple(Text(item.strip(), value.place) for item in value.split(",") if item.strip())
    return value if isinstance(value, Items) and field.type in ("", "list") else (value,)


def _misfit(field: FieldRule, allowed: set[str], value: Value) -> tuple[str, str] | None:
    """What is wrong with the value, and a hint."""
    is_bounded = field.min is not None or field.max is not None
    if not isinstance(value, Text):
        return ("not a single value", "write one value") if field.type in _TYPES or allowed or is_bounded else None
    if folded(value) in allowed:
        return None
    if allowed and not is_bounded and field.type not in ("integer", "number"):
        return "not allowed", suggest(value, field.values, cutoff=0.7)
    or_listed = "".join(f", or {listed}" for listed in field.values)
    if field.type == "boolean" and folded(value) not in ("true", "false", "yes", "no"):
        return "not true or false", "write true, false, yes or no"
    if not is_bounded and field.type not in ("integer", "number"):
        return None
    kind, number = _TYPES["integer" if field.type == "integer" else "number"], as_number(value)
    hint = f"write {kind}{_limit('from', field.min)}{_limit('up to', field.max)}{or_listed}"
    if number is None or (field.type == "integer" and number.denominator != 1):
        return f"not {kind}", hint
    if (field.min is not None and number < field.min) or (field.max is not None and number > field.max):
        return "out of range", hint
    return ("not allowed", suggest(value, field.values, cutoff=1)) if allowed and not is_bounded else None


def _limit(words: str, number: Fraction | None) -> str:
    return "" if number is None else f" {words} {float(number):g}"


def _with(where: Where | None) -> str:
    return f" with {described(where)}" if where else ""
