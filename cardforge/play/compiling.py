"""Turns effects into the clauses that the engine runs, and says why when it cannot."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardforge.model.abilities import CARDS, LIFE, STAT_VERBS, Effect, Verb, Vocabulary
from cardforge.model.conditions import Where, folded
from cardforge.model.effect_steps import CHOSEN, EffectStep, StepVerb, Whom
from cardforge.model.play_words import CARDS_IN_PLAY, EngineStat, Exemption, Occasion, Trigger
from cardforge.model.rules import Flip
from cardforge.model.selector import Pool
from cardforge.model.values import Text, field_key
from cardforge.play.kits import (
    CANCELS,
    IMMUNITIES,
    INHERITS,
    STAND_INS,
    TRADES,
    Clause,
    Kit,
    Op,
    OpVerb,
    PlayCard,
    every_op,
)
from cardforge.play.unplayable import reasons_unplayable

_GAINS = {CARDS: OpVerb.DRAW, LIFE: OpVerb.HEAL}
_LOSSES = {LIFE: OpVerb.LOSE_LIFE, CARDS: OpVerb.LOSE_CARDS, CARDS_IN_PLAY: OpVerb.LOSE_IN_PLAY}
_KEYS = {Verb.PLAY: "", Verb.USE: STAND_INS, Verb.PAY: TRADES, Verb.IMMUNE: IMMUNITIES, Verb.CANCEL: CANCELS}
_MOST_REPEATS = 20


class Unplayable(Exception):
    """The engine cannot run an effect. The message says why."""


class EffectCompiler:
    """Compiles effects against one playing deck and one vocabulary."""

    def __init__(self, deck: Sequence[PlayCard], vocabulary: Vocabulary, roles: Mapping[str, str]) -> None:
        self._deck = deck
        self._pool = Pool(tuple(dict.fromkeys(card.card for card in deck)))
        self._definitions = {folded(term): steps for term, steps in vocabulary.definitions}
        self._stats = {*EngineStat, *(folded(stat.name) for stat in vocabulary.stats if not stat.product)}
        # Each role's own spelling, by its folded name.
        self._roles = roles

    def cards(self, where: Where) -> frozenset[PlayCard]:
        selected = self._pool.select(where)
        return frozenset(card for card in self._deck if card.card in selected)

    def roles(self, names: Iterable[str]) -> frozenset[str]:
        return frozenset(self._roles.get(folded(name), str(name)) for name in names)

    def scope(self, where: Where | None) -> dict[str, Any]:
        """The fields of a `Clause` that say which cards it is about."""
        if not where:
            return {}
        return {"cards": self.cards(where), "is_by_name": [*map(field_key, where)] == ["name"]}

    def clause(self, effect: Effect, kit: Kit, stated_flip: Flip | None = None) -> Clause:
        """`stated_flip` is the card's `flip` field. It wins over the condition in the effect."""
        ops = self.ops(effect.steps, stated_flip)
        verbs = {op.does for op in every_op(ops)}
        reason = next(reasons_unplayable(effect, kit.kind, ops), None)
        if reason is not None:
            raise Unplayable(reason)
        costs = {folded(resource): amount for resource, amount in effect.pay.items()}
        unknown_costs = costs.keys() - {CARDS, LIFE}
        if unknown_costs:
            raise Unplayable(f"it costs '{min(unknown_costs)}', and only cards and life can be paid")
        heals_its_player = any(op.does is OpVerb.HEAL and op.whom not in (Whom.OTHERS, Whom.ANOTHER) for op in ops)
        aimed_ops = (op for op in ops if op.whom in CHOSEN or op.does is OpVerb.PUT)
        is_aimed_at_once = effect.verb in (Verb.PLAY, Verb.PAY)
        return Clause(
            kit,
            effect.verb,
            self._key(effect),
            amount=effect.amount,
            ops=ops,
            aim=next(aimed_ops, None) if is_aimed_at_once else None,
            stands_for=self._named(effect.subject) if effect.verb is Verb.USE and effect.subject else None,
            cost_cards=costs.get(CARDS, 0),
            cost_life=costs.get(LIFE, 0),
            during=_occasion(effect.during),
            unless=_occasion(effect.unless),
            limit=self._number_or_stat(effect.limit or 0),
            times=self._number_or_stat(effect.times),
            saves=effect.saves or (effect.verb is Verb.PAY and heals_its_player),
            blocks=OpVerb.BLOCK in verbs,
            puts=OpVerb.PUT in verbs,
            only_heals_its_player=all(op.does is OpVerb.HEAL and op.whom in (Whom.UNSTATED, Whom.YOU) for op in ops),
            is_limited=bool(effect.limit or effect.during),
            has_a_cost=bool(costs),
            is_steady=not (effect.cards or effect.during or effect.unless or effect.limit or effect.amount.plus),
            **self.scope(effect.cards),
        )

    def ops(self, steps: Iterable[EffectStep], stated_flip: Flip | None = None) -> tuple[Op, ...]:
        return tuple(op for step in steps for op in self._ops_of(step, stated_flip))

    def _key(self, effect: Effect) -> str:
        subject = folded(effect.subject or "")
        if effect.verb in _KEYS:
            return _KEYS[effect.verb]
        if effect.verb in STAT_VERBS:
            return self._stat(subject)
        if effect.takes:
            if subject != Trigger.ELIMINATION:
                raise Unplayable(f"'take' works only on '{Trigger.ELIMINATION}'")
            return INHERITS
        if effect.verb is Verb.WHEN:
            if subject not in tuple(Trigger):
                raise Unplayable(f"the engine does not know when '{subject}' happens")
            return subject
        if f"{effect.verb} {subject}" not in tuple(Exemption):
            raise Unplayable(f"the engine does not know '{effect.verb}: {subject}'")
        return f"{effect.verb} {subject}"

    def _stat(self, name: str) -> str:
        if folded(name) not in self._stats:
            raise Unplayable(f"there is no stat '{name}'")
        return folded(name)

    def _number_or_stat(self, value: int | Text) -> int | str:
        return value if isinstance(value, int) else self._stat(value)

    def _named(self, name: Text) -> PlayCard:
        card = next((card for card in self._deck if folded(name) in (card.card.key, folded(card.card.id))), None)
        if card is None:
            raise Unplayable(f"the deck has no '{name}'")
        return card

    def _ops_of(self, step: EffectStep, stated_flip: Flip | None) -> list[Op]:
        if step.verb in (StepVerb.GAIN, StepVerb.LOSE):
            return self._resource_ops(step)
        condition, amount = step.cards, step.amount
        if step.verb is StepVerb.FLIP and stated_flip:
            if stated_flip.deck and stated_flip.deck != self._deck[0].card.deck:
                raise Unplayable(f"it flips deck '{stated_flip.deck}', and only the playing deck can be flipped")
            # Only the first flip is the stated one.
            condition, amount, stated_flip = stated_flip.needs, stated_flip.draws, None
        elif step.verb is StepVerb.FLIP and condition is None:
            raise Unplayable("it flips for 'its own' condition, but the card states no flip")
        op = Op(
            OpVerb(step.verb),
            step.whom,
            step.distance,
            amount,
            cards=frozenset() if condition is None else self.cards(condition),
            zone=step.zone,
            spared_roles=self.roles(step.spared_roles),
            spares_you=step.spares_you,
            then=self.ops(step.then, stated_flip),
            otherwise=self.ops(step.otherwise, stated_flip),
        )
        return [op]

    def _resource_ops(self, step: EffectStep) -> list[Op]:
        known = _GAINS if step.verb is StepVerb.GAIN else _LOSSES
        kept = frozenset() if step.cards is None else self.cards(step.cards)
        ops: list[Op] = []
        for resource, amount in step.resources.items():
            # A target that is picked is picked once, for all the resources.
            whom = Whom.THEM if ops and step.whom in CHOSEN else step.whom
            if folded(resource) in known:
                ops.append(Op(known[folded(resource)], whom, step.distance, amount, kept, step.zone))
            elif step.verb is StepVerb.GAIN and step.whom in (Whom.UNSTATED, Whom.YOU):
                ops += self._defined(resource, amount)
            else:
                raise Unplayable(f"the engine does not know how players {step.verb} '{resource}'")
        return ops

    def _defined(self, term: str, times: int) -> tuple[Op, ...]:
        """What a term of the game does. It is set aside meanwhile, so that it cannot be defined by itself."""
        steps = self._definitions.get(folded(term))
        if steps is None:
            raise Unplayable(f"the rules do not say what '{term}' does")
        definitions, self._definitions = self._definitions, {}
        try:
            ops = self.ops(steps)
        finally:
            self._definitions = definitions
        if [op.does for op in ops] == [OpVerb.LOOK]:
            # Two looks are at two different cards.
            return (replace(ops[0], amount=ops[0].amount * times),)
        if times > _MOST_REPEATS:
            raise Unplayable(f"it gains '{term}' more than {_MOST_REPEATS} times")
        return ops * times


def _occasion(name: Text | None) -> str:
    if name is not None and folded(name) not in tuple(Occasion):
        raise Unplayable(f"the engine does not know when it is '{name}'")
    return folded(name or "")
