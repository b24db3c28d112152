"""The `abilities` part of the rules, and the effects on a card."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from cardforge.load import parsers
from cardforge.load.game.conditions import bounds, entries, from_cell, number, where
from cardforge.model import codes
from cardforge.model.abilities import Amount, Effect, Stat, Verb, Vocabulary
from cardforge.model.conditions import as_number, folded
from cardforge.model.finding import Finding, suggest
from cardforge.model.values import Items, Record, Text, Value

_LIFE = re.compile(r"life(?:([+-][0-9]{1,4}))?")
_cap = parsers.whole_number(-9999, 9999)


def _amount(value: Value) -> Amount:
    if isinstance(value, Record):
        span = bounds(number)(value)
        return Amount(float(span.low or 0), math.inf if span.high is None else float(span.high))
    typed = parsers.text(value).replace(" ", "").lower()
    if typed == "unlimited":
        return Amount(math.inf, math.inf)
    if match := _LIFE.fullmatch(typed):
        return Amount(int(match[1] or 0), int(match[1] or 0), plus_life=True)
    if (exact := as_number(typed)) is None:
        raise parsers.expected("an amount", value, "write 2, unlimited, life + 1 or {min: 1, max: 5}")
    return Amount(float(exact), float(exact))


STAT_KEYS: dict[str, parsers.Parser] = {"base": _amount, "min": _cap, "max": _cap, "product": parsers.texts}


def _stats(value: Value, findings: list[Finding]) -> tuple[Stat, ...]:
    stats = [Stat(name, **parsers.read_keys(spec, STAT_KEYS, "a stat", findings)) for name, spec in entries(value)]
    plain = {folded(stat.name) for stat in stats if not stat.product}
    for factor in (factor for stat in stats for factor in stat.product if folded(factor) not in plain):
        message = f"there is no stat '{factor}' to multiply"
        findings.append(codes.BAD_VALUE.at(factor.place, message, suggest(factor, sorted(plain), "add it to stats")))
    return tuple(stats)


def ability_keys(findings: list[Finding]) -> dict[str, parsers.Parser]:
    return {
        "field": parsers.text,
        "deck": parsers.text,
        "stats": partial(_stats, findings=findings),
        "terms": lambda value: (
            tuple(term for term, _ in entries(value)) if isinstance(value, Record) else parsers.texts(value)
        ),
    }


def read_vocabulary(value: Value, findings: list[Finding]) -> Vocabulary | None:
    keys = parsers.read_keys(value, ability_keys(findings), "abilities", findings, required=["field"])
    return Vocabulary(**keys) if "field" in keys else None


def _amounts(value: Value) -> dict[Text, Amount]:
    return {stat: _amount(amount) for stat, amount in parsers.record(value).entries()}


def _resources(value: Value) -> dict[Text, int]:
    return {name: parsers.whole_number(1, 999)(amount) for name, amount in parsers.record(value).entries()}


_NARROWING: dict[str, parsers.Parser] = {"during": parsers.text, "limit": parsers.whole_number(1, 999)}
_SCOPED = _NARROWING | {"for": where}
EFFECT_KEYS: dict[Verb, dict[str, parsers.Parser]] = {
    Verb.USE: {"use": where, "as": parsers.text, **_NARROWING},
    Verb.IMMUNE: {"immune": where, **_NARROWING},
    Verb.CANCEL: {"cancel": where, **_NARROWING},
    **{verb: {verb.value: _amounts, **_SCOPED} for verb in (Verb.SET, Verb.ADD, Verb.AT_LEAST)},
    Verb.WHEN: {"when": parsers.text, "gain": _resources, "take": where, **_SCOPED},
    Verb.PAY: {"pay": _resources, "gain": _resources, **_SCOPED},
    **{verb: {verb.value: parsers.text, **_SCOPED} for verb in (Verb.MAY, Verb.MUST, Verb.NEVER)},
    Verb.UNCHECKED: {"unchecked": parsers.text},
}


def read_effects(value: Value, findings: list[Finding]) -> tuple[Effect, ...]:
    """One effect, or a list of them."""
    nested = parsers.attempt(from_cell, value, findings)
    listed = nested if isinstance(nested, Items) else () if nested is None else (nested,)
    specs = (parsers.attempt(parsers.record, spec, findings) for spec in listed)
    return tuple(effect for spec in specs if spec is not None for effect in _effects(spec, findings))


def _effects(spec: Record, findings: list[Finding]) -> Iterator[Effect]:
    verb, before = next((Verb(key) for key in spec if key in EFFECT_KEYS), None), len(findings)
    if verb is None:
        hint = suggest(next(iter(spec), ""), Verb, cutoff=0.7)
        findings.append(codes.MISSING_KEY.at(spec.place, "this effect does not say what it does", hint))
        return
    needs_gain = verb is Verb.PAY or (verb is Verb.WHEN and "take" not in spec)
    required = [verb.value, *["as"] * (verb is Verb.USE), *["gain"] * needs_gain]
    keys = parsers.read_keys(spec, EFFECT_KEYS[verb], f"the effect '{verb}'", findings, required)
    if len(findings) > before:
        return
    effect = Effect(spec.place, verb, cards=keys.get("for", {}), during=keys.get("during"), limit=keys.get("limit"))
    if verb in (Verb.USE, Verb.IMMUNE, Verb.CANCEL):
        yield replace(effect, cards=keys[verb], subject=keys.get("as"))
    elif verb in (Verb.SET, Verb.ADD, Verb.AT_LEAST):
        yield from (replace(effect, subject=stat, amount=amount) for stat, amount in keys[verb].items())
    elif verb is Verb.PAY:
        yield replace(effect, pay=keys["pay"], gain=keys["gain"])
    else:
        if "take" in keys:
            yield replace(effect, subject=keys[verb], cards=effect.cards | keys["take"], takes=True)
        if "take" not in keys or "gain" in keys:
            yield replace(effect, subject=keys[verb], gain=keys.get("gain", {}))
