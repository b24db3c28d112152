"""What a stat comes to under some effects."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence

from cardforge.checks.pairs.abilities import Power
from cardforge.model.abilities import OTHER_TURNS, OWN_TURN, STAT_VERBS, Stat, Verb
from cardforge.model.conditions import folded


def stat_range(stat: Stat, powers: Iterable[Power], life: int) -> tuple[float, float]:
    """A stat's least and greatest value: `set` comes first, then `add`, then `at_least`."""
    own = [power for power in powers if power.verb in STAT_VERBS and power.subject == folded(stat.name)]

    def amounts(verb: Verb) -> list[tuple[float, float]]:
        return [power.amount.at(life) for power in own if power.verb is verb]

    start = amounts(Verb.SET) or [stat.base.at(life)]
    adds, floors = amounts(Verb.ADD), amounts(Verb.AT_LEAST)
    low = min(low for low, _ in start) + sum(low for low, _ in adds)
    high = max(high for _, high in start) + sum(high for _, high in adds)
    return max([low, *(low for low, _ in floors)]), max([high, *(high for _, high in floors)])


def stat_product(values: Iterable[float]) -> float:
    """The values multiplied, where unlimited times nothing is nothing."""
    factors = list(values)
    return 0 if 0 in factors else math.prod(factors)


def situations(powers: Sequence[Power]) -> Iterator[tuple[Power, ...]]:
    """Each set of these effects that can be in force together, for some card on some turn."""
    narrow = [power for power in powers if not power.is_general]
    cards = {card for power in narrow for card in power.cards}
    # Each says, for some card, which of the narrow effects apply to it.
    patterns = {tuple(card in power.cards for power in narrow) for card in cards}
    patterns.add(tuple(False for _ in narrow))
    # Sorted, so that the same game always gets the same reason.
    for applies in sorted(patterns):
        active = [power for power in powers if power.is_general or applies[narrow.index(power)]]
        for excluded in (OTHER_TURNS, OWN_TURN):
            yield tuple(power for power in active if power.during != excluded)


def amount_in_words(amount: float) -> str:
    return "unlimited" if math.isinf(amount) else f"{amount:g}"


def effect_in_words(power: Power) -> str:
    """A stat effect in words, to follow its card's name."""
    words = {
        Verb.SET: f"sets {power.subject} to {power.amount}",
        Verb.ADD: f"adds {power.amount} to {power.subject}",
        Verb.AT_LEAST: f"makes {power.subject} at least {power.amount}",
    }
    return words[power.verb] + power.narrowing
