"""The effects on a card, such as `{when: lose life, draw: 1}`, to `Effect`s."""

from __future__ import annotations

import math
import re
from dataclasses import replace
from typing import Any

from cardforge.load import parsers
from cardforge.load.game.conditions import bounds, from_cell, number, where
from cardforge.load.game.effect_steps import FROM_ANYWHERE, STEP_KEYS, STEPS, THEN, built_step, resources, step_verb
from cardforge.load.keys import Custom, Either, Key, Keys, ListOf
from cardforge.model import codes
from cardforge.model.abilities import STAT_VERBS, Amount, Effect, Verb
from cardforge.model.conditions import as_number
from cardforge.model.effect_steps import EffectStep
from cardforge.model.finding import Finding, suggest
from cardforge.model.play_words import Exemption, Occasion, Trigger
from cardforge.model.values import Items, Place, Record, Text, Value

_LIFE_OR_WOUNDS_PLUS = re.compile(r"(life|wounds)([+-][0-9]{1,4})?")


@parsers.takes("an amount")
def amount(value: Value) -> Amount:
    if isinstance(value, Record):
        span = bounds(number)(value)
        return Amount(float(span.low or 0), math.inf if span.high is None else float(span.high))
    typed = parsers.text(value).replace(" ", "").lower()
    if typed == "unlimited":
        return Amount(math.inf, math.inf)
    relative = _LIFE_OR_WOUNDS_PLUS.fullmatch(typed)
    if relative:
        added = int(relative[2] or 0)
        return Amount(added, added, plus=relative[1])
    exact = as_number(typed)
    if exact is None:
        raise parsers.expected("an amount", value, "write 2, unlimited, life + 1, wounds + 1 or {min: 1, max: 5}")
    return Amount(float(exact), float(exact))


@parsers.takes("stats with amounts", type="object")
def _amounts(value: Value) -> dict[Text, Amount]:
    return {stat: amount(typed) for stat, typed in parsers.record(value).entries()}


@parsers.takes("a number, or a stat", type=parsers.SCALARS)
def _number_or_stat(value: Value) -> int | Text:
    if isinstance(value, Text) and value[:1].isalpha():
        return value
    return parsers.whole_number(1, 999)(value)


def _exemption(verb: Verb, meaning: str) -> dict[str, Key]:
    terms = [exemption.term for exemption in Exemption if exemption.startswith(verb)]
    return {verb.value: Key(parsers.text, meaning, required=True, examples=terms), **_SCOPED}


_OCCASIONS = [str(occasion) for occasion in Occasion]
_NARROWING = {
    "during": Key(parsers.text, "The occasion that it is limited to.", examples=_OCCASIONS),
    "unless": Key(parsers.text, "An occasion on which it does nothing.", examples=_OCCASIONS),
    "limit": Key(_number_or_stat, "How often it works in a turn: a number, or a stat."),
}
_SCOPED = _NARROWING | {"for": Key(where, "The cards that it is about.", otherwise="all")}
_KEYS_BY_VERB: dict[Verb, dict[str, Key]] = {
    Verb.PLAY: {
        "play": Key(STEPS, "What happens when this card is played.", required=True),
        "pay": Key(resources, "The other `cards`, or the `life`, that playing it costs."),
        "for": Key(where, "The cards that can pay for it.", otherwise="all"),
        "saves": Key(parsers.switch, "Whether it can also be played to survive a fatal hit.", otherwise="no"),
        **_NARROWING,
    },
    Verb.USE: {
        "use": Key(where, "The cards that can be played as another.", required=True),
        "as": Key(parsers.text, "The name of the card that they stand in for.", required=True),
        **_NARROWING,
    },
    Verb.IMMUNE: {"immune": Key(where, "The cards of others that do nothing to you.", required=True), **_NARROWING},
    Verb.CANCEL: {"cancel": Key(where, "The cards of others that are switched off.", required=True), **_NARROWING},
    Verb.SET: {"set": Key(_amounts, "Stats, each with its new amount.", required=True), **_SCOPED},
    Verb.ADD: {"add": Key(_amounts, "Stats, each with what is added to it.", required=True), **_SCOPED},
    Verb.AT_LEAST: {"at_least": Key(_amounts, "Stats, each with its least amount.", required=True), **_SCOPED},
    Verb.WHEN: {
        "when": Key(parsers.text, "The event that sets it off.", required=True, examples=[*map(str, Trigger)]),
        "then": THEN,
        "take": Key(where, "The cards of an eliminated player that you take."),
        "times": Key(_number_or_stat, "How often it goes off at each event: a number, or a stat.", otherwise="1"),
        **_SCOPED,
    },
    Verb.PAY: {"pay": Key(resources, "The `cards` or `life` that you trade.", required=True), "then": THEN, **_SCOPED},
    Verb.MAY: _exemption(Verb.MAY, "Something that you may do."),
    Verb.MUST: _exemption(Verb.MUST, "Something that you must do."),
    Verb.NEVER: _exemption(Verb.NEVER, "Something that you never do, or that never happens to you."),
    Verb.UNCHECKED: {"unchecked": Key(parsers.text, "In words, what effects cannot say.", required=True)},
}
EFFECT_KEYS = {verb: Keys(f"the effect '{verb}'", keys) for verb, keys in _KEYS_BY_VERB.items()}
# These may have one step in the same braces, as in {when: hit, draw: 1}.
_WITH_A_STEP = (Verb.WHEN, Verb.PAY)


def read_effects(value: Value, findings: list[Finding]) -> tuple[Effect, ...]:
    """One effect, or a list of them, without the faulty ones."""
    nested = parsers.attempt(from_cell, value, findings)
    if nested is None:
        return ()
    effects: list[Effect] = []
    listed = nested if isinstance(nested, Items) else (nested,)
    for item in listed:
        spec = parsers.attempt(parsers.record, item, findings)
        if spec is not None:
            effects += _effects(spec, findings)
    return tuple(effects)


def _with_any_step(keys: Keys) -> Keys:
    """The keys of an effect, and those of every step as optional ones."""
    of_steps = {name: replace(key, required=False) for step in STEP_KEYS.values() for name, key in step.items()}
    return Keys(keys.owner, {**of_steps, "from": FROM_ANYWHERE, **keys})


_SHAPES = [_with_any_step(keys) if verb in _WITH_A_STEP else keys for verb, keys in EFFECT_KEYS.items()]
EFFECTS = Custom(read_effects, Either(*_SHAPES, ListOf(Either(*_SHAPES)), parsers.text), "effects")


def _effects(spec: Record, findings: list[Finding]) -> list[Effect]:
    """One mapping is several effects if it changes several stats, or both takes and gains."""
    verb = Verb.PLAY if Verb.PLAY in spec else next((Verb(key) for key in spec if key in EFFECT_KEYS), None)
    if verb is None:
        findings.append(codes.MISSING_KEY.at(spec.place, "this effect does not say what it does", _verb_hint(spec)))
        return []
    findings_before = len(findings)
    if verb in _WITH_A_STEP:
        keys, steps = _keys_and_steps(verb, spec, findings)
    else:
        keys = EFFECT_KEYS[verb].read(spec, findings)
        steps = keys.get("play", ())
    return _built(verb, keys, steps, spec.place) if len(findings) == findings_before else []


def _verb_hint(spec: Record) -> str:
    step = step_verb(spec)
    if step:
        return f"say when it happens, as in {{play: {{{step}: …}}}} or {{when: hit, {step}: …}}"
    return suggest(next(iter(spec), ""), Verb, cutoff=0.7)


def _keys_and_steps(verb: Verb, spec: Record, findings: list[Finding]) -> tuple[dict[str, Any], tuple[EffectStep, ...]]:
    """The keys of an effect that may have a step in the same braces, and all its steps."""
    findings_before = len(findings)
    own_keys = EFFECT_KEYS[verb]
    step = step_verb(spec)
    if step is None:
        has_outcome = "then" in spec or "take" in spec
        required = own_keys.required if has_outcome else [*own_keys.required, "gain"]
        keys = _with_any_step(own_keys).stated(spec, findings, required)
        return keys, keys.get("then", ())
    keys = Keys(own_keys.owner, {**own_keys, **STEP_KEYS[step]}).read(spec, findings)
    if len(findings) > findings_before:
        return keys, ()
    if "then" in STEP_KEYS[step]:
        return keys, (built_step(step, keys, spec.place),)
    afterwards = keys.pop("then", ())
    return keys, (built_step(step, keys, spec.place), *afterwards)


def _built(verb: Verb, keys: dict[str, Any], steps: tuple[EffectStep, ...], place: Place) -> list[Effect]:
    narrowing = {name: keys[name] for name in (*_NARROWING, "pay", "times", "saves") if name in keys}
    effect = Effect(place, verb, cards=keys.get("for", {}), steps=steps, **narrowing)
    if verb in (Verb.PLAY, Verb.PAY):
        return [effect]
    if verb in (Verb.USE, Verb.IMMUNE, Verb.CANCEL):
        return [replace(effect, cards=keys[verb], subject=keys.get("as"))]
    if verb in STAT_VERBS:
        return [replace(effect, subject=stat, amount=new) for stat, new in keys[verb].items()]
    effect = replace(effect, subject=keys[verb])
    if "take" not in keys:
        return [effect]
    taking = replace(effect, cards=effect.cards | keys["take"], takes=True, steps=())
    return [taking, effect] if steps else [taking]
