"""The `expect` of game.yaml."""

from __future__ import annotations

from cardforge.load import parsers
from cardforge.load.game.conditions import counts, shares, where
from cardforge.load.game.formulas import statement
from cardforge.load.keys import Custom, Key, Keys, ListOf
from cardforge.model import codes
from cardforge.model.expectations import Expectation
from cardforge.model.finding import Finding, Problem
from cardforge.model.formulas import CHARACTERS_A_STEP, MOST_STEPS
from cardforge.model.game import Card, Deck
from cardforge.model.values import Value, texts_in

_MEASURES = {"count", "share", "odds", "each"}

EXPECTATION = Keys(
    "an expectation",
    {
        "deck": Key(parsers.text, "The id of a deck or component.", required=True),
        "where": Key(where, "The cards that it is about.", otherwise="every card"),
        "per": Key(parsers.texts, "A field, or several. The count or share must hold for each of its values."),
        "count": Key(counts, "How many copies there are."),
        "share": Key(shares, "Their part of the whole deck."),
        "odds": Key(shares, "The chance that their flips succeed."),
        "each": Key(statement, "What must be true of every one of them, such as `power <= cost + 1`."),
    },
)


def _expectation(value: Value, findings: list[Finding]) -> Expectation | None:
    findings_before = len(findings)
    keys = EXPECTATION.read(value, findings)
    if len(findings) > findings_before:
        return None
    if not keys.keys() & _MEASURES:
        raise Problem(codes.MISSING_KEY, "an expectation needs 'count', 'share', 'odds' or 'each'", "add one")
    return Expectation(**keys)


EXPECTATIONS = ListOf(Custom(_expectation, EXPECTATION))


def within_budget(
    expectations: list[Expectation], decks: list[Deck], findings: list[Finding]
) -> tuple[Expectation, ...]:
    """The expectations up to the one whose formula would take the game past its limit on work, which is a finding."""
    judged = {expectation.deck for expectation in expectations if expectation.each}
    sizes = {deck.id: sum(map(_weight, deck.cards)) for deck in decks if deck.id in judged}
    steps = 0
    for position, expectation in enumerate(expectations):
        if expectation.each:
            steps += expectation.each.steps * sizes.get(expectation.deck, 0)
            if steps > MOST_STEPS:
                message = f"the formulas would take more than {MOST_STEPS:,} steps to work out for every card"
                findings.append(codes.PAST_LIMIT.at(expectation.each.typed.place, message, "use fewer or shorter ones"))
                return tuple(expectations[:position])
    return tuple(expectations)


def _weight(card: Card) -> int:
    """What one operation on a card can cost, in steps."""
    return 1 + sum(map(len, texts_in(card.fields))) // CHARACTERS_A_STEP
