"""What a step is worth to one player at this moment, given who seems to be on their side."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from cardforge.model.effect_steps import CHOSEN, Whom
from cardforge.model.play_words import EngineStat, Exemption, Trigger
from cardforge.play.bots.worth import GOOD_FOR_TARGET, LEAST_WANTED, LIFE_WORTH, CardWorth
from cardforge.play.compiled import IMMUNITIES, CompiledStep, PlayCard, StepAction
from cardforge.play.open_state import MatchPlayer, PlaySeat
from cardforge.play.reach import distance, has_hand_to_take, takeable, targets
from cardforge.play.seat_effects import in_force, stat
from cardforge.play.view import PlayerView

# On top of the life itself, for the blow that eliminates.
_ELIMINATION_WORTH = 3.0
_WORTH_OF_THE_GAME = 15.0
# Robbing a player who is no enemy makes one look like theirs.
_OFFENCE = 0.7
# The chance that an attack gets past an effect which may block it for free.
_PAST_A_FREE_BLOCK = 0.75
# A card that moves on is less likely to reach each further seat, and comes round about twice.
_CHANCE_TO_MOVE_ON = 0.85
_ROUNDS_MOVED = 2
# The last cards of a hand are its defence. Losing one hurts by this much more, divided by the size of the hand.
_LAST_CARDS_WORTH = 0.3
# When cards are shared out, the first pick is worth far more than the others' leftovers.
_FIRST_PICK_WORTH = 1.6
_LATER_PICK_WORTH = 0.25
# What a weapon gains by reaching the worst enemy.
_REACHING_THE_ENEMY_WORTH = 1.5
# These are read for every move, and a plain name is much quicker than a member of an enumeration.
_ATTACKED = str(Trigger.ATTACKED)
_TURN_STARTS = str(Trigger.TURN_STARTS)
_RANGE = str(EngineStat.RANGE)
_NO_HARM = str(Exemption.NO_HARM)
_NO_HEALING = str(Exemption.NO_HEALING)
_YOU = Whom.YOU
_OTHERS = Whom.OTHERS
_STEAL = StepAction.STEAL
_UNSTATED = Whom.UNSTATED


class Judge:
    """Weighs steps for one player. A harm or a gain to anyone counts by how much the player cares for them."""

    def __init__(self, view: PlayerView, worth: CardWorth) -> None:
        self._view = view
        self._table = view.open
        self._worth = worth
        # By player: above 0 for themself and their friends, below 0 for their enemies.
        self.care: list[float] = []
        # The players whose elimination would end the game, or this player's part in it.
        self.decisive: list[MatchPlayer] = [view.player]
        # The seat that acts, and the card that is being weighed. Set them before asking.
        self.seat = view.player.exposed
        self.card: PlayCard | None = None
        self._worst_enemy: PlaySeat | None = None

    def forget_worst_enemy(self) -> None:
        """Call it when `care` changes."""
        self._worst_enemy = None

    def steps(self, steps: Iterable[CompiledStep], subject: PlaySeat, them: PlaySeat | None) -> float:
        """The worth of these steps.

        `subject` is whom a step without a target acts on, and `them` the target that was picked, if any.
        """
        total = 0.0
        for step in steps:
            if step.whom is _UNSTATED:
                total += _WEIGHERS[step.does](self, step, subject)
            elif them is not None and step.whom in CHOSEN:
                total += self.step(step, them) if IMMUNITIES in them.effects else _WEIGHERS[step.does](self, step, them)
            elif step.whom in CHOSEN:
                total += self._on_best_target(step)
            else:
                total += self._on_group(step, them)
        return total

    def _on_best_target(self, step: CompiledStep) -> float:
        reached = targets(self._table, self.seat, step, self.card, self.card)
        return max((self.step(step, target) for target in reached), default=0.0)

    def _on_group(self, step: CompiledStep, them: PlaySeat | None) -> float:
        total = 0.0
        for target in self._group(step.whom, them):
            total += self.step(step, target)
        return total

    def step(self, step: CompiledStep, target: PlaySeat) -> float:
        """The worth of one step on one target, which is nothing if they are immune."""
        if IMMUNITIES in target.effects and target is not self.seat and self._has(target, IMMUNITIES):
            return 0.0
        return _WEIGHERS[step.does](self, step, target)

    def taking(self, card: PlayCard | None, target: PlaySeat, is_kept: bool) -> float:
        """The worth of taking this card in play from the target, or with None a card from their hand."""
        if card is None:
            loss = 1.0 + _LAST_CARDS_WORTH / (target.player.hand_size or 1)
            gain = 1.0
        else:
            loss, gain = self._worth.in_play(card), self._worth.in_hand[card.behaviour]
        care = self.care[target.player.index]
        gives_offence = care >= 0 and loss > 0 and target.player is not self.seat.player
        return -care * loss + (gain if is_kept else 0.0) - (_OFFENCE if gives_offence else 0.0)

    def wound(self, target: PlaySeat, amount: int) -> float:
        """The worth of the target's losing life. Each point counts for more, the fewer are left."""
        if _NO_HARM in target.effects and self._has(target, _NO_HARM):
            return 0.0
        if amount >= target.life:
            is_decisive = target.player in self.decisive
            loss = LIFE_WORTH * target.life + (_WORTH_OF_THE_GAME if is_decisive else _ELIMINATION_WORTH)
        else:
            loss = LIFE_WORTH * amount + 1 / (target.life - amount)
        return -self.care[target.player.index] * loss

    def _has(self, target: PlaySeat, key: str) -> bool:
        return in_force(self._table, target, key, self.card, self.card) is not None

    def _group(self, whom: Whom, them: PlaySeat | None) -> list[PlaySeat]:
        if whom is _YOU:
            return [self.seat]
        ring = self._table.ring
        if whom is _OTHERS:
            return [seat for seat in ring if seat.player is not self.seat.player]
        if whom is Whom.EVERYONE:
            return ring
        if whom is Whom.WEAKEST:
            least = min(seat.life for seat in ring)
            return [seat for seat in ring if seat.life == least]
        return [them] if them else []

    def _chance_of_lacking(self, target: PlaySeat, cards: frozenset[PlayCard]) -> float:
        """The chance that the target holds none of these cards."""
        unseen = target.player.hand_size
        if self._view.glimpses:
            seen = self._still_held(target.player)
            if not cards.isdisjoint(seen):
                return 0.0
            unseen = max(0, unseen - len(seen))
        return (1.0 - self._worth.share(cards)) ** unseen if unseen else 1.0

    def _still_held(self, player: MatchPlayer) -> set[PlayCard]:
        """The cards last seen in that player's hand, less those that have turned up since."""
        glimpse = next((each for each in reversed(self._view.glimpses) if each.seat.player is player), None)
        if glimpse is None or not player.hand_size:
            return set()
        turned_up = {happening.card for happening in self._table.history[glimpse.moment :]}
        return set(glimpse.cards).difference(turned_up, self._view.hand)

    def _attack(self, step: CompiledStep, target: PlaySeat) -> float:
        """The worth of an attack. An attack that is stopped still costs the target a card."""
        hit_chance = self._chance_of_lacking(target, self._worth.blocks)
        worth = hit_chance * self.wound(target, step.amount) - (1.0 - hit_chance) * self.care[target.player.index]
        for effect in target.effects.get(_ATTACKED, ()):
            if effect.blocks and (isinstance(effect.times, int) or stat(self._table, target, effect.times)):
                worth *= _PAST_A_FREE_BLOCK
        return worth

    def _ask(self, step: CompiledStep, target: PlaySeat) -> float:
        lacks_one = self._chance_of_lacking(target, step.cards)
        return lacks_one * self.steps(step.otherwise, target, target) - (1 - lacks_one) * self.care[target.player.index]

    def _challenge(self, step: CompiledStep, target: PlaySeat) -> float:
        """The worth of a challenge. The target answers first, so they lose unless they hold more such cards."""
        answers = step.cards.intersection(self._view.hand)
        held = len(answers) - (self.card in answers)
        win_chance = _chance_of_at_most(held, target.player.hand_size, self._worth.share(step.cards))
        on_winning = self.steps(step.otherwise, target, target)
        on_losing = self.steps(step.otherwise, self.seat, target)
        return win_chance * on_winning + (1 - win_chance) * on_losing

    def _heal(self, step: CompiledStep, target: PlaySeat) -> float:
        wounds = target.max_life - target.life
        if not wounds or (_NO_HEALING in target.effects and self._has(target, _NO_HEALING)):
            return 0.0
        return self.care[target.player.index] * (LIFE_WORTH * min(step.amount, wounds) + 1 / (target.life or 1))

    def _lose_life(self, step: CompiledStep, target: PlaySeat) -> float:
        return self.wound(target, step.amount)

    def _lose_cards(self, step: CompiledStep, target: PlaySeat) -> float:
        held = target.player.hand_size if step.does is StepAction.LOSE_CARDS else len(target.in_play)
        return self.care[target.player.index] * GOOD_FOR_TARGET[step.does] * min(step.amount, held)

    def _take(self, step: CompiledStep, target: PlaySeat) -> float:
        """The worth of stealing or destroying the best of the target's cards."""
        is_own = target.player is self.seat.player
        # Taking back a card of one's own gains nothing, unless it is a burden.
        is_kept = step.does is _STEAL and not is_own
        best = self.taking(None, target, is_kept) if has_hand_to_take(self.seat, target, step) else None
        for card in target.in_play if is_own else takeable(self._table, self.seat, target, step):
            worth = self.taking(card, target, is_kept)
            if best is None or worth > best:
                best = worth
        return best or 0.0

    def _give(self, step: CompiledStep, target: PlaySeat) -> float:
        """The worth of giving cards.

        The cards that go are the least wanted, so a friend may get more from them than the giver would.
        """
        spare = self.seat.player.hand_size - (self.card in self._view.hand)
        if target.player is self.seat.player:
            return 0.0
        worth_of_each = GOOD_FOR_TARGET[StepAction.GIVE] * self.care[target.player.index] - LEAST_WANTED
        return min(step.amount, spare) * worth_of_each

    def _share(self, step: CompiledStep, target: PlaySeat) -> float:
        return _FIRST_PICK_WORTH if target is self.seat else _LATER_PICK_WORTH * self.care[target.player.index]

    def _branch(self, step: CompiledStep, target: PlaySeat) -> float:
        chance = self._worth.share(step.cards)
        return chance * self.steps(step.then, target, target) + (1 - chance) * self.steps(
            step.otherwise, target, target
        )

    def _copy(self, step: CompiledStep, target: PlaySeat) -> float:
        return self._worth.lasting[target.character] if target.character else 0.0

    def _put(self, step: CompiledStep, target: PlaySeat) -> float:
        card = self.card
        if card is None:
            return 0.0
        if card.behaviour in self._worth.wandering:
            return self._wandering(card, target)
        gained = self._equipment(card, target)
        for held in target.in_play:
            if held in card.replaces:
                gained -= self._equipment(held, target)
        return self.care[target.player.index] * gained

    def _wandering(self, card: PlayCard, first: PlaySeat) -> float:
        """The worth of laying down a card that moves on. It may go off for anyone, but soonest for its first holder."""
        checks = [step for effect in card.behaviour.effects.get(_TURN_STARTS, ()) for step in effect.steps]
        total, chance = 0.0, 1.0
        for seat in self._table.clockwise_from(first):
            if checks:
                total += chance * self.steps(checks, seat, seat)
            else:
                total += chance * self.care[seat.player.index] * self._worth.lasting[card.behaviour]
            chance *= _CHANCE_TO_MOVE_ON
        return _ROUNDS_MOVED * total

    def _equipment(self, card: PlayCard, holder: PlaySeat) -> float:
        """The worth of a card in play to its holder. A weapon is worth more if it reaches the worst enemy."""
        worth = self._worth.in_play(card)
        if _RANGE in card.behaviour.effects and holder is self.seat:
            reach = card.behaviour.effects[_RANGE][0].amount.low
            if distance(self._table, holder, self._worst_enemy or self._find_worst_enemy()) <= reach:
                worth += _REACHING_THE_ENEMY_WORTH
        return worth

    def _find_worst_enemy(self) -> PlaySeat:
        worst = self._table.ring[0]
        for seat in self._table.ring:
            if self.care[seat.player.index] < self.care[worst.player.index]:
                worst = seat
        self._worst_enemy = worst
        return worst

    def _plain(self, step: CompiledStep, target: PlaySeat) -> float:
        """The worth of a step whose usual worth will do."""
        return self.care[target.player.index] * GOOD_FOR_TARGET.get(step.does, 0.0) * step.amount


@lru_cache(maxsize=1024)
def _chance_of_at_most(most: int, cards: int, share: float) -> float:
    """The chance that no more than `most` of so many cards are of a kind that makes up this share of the deck."""
    counts = range(min(most, cards) + 1)
    return sum(math.comb(cards, count) * share**count * (1 - share) ** (cards - count) for count in counts)


_WEIGHERS: Mapping[StepAction, Callable[[Judge, CompiledStep, PlaySeat], float]] = dict.fromkeys(
    StepAction, Judge._plain
) | {
    StepAction.ATTACK: Judge._attack,
    StepAction.ASK: Judge._ask,
    StepAction.CHALLENGE: Judge._challenge,
    StepAction.HEAL: Judge._heal,
    StepAction.LOSE_LIFE: Judge._lose_life,
    StepAction.LOSE_CARDS: Judge._lose_cards,
    StepAction.LOSE_IN_PLAY: Judge._lose_cards,
    StepAction.STEAL: Judge._take,
    StepAction.DESTROY: Judge._take,
    StepAction.GIVE: Judge._give,
    StepAction.SHARE: Judge._share,
    StepAction.FLIP: Judge._branch,
    StepAction.IF: Judge._branch,
    StepAction.COPY: Judge._copy,
    StepAction.PUT: Judge._put,
}
