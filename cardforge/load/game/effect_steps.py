"""The steps of an effect, such as `{attack: in range}`, to `EffectStep`s."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from cardforge.load import parsers
from cardforge.load.game.conditions import where
from cardforge.load.keys import Custom, Either, Key, Keys, ListOf, Recursive
from cardforge.model import codes
from cardforge.model.abilities import CARDS, LIFE
from cardforge.model.conditions import Where, folded
from cardforge.model.effect_steps import ALL, DISCARDS, EffectStep, StepVerb, Whom
from cardforge.model.finding import Finding, Problem, suggest
from cardforge.model.values import Items, Place, Record, Text, Value

MOST_STEPS = 20
_OWN_FLIP = "its own"
_BARE_VERBS = (StepVerb.BLOCK, StepVerb.PASS_ON, StepVerb.DISCARD_THIS, StepVerb.SKIP_TURN)
_TARGET_WORDS = [str(whom) for whom in Whom if whom not in (Whom.UNSTATED, Whom.WITHIN)]
_TARGET_EXAMPLES = [*_TARGET_WORDS, "within 1"]
_amount = parsers.whole_number(1, 999)


@parsers.takes("a target", type="string")
def _target(value: Value) -> tuple[Whom, int]:
    """Whom a step acts on, and the N of `within N`."""
    typed = " ".join(folded(parsers.text(value)).split())
    within = re.fullmatch(r"within ([1-9][0-9]?)", typed)
    if within:
        return Whom.WITHIN, int(within[1])
    if typed not in _TARGET_WORDS:
        raise parsers.expected("a target", value, suggest(typed, _TARGET_EXAMPLES, cutoff=0.7))
    return Whom(typed), 0


@parsers.takes("resources with amounts", type="object")
def resources(value: Value) -> dict[Text, int]:
    return {name: _amount(amount) for name, amount in parsers.record(value).entries()}


@parsers.takes("resources with amounts", type="object")
def _losses(value: Value) -> dict[Text, int]:
    return {name: ALL if amount == "all" else _amount(amount) for name, amount in parsers.record(value).entries()}


@parsers.takes("a condition, or `its own`")
def _flip_condition(value: Value) -> Where | str:
    return _OWN_FLIP if value == _OWN_FLIP else where(value)


def read_steps(value: Value, findings: list[Finding]) -> tuple[EffectStep, ...]:
    """One step, or a list of them, without the faulty ones."""
    listed = value if isinstance(value, Items) else (value,)
    if len(listed) > MOST_STEPS:
        raise Problem(codes.BAD_VALUE, f"there are more than {MOST_STEPS} steps here", "use fewer", value.place)
    steps = (parsers.attempt(lambda item: _step(item, findings), item, findings) for item in listed)
    return tuple(step for step in steps if step is not None)


def _shape_of_steps() -> Either:
    one_step = Either(parsers.one_of(_BARE_VERBS), *STEP_KEYS.values())
    return Either(*one_step.choices, ListOf(one_step))


STEPS = Custom(read_steps, Recursive("steps", _shape_of_steps), "steps")
THEN = Key(STEPS, "What happens next.")


def _aimed(meaning: str) -> Key:
    return Key(_target, meaning, required=True, examples=_TARGET_EXAMPLES)


_WHO = Key(_target, "The players that this happens to.", otherwise="you", examples=_TARGET_EXAMPLES)
_HOLDINGS = ("hand", "in play")
_PILES = ("deck", DISCARDS)
_FROM = Key(parsers.one_of(_HOLDINGS), "Where the card must come from.", otherwise="either")
# For when it is not yet known which step the key belongs to.
FROM_ANYWHERE = Key(parsers.one_of((*_HOLDINGS, *_PILES)), "Where the card comes from.")
_EXCEPT = {"except": Key(parsers.texts, "Who is never its target: face-up roles, or `you`.")}
_ANSWERS = {
    "discard": Key(where, "The cards that will do as an answer.", required=True),
    "else": Key(STEPS, "What happens to the player who gives no answer.", otherwise="they lose 1 life"),
    **_EXCEPT,
}
_BRANCHES = {
    "then": Key(STEPS, "What happens if the card is one of those."),
    "else": Key(STEPS, "What happens if it is not."),
}
_KEYS_BY_VERB: dict[str, dict[str, Key]] = {
    "attack": {
        "attack": _aimed("The target loses life, unless they block."),
        "damage": Key(_amount, "The life that it costs.", otherwise="1"),
        **_EXCEPT,
    },
    "ask": {"ask": _aimed("The target discards a certain card, or else suffers."), **_ANSWERS},
    "challenge": {"challenge": _aimed("You and the target take turns to discard, the target first."), **_ANSWERS},
    "draw": {
        "draw": Key(_amount, "Take so many cards from the deck.", required=True),
        "who": _WHO,
        "from": Key(parsers.one_of(_PILES), "The pile whose top cards are taken.", otherwise="deck"),
    },
    "heal": {"heal": Key(_amount, "Regain so much life.", required=True), "who": _WHO},
    "gain": {"gain": Key(resources, "Gain `cards`, `life` or a term of the game.", required=True), "who": _WHO},
    "lose": {
        "lose": Key(_losses, "Lose `life`, `cards` or `cards in play`: a number, or `all`.", required=True),
        "who": _WHO,
        "keep": Key(where, "The cards that are not lost."),
    },
    "steal": {"steal": _aimed("Take one of the target's cards into your hand."), "from": _FROM, **_EXCEPT},
    "destroy": {"destroy": _aimed("Discard one of the target's cards."), "from": _FROM, **_EXCEPT},
    "give": {
        "give": _aimed("Hand the target cards of your choice from your hand."),
        "cards": Key(_amount, "How many.", otherwise="1"),
        **_EXCEPT,
    },
    "share": {"share": _aimed("Turn up a card for each of these players, who pick one each.")},
    "look": {
        "look": _aimed("See cards in the target's hand."),
        "cards": Key(_amount, "How many, at random.", otherwise="all"),
    },
    "flip": {
        "flip": Key(_flip_condition, "Turn over the top card, and see if it is one of these.", required=True),
        **_BRANCHES,
    },
    "if": {"if": Key(where, "See if the card just flipped or shown is one of these.", required=True), **_BRANCHES},
    "put": {"put": _aimed("Lay this card in front of the target."), **_EXCEPT},
    "copy": {"copy": _aimed("Have the ability of the target's character until your next turn.")},
    "extra_draw": {
        "extra_draw": Key(parsers.whole_number(-99, 99), "Draw so many more cards this turn, or fewer.", required=True)
    },
}
STEP_KEYS = {verb: Keys(f"the step '{verb}'", keys) for verb, keys in _KEYS_BY_VERB.items()}
_OTHER_KEYS = {name for verb, keys in _KEYS_BY_VERB.items() for name in keys if name != verb}
_SHORT_GAINS = {"draw": CARDS, "heal": LIFE}


def step_verb(spec: Record) -> str | None:
    """The first key that is the verb of a step."""
    return next((key for key in spec if key in STEP_KEYS), None)


def _step(value: Value, findings: list[Finding]) -> EffectStep | None:
    if isinstance(value, Text):
        return _bare_step(value)
    spec = parsers.record(value)
    verb = step_verb(spec)
    if verb is None:
        first_key = next(iter(spec), "")
        if first_key in _BARE_VERBS:
            hint = f"write it as one word, with nothing after it: {first_key}"
        else:
            hint = suggest(first_key, [*STEP_KEYS, *_BARE_VERBS], cutoff=0.7)
        is_unknown_verb = first_key and first_key not in (*_BARE_VERBS, *_OTHER_KEYS)
        message = f"there is no step '{first_key}'" if is_unknown_verb else "this step does not say what it does"
        raise Problem(codes.MISSING_KEY, message, hint, spec.place)
    findings_before = len(findings)
    keys = STEP_KEYS[verb].read(spec, findings)
    return built_step(verb, keys, spec.place) if len(findings) == findings_before else None


def _bare_step(word: Text) -> EffectStep:
    if folded(word) in _BARE_VERBS:
        return EffectStep(word.place, StepVerb(folded(word)))
    hint = suggest(word, _BARE_VERBS, "write a verb and its target in braces, as in {attack: in range}")
    raise parsers.expected("a step", word, hint)


def built_step(verb: str, keys: dict[str, Any], place: Place) -> EffectStep:
    """The step that these parsed keys describe."""
    if verb in _SHORT_GAINS:
        gain = {Text(_SHORT_GAINS[verb], place): keys[verb]}
        return built_step("gain", keys | {"gain": gain}, place)
    step = EffectStep(place, StepVerb(verb), then=keys.get("then", ()), otherwise=keys.get("else", ()))
    if verb in (StepVerb.FLIP, StepVerb.IF):
        return replace(step, cards=None if keys[verb] == _OWN_FLIP else keys[verb])
    if verb == StepVerb.EXTRA_DRAW:
        return replace(step, amount=keys[verb])
    if verb in (StepVerb.GAIN, StepVerb.LOSE):
        whom, distance = keys.get("who", (Whom.UNSTATED, 0))
        zone = DISCARDS if keys.get("from") == DISCARDS else ""
        return replace(step, whom=whom, distance=distance, resources=keys[verb], cards=keys.get("keep"), zone=zone)
    whom, distance = keys[verb]
    step = replace(step, whom=whom, distance=distance, zone=keys.get("from", ""))
    spared = keys.get("except", ())
    roles = tuple(name for name in spared if folded(name) != Whom.YOU)
    step = replace(step, spared_roles=roles, spares_you=len(roles) < len(spared))
    if verb in (StepVerb.ASK, StepVerb.CHALLENGE):
        lose_a_life = EffectStep(place, StepVerb.LOSE, resources={Text(LIFE, place): 1})
        return replace(step, cards=keys["discard"], otherwise=step.otherwise or (lose_a_life,))
    if verb == StepVerb.LOOK:
        return replace(step, amount=keys.get("cards", ALL))
    if verb == StepVerb.GIVE:
        return replace(step, amount=keys.get("cards", 1))
    return replace(step, amount=keys.get("damage", 1))
