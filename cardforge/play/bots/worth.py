"""What each card is usually worth, from its verbs alone. The unit is one card drawn from the deck."""

from __future__ import annotations

from collections.abc import Iterable

from cardforge.model.abilities import LIFE, STAT_VERBS, WOUNDS, Verb
from cardforge.model.effect_steps import Whom
from cardforge.model.play_words import EngineStat, Exemption, Trigger
from cardforge.play.bots.play_order import urgency_of
from cardforge.play.bots.stances import StanceTable
from cardforge.play.compiled import (
    IMMUNITIES,
    TRADES,
    Behaviour,
    CompiledEffect,
    CompiledStep,
    PlayCard,
    StepAction,
    every_step,
)
from cardforge.play.ruleset import Ruleset

LIFE_WORTH = 2.0
# The card of a hand that its player would part with first.
LEAST_WANTED = 0.5
# What one unit of a step is worth to the player whom it acts on.
GOOD_FOR_TARGET = {
    StepAction.ATTACK: -1.3,
    StepAction.BLOCK: 1.6,
    StepAction.DRAW: 1.0,
    StepAction.EXTRA_DRAW: 1.0,
    StepAction.HEAL: 1.7,
    StepAction.LOSE_LIFE: -LIFE_WORTH,
    StepAction.LOSE_CARDS: -0.8,
    StepAction.LOSE_IN_PLAY: -0.8,
    StepAction.STEAL: -1.8,
    StepAction.DESTROY: -1.1,
    StepAction.GIVE: 0.8,
    StepAction.SHARE: 1.0,
    StepAction.LOOK: -0.1,
    StepAction.COPY: -1.0,
    StepAction.SKIP_TURN: -3.0,
}
# What one more of a stat is worth. Any other stat is a limit or a number of goes, where more is better.
_STAT_WORTH: dict[str, float] = {
    EngineStat.CARDS_DRAWN: 4.0,
    EngineStat.CARDS_SEEN: 1.0,
    EngineStat.CARDS_FLIPPED: 0.6,
    EngineStat.HAND_LIMIT: 0.4,
    EngineStat.RANGE: 0.3,
    EngineStat.UNARMED_RANGE: 0.4,
    EngineStat.DISTANCE: 1.6,
    EngineStat.GREATEST_DISTANCE: -0.5,
    EngineStat.MISSES_NEEDED: 2.0,
    EngineStat.DAMAGE_TAKEN: -4.0,
    EngineStat.DAMAGE_DEALT: 4.0,
    EngineStat.EXTRA_COST: -0.5,
}
_OTHER_STAT_WORTH = 1.0
# A stat that changes by more than this, even to `unlimited`, is worth no more.
_LARGEST_CHANGE = 3
_LARGEST_OTHER_RISE = 1.3
_LARGEST_OTHER_FALL = 1.0
# What an amount such as `life + 1` adds to its number.
_USUALLY = {"": 0.0, LIFE: 3.0, WOUNDS: 1.5}
# How often an event comes about while a card stays in play.
_OCCURRENCES: dict[str, float] = {
    Trigger.ELIMINATION: 1.0,
    Trigger.YOU_ELIMINATE: 0.6,
    Trigger.DYING: 0.7,
    Trigger.CARD_IN_PLAY_LOST: 0.7,
    Trigger.QUIET_TURN: 1.0,
}
_USUAL_OCCURRENCES = 3.0
_HANDICAPS = (Exemption.NO_PLAYING, Exemption.NO_ABILITIES, Exemption.NO_HEALING)
# The worth of one of those, and of any other departure from the rules.
_HANDICAP_WORTH = -2.0
_PRIVILEGE_WORTH = 1.0
# A step on all the others hits friends too, so it counts as this many enemies.
_NET_ENEMIES = 1.5
# `all` cards come to about so many.
_MOST_LOST = 4
# No card in the hand, and no trade, is worth less than this.
_LEAST_IN_HAND = 0.2
# A card with lasting effects is worth this share of them while it is still in the hand.
_ASSET_IN_HAND = 0.8
_BURDEN_IN_HAND = 0.6
# An `ask` or a `challenge` takes a card or has its other effect. Each of the two counts for this much.
_CONTEST_OUTCOME_WEIGHT = 0.4
# A step that may fall on anyone counts for this share of one that is aimed.
_UNAIMED_SHARE = 0.5
# About how often a trade is made in a game, and what each card that is paid costs.
_USUAL_TRADES = 2
_PAID_CARD_WORTH = 0.7
_NO_HARM_WORTH = 3 * LIFE_WORTH
# An effect that concerns only some cards counts for this share, plus so many times their share of the deck.
_LEAST_BREADTH = 0.2
_BREADTH_PER_DECK = 3


class CardWorth:
    """The usual worth of every card of one game. The bots of all its matches share one."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._deck_size = len(ruleset.deck)
        self._bases = ruleset.bases
        playing_behaviours = dict.fromkeys(card.behaviour for card in ruleset.deck)
        behaviours = [*playing_behaviours, *ruleset.characters, *ruleset.accomplices]
        # What its lasting effects are worth to the player who has it, and what it is worth in the hand.
        self.lasting = {behaviour: self._lasting(behaviour) for behaviour in behaviours}
        self.in_hand = {behaviour: self._in_hand(behaviour) for behaviour in playing_behaviours}
        # The cards that move on from player to player.
        self.wandering = {behaviour for behaviour in playing_behaviours if _has_step(behaviour, StepAction.PASS_ON)}
        self.blocks = frozenset(card for card in ruleset.deck if any(way.blocks for way in card.from_hand))
        self.has_immunities = IMMUNITIES in ruleset.keys
        self.healing = {behaviour for behaviour in playing_behaviours if any(_heals(play) for play in behaviour.plays)}
        # How the roles regard each other, by the number of players and of each living role. Filled in as needed.
        self.stance_tables: dict[tuple[int, ...], StanceTable] = {}
        # The urgency of each way to play a card or make a trade. The more urgent are made earlier in a turn.
        ways = [way for card in ruleset.deck for way in (*card.from_hand, *card.from_table)]
        for behaviour in (*behaviours, *ruleset.events, *ruleset.shared_behaviours):
            ways += behaviour.effects.get(TRADES, ())
        self.urgency = {way: self._urgency(way) for way in dict.fromkeys(ways)}
        self.urgency_levels = sorted(set(self.urgency.values()), reverse=True)
        # The cards that are laid down, and are good to have there.
        laid_down = (card for card in ruleset.deck if card.from_hand and card.from_hand[0].puts)
        self.assets = frozenset(card for card in laid_down if self.in_play(card) > 0)

    def share(self, cards: frozenset[PlayCard]) -> float:
        """The part of the deck that these cards make up."""
        return len(cards) / self._deck_size

    def _urgency(self, effect: CompiledEffect) -> int:
        return urgency_of(effect, self.of_steps(effect.steps), self.lasting.get(effect.source, 0.0))

    def in_play(self, card: PlayCard) -> float:
        """What it is worth to the player in front of whom it lies."""
        return self.in_hand[card.behaviour] if card.from_table else self.lasting[card.behaviour]

    def of_steps(self, steps: Iterable[CompiledStep], unstated_sign: float = 1.0) -> float:
        """What the steps bring their player. The sign is -1 where a step without a target acts on an enemy."""
        return sum(self._of_step(step, unstated_sign) for step in steps)

    def _of_step(self, step: CompiledStep, unstated_sign: float) -> float:
        if step.does in (StepAction.FLIP, StepAction.IF):
            chance = self.share(step.cards)
            on_match, otherwise = self.of_steps(step.then, unstated_sign), self.of_steps(step.otherwise, unstated_sign)
            return chance * on_match + (1 - chance) * otherwise
        if step.does is StepAction.GIVE:
            return -LEAST_WANTED * min(step.amount, _MOST_LOST)
        if step.does in (StepAction.ASK, StepAction.CHALLENGE):
            good = (self.of_steps(step.otherwise) - 1) * _CONTEST_OUTCOME_WEIGHT
        else:
            amount = (
                min(step.amount, _MOST_LOST)
                if step.does in (StepAction.LOSE_CARDS, StepAction.LOSE_IN_PLAY)
                else step.amount
            )
            good = GOOD_FOR_TARGET.get(step.does, 0.0) * amount
        match step.whom:
            case Whom.UNSTATED:
                return good * unstated_sign
            case Whom.YOU:
                return good
            case Whom.THEM:
                return -good
            case Whom.OTHERS:
                return -good * _NET_ENEMIES
            case Whom.EVERYONE | Whom.WEAKEST:
                return abs(good) * _UNAIMED_SHARE
        # The player picks a target that suits the step.
        return abs(good)

    def _in_hand(self, behaviour: Behaviour) -> float:
        worths = [_LEAST_IN_HAND, *(self.of_steps(play.steps) - _cost(play) for play in behaviour.plays)]
        if behaviour.effects:
            # A burden is worth as much, when it is put on an enemy.
            is_for_others = any(play.puts for play in behaviour.plays)
            lasting = self.lasting[behaviour]
            worths.append(abs(lasting) * _BURDEN_IN_HAND if is_for_others else lasting * _ASSET_IN_HAND)
        return max(worths)

    def _lasting(self, behaviour: Behaviour) -> float:
        goes_off_once = _has_step(behaviour, StepAction.DISCARD_THIS)
        return sum(self._of_effect(effect, goes_off_once) * self._breadth(effect) for effect in behaviour.lasting())

    def _of_effect(self, effect: CompiledEffect, goes_off_once: bool) -> float:
        if effect.verb in STAT_VERBS:
            return self._of_stat(effect)
        if effect.key == TRADES:
            return max(_LEAST_IN_HAND, _USUAL_TRADES * (self.of_steps(effect.steps) - _cost(effect)))
        if effect.steps:
            occurrences = 1.0 if goes_off_once else _OCCURRENCES.get(effect.key, _USUAL_OCCURRENCES)
            return occurrences * self.of_steps(effect.steps)
        if effect.key == Exemption.NO_HARM:
            return _NO_HARM_WORTH
        return _HANDICAP_WORTH if effect.key in _HANDICAPS else _PRIVILEGE_WORTH

    def _of_stat(self, effect: CompiledEffect) -> float:
        base = self._bases[effect.key]
        usual = base.low + _USUALLY[base.plus]
        amount = effect.amount.low + _USUALLY[effect.amount.plus]
        change = amount if effect.verb is Verb.ADD else amount - usual
        if effect.verb is Verb.AT_LEAST:
            change = max(0, change)
        if effect.key not in _STAT_WORTH:
            return _OTHER_STAT_WORTH * max(-_LARGEST_OTHER_FALL, min(_LARGEST_OTHER_RISE, change))
        return _STAT_WORTH[effect.key] * max(-_LARGEST_CHANGE, min(_LARGEST_CHANGE, change))

    def _breadth(self, effect: CompiledEffect) -> float:
        """The share of its full worth that an effect has: less than 1 if it concerns only a few cards."""
        if effect.cards is None:
            return 1.0
        return min(1.0, _LEAST_BREADTH + _BREADTH_PER_DECK * self.share(effect.cards))


def _cost(effect: CompiledEffect) -> float:
    return _PAID_CARD_WORTH * effect.cost_cards + LIFE_WORTH * effect.cost_life


def _heals(play: CompiledEffect) -> bool:
    return any(step.does is StepAction.HEAL for step in play.steps)


def _has_step(behaviour: Behaviour, does: StepAction) -> bool:
    return any(step.does is does for effect in behaviour.lasting() for step in every_step(effect.steps))
