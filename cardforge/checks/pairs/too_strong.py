"""Whether two abilities pass a cap together, or feed each other for ever."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from cardforge.checks.pairs.abilities import STAT_VERBS, Power, by_name
from cardforge.checks.pairs.pairing import Pairing
from cardforge.checks.pairs.stats import number, product, says, situations, value
from cardforge.model.abilities import CARDS, EMPTY_HAND, LOSE, PLAY, Stat, Verb
from cardforge.model.conditions import folded


def too_strong(pair: Pairing) -> str | None:
    return next(_past_caps(pair), None) or next(_loops(pair), None)


def _past_caps(pair: Pairing) -> Iterator[str]:
    """A character may pass a cap alone: that is its designer's choice. No accomplice may push a stat past it."""
    ours, theirs = (
        [p for p in ability.powers if p.verb in STAT_VERBS] for ability in (pair.character, pair.accomplice)
    )
    for stat in pair.stats.values() if theirs else ():
        factors = [pair.stats[folded(name)] for name in stat.product] or [stat]
        names = {folded(factor.name) for factor in factors}
        for active in situations([power for power in (*ours, *theirs) if power.subject in names]):
            sides = [power for power in active if power in ours], [power for power in active if power in theirs]
            for life in pair.lives if sides[1] else ():
                if passed := _passed(stat, factors, sides, life):
                    cards = (pair.character.card.label, pair.accomplice.card.label)
                    how = (
                        f"{card} {' and '.join(map(says, side))}"
                        for card, side in zip(cards, sides, strict=True)
                        if side
                    )
                    yield f"{', and '.join(how)}, so {stat.name} comes to {passed}"


def _passed(stat: Stat, factors: list[Stat], sides: tuple[list[Power], list[Power]], life: int) -> str | None:
    for end, cap, sign, words in ((1, stat.max, 1, "above its cap"), (0, stat.min, -1, "below its floor")):
        together, alone = (
            [value(factor, powers, life)[end] for factor in factors] for powers in ([*sides[0], *sides[1]], sides[0])
        )
        is_pushed = any(sign * both > sign * one for both, one in zip(together, alone, strict=True))
        if cap is not None and is_pushed and sign * product(together) > sign * cap:
            return f"{number(product(together))}, {words} of {cap}"
    return None


def _loops(pair: Pairing) -> Iterator[str]:
    for trade in pair.accomplice.powers:
        is_endless = trade.verb is Verb.PAY and trade.is_general and not trade.limit
        if is_endless and _is_free(_net(trade)) and +_net(trade):
            yield f"a free loop: {pair.accomplice.card.label} {_trades(trade)}, without end"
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
    pay, gain = (" and ".join(f"{amount} {name}" for name, amount in side.items()) for side in (trade.pay, trade.gain))
    return f"trades {pay} for {gain}".replace(f" 1 {CARDS}", " 1 card")
