"""Which effects have no meaning on their kind of card, or at their moment. They would do nothing, in silence."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardforge.model.abilities import CARDS, STAT_VERBS, Effect, Verb
from cardforge.model.conditions import folded
from cardforge.model.effect_steps import CHOSEN, Whom
from cardforge.model.play_words import EngineStat, Exemption, Trigger
from cardforge.play.compiled import BehaviourKind, CompiledStep, StepAction, every_step

_NEED_A_CARD = (StepAction.PUT, StepAction.PASS_ON, StepAction.DISCARD_THIS)
_CONTESTS = (StepAction.ASK, StepAction.CHALLENGE)
_BEFORE_THE_DRAW = (Trigger.TURN_STARTS, Trigger.BEFORE_DRAWING)
_EVENTS_WITHOUT_A_CARD = (*_BEFORE_THE_DRAW, Trigger.TURN_ENDS, Trigger.EMPTY_HAND)
_EVENTS_WITHOUT_A_PLAYER = (
    *_EVENTS_WITHOUT_A_CARD,
    Trigger.SHOW_DRAWN,
    Trigger.QUIET_TURN,
    Trigger.LOSE_CARDS,
    Trigger.GAIN_LIFE,
)
_STATS_WITHOUT_A_CARD = (EngineStat.CARDS_DRAWN, EngineStat.CARDS_SEEN, EngineStat.HAND_LIMIT)
_EXEMPTIONS_WITHOUT_A_CARD = (
    Exemption.DRAW_FROM_HAND,
    Exemption.PICK_FROM_HAND,
    Exemption.SHOW_DRAWN,
    Exemption.PASS_RIGHT,
    Exemption.NO_SHOWING,
    Exemption.NO_ABILITIES,
)


def reasons_unplayable(effect: Effect, kind: BehaviourKind, steps: Sequence[CompiledStep]) -> Iterator[str]:
    """Each reason why the effect, compiled to `steps`, cannot work on a card of this kind."""
    verbs = {step.does for step in every_step(steps)}
    event = folded(effect.subject or "") if effect.verb is Verb.WHEN else None
    if effect.verb is Verb.UNCHECKED:
        yield str(effect.subject)
    if effect.verb is Verb.PLAY and kind not in (BehaviourKind.PLAYING, BehaviourKind.EVENT):
        yield "it is never played, so it needs 'when' or 'pay' in place of 'play'"
    if effect.amount.low != effect.amount.high:
        yield f"its amount is {effect.amount}, with nothing to say when it is which"
    if StepAction.PUT in verbs and effect.verb is not Verb.PLAY:
        yield "'put' works only under 'play'"
    for verb in _NEED_A_CARD:
        if verb in verbs and kind is not BehaviourKind.PLAYING:
            yield f"'{verb}' works only on a playing card"
    if StepAction.BLOCK in verbs and event not in (None, Trigger.ATTACKED):
        yield f"there is no attack to block on '{effect.subject}'"
    is_an_event_card_turned = effect.verb is Verb.PLAY and kind is BehaviourKind.EVENT
    if StepAction.EXTRA_DRAW in verbs and event not in _BEFORE_THE_DRAW and not is_an_event_card_turned:
        yield "'extra_draw' works only before the turn's draw; use 'draw'"
    if effect.verb is Verb.PLAY and effect.cards and CARDS not in map(folded, effect.pay):
        yield "under 'play', 'for' names the cards that can pay for it, and it costs none"
    if effect.cards and _is_about_no_card(effect):
        yield f"'{effect.subject}' is about no card, so 'for' would rule it out"
    has_another_player = StepAction.BLOCK in verbs if event is None else event not in _EVENTS_WITHOUT_A_PLAYER
    if not has_another_player and _lacks_them(steps):
        yield "it acts on 'them', but no step before has a target and no other player is concerned"


def _is_about_no_card(effect: Effect) -> bool:
    subject = folded(effect.subject or "")
    if effect.verb in STAT_VERBS:
        return subject in _STATS_WITHOUT_A_CARD or subject not in tuple(EngineStat)
    if effect.verb is Verb.WHEN:
        return subject in _EVENTS_WITHOUT_A_CARD
    return f"{effect.verb} {subject}" in _EXEMPTIONS_WITHOUT_A_CARD


def _lacks_them(steps: Sequence[CompiledStep]) -> bool:
    """Whether a step acts on `them` before any has picked a player."""
    for step in every_step(steps):
        if step.whom is Whom.THEM:
            return True
        if step.whom in CHOSEN or step.does in _CONTESTS:
            return False
    return False
