"""Whether two abilities pass a cap together, or feed each other for ever."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from cardforge.checks.pairs.abilities import Ability, Power, by_name
from cardforge.checks.pairs.pairing import Pairing
from cardforge.checks.pairs.stats import amount_in_words, effect_in_words, situations, stat_product, stat_range
from cardforge.model.abilities import CARDS, EMPTY_HAND, LOSE, PLAY, STAT_VERBS, Stat, Verb
from cardforge.model.conditions import folded
from cardforge.model.finding import counted


def too_strong(pair: Pairing) -> str | None:
    """The first way in which the pair is too strong, if it is."""
    return next(_past_caps(pair), None) or next(_loops(pair), None)


def _past_caps(pair: Pairing) -> Iterator[str]:
    """Each way in which the accomplice pushes a stat past its cap. What the character does alone is judged apart."""
    of_character = [power for power in pair.character.powers if power.verb in STAT_VERBS]
    of_accomplice = [power for power in pair.accomplice.powers if power.verb in STAT_VERBS]
    if not of_accomplice:
        return
    for stat in pair.stats.values():
        factors = [pair.stats[folded(name)] for name in stat.product] or [stat]
        names = {folded(factor.name) for factor in factors}
        for active in situations([power for power in (*of_character, *of_accomplice) if power.subject in names]):
            own = [power for power in active if power in of_character]
            added = [power for power in active if power in of_accomplice]
            if not added:
                continue
            for life in pair.lives:
                passed = _passed(stat, factors, own, added, life)
                if passed:
                    how = [_doing(pair.character, own)] if own else []
                    how.append(_doing(pair.accomplice, added))
                    yield f"{', and '.join(how)}, so {stat.name} comes to {passed}"


def _doing(ability: Ability, powers: list[Power]) -> str:
    """What some of a card's effects do to stats, in words that start with its name."""
    return f"{ability.card.label} {' and '.join(map(effect_in_words, powers))}"


def _passed(stat: Stat, factors: list[Stat], own: list[Power], added: list[Power], life: int) -> str | None:
    """The amount and the cap in words, if the added effects push the stat past one."""
    lows_alone, highs_alone = zip(*(stat_range(factor, own, life) for factor in factors), strict=True)
    lows, highs = zip(*(stat_range(factor, [*own, *added], life) for factor in factors), strict=True)
    is_raised = any(both > alone for both, alone in zip(highs, highs_alone, strict=True))
    if stat.max is not None and is_raised and stat_product(highs) > stat.max:
        return f"{amount_in_words(stat_product(highs))}, above its cap of {stat.max}"
    is_lowered = any(both < alone for both, alone in zip(lows, lows_alone, strict=True))
    if stat.min is not None and is_lowered and stat_product(lows) < stat.min:
        return f"{amount_in_words(stat_product(lows))}, below its floor of {stat.min}"
    return None


def endless_profit(trade: Power) -> str | None:
    """The trade in words, if it gains more than it costs and nothing limits it."""
    is_endless = trade.verb is Verb.PAY and trade.is_general and not trade.limit
    makes_a_profit = any(amount > 0 for amount in _net(trade).values())
    return f"{_trades(trade)}, without end" if is_endless and makes_a_profit and _is_free(_net(trade)) else None


def _loops(pair: Pairing) -> Iterator[str]:
    """Each way in which the pair can go on gaining, or answering, at no cost."""
    for words in filter(None, map(endless_profit, pair.accomplice.powers)):
        yield f"a free loop: {pair.accomplice.card.label} {words}"
    for name, power, other_name, other in pair.crossings():
        if power.limit or other.limit or not power.is_general or not power.shares_turn(other):
            continue
        if power.verb is Verb.USE and _replaces_card(other, power, pair):
            refund = "refills the empty hand" if other.subject == EMPTY_HAND else "draws a card for each one played"
            use = f"{name} uses any card as {power.effect.subject}{power.narrowing}"
            yield f"a free loop: {use} and {other_name} {refund}, so the player never runs out"
        elif power.verb is Verb.PAY and other.verb is Verb.PAY and other.is_general:
            if _is_free(_net(power), _net(other)) and not _is_free(_net(power)) and not _is_free(_net(other)):
                yield f"a free loop: {name} {_trades(power)} and {other_name} {_trades(other)}, without end or loss"
        elif power.verb is Verb.PAY and other.verb is Verb.WHEN and other.is_general:
            net = _net(power)
            net.update({resource: gain * _firings(other, power) for resource, gain in other.gain.items()})
            if _is_free(net) and not _is_free(_net(power)):
                yield f"a free loop: {name} {_trades(power)} and {other_name} pays the cost back on '{other.subject}'"


def _replaces_card(trigger: Power, use: Power, pair: Pairing) -> bool:
    """Whether the trigger draws a card whenever one is played as a stand-in."""
    if trigger.verb is not Verb.WHEN or CARDS not in trigger.gain or not use.effect.subject:
        return False
    is_for_it = trigger.is_general or bool(pair.pool.select(by_name(use.effect.subject)) & trigger.cards)
    return trigger.subject == EMPTY_HAND or (trigger.subject == PLAY and is_for_it)


def _firings(trigger: Power, trade: Power) -> int:
    """How often one trade sets off the trigger."""
    if trigger.subject == EMPTY_HAND:
        return int(CARDS in trade.pay)
    return trade.pay.get(trigger.subject.removeprefix(LOSE), 0) if trigger.subject.startswith(LOSE) else 0


def _net(trade: Power) -> Counter[str]:
    """What one trade gains of each resource, less what it pays."""
    net = Counter(trade.gain)
    net.subtract(trade.pay)
    return net


def _is_free(one: Counter[str], other: Counter[str] | None = None) -> bool:
    """Whether making the one trade, and the other some number of times for each, loses nothing."""
    other = other or Counter()
    resources = [*one, *other]
    if any(one[name] < 0 and other[name] <= 0 for name in resources):
        return False
    fewest = max((Fraction(-one[name], other[name]) for name in resources if one[name] < 0), default=Fraction(0))
    return all(one[name] + fewest * other[name] >= 0 for name in resources)


def _trades(trade: Power) -> str:
    return f"trades {_amounts(trade.pay)} for {_amounts(trade.gain) or 'its effect'}"


def _amounts(resources: dict[str, int]) -> str:
    words = (counted(amount, "card") if name == CARDS else f"{amount} {name}" for name, amount in resources.items())
    return " and ".join(words)
