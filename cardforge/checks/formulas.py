"""Checks that hold each card to the `each` formulas in `expect`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from cardforge.checks.expectations import checkable_expectations, is_restated
from cardforge.checks.ignoring import IgnoreList
from cardforge.checks.packs import answers_for
from cardforge.checks.registry import check, findings_with
from cardforge.checks.shortening import shortened
from cardforge.model import codes
from cardforge.model.finding import Finding, counted, first_few
from cardforge.model.formulas import COMPARISONS, Formula, FormulaError, Result, as_text, evaluate, is_true
from cardforge.model.game import Card, Game
from cardforge.model.selector import value_of
from cardforge.model.values import Items


@check(codes.BROKEN_FORMULA)
def broken_formula(game: Game) -> list[Finding]:
    """An `each` formula, such as a cost curve, must be true of every card that its `where` selects. To allow one
    card, leave it out with `where`, or ignore this code for it.

    Given:
        expect: [{deck: units, each: power + health <= 2 * cost + 1}]
    Wrong:
        decks: {units: {cards: [{name: Knight, cost: 2, power: 3, health: 3}]}}
    Right:
        decks: {units: {cards: [{name: Knight, cost: 2, power: 3, health: 2}]}}
    """
    return findings_with(codes.BROKEN_FORMULA, _formula_findings, game)


@check(codes.UNJUDGED_CARDS)
def unjudged_cards(game: Game) -> list[Finding]:
    """A field that the formula counts with is blank on these cards, or is not a number. Leave them out with `where`,
    or write `(power or 0)` to count a blank as 0.

    Given:
        decks: {main: {cards: [{name: Knight, type: unit, cost: 2, power: 2}, {name: Zap, type: spell, cost: 1}]}}
    Wrong:
        expect: [{deck: main, each: power <= cost}]
    Right:
        expect: [{deck: main, where: {type: unit}, each: power <= cost}]
    """
    return findings_with(codes.UNJUDGED_CARDS, _formula_findings, game)


@check(codes.INHERITED_FORMULA)
def inherited_formula(game: Game) -> list[Finding]:
    """Adding a card never breaks a build, so this is a warning. If the card is as you meant it, give the expansion a
    formula of its own, with the same `deck` and `where`: that takes the inherited one's place for its cards.

    Base:
        decks: {units: {cards: [{name: Knight, cost: 2, power: 2}]}}
        expect: [{deck: units, each: power <= cost}]
    Given:
        decks: {units: {cards: [{name: Giant, cost: 5, power: 6}]}}
    Wrong:
        expect: []
    Right:
        expect: [{deck: units, each: power <= cost + 1}]
    """
    return findings_with(codes.INHERITED_FORMULA, _formula_findings, game)


def _formula_findings(game: Game) -> list[Finding]:
    """The findings of all three checks, from one pass over the cards."""
    ignored = IgnoreList(game)
    findings = []
    for expectation, deck, _ in checkable_expectations(game):
        formula = expectation.each
        if formula is None:
            continue
        cards = deck.pool.in_order(expectation.where)
        if is_restated(game, expectation, "each"):
            cards = [card for card in cards if answers_for(game, formula.typed.place, card)]
        findings += shortened(_judge(game, formula, cards, ignored))
        slip = "" if cards or not deck.cards else deck.pool.slip_in(expectation.where)
        if slip and not game.is_base(formula.typed.place.file):
            findings.append(codes.UNJUDGED_CARDS.at(formula.typed.place, "this formula judges no card", slip, deck.id))
    return findings


def _judge(game: Game, formula: Formula, cards: list[Card], ignored: IgnoreList) -> Iterator[Finding]:
    unjudged: dict[Card, str] = {}
    for card in cards:
        values = {name: _field(card, name) for name in formula.fields}
        try:
            holds = is_true(evaluate(formula.root, values.__getitem__))
        except FormulaError as error:
            if not ignored.covers(codes.UNJUDGED_CARDS.id, card):
                unjudged[card] = str(error)
            continue
        if not holds:
            finding = _breach(game, formula, card)
            if not ignored.covers(finding.code, card):
                yield finding
    if unjudged:
        first, reason = next(iter(unjudged.items()))
        names = first_few(list(dict.fromkeys(card.label for card in unjudged)))
        message = f"this formula cannot judge '{first.label}', as {reason}"
        if len(unjudged) > 1:
            message += f"; it leaves out {counted(len(unjudged), 'card')} in all: {names}"
        hint = "leave such cards out with where, or write (field or 0) to count a blank as 0"
        yield codes.UNJUDGED_CARDS.at(formula.typed.place, message, hint, first.deck)


def _breach(game: Game, formula: Formula, card: Card) -> Finding:
    place = formula.typed.place
    message = f"'{card.label}' breaks {formula.typed}: {_working(formula, card)}"
    if answers_for(game, place, card):
        code, hint = codes.BROKEN_FORMULA, f"change the card, or the formula at {place}"
    else:
        code, hint = codes.INHERITED_FORMULA, f"change the card, or expect a formula in place of the one at {place}"
    return code.at(card.place, message, hint, card.deck, card.id)


def _working(formula: Formula, card: Card) -> str:
    """The card's values and, for one comparison, its two sides: "with power 3, cost 1, that is 3 <= 2"."""
    values = ", ".join(f"{name} {as_text(_field(card, name))[:40] or 'blank'}" for name in formula.fields)
    sides = formula.root.operands
    if formula.root.operation not in COMPARISONS or not any(side.operands for side in sides):
        return f"it has {values}"
    left, right = (as_text(evaluate(side, partial(_field, card)))[:40] for side in sides)
    return f"with {values}, that is {left} {formula.root.operation} {right}"


def _field(card: Card, name: str) -> Result:
    value = value_of(card, name)
    return tuple(map(str, value)) if isinstance(value, Items) else str(value or "")
