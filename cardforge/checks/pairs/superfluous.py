"""Whether one ability adds nothing to the other."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.checks.pairs.abilities import Ability, Power, cards_in_words
from cardforge.checks.pairs.pairing import Pairing
from cardforge.checks.pairs.stats import amount_in_words, effect_in_words, stat_range
from cardforge.model.abilities import LIFE, STAT_VERBS, Verb
from cardforge.model.game import Card
from cardforge.model.selector import copies

_DOING = {Verb.IMMUNE: "is already immune to", Verb.CANCEL: "already cancels"}


def superfluous(pair: Pairing) -> str | None:
    """Why every effect of one card is covered by the other's, if it is."""
    for weaker, stronger in pair.both_ways():
        reasons = [_covering(power, stronger, pair) for power in weaker.powers]
        if reasons and all(reasons) and not weaker.why_unchecked:
            return f"{weaker.card.label} adds nothing: " + "; ".join(dict.fromkeys(filter(None, reasons)))
    return None


def overlaps(pair: Pairing) -> Iterator[str]:
    """Where the accomplice is partly covered, and what is left of it."""
    for power in pair.accomplice.powers:
        coverers = _coverers(power, pair.character, pair)
        left = _uncovered(power, coverers)
        if left != power.cards:
            new = f"{copies(left)} of its {cards_in_words(power.cards)} are new" if left else "one effect is covered"
            yield f"they overlap in part: {new}"


def _uncovered(power: Power, coverers: list[Power]) -> frozenset[Card]:
    return power.cards.difference(*(other.cards for other in coverers))


def _covering(power: Power, stronger: Ability, pair: Pairing) -> str | None:
    """How the stronger card already does all that this effect does, if it does."""
    coverers = _coverers(power, stronger, pair)
    is_covered = any(other.is_general for other in coverers) or not _uncovered(power, coverers)
    if not coverers or not is_covered or not (power.cards or power.is_general):
        return None
    name, other = stronger.card.label, coverers[0]
    if power.verb in STAT_VERBS:
        most = max(power.amount.at(life)[1] for life in pair.lives)
        at_most = f", which is {amount_in_words(most)} at most" if power.amount.plus == LIFE else ""
        return f"it {effect_in_words(power)}{at_most}, and {name} already {effect_in_words(other)}"
    if power.verb is Verb.PAY:
        return f"{name} can already make that trade, or a better one"
    if power.verb in (Verb.MAY, Verb.MUST, Verb.NEVER):
        return f"{name} already has '{other.verb}: {other.subject}'{other.narrowing}"
    scope = " and ".join(other.scope for other in coverers)
    covered = cards_in_words(power.cards)
    if power.verb is Verb.USE:
        doing = f"already uses {scope} as {other.effect.subject}"
        covered += f" that it would turn into {other.effect.subject}"
    elif power.verb is Verb.WHEN:
        doing = f"already takes {scope} on {power.subject}"
    else:
        doing = f"{_DOING[power.verb]} {scope}"
    return f"{name} {doing}, which in this deck covers {power.scope} ({covered})"


def _coverers(power: Power, stronger: Ability, pair: Pairing) -> list[Power]:
    """The effects that do all that this one does, for whichever cards they share with it."""
    alike = (other for other in stronger.powers if other.subject == power.subject and other.can_meet(power))
    return [other for other in alike if other.is_on_whenever(power) and _does_as_much(other, power, pair)]


def _does_as_much(other: Power, power: Power, pair: Pairing) -> bool:
    if power.verb in STAT_VERBS:
        if other.verb not in STAT_VERBS:
            return False
        if power.verb is Verb.SET:
            return other.verb is Verb.SET and other.amount == power.amount and power.amount.low == power.amount.high
        stat = pair.stats[power.subject]
        return all(stat_range(stat, [other, power], life) == stat_range(stat, [other], life) for life in pair.lives)
    if power.verb is not other.verb or power.verb is Verb.PLAY or not power.only_gains:
        return False
    if power.verb is Verb.WHEN:
        # Gains add up, but a card can be taken only once.
        return power.effect.takes and other.effect.takes
    is_no_dearer = all(amount <= power.pay.get(name, 0) for name, amount in other.pay.items())
    return is_no_dearer and all(amount <= other.gain.get(name, 0) for name, amount in power.gain.items())
