"""Turns effects into the form that the engine runs, and says why when it cannot."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardforge.model.abilities import CARDS, LIFE, STAT_VERBS, Effect, Verb, Vocabulary
from cardforge.model.conditions import Where, folded
from cardforge.model.effect_steps import CHOSEN, EffectStep, StepVerb, Whom
from cardforge.model.game import is_called
from cardforge.model.play_words import CARDS_IN_PLAY, EngineStat, Exemption, Occasion, Trigger
from cardforge.model.rules import Flip
from cardforge.model.selector import Pool
from cardforge.model.values import Text, field_key
from cardforge.play.compiled import (
    CANCELS,
    IMMUNITIES,
    INHERITS,
    STAND_INS,
    TRADES,
    Behaviour,
    CompiledEffect,
    CompiledStep,
    PlayCard,
    StepAction,
    every_step,
)
from cardforge.play.unplayable import reasons_unplayable

_GAINS = {CARDS: StepAction.DRAW, LIFE: StepAction.HEAL}
_LOSSES = {LIFE: StepAction.LOSE_LIFE, CARDS: StepAction.LOSE_CARDS, CARDS_IN_PLAY: StepAction.LOSE_IN_PLAY}
_KEYS = {Verb.PLAY: "", Verb.USE: STAND_INS, Verb.PAY: TRADES, Verb.IMMUNE: IMMUNITIES, Verb.CANCEL: CANCELS}
_MOST_REPEATS = 20


class Unplayable(Exception):
    """The engine cannot run an effect. The message says why."""


class EffectCompiler:
    """Compiles effects against one playing deck and one vocabulary."""

    def __init__(self, deck: Sequence[PlayCard], vocabulary: Vocabulary, roles: Mapping[str, str]) -> None:
        self._deck = deck
        self._pool = Pool(tuple(dict.fromkeys(card.card for card in deck)))
        self._definitions = {folded(term): written_steps for term, written_steps in vocabulary.definitions}
        self._stats = {*EngineStat, *(folded(stat.name) for stat in vocabulary.stats if not stat.product)}
        # Each role's own spelling, by its folded name.
        self._roles = roles

    def cards(self, where: Where) -> frozenset[PlayCard]:
        selected = self._pool.select(where)
        return frozenset(card for card in self._deck if card.card in selected)

    def roles(self, names: Iterable[str]) -> frozenset[str]:
        return frozenset(self._roles.get(folded(name), str(name)) for name in names)

    def scope(self, where: Where | None) -> dict[str, Any]:
        """The fields of a `CompiledEffect` that say which cards it is about."""
        if not where:
            return {}
        return {"cards": self.cards(where), "is_by_name": [*map(field_key, where)] == ["name"]}

    def effect(self, written: Effect, behaviour: Behaviour, stated_flip: Flip | None = None) -> CompiledEffect:
        """The effect as the engine runs it. Raises Unplayable if it cannot.

        `stated_flip` is the card's `flip` field. It wins over the condition in the effect.
        """
        steps = self.steps(written.steps, stated_flip)
        verbs = {step.does for step in every_step(steps)}
        reason = next(reasons_unplayable(written, behaviour.kind, steps), None)
        if reason is not None:
            raise Unplayable(reason)
        costs = {folded(resource): amount for resource, amount in written.pay.items()}
        unknown_costs = costs.keys() - {CARDS, LIFE}
        if unknown_costs:
            raise Unplayable(f"it costs '{min(unknown_costs)}', and only cards and life can be paid")
        heals_its_player = any(
            step.does is StepAction.HEAL and step.whom not in (Whom.OTHERS, Whom.ANOTHER) for step in steps
        )
        aimed_steps = (step for step in steps if step.whom in CHOSEN or step.does is StepAction.PUT)
        is_aimed_at_once = written.verb in (Verb.PLAY, Verb.PAY)
        return CompiledEffect(
            behaviour,
            written.verb,
            self._key(written),
            amount=written.amount,
            steps=steps,
            aim=next(aimed_steps, None) if is_aimed_at_once else None,
            stands_for=self._named(written.subject) if written.verb is Verb.USE and written.subject else None,
            cost_cards=costs.get(CARDS, 0),
            cost_life=costs.get(LIFE, 0),
            during=_occasion(written.during),
            unless=_occasion(written.unless),
            limit=self._number_or_stat(written.limit or 0),
            times=self._number_or_stat(written.times),
            saves=written.saves or (written.verb is Verb.PAY and heals_its_player),
            blocks=StepAction.BLOCK in verbs,
            puts=StepAction.PUT in verbs,
            only_heals_its_player=all(
                step.does is StepAction.HEAL and step.whom in (Whom.UNSTATED, Whom.YOU) for step in steps
            ),
            is_limited=bool(written.limit or written.during),
            has_a_cost=bool(costs),
            is_steady=not (written.cards or written.during or written.unless or written.limit or written.amount.plus),
            **self.scope(written.cards),
        )

    def steps(self, written_steps: Iterable[EffectStep], stated_flip: Flip | None = None) -> tuple[CompiledStep, ...]:
        return tuple(step for written in written_steps for step in self._steps_of(written, stated_flip))

    def _key(self, written: Effect) -> str:
        """The key under which the engine looks the effect up."""
        subject = folded(written.subject or "")
        if written.verb in _KEYS:
            return _KEYS[written.verb]
        if written.verb in STAT_VERBS:
            return self._stat(subject)
        if written.takes:
            if subject != Trigger.ELIMINATION:
                raise Unplayable(f"'take' works only on '{Trigger.ELIMINATION}'")
            return INHERITS
        if written.verb is Verb.WHEN:
            if subject not in tuple(Trigger):
                raise Unplayable(f"the engine does not know when '{subject}' happens")
            return subject
        if f"{written.verb} {subject}" not in tuple(Exemption):
            raise Unplayable(f"the engine does not know '{written.verb}: {subject}'")
        return f"{written.verb} {subject}"

    def _stat(self, name: str) -> str:
        if folded(name) not in self._stats:
            raise Unplayable(f"there is no stat '{name}'")
        return folded(name)

    def _number_or_stat(self, value: int | Text) -> int | str:
        return value if isinstance(value, int) else self._stat(value)

    def _named(self, name: Text) -> PlayCard:
        card = next((card for card in self._deck if is_called(card.card, name)), None)
        if card is None:
            raise Unplayable(f"the deck has no '{name}'")
        return card

    def _steps_of(self, written: EffectStep, stated_flip: Flip | None) -> list[CompiledStep]:
        if written.verb in (StepVerb.GAIN, StepVerb.LOSE):
            return self._resource_steps(written)
        condition, amount = written.cards, written.amount
        if written.verb is StepVerb.FLIP and stated_flip:
            if stated_flip.deck and stated_flip.deck != self._deck[0].card.deck:
                raise Unplayable(f"it flips deck '{stated_flip.deck}', and only the playing deck can be flipped")
            # Only the first flip is the stated one.
            condition, amount, stated_flip = stated_flip.needs, stated_flip.draws, None
        elif written.verb is StepVerb.FLIP and condition is None:
            raise Unplayable("it flips for 'its own' condition, but the card states no flip")
        step = CompiledStep(
            StepAction(written.verb),
            written.whom,
            written.distance,
            amount,
            cards=frozenset() if condition is None else self.cards(condition),
            zone=written.zone,
            spared_roles=self.roles(written.spared_roles),
            spares_you=written.spares_you,
            then=self.steps(written.then, stated_flip),
            otherwise=self.steps(written.otherwise, stated_flip),
        )
        return [step]

    def _resource_steps(self, written: EffectStep) -> list[CompiledStep]:
        known = _GAINS if written.verb is StepVerb.GAIN else _LOSSES
        kept = frozenset() if written.cards is None else self.cards(written.cards)
        steps: list[CompiledStep] = []
        for resource, amount in written.resources.items():
            # A target that is picked is picked once, for all the resources.
            whom = Whom.THEM if steps and written.whom in CHOSEN else written.whom
            if folded(resource) in known:
                steps.append(CompiledStep(known[folded(resource)], whom, written.distance, amount, kept, written.zone))
            elif written.verb is StepVerb.GAIN and written.whom in (Whom.UNSTATED, Whom.YOU):
                steps += self._defined(resource, amount)
            else:
                raise Unplayable(f"the engine does not know how players {written.verb} '{resource}'")
        return steps

    def _defined(self, term: str, times: int) -> tuple[CompiledStep, ...]:
        """The steps of one of the game's own terms, gained so many times.

        The terms are set aside meanwhile, so that one cannot be defined by itself.
        """
        written_steps = self._definitions.get(folded(term))
        if written_steps is None:
            raise Unplayable(f"the rules do not say what '{term}' does")
        definitions, self._definitions = self._definitions, {}
        try:
            steps = self.steps(written_steps)
        finally:
            self._definitions = definitions
        if [step.does for step in steps] == [StepAction.LOOK]:
            # Two looks are at two different cards.
            return (replace(steps[0], amount=steps[0].amount * times),)
        if times > _MOST_REPEATS:
            raise Unplayable(f"it gains '{term}' more than {_MOST_REPEATS} times")
        return steps * times


def _occasion(name: Text | None) -> str:
    if name is not None and folded(name) not in tuple(Occasion):
        raise Unplayable(f"the engine does not know when it is '{name}'")
    return folded(name or "")
