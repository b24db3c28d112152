"""The steps of an effect in words."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from cardforge.model.abilities import CARDS, LIFE
from cardforge.model.conditions import Where, folded
from cardforge.model.effect_steps import ALL, DISCARDS, EffectStep, StepVerb, Whom
from cardforge.model.finding import counted
from cardforge.play.wording.phrases import amount_of, joined, one_card, some_cards

_TARGETS = {
    Whom.UNSTATED: "yourself",
    Whom.YOU: "yourself",
    Whom.THEM: "that player",
    Whom.IN_RANGE: "a player in range",
    Whom.ANOTHER: "another player",
    Whom.ANY: "any player",
    Whom.OTHERS: "each other player",
    Whom.EVERYONE: "each player",
    Whom.WEAKEST: "each player with the least life",
}
_WITHOUT_TARGET = {
    StepVerb.BLOCK: "stop one attack on you",
    StepVerb.PASS_ON: "pass this card to the next player",
    StepVerb.DISCARD_THIS: "discard this card",
    StepVerb.SKIP_TURN: "lose the turn",
}


@dataclass(frozen=True)
class StepWording:
    """Words for the steps of one card, as orders to its player."""

    # The steps of the game's own terms, by folded name.
    definitions: Mapping[str, tuple[EffectStep, ...]]
    # What the card's `flip` field needs, if it has one.
    stated_flip: Where | None = None
    # Whom a step without a target is about, if not the card's player.
    subject: str = ""

    def of(self, steps: Iterable[EffectStep]) -> str:
        return ", then ".join(self._step(step) for step in steps)

    def _step(self, step: EffectStep) -> str:
        verb, target = step.verb, _target(step)
        if verb in _WITHOUT_TARGET:
            return _WITHOUT_TARGET[verb]
        if verb in (StepVerb.GAIN, StepVerb.LOSE):
            return self._resources(step)
        if verb in (StepVerb.FLIP, StepVerb.IF):
            return self._branches(step)
        if verb in (StepVerb.ASK, StepVerb.CHALLENGE):
            return self._contest(step)
        zone = {"hand": "a random hand card", "in play": "a card in play"}.get(step.zone, "a card, held or in play,")
        seen = "the hand" if step.amount == ALL else counted(step.amount, "random hand card")
        more_or_fewer = "more" if step.amount >= 0 else "fewer"
        return {
            StepVerb.ATTACK: f"attack {target}" + (f" for {step.amount} life" if step.amount > 1 else ""),
            StepVerb.STEAL: f"take {zone} from {target}",
            StepVerb.DESTROY: f"discard {zone} of {target}",
            StepVerb.GIVE: f"give {counted(step.amount, 'card')} from your hand to {target}",
            StepVerb.SHARE: f"turn up a card for {target}; they pick one each, in turn",
            StepVerb.LOOK: f"look at {seen} of {target}",
            StepVerb.PUT: f"put this card in front of {target}",
            StepVerb.COPY: f"have the ability of {target} until your next turn",
            StepVerb.EXTRA_DRAW: f"draw {counted(abs(step.amount), 'card')} {more_or_fewer} this turn",
        }[verb]

    def _resources(self, step: EffectStep) -> str:
        who = {Whom.YOU: "", Whom.UNSTATED: self.subject}.get(step.whom, _target(step))
        phrases = [self._resource(step.verb, name, amount, who) for name, amount in step.resources.items()]
        kept = f", but not {some_cards(step.cards)}" if step.cards else ""
        pile = " from the top of the discards" if step.zone == DISCARDS else ""
        you = "you" if self.subject else ""
        return f"{who or you} {joined(phrases)}{pile}{kept}".strip()

    def _resource(self, verb: StepVerb, name: str, amount: int, who: str) -> str:
        definition = self.definitions.get(folded(name))
        if verb is StepVerb.GAIN and definition and not who:
            if [step.verb for step in definition] == [StepVerb.LOOK]:
                return self.of([replace(definition[0], amount=min(definition[0].amount * amount, ALL))])
            # As in play, a term is not explained by other terms.
            return replace(self, definitions={}).of(definition) + (f" ({amount} times)" if amount > 1 else "")
        if verb is StepVerb.GAIN:
            action = {CARDS: "draw", LIFE: "regain"}.get(folded(name), "gain")
        else:
            action = "lose" if folded(name) == LIFE else "discard"
        return f"{action}s {amount_of(name, amount)}" if who else f"{action} {amount_of(name, amount)}"

    def _branches(self, step: EffectStep) -> str:
        is_flip = step.verb is StepVerb.FLIP
        condition = self.stated_flip if is_flip and self.stated_flip is not None else step.cards
        card = "what this card needs" if condition is None else one_card(condition)
        inner = replace(self, stated_flip=None)
        if step.then:
            otherwise = f"; otherwise, {inner.of(step.otherwise)}" if step.otherwise else ""
            outcomes = f"if it is {card}, {inner.of(step.then)}{otherwise}"
        else:
            outcomes = f"unless it is {card}, {inner.of(step.otherwise) or 'nothing happens'}"
        return f"flip the top card: {outcomes}" if is_flip else outcomes

    def _contest(self, step: EffectStep) -> str:
        card = one_card(step.cards or {})
        if step.verb is StepVerb.ASK:
            penalty = replace(self, subject="whoever does not").of(step.otherwise)
            return f"{_target(step)} may discard {card}; {penalty}"
        penalty = replace(self, subject="whoever stops").of(step.otherwise)
        return f"take turns with {_target(step)} to discard {card}, them first; {penalty}"


def _target(step: EffectStep) -> str:
    target = f"a player within distance {step.distance}" if step.whom is Whom.WITHIN else _TARGETS[step.whom]
    spared = [f"the {role}" for role in step.spared_roles]
    if step.spares_you:
        spared.insert(0, "yourself")
    return f"{target} (not {joined(spared, 'or')})" if spared else target
