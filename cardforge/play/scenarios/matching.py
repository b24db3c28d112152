"""Which legal move, if any, is the one that a scenario describes."""

from __future__ import annotations

from dataclasses import replace

from cardforge.model.abilities import STAT_VERBS, Verb
from cardforge.model.conditions import folded
from cardforge.model.effect_steps import CHOSEN
from cardforge.model.scenarios import ScenarioMove, SomeCard
from cardforge.play.compiled import Behaviour, CompiledEffect
from cardforge.play.legal import payable, price
from cardforge.play.moves import PASS, Decision, Move, Question
from cardforge.play.open_state import PlaySeat
from cardforge.play.scenarios.finding_cards import CardFinder, is_named
from cardforge.play.state import MatchState

# The questions that are answered by playing a card or making a trade, and those that choose among cards.
ACTING = (Question.PLAY, Question.BLOCK, Question.ANSWER, Question.SAVE, Question.INTERRUPT)
CHOOSING = (Question.TAKE, Question.GIVE, Question.PICK, Question.FLIP, Question.CHOOSE)
FROM_A_HAND = "hand"
_MOVE_VERBS = (Verb.PAY, Verb.USE, Verb.MAY)


class MoveMatcher:
    """Reads a scenario's moves against the decisions of one match."""

    def __init__(self, state: MatchState, finder: CardFinder) -> None:
        self._state = state
        self._finder = finder

    def find(self, wanted: ScenarioMove, decision: Decision) -> Move | None:
        """The first legal move that does all that `wanted` says."""
        seat = self._state.open.seats[wanted.seat - 1]
        if decision.question is Question.EXPOSE:
            return next((move for move in decision.moves if wanted.expose and move.target is seat), None)
        is_for_whole_player = decision.question in (Question.PICK, Question.DISCARD) or wanted.ends_turn
        if seat is not decision.seat and not (is_for_whole_player and seat.player is decision.seat.player):
            return None
        return next((move for move in decision.moves if self._fits(wanted, decision, move)), None)

    def is_choice_of(self, wanted: SomeCard, move: Move) -> bool:
        """Whether the move chooses that card, that character or place in a draft, or a random card from a hand."""
        if move.offer:
            offer = move.offer
            is_its_place = wanted.word == str(offer.price + 1)
            return is_its_place or is_named(offer.character, wanted.word) or is_named(offer.accomplice, wanted.word)
        if move.card is None:
            # A card in a hand cannot be picked by name, unless nothing else could be drawn from it.
            hand = self._state.hand_of(move.target) if move.target else []
            is_certain = all(self._finder.fits(wanted, card) for card in hand)
            return bool(hand) and (folded(wanted.word) == FROM_A_HAND or is_certain)
        return self._finder.fits(wanted, move.card)

    def _fits(self, wanted: ScenarioMove, decision: Decision, move: Move) -> bool:
        question = decision.question
        if move is PASS:
            is_ended = wanted.ends_turn and question is Question.PLAY and not (wanted.play or wanted.use)
            return is_ended or (wanted.declines and question is not Question.INTERRUPT)
        if wanted.play or wanted.use:
            if question in ACTING:
                return any(self._acts(reading, decision, move) for reading in _readings(wanted))
            return wanted.play is None and self._uses_ability(wanted, decision, move)
        given_up = wanted.discard or wanted.pay
        if given_up:
            return question in (Question.DISCARD, Question.ANSWER) and self._finder.fits(given_up[0], move.card)
        if wanted.take:
            return question in CHOOSING and self._is_aimed(wanted, move) and self.is_choice_of(wanted.take[0], move)
        return wanted.at is not None and question is Question.TARGET and self._is_aimed(wanted, move)

    def _acts(self, wanted: ScenarioMove, decision: Decision, move: Move) -> bool:
        """Whether the move plays the wanted card or makes the wanted trade, with its target and its cost."""
        seat, card = decision.seat, move.card
        ability = move.stand_in or (move.effect if card is None else None)
        played_as = move.stand_in.stands_for if move.stand_in else card
        if wanted.play and not self._finder.fits(wanted.play, card):
            return False
        if wanted.use and not _is_using(seat, wanted, ability):
            return False
        if wanted.played_as and not (played_as and is_named(played_as.behaviour, wanted.played_as)):
            return False
        if wanted.zone and (card in seat.in_play) != (wanted.zone == "in play"):
            return False
        if wanted.at is not None and wanted.at not in self._seats_meant(decision, move):
            return False
        if wanted.pay is None:
            return True
        cost = price(self._state, seat, move.effect, card, played_as) if move.effect else 0
        spare = payable(self._state, seat, move.effect, card) if move.effect else []
        return len(wanted.pay) == cost and self._finder.has_all(wanted.pay, spare)

    def _uses_ability(self, wanted: ScenarioMove, decision: Decision, move: Move) -> bool:
        """Whether the move is the wanted use of an ability that changes the draw, or goes off and needs a target."""
        if decision.question not in (Question.FIRST_CARD, Question.TARGET) or move.effect is None:
            return False
        is_right_card = not wanted.take or move.card is None or self._finder.fits(wanted.take[0], move.card)
        is_right_ability = is_ability_named(decision.seat, move.effect.source, wanted.use or "")
        copied = move.target.character if move.target else None
        is_right_copy = not wanted.played_as or is_named(copied, wanted.played_as)
        return is_right_ability and is_right_card and is_right_copy and self._is_aimed(wanted, move)

    def _seats_meant(self, decision: Decision, move: Move) -> list[int]:
        """What `at` may be. A card with no target is at its own player, and an answer out of turn at the attacker."""
        if move.target is not None:
            return [move.target.index + 1]
        seats = [decision.seat.index + 1]
        is_answer = decision.question in (Question.BLOCK, Question.ANSWER) and not move.stand_in
        if is_answer and decision.cause and decision.seat.player is not self._state.open.on_turn:
            seats.append(decision.cause.actor.index + 1)
        return seats

    def _is_aimed(self, wanted: ScenarioMove, move: Move) -> bool:
        return wanted.at is None or (move.target is not None and move.target.index + 1 == wanted.at)


def is_ability_named(seat: PlaySeat, behaviour: Behaviour, name: str) -> bool:
    """Whether the name means this ability of the seat.

    A borrowed ability goes by its owner's name or by its borrower's.
    """
    return is_named(behaviour, name) or (behaviour is seat.copied and is_named(seat.character, name))


def is_automatic(behaviour: Behaviour) -> bool:
    """Whether none of its effects is a move that a player makes, or has a target for them to pick."""
    effects = behaviour.lasting()
    picks_a_target = any(step.whom in CHOSEN for effect in effects for step in effect.steps)
    return not picks_a_target and not any(effect.verb in _MOVE_VERBS for effect in effects)


def is_always_on(seat: PlaySeat, name: str) -> bool:
    """Whether the seat has an ability of this name that only changes stats. Using it changes nothing."""
    named = [behaviour for behaviour in seat.abilities() if is_ability_named(seat, behaviour, name)]
    return any(all(effect.verb in STAT_VERBS for effect in behaviour.lasting()) for behaviour in named)


def _is_using(seat: PlaySeat, wanted: ScenarioMove, ability: CompiledEffect | None) -> bool:
    """Whether the move's `use` names this ability. Beside a `play`, an ability that needs no move may be named too."""
    name = wanted.use or ""
    if ability and is_ability_named(seat, ability.source, name):
        return True
    own = [behaviour for behaviour in seat.abilities() if is_automatic(behaviour)]
    return wanted.play is not None and any(is_named(behaviour, name) for behaviour in own)


def _readings(wanted: ScenarioMove) -> list[ScenarioMove]:
    """What else a `use` can fairly mean: the one card that it pays is a stand-in, or it names a card."""
    readings = [wanted]
    if wanted.use and wanted.play is None:
        if wanted.pay and len(wanted.pay) == 1:
            readings.append(replace(wanted, play=wanted.pay[0], pay=None))
        readings.append(replace(wanted, play=SomeCard.named(wanted.use), use=None))
    return readings
