"""A player that answers each decision with the move that seems worth most, looking no further ahead."""

from __future__ import annotations

import random
from collections.abc import Callable, Mapping

from cardforge.model.play_words import EngineStat, Exemption, Trigger
from cardforge.play.bots.judging import Judge
from cardforge.play.bots.stances import DECISIVE
from cardforge.play.bots.styles import BotStyle
from cardforge.play.bots.suspicion import Suspicion
from cardforge.play.bots.worth import LIFE_WORTH, CardWorth
from cardforge.play.compiled import IMMUNITIES, CompiledEffect, PlayCard, StepAction
from cardforge.play.moves import PASS, Decision, Move, Question
from cardforge.play.open_state import PlaySeat
from cardforge.play.reach import can_hold
from cardforge.play.seat_effects import applies_now, is_useless, stat
from cardforge.play.view import PlayerView

# After so many turns each, bots grow readier to attack anyone in doubt, so that no stand-off lasts.
_PATIENT_TURNS = 12
_DISTRUST_A_TURN = 0.05
# The most by which a hunch changes the hostility towards a player whose role is hidden.
_HUNCH = 0.4
# Each further copy in the hand is worth this much less.
_SPARE_COPY_DISCOUNT = 0.25
# Without its draw a turn has little to play, so each card of it is worth more than a spare one.
_CARD_OF_THE_DRAW = 1.8
# A card that can do nothing any more is still good to pay with.
_USELESS_CARD = 0.1
# A card is worth this share as much if one like it is already in play.
_SHARE_IF_ONE_IS_IN_PLAY = 0.5
# Using up a card in play costs this share of using one from the hand, as enemies can see it and take it.
_EXPENSE_OF_A_CARD_IN_PLAY = 0.5
# A card that stands in for another is always missed a little, so that the real thing goes first.
_STAND_IN_THRIFT = 0.2
# Paying a card costs at least this, even if it would have been discarded.
_LEAST_PRICE_OF_A_CARD = 0.1
# A life that is paid costs its usual worth when this many are left after it, and more when fewer are.
_COMFORTABLE_LIFE = 2
# The top discard has to be worth this much to be taken in place of a card from the deck, which is worth 1.
_DISCARD_TO_BEAT = 1.1
# In choosing which character to expose: what a life that the hand can heal counts for, against one that it has,
# and what its ability and its cards in play count for.
_WEIGHT_OF_HEALING = 2
_WEIGHT_OF_EFFECTS = 0.5
# These are read at every decision, and a plain name is much quicker than a member of an enumeration.
_HAND_LIMIT = str(EngineStat.HAND_LIMIT)
_EMPTY_HAND = str(Trigger.EMPTY_HAND)
_QUIET_TURN = str(Trigger.QUIET_TURN)
_PLAY = Question.PLAY
_ON_PLAY = str(Trigger.PLAY)


class Bot:
    """One player of one match. All that it knows of the match comes from its view."""

    def __init__(self, view: PlayerView, style: BotStyle, worth: CardWorth, suspicion: Suspicion, seed: str) -> None:
        self._view = view
        self._table = view.open
        self._style = style
        self._worth = worth
        self._suspicion = suspicion
        self._judge = Judge(view, worth)
        # Until its first turn, it needs to know only whose side it is on itself.
        self._judge.care = [style.self_regard if other is view.player else -1.0 for other in view.open.players]
        # A hunch about each player. Without one, every bot in doubt would pick on whoever has the least life.
        chance = random.Random(seed)
        self._hunches = [1 + chance.uniform(-_HUNCH, _HUNCH) for _ in view.open.players]
        # The turn, and the number of living seats, when it last thought about the others' roles.
        self._sized_up_at = (-1, 0)
        # The cards that it has played in that turn.
        self._played: list[PlayCard] = []

    def choose(self, decision: Decision) -> Move:
        """The move with which it answers the decision."""
        if len(decision.moves) == 1:
            return decision.moves[0]
        self._judge.seat = decision.seat
        self._judge.card = None
        return _ANSWERS[decision.question](self, decision)

    def _size_up(self) -> None:
        """Decides how much it cares for each player. Once a turn is enough, unless someone is eliminated."""
        table, player, style = self._table, self._view.player, self._style
        moment = table.turns, len(table.ring)
        if moment == self._sized_up_at:
            return
        if table.turns != self._sized_up_at[0]:
            self._played.clear()
        self._sized_up_at = moment
        turns_overdue = player.turns_begun - _PATIENT_TURNS
        impatience = _DISTRUST_A_TURN * turns_overdue if turns_overdue > 0 else 0.0
        hostilities = self._suspicion.hostilities(player, self._view.role)
        judge = self._judge
        judge.decisive = [player]
        judge.forget_worst_enemy()
        for other in table.players:
            if other is player:
                continue
            hostility = hostilities[other.index]
            if other.shown_role is None:
                is_spared = other in self._suspicion.strangers and 0 < hostility < style.first_strike
                hostility = 0.0 if is_spared else (hostility + style.distrust) * self._hunches[other.index]
                hostility += impatience
            elif hostility in DECISIVE:
                judge.decisive.append(other)
            judge.care[other.index] = -hostility

    def _play(self, decision: Decision) -> Move:
        """The best of the most urgent plays that are worth making."""
        self._size_up()
        seat = decision.seat
        thrift = self._thrift(seat) if decision.question is _PLAY else 1.0
        by_urgency = self._distinct_moves(decision)
        best, best_gain = PASS, 0.0
        for urgency in self._worth.urgency_levels:
            if urgency not in by_urgency:
                continue
            for move in by_urgency[urgency]:
                gain = self._gain(seat, move, thrift)
                if gain > best_gain:
                    best, best_gain = move, gain
            if best is not PASS:
                break
        if best.card is not None:
            self._played.append(best.card)
        return best

    def _distinct_moves(self, decision: Decision) -> dict[int, list[Move]]:
        """The moves, by their urgency. One copy of a card stands for all, unless a suit or a rank can matter."""
        do_copies_differ = _ON_PLAY in decision.seat.effects or (self._worth.has_immunities and self._is_any_immune())
        urgencies = self._worth.urgency
        first_copies: dict[CompiledEffect, PlayCard | None] = {}
        by_urgency: dict[int, list[Move]] = {}
        for move in decision.moves:
            effect = move.effect
            if effect is None:
                continue
            if do_copies_differ or move.stand_in or first_copies.setdefault(effect, move.card) is move.card:
                by_urgency.setdefault(urgencies[effect], []).append(move)
        return by_urgency

    def _is_any_immune(self) -> bool:
        return any(IMMUNITIES in seat.effects for seat in self._table.ring)

    def _thrift(self, seat: PlaySeat) -> float:
        """The share of a card's worth that a play must bring in now.

        There is no sense in saving cards that would be discarded, or that stand in the way of an empty hand.
        """
        if _EMPTY_HAND in seat.effects or self._spare_cards(seat):
            return 0.0
        return self._style.thrift

    def _spare_cards(self, seat: PlaySeat) -> int:
        """How many cards are over the hand limit, once those that can be laid down have gone."""
        spare = seat.player.hand_size - stat(self._table, seat, _HAND_LIMIT)
        if spare <= 0:
            return 0
        to_lay = set()
        for card in self._view.hand:
            if card in self._worth.assets and can_hold(seat, card) and card.replaces.isdisjoint(seat.in_play):
                to_lay.add(card.behaviour)
        return spare - len(to_lay) if spare > len(to_lay) else 0

    def _gain(self, seat: PlaySeat, move: Move, thrift: float) -> float:
        """What a play or a trade brings, less what it uses up."""
        judge, card, effect = self._judge, move.card, move.effect
        assert effect is not None
        if effect.unless and is_useless(self._table, seat, effect):
            return 0.0
        judge.card = card
        gain = judge.steps(effect.steps, seat, move.target)
        if effect.cost_cards or effect.cost_life:
            gain -= self._price(seat, move, effect)
        if card is None:
            return gain
        if _ON_PLAY in seat.effects or _QUIET_TURN in seat.effects:
            gain += self._side_effects(seat, move, card)
        if not effect.puts:
            reluctance = thrift + _STAND_IN_THRIFT if move.stand_in else thrift
            gain -= reluctance * self._worth.in_hand[card.behaviour]
        return gain

    def _price(self, seat: PlaySeat, move: Move, effect: CompiledEffect) -> float:
        """The worth of the life, and of the cheapest cards, that would pay for the move."""
        hand = self._view.hand
        owed = effect.cost_cards
        if move.card is not None:
            owed = max(0, stat(self._table, seat, EngineStat.EXTRA_COST, owed, move.card, move.card))
        spendable = [card for card in hand if card is not move.card and effect.is_about(card, card)]
        cheapest = sorted(map(self._keeping, spendable))
        over_the_limit = 0
        if self._table.on_turn is seat.player:
            over_the_limit = max(0, self._spare_cards(seat) - (move.card in hand))
        price = sum(cheapest[over_the_limit:owed]) + _LEAST_PRICE_OF_A_CARD * owed
        if effect.cost_life:
            # Life that is paid is safer than life that is lost, as the last cannot go.
            usual_worth = effect.cost_life * self._style.self_regard * LIFE_WORTH
            life_left = seat.life - effect.cost_life
            price += usual_worth * _COMFORTABLE_LIFE / life_left
        return price

    def _side_effects(self, seat: PlaySeat, move: Move, card: PlayCard) -> float:
        """What the seat's abilities give for playing this card, less what they would give for holding back."""
        played_as = move.stand_in.stands_for if move.stand_in else card
        total = 0.0
        for key, sign in ((_ON_PLAY, 1), (_QUIET_TURN, -1)):
            for effect in seat.effects.get(key, ()):
                is_forfeit = key == _QUIET_TURN and any(effect.is_about(played, played) for played in self._played)
                if effect.is_about(card, played_as) and applies_now(self._table, seat, effect) and not is_forfeit:
                    total += sign * self._judge.steps(effect.steps, seat, move.target)
        return total

    def _keeping(self, card: PlayCard) -> float:
        """What it is worth to have this card, given the rest of the hand."""
        seat, behaviour = self._judge.seat, card.behaviour
        if card in seat.in_play:
            return self._worth.in_play(card)
        if behaviour.plays and behaviour.plays[0].unless and self._is_useless(card):
            return _USELESS_CARD
        worth = self._worth.in_hand[behaviour]
        for held in seat.in_play:
            if held.behaviour is behaviour or held in card.replaces:
                worth *= _SHARE_IF_ONE_IS_IN_PLAY
        hand = self._view.hand
        spare_copies = len(card.namesakes.intersection(hand)) - (card in hand)
        return worth / (1 + _SPARE_COPY_DISCOUNT * spare_copies)

    def _is_useless(self, card: PlayCard) -> bool:
        return all(is_useless(self._table, self._judge.seat, play) for play in card.behaviour.plays)

    def _expense(self, move: Move) -> float:
        """The worth of what an answer out of turn uses up."""
        seat, card, effect = self._judge.seat, move.card, move.effect
        expense = 0.0
        if card is not None:
            expense = self._worth.in_hand[card.behaviour]
            if card in seat.in_play:
                expense *= _EXPENSE_OF_A_CARD_IN_PLAY
        if effect is not None and (effect.cost_cards or effect.cost_life):
            expense += self._price(seat, move, effect)
        if effect is not None and len(effect.steps) > 1:
            expense -= self._worth.of_steps(effect.steps[1:])
        return expense

    def _cheapest(self, decision: Decision) -> Move:
        """The answer that uses up least. The last move is `PASS`, which is left out."""
        answers = decision.moves[:-1]
        return answers[0] if len(answers) == 1 else min(answers, key=self._expense)

    def _block(self, decision: Decision) -> Move:
        """The cheapest block. It wastes no card on an attack that it cannot stop."""
        answers = decision.moves[:-1]
        if len(answers) < decision.needed and all(move.card for move in answers):
            return PASS
        return self._cheapest(decision)

    def _answer(self, decision: Decision) -> Move:
        """Gives up a card to an `ask` or a `challenge`, if that costs less than refusing."""
        assert decision.step is not None
        cheapest = self._cheapest(decision)
        loss = -self._judge.steps(decision.step.otherwise, decision.seat, decision.seat)
        return cheapest if self._expense(cheapest) < loss else PASS

    def _first_card(self, decision: Decision) -> Move:
        """The best place to take the turn's first card from."""
        self._size_up()

        def gain(move: Move) -> float:
            """How much better the move is than a card from the deck."""
            if move.target is None:
                return self._keeping(move.card) - _DISCARD_TO_BEAT if move.card else 0.0
            if move.effect is None and move.card is not None:
                # A card of a hand that it is looking at.
                return self._keeping(move.card) * (1 - self._judge.care[move.target.player.index]) - 1
            takes_whole_draw = move.effect is not None and move.effect.key == Exemption.DRAW_FROM_TABLE
            forgone = self._whole_draw(decision.seat) if takes_whole_draw else 1.0
            return self._judge.taking(move.card, move.target, move.target is not decision.seat) - forgone

        return max(decision.moves, key=gain)

    def _whole_draw(self, seat: PlaySeat) -> float:
        """The worth of the turn's whole draw.

        It counts for more in a long game, or two players could take one card back and forth for ever.
        """
        impatience = max(0, seat.player.turns_begun - _PATIENT_TURNS)
        return _CARD_OF_THE_DRAW * stat(self._table, seat, EngineStat.CARDS_DRAWN) + impatience

    def _give_up(self, decision: Decision) -> Move:
        return min(decision.moves, key=lambda move: self._keeping(move.card) if move.card else 0.0)

    def _pick(self, decision: Decision) -> Move:
        return max(decision.moves, key=lambda move: self._keeping(move.card) if move.card else 0.0)

    def _take(self, decision: Decision) -> Move:
        self._size_up()
        is_kept = decision.step is None or decision.step.does is StepAction.STEAL

        def worth(move: Move) -> float:
            return self._judge.taking(move.card, move.target or decision.seat, is_kept)

        return max(decision.moves, key=worth)

    def _flip(self, decision: Decision) -> Move:
        """The better of the flipped cards, which the engine lists first."""
        return decision.moves[0]

    def _target(self, decision: Decision) -> Move:
        self._size_up()
        step = decision.step
        assert step is not None
        self._judge.card = decision.cause.card if decision.cause else None
        return max(decision.moves, key=lambda move: self._judge.step(step, move.target or decision.seat))

    def _expose(self, decision: Decision) -> Move:
        """The character that can best take a hit and has the most to act with, or one that the hand can heal."""
        cures = sum(card.behaviour in self._worth.healing for card in self._view.hand)

        def fitness(move: Move) -> float:
            seat = move.target or decision.seat
            ability = self._worth.lasting[seat.character] if seat.character else 0.0
            healed = min(cures, seat.max_life - seat.life)
            life = LIFE_WORTH * (seat.life + _WEIGHT_OF_HEALING * healed)
            equipment = sum(map(self._worth.in_play, seat.in_play))
            return life + _WEIGHT_OF_EFFECTS * (ability + equipment)

        return max(decision.moves, key=fitness)

    def _choose_character(self, decision: Decision) -> Move:
        def appeal(move: Move) -> float:
            assert move.offer is not None
            character, accomplice, price, cards = move.offer
            abilities = sum(self._worth.lasting[behaviour] for behaviour in (character, accomplice) if behaviour)
            return abilities + LIFE_WORTH * character.life + cards - price

        return max(decision.moves, key=appeal)


_ANSWERS: Mapping[Question, Callable[[Bot, Decision], Move]] = {
    Question.PLAY: Bot._play,
    Question.BLOCK: Bot._block,
    Question.ANSWER: Bot._answer,
    Question.SAVE: Bot._cheapest,
    Question.INTERRUPT: Bot._play,
    Question.FIRST_CARD: Bot._first_card,
    Question.PAY: Bot._give_up,
    Question.DISCARD: Bot._give_up,
    Question.GIVE: Bot._give_up,
    Question.TAKE: Bot._take,
    Question.PICK: Bot._pick,
    Question.FLIP: Bot._flip,
    Question.TARGET: Bot._target,
    Question.EXPOSE: Bot._expose,
    Question.CHOOSE: Bot._choose_character,
}
