"""Whether two abilities cannot both be obeyed."""

from __future__ import annotations

from cardforge.checks.pairs.abilities import Power
from cardforge.checks.pairs.pairing import Pairing
from cardforge.checks.pairs.stats import effect_in_words
from cardforge.model.abilities import LOSE, Verb


def contradictory(pair: Pairing) -> str | None:
    """How the two contradict each other, if they do."""
    for name, power, other_name, other in pair.crossings():
        if not power.can_meet(other):
            continue
        if _clashes(power, other, pair.lives):
            settings = f"{name} {effect_in_words(power)}, and {other_name} {effect_in_words(other)}"
            return f"both set {power.subject}: {settings}"
        need = _need(other, power) if power.verb is Verb.NEVER else None
        if need:
            return f"{name} rules out '{power.subject}'{power.narrowing}, but {other_name} {need}"
    return None


def _clashes(power: Power, other: Power, lives: range) -> bool:
    """Whether the other sets a stat to something that this effect does not allow."""
    if other.verb is not Verb.SET or other.subject != power.subject:
        return False
    if power.verb is Verb.SET:
        # Two amounts that vary need not vary together.
        return power.amount != other.amount or power.amount.low != power.amount.high
    return power.verb is Verb.AT_LEAST and any(power.amount.at(life)[1] > other.amount.at(life)[0] for life in lives)


def _need(other: Power, never: Power) -> str | None:
    """How the other effect depends on what is ruled out, if it does."""
    if other.verb is Verb.PAY and never.subject in (LOSE + name for name in other.pay):
        return f"pays with {never.subject.removeprefix(LOSE)}, so that trade is either blocked or free"
    if other.subject != never.subject:
        return None
    if other.verb is Verb.MUST:
        return "requires it"
    # A choice or a reward that is only narrowed is still of use.
    if never.is_on_whenever(other) and other.cards <= never.cards:
        return {Verb.MAY: "allows it", Verb.WHEN: "works only when it happens"}.get(other.verb)
    return None
