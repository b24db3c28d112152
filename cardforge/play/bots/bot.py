"""A player that answers each decision with the move that seems worth most, looking no further ahead."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Callable, Mapping

from cardforge.model.play_words import EngineStat, Exemption, Trigger
from cardforge.play.bots.judging import Judge
from cardforge.play.bots.stances import DECISIVE
from cardforge.play.bots.styles import BotStyle
from cardforge.play.bots.suspicion import Suspicion
from cardforge.play.bots.worth import LIFE_WORTH, CardWorth
from cardforge.play.kits import IMMUNITIES, Clause, OpVerb, PlayCard
from cardforge.play.moves import PASS, Decision, Move, Question
from cardforge.play.open_state import PlaySeat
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
        impatience = _DISTRUST_A_TURN * max(0, player.turns_begun - _PATIENT_TURNS)
        hostilities = self._suspicion.hostilities(player, self._view.role)
        self._judge.decisive = [player]
        self._judge.forget_worst_enemy()
        for other, hostility in zip(table.players, hostilities, strict=True):
            if other is player:
                continue
            if other.shown_role is None:
                is_spared = other in self._suspicion.strangers and 0 < hostility < style.first_strike
                hostility = 0.0 if is_spared else (hostility + style.distrust) * self._hunches[other.index]
                hostility += impatience
            elif hostility in DECISIVE:
                self._judge.decisive.append(other)
            self._judge.care[other.index] = -hostility

    def _play(self, decision: Decision) -> Move:
        """The best of the most urgent plays that are worth making."""
        self._size_up()
        seat = decision.seat
        thrift = self._thrift(seat) if decision.question is _PLAY else 1.0
        by_haste = self._distinct_moves(decision)
        for haste in sorted(by_haste, reverse=True):
            best, best_gain = PASS, 0.0
            for move in by_haste[haste]:
                gain = self._gain(seat, move, thrift)
                if gain > best_gain:
                    best, best_gain = move, gain
            if best is not PASS:
                if best.card is not None:
                    self._played.append(best.card)
                return best
        return PASS

    def _distinct_moves(self, decision: Decision) -> dict[int, list[Move]]:
        """By their haste. One copy of a card stands for all, unless a suit or a rank can matter."""
        is_anyone_immune = self._worth.has_immunities and any(IMMUNITIES in seat.clauses for seat in self._table.ring)
        do_copies_differ = is_anyone_immune or _ON_PLAY in decision.seat.clauses
        hastes = self._worth.haste
        first_copies: dict[Clause, PlayCard | None] = {}
        by_haste: dict[int, list[Move]] = defaultdict(list)
        for move in decision.moves:
            clause = move.clause
            if clause is None:
                continue
            if do_copies_differ or move.stand_in or first_copies.setdefault(clause, move.card) is move.card:
                by_haste[hastes[clause]].append(move)
        return by_haste

    def _thrift(self, seat: PlaySeat) -> float:
        """There is no sense in saving cards that would be discarded, or that stand in the way of an empty hand."""
        if _EMPTY_HAND in seat.clauses or self._spare_cards(seat):
            return 0.0
        return self._style.thrift

    def _spare_cards(self, seat: PlaySeat) -> int:
        """How many cards are over the hand limit, once those that can be laid down have gone."""
        spare = seat.player.hand_size - stat(self._table, seat, _HAND_LIMIT)
        if spare <= 0:
            return 0
        to_lay = set()
        for card in self._worth.assets.intersection(self._view.hand):
            if card.namesakes.isdisjoint(seat.in_play) and card.replaces.isdisjoint(seat.in_play):
                to_lay.add(card.kit)
        return max(0, spare - len(to_lay))

    def _gain(self, seat: PlaySeat, move: Move, thrift: float) -> float:
        """What a play or a trade brings, less what it uses up."""
        judge, card, clause = self._judge, move.card, move.clause
        assert clause is not None
        if clause.unless and is_useless(self._table, seat, clause):
            return 0.0
        judge.card = card
        gain = judge.steps(clause.ops, seat, move.target)
        if clause.cost_cards or clause.cost_life:
            gain -= self._price(seat, move, clause)
        if card is None:
            return gain
        if _ON_PLAY in seat.clauses or _QUIET_TURN in seat.clauses:
            gain += self._side_effects(seat, move, card)
        if not clause.puts:
            # A card that stands in for another is always missed a little, so that the real thing goes first.
            gain -= (thrift + 0.2 if move.stand_in else thrift) * self._worth.in_hand[card.kit]
        return gain

    def _price(self, seat: PlaySeat, move: Move, clause: Clause) -> float:
        """The worth of the life, and of the cheapest cards, that would pay for the move."""
        hand = self._view.hand
        owed = clause.cost_cards
        if move.card is not None:
            owed = max(0, stat(self._table, seat, EngineStat.EXTRA_COST, owed, move.card, move.card))
        cheapest = sorted(self._keeping(card) for card in hand if card is not move.card and clause.is_about(card, card))
        over_the_limit = 0
        if self._table.on_turn is seat.player:
            over_the_limit = max(0, self._spare_cards(seat) - (move.card in hand))
        price = sum(cheapest[over_the_limit:owed]) + 0.1 * owed
        if clause.cost_life:
            # Life that is paid is safer than life that is lost, as the last cannot go.
            price += clause.cost_life * self._style.self_regard * LIFE_WORTH * 2 / (seat.life - clause.cost_life)
        return price

    def _side_effects(self, seat: PlaySeat, move: Move, card: PlayCard) -> float:
        """What the seat's abilities give for playing this card, less what they would give for holding back."""
        played_as = move.stand_in.stands_for if move.stand_in else card
        total = 0.0
        for key, sign in ((_ON_PLAY, 1), (_QUIET_TURN, -1)):
            for clause in seat.clauses.get(key, ()):
                is_forfeit = key == _QUIET_TURN and any(clause.is_about(played, played) for played in self._played)
                if clause.is_about(card, played_as) and applies_now(self._table, seat, clause) and not is_forfeit:
                    total += sign * self._judge.steps(clause.ops, seat, move.target)
        return total

    def _keeping(self, card: PlayCard) -> float:
        """What it is worth to have this card, given the rest of the hand."""
        seat, kit = self._judge.seat, card.kit
        if card in seat.in_play:
            return self._worth.in_play(card)
        if kit.plays and kit.plays[0].unless and all(is_useless(self._table, seat, play) for play in kit.plays):
            return _USELESS_CARD
        worth = self._worth.in_hand[kit]
        for held in seat.in_play:
            if held.kit is kit or held in card.replaces:
                worth *= 0.5
        hand = self._view.hand
        spare_copies = len(card.namesakes.intersection(hand)) - (card in hand)
        return worth / (1 + _SPARE_COPY_DISCOUNT * spare_copies)

    def _expense(self, move: Move) -> float:
        """What an answer out of turn uses up. A card in play goes first, as enemies can see it and take it."""
        seat, card, clause = self._judge.seat, move.card, move.clause
        expense = 0.0
        if card is not None:
            expense = self._worth.in_hand[card.kit] * (0.5 if card in seat.in_play else 1.0)
        if clause is not None and (clause.cost_cards or clause.cost_life):
            expense += self._price(seat, move, clause)
        if clause is not None and len(clause.ops) > 1:
            expense -= self._worth.of_steps(clause.ops[1:])
        return expense

    def _cheapest(self, decision: Decision) -> Move:
        return min(decision.moves[:-1], key=self._expense)

    def _block(self, decision: Decision) -> Move:
        """It wastes no card on an attack that it cannot stop."""
        answers = decision.moves[:-1]
        if len(answers) < decision.needed and all(move.card for move in answers):
            return PASS
        return self._cheapest(decision)

    def _answer(self, decision: Decision) -> Move:
        assert decision.op is not None
        cheapest = self._cheapest(decision)
        loss = -self._judge.steps(decision.op.otherwise, decision.seat, decision.seat)
        return cheapest if self._expense(cheapest) < loss else PASS

    def _first_card(self, decision: Decision) -> Move:
        self._size_up()

        def gain(move: Move) -> float:
            """Over a card from the deck."""
            if move.target is None:
                return self._keeping(move.card) - 1.1 if move.card else 0.0
            if move.clause is None and move.card is not None:
                # A card of a hand that it is looking at.
                return self._keeping(move.card) * (1 - self._judge.care[move.target.player.index]) - 1
            takes_whole_draw = move.clause is not None and move.clause.key == Exemption.DRAW_FROM_TABLE
            forgone = self._whole_draw(decision.seat) if takes_whole_draw else 1.0
            return self._judge.taking(move.card, move.target, move.target is not decision.seat) - forgone

        return max(decision.moves, key=gain)

    def _whole_draw(self, seat: PlaySeat) -> float:
        """It counts for more in a long game, or two players could take one card back and forth for ever."""
        impatience = max(0, seat.player.turns_begun - _PATIENT_TURNS)
        return _CARD_OF_THE_DRAW * stat(self._table, seat, EngineStat.CARDS_DRAWN) + impatience

    def _give_up(self, decision: Decision) -> Move:
        return min(decision.moves, key=lambda move: self._keeping(move.card) if move.card else 0.0)

    def _pick(self, decision: Decision) -> Move:
        return max(decision.moves, key=lambda move: self._keeping(move.card) if move.card else 0.0)

    def _take(self, decision: Decision) -> Move:
        self._size_up()
        is_kept = decision.op is None or decision.op.does is OpVerb.STEAL
        return max(
            decision.moves, key=lambda move: self._judge.taking(move.card, move.target or decision.seat, is_kept)
        )

    def _flip(self, decision: Decision) -> Move:
        return decision.moves[0]

    def _target(self, decision: Decision) -> Move:
        self._size_up()
        op = decision.op
        assert op is not None
        self._judge.card = decision.cause.card if decision.cause else None
        return max(decision.moves, key=lambda move: self._judge.step(op, move.target or decision.seat))

    def _expose(self, decision: Decision) -> Move:
        """The character that can best take a hit and has the most to act with, or one that the hand can heal."""
        cures = sum(card.kit in self._worth.healing for card in self._view.hand)

        def fitness(move: Move) -> float:
            seat = move.target or decision.seat
            ability = self._worth.lasting[seat.character] if seat.character else 0.0
            healed = min(cures, seat.max_life - seat.life)
            return LIFE_WORTH * (seat.life + 2 * healed) + (ability + sum(map(self._worth.in_play, seat.in_play))) / 2

        return max(decision.moves, key=fitness)

    def _choose_character(self, decision: Decision) -> Move:
        def appeal(move: Move) -> float:
            assert move.offer is not None
            character, accomplice, price, cards = move.offer
            abilities = sum(self._worth.lasting[kit] for kit in (character, accomplice) if kit)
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
