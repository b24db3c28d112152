"""What each card is usually worth, from its verbs alone. The unit is one card drawn from the deck."""

from __future__ import annotations

from collections.abc import Iterable

from cardforge.model.abilities import LIFE, STAT_VERBS, WOUNDS, Verb
from cardforge.model.effect_steps import Whom
from cardforge.model.play_words import EngineStat, Exemption, Trigger
from cardforge.play.bots.play_order import haste_of
from cardforge.play.bots.stances import StanceTable
from cardforge.play.kits import IMMUNITIES, TRADES, Clause, Kit, Op, OpVerb, PlayCard, every_op
from cardforge.play.ruleset import Ruleset

LIFE_WORTH = 2.0
# The card of a hand that its player would part with first.
LEAST_WANTED = 0.5
# What one unit of a step is worth to the player whom it acts on.
GOOD_FOR_TARGET = {
    OpVerb.ATTACK: -1.3,
    OpVerb.BLOCK: 1.6,
    OpVerb.DRAW: 1.0,
    OpVerb.EXTRA_DRAW: 1.0,
    OpVerb.HEAL: 1.7,
    OpVerb.LOSE_LIFE: -LIFE_WORTH,
    OpVerb.LOSE_CARDS: -0.8,
    OpVerb.LOSE_IN_PLAY: -0.8,
    OpVerb.STEAL: -1.8,
    OpVerb.DESTROY: -1.1,
    OpVerb.GIVE: 0.8,
    OpVerb.SHARE: 1.0,
    OpVerb.LOOK: -0.1,
    OpVerb.COPY: -1.0,
    OpVerb.SKIP_TURN: -3.0,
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
_LARGEST_CHANGE = 3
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
_PRIVILEGE_WORTH = 1.0
# A step on all the others hits friends too, so it counts as this many enemies.
_NET_ENEMIES = 1.5
# `all` cards come to about so many.
_MOST_LOST = 4
_LEAST_IN_HAND = 0.2


class CardWorth:
    """The usual worth of every card of one game. The bots of all its matches share one."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._deck_size = len(ruleset.deck)
        self._bases = ruleset.bases
        playing_kits = dict.fromkeys(card.kit for card in ruleset.deck)
        kits = [*playing_kits, *ruleset.characters, *ruleset.accomplices]
        # To the player who has it in front of them.
        self.lasting = {kit: self._lasting(kit) for kit in kits}
        self.in_hand = {kit: self._in_hand(kit) for kit in playing_kits}
        # The cards that move on from player to player.
        self.wandering = {kit for kit in playing_kits if _has_step(kit, OpVerb.PASS_ON)}
        self.blocks = frozenset(card for card in ruleset.deck if any(way.blocks for way in card.from_hand))
        self.has_immunities = IMMUNITIES in ruleset.keys
        self.healing = {kit for kit in playing_kits if any(_heals(play) for play in kit.plays)}
        # By the number of players and of each living role. They are filled in as matches need them.
        self.stance_tables: dict[tuple[int, ...], StanceTable] = {}
        # For each way to play a card or make a trade. Those with a higher number are made earlier in a turn.
        ways = [way for card in ruleset.deck for way in (*card.from_hand, *card.from_table)]
        for kit in (*kits, *ruleset.events, *ruleset.shared_kits):
            ways += kit.clauses.get(TRADES, ())
        self.haste = {way: self._haste(way) for way in dict.fromkeys(ways)}
        # The cards that are laid down, and are good to have there.
        laid_down = (card for card in ruleset.deck if card.from_hand and card.from_hand[0].puts)
        self.assets = frozenset(card for card in laid_down if self.in_play(card) > 0)

    def share(self, cards: frozenset[PlayCard]) -> float:
        """The part of the deck that these cards make up."""
        return len(cards) / self._deck_size

    def _haste(self, clause: Clause) -> int:
        return haste_of(clause, self.of_steps(clause.ops), self.lasting.get(clause.kit, 0.0))

    def in_play(self, card: PlayCard) -> float:
        """What it is worth to the player in front of whom it lies."""
        return self.in_hand[card.kit] if card.from_table else self.lasting[card.kit]

    def of_steps(self, ops: Iterable[Op], unstated_sign: float = 1.0) -> float:
        """What the steps bring their player. The sign is -1 where a step without a target acts on an enemy."""
        return sum(self._of_step(op, unstated_sign) for op in ops)

    def _of_step(self, op: Op, unstated_sign: float) -> float:
        if op.does in (OpVerb.FLIP, OpVerb.IF):
            chance = self.share(op.cards)
            on_match, otherwise = self.of_steps(op.then, unstated_sign), self.of_steps(op.otherwise, unstated_sign)
            return chance * on_match + (1 - chance) * otherwise
        if op.does is OpVerb.GIVE:
            return -LEAST_WANTED * min(op.amount, _MOST_LOST)
        if op.does in (OpVerb.ASK, OpVerb.CHALLENGE):
            # As often as not, they give up a card.
            good = (self.of_steps(op.otherwise) - 1) * 0.4
        else:
            amount = min(op.amount, _MOST_LOST) if op.does in (OpVerb.LOSE_CARDS, OpVerb.LOSE_IN_PLAY) else op.amount
            good = GOOD_FOR_TARGET.get(op.does, 0.0) * amount
        match op.whom:
            case Whom.UNSTATED:
                return good * unstated_sign
            case Whom.YOU:
                return good
            case Whom.THEM:
                return -good
            case Whom.OTHERS:
                return -good * _NET_ENEMIES
            case Whom.EVERYONE | Whom.WEAKEST:
                return abs(good) / 2
        # The player picks a target that suits the step.
        return abs(good)

    def _in_hand(self, kit: Kit) -> float:
        worths = [_LEAST_IN_HAND, *(self.of_steps(play.ops) - _cost(play) for play in kit.plays)]
        if kit.clauses:
            # A burden is worth as much, when it is put on an enemy.
            is_for_others = any(play.puts for play in kit.plays)
            worths.append(abs(self.lasting[kit]) * 0.6 if is_for_others else self.lasting[kit] * 0.8)
        return max(worths)

    def _lasting(self, kit: Kit) -> float:
        goes_off_once = _has_step(kit, OpVerb.DISCARD_THIS)
        return sum(self._of_clause(clause, goes_off_once) * self._breadth(clause) for clause in kit.lasting())

    def _of_clause(self, clause: Clause, goes_off_once: bool) -> float:
        if clause.verb in STAT_VERBS:
            return self._of_stat(clause)
        if clause.key == TRADES:
            return max(_LEAST_IN_HAND, 2 * (self.of_steps(clause.ops) - _cost(clause)))
        if clause.ops:
            occurrences = 1.0 if goes_off_once else _OCCURRENCES.get(clause.key, _USUAL_OCCURRENCES)
            return occurrences * self.of_steps(clause.ops)
        if clause.key == Exemption.NO_HARM:
            return 3 * LIFE_WORTH
        return -2 * _PRIVILEGE_WORTH if clause.key in _HANDICAPS else _PRIVILEGE_WORTH

    def _of_stat(self, clause: Clause) -> float:
        base = self._bases[clause.key]
        usual = base.low + _USUALLY[base.plus]
        amount = clause.amount.low + _USUALLY[clause.amount.plus]
        change = amount if clause.verb is Verb.ADD else amount - usual
        if clause.verb is Verb.AT_LEAST:
            change = max(0, change)
        if clause.key not in _STAT_WORTH:
            return _OTHER_STAT_WORTH * max(-1.0, min(1.3, change))
        return _STAT_WORTH[clause.key] * max(-_LARGEST_CHANGE, min(_LARGEST_CHANGE, change))

    def _breadth(self, clause: Clause) -> float:
        """Less than 1 for an effect that concerns only a few cards."""
        return 1.0 if clause.cards is None else min(1.0, 0.2 + 3 * self.share(clause.cards))


def _cost(clause: Clause) -> float:
    return 0.7 * clause.cost_cards + LIFE_WORTH * clause.cost_life


def _heals(play: Clause) -> bool:
    return any(op.does is OpVerb.HEAL for op in play.ops)


def _has_step(kit: Kit, does: OpVerb) -> bool:
    return any(op.does is does for clause in kit.lasting() for op in every_op(clause.ops))
