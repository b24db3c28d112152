"""The `setup` part of game.yaml."""

from __future__ import annotations

from functools import partial

from cardforge.load import parsers
from cardforge.load.game import rules
from cardforge.model import codes
from cardforge.model.finding import Finding
from cardforge.model.setup import Deal, Draft, Life, Setup
from cardforge.model.values import Text, Value, is_null

_few = parsers.whole_number(1, 99)
DEAL_KEYS: dict[str, parsers.Parser] = {"each": parsers.whole_number(0, 99), "keep": _few, "pick": parsers.switch}
DRAFT_KEYS: dict[str, parsers.Parser] = {
    "decks": parsers.texts,
    "places": parsers.whole_number(2, 8),
    "paid_from": parsers.text,
}
LIFE_KEYS: dict[str, parsers.Parser] = {
    "field": parsers.text,
    "bonus": lambda value: {role: _few(extra) for role, extra in parsers.record(value).entries()},
    "tokens": parsers.text,
}


def setup_keys(findings: list[Finding]) -> dict[str, parsers.Parser]:
    return {
        "deal": partial(_deals, findings=findings),
        "draft": partial(_draft, findings=findings),
        "reveal": parsers.texts,
        "open_roles": lambda value: rules.players(value).counts,
        "life": partial(_life, findings=findings),
        "hand": _hand,
    }


def read_setup(value: Value, findings: list[Finding]) -> Setup:
    return Setup(**parsers.read_keys(value, setup_keys(findings), "the setup", findings))


def _deals(value: Value, findings: list[Finding]) -> dict[Text, Deal]:
    deals = {}
    for deck, spec in parsers.record(value).entries():
        if isinstance(spec, Text):
            deals[deck] = Deal(deck.place, 1 if is_null(spec) else DEAL_KEYS["each"](spec))
            continue
        deals[deck] = deal = Deal(deck.place, **parsers.read_keys(spec, DEAL_KEYS, "a deal", findings))
        if deal.kept > deal.each:
            message = f"a player cannot keep {deal.kept} of {deal.each}"
            findings.append(codes.BAD_VALUE.at(spec.place, message, "raise each, or lower keep"))
    return deals


def _draft(value: Value, findings: list[Finding]) -> Draft | None:
    keys = parsers.read_keys(value, DRAFT_KEYS, "a draft", findings, required=["decks"])
    return Draft(value.place, **keys) if keys.get("decks") else None


def _life(value: Value, findings: list[Finding]) -> Life:
    keys = parsers.read_keys(value, LIFE_KEYS, "life", findings)
    return Life(value.place, **{"field": Text("life", value.place), "bonus": {}, **keys})


def _hand(value: Value) -> Text:
    if (typed := parsers.text(value)) != "life" and not (typed.isascii() and typed.isdigit() and len(typed) < 3):
        raise parsers.expected("a number of cards, or life", value, "write hand: 5 or hand: life")
    return typed
