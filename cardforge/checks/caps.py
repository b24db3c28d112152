"""Whether one card, with no help from another, takes a stat past the `max` or `min` that the game gives it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from cardforge.checks.pairs.abilities import Ability, Power
from cardforge.checks.pairs.stats import amount_in_words, effect_in_words, situations, stat_product, stat_range
from cardforge.checks.pairs.too_strong import endless_profit
from cardforge.model.abilities import CARDS, LIFE, OTHER_TURNS, OWN_TURN, STAT_VERBS, Stat
from cardforge.model.conditions import folded
from cardforge.model.effect_steps import EffectStep, StepVerb, Whom
from cardforge.model.play_words import EngineStat
from cardforge.model.values import Place


def passed_caps(
    ability: Ability, stats: dict[str, Stat], lives: range, only_steps: bool
) -> Iterator[tuple[Place, str]]:
    """The place of each effect that goes too far, and how it does, in words to follow the card's name."""
    capped_stats = [] if only_steps else list(stats.values())
    for stat in capped_stats:
        factors = [stats[folded(name)] for name in stat.product] or [stat]
        passed = next(_past_cap_of_stat(ability, stat, factors, lives), None)
        if passed:
            yield passed
    for power in ability.powers:
        yield from ((power.effect.place, words) for words in _past_caps_in_steps(power, stats))
        # An occasion such as `last card` ends the loop by itself.
        is_open_ended = power.during in ("", OWN_TURN, OTHER_TURNS) and power.effect.unless is None
        loop = endless_profit(power) if is_open_ended and not only_steps else None
        if loop:
            yield power.effect.place, f"{loop}, as it has no 'limit'"


def _past_cap_of_stat(ability: Ability, stat: Stat, factors: list[Stat], lives: range) -> Iterator[tuple[Place, str]]:
    names = {folded(factor.name) for factor in factors}
    on_these_stats = [power for power in ability.powers if power.verb in STAT_VERBS and power.subject in names]
    for active in situations(on_these_stats):
        # A product caps what different stats do together. One of them alone answers only to its own cap.
        if len({power.subject for power in active}) < min(2, len(factors)):
            continue
        place, how = active[0].effect.place, " and ".join(map(effect_in_words, active))
        for life in lives:
            least = stat_product(stat_range(factor, active, life)[0] for factor in factors)
            most = stat_product(stat_range(factor, active, life)[1] for factor in factors)
            if stat.max is not None and least > stat.max:
                yield place, f"{how}: {stat.name} comes to {amount_in_words(least)}, above its cap of {stat.max}"
            if stat.min is not None and most < stat.min:
                yield place, f"{how}: {stat.name} comes to {amount_in_words(most)}, below its floor of {stat.min}"


def _past_caps_in_steps(power: Power, stats: dict[str, Stat]) -> Iterator[str]:
    """Each way in which the effect's steps pass a cap, in words. What is paid is set against what is gained."""
    steps = power.effect.steps
    usual_draw = stats[EngineStat.CARDS_DRAWN].base.low if EngineStat.CARDS_DRAWN in stats else 0
    extra_draw = _most(steps, lambda step: step.amount if step.verb is StepVerb.EXTRA_DRAW else 0)
    amounts = {
        EngineStat.CARDS_GAINED: _most(steps, lambda step: _gained(step, CARDS)) - power.pay.get(CARDS, 0),
        EngineStat.HEALING: _most(steps, lambda step: _gained(step, LIFE)) - power.pay.get(LIFE, 0),
        EngineStat.DAMAGE_DEALT: _most_damage(steps, is_on_another=False),
        EngineStat.CARDS_DRAWN: usual_draw + extra_draw if extra_draw else 0,
    }
    for name, amount in amounts.items():
        cap = stats[name].max if name in stats else None
        if cap is not None and amount > max(cap, 0):
            yield f"brings {name} to {amount_in_words(amount)}, above its cap of {cap}"


def _most(steps: Iterable[EffectStep], amount_of: Callable[[EffectStep], int]) -> int:
    """The greatest total over the ways in which the steps can turn out."""
    return sum(amount_of(step) + max(_most(step.then, amount_of), _most(step.otherwise, amount_of)) for step in steps)


def _resource(step: EffectStep, wanted: str) -> int:
    return sum(amount for resource, amount in step.resources.items() if folded(resource) == wanted)


def _gained(step: EffectStep, resource: str) -> int:
    return _resource(step, resource) if step.verb is StepVerb.GAIN else 0


def _most_damage(steps: Iterable[EffectStep], is_on_another: bool) -> int:
    """The most life that another player can lose. `is_on_another` says whom a step without a target acts on."""
    total = 0
    for step in steps:
        hits_another = is_on_another if step.whom is Whom.UNSTATED else step.whom is not Whom.YOU
        if step.verb is StepVerb.ATTACK and hits_another:
            total += step.amount
        elif step.verb is StepVerb.LOSE and hits_another:
            total += _resource(step, LIFE)
        total += max(_most_damage(step.then, hits_another), _most_damage(step.otherwise, hits_another))
    return total
