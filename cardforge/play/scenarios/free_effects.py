"""Effects that need no decision, such as a check that may stop an attack. A scenario can name one as a move."""

from __future__ import annotations

from collections import Counter

from cardforge.model.scenarios import ScenarioMove, SomeCard
from cardforge.play.compiled import Behaviour
from cardforge.play.moves import Decision, Question
from cardforge.play.open_state import Happened, PlaySeat
from cardforge.play.reach import can_hold
from cardforge.play.scenarios.finding_cards import CardFinder, is_named
from cardforge.play.scenarios.matching import is_ability_named, is_always_on, is_automatic
from cardforge.play.state import MatchState

# How often each seat has used each ability or card in play.
_Uses = Counter[tuple[PlaySeat, Behaviour]]


class FreeEffects:
    """Tells whether a move names an effect that has gone off since the last real move. Each use can be named once."""

    def __init__(self, state: MatchState, finder: CardFinder) -> None:
        self._state = state
        self._table = state.open
        self._finder = finder
        # The uses that came before the last real move, or that a move has named since.
        self._ticked_off: _Uses = Counter()

    def has_gone_off(self, wanted: ScenarioMove) -> bool:
        return bool(self._meant_by(wanted))

    def tick_off(self, wanted: ScenarioMove) -> None:
        """Notes that the move has named one use. It must have gone off."""
        self._ticked_off[self._mover(wanted), self._meant_by(wanted)[0]] += 1

    def tick_off_all(self) -> None:
        """Call it at each real move. What went off before that cannot be named after it."""
        self._ticked_off = self._uses()

    def is_always_on(self, wanted: ScenarioMove, decision: Decision | None) -> bool:
        """Whether the player who is free to play only points at an ability that is always on."""
        mover = self._mover(wanted)
        is_free = decision is not None and decision.question is Question.PLAY and decision.seat is mover
        says_more = wanted.play or wanted.at or wanted.pay or wanted.take
        return is_free and not says_more and is_always_on(mover, wanted.use or "")

    def _mover(self, wanted: ScenarioMove) -> PlaySeat:
        return self._table.seats[wanted.seat - 1]

    def _uses(self) -> _Uses:
        """All uses so far. The engine counts playing a card as one too, so those are taken off."""
        uses: _Uses = Counter()
        for seat in self._table.seats:
            for behaviour, times in seat.uses.items():
                uses[seat, behaviour] = times
        for happening in self._table.history:
            if happening.kind is Happened.PLAYED and happening.seat and happening.source:
                uses[happening.seat, happening.source] -= 1
        return uses

    def _meant_by(self, wanted: ScenarioMove) -> list[Behaviour]:
        """The cards and abilities that the move may mean, of those with a use that is not ticked off."""
        mover = self._mover(wanted)
        new_uses = self._uses() - self._ticked_off
        gone_off = [behaviour for seat, behaviour in new_uses if seat is mover and is_automatic(behaviour)]
        if wanted.play:
            return [behaviour for behaviour in gone_off if self._means_card(wanted, wanted.play, behaviour)]
        return [behaviour for behaviour in gone_off if self._means_ability(wanted, behaviour)]

    def _means_card(self, wanted: ScenarioMove, named: SomeCard, behaviour: Behaviour) -> bool:
        """Whether the move means this card in play, and not the playing of one from the hand."""
        mover = self._mover(wanted)
        cards = [card for card in self._state.ruleset.deck if self._finder.fits(named, card)]
        held = [card for card in self._state.hand_of(mover) if card in cards]
        # A second copy cannot be laid beside the first, so only a move that is marked illegal can mean that one.
        if any(wanted.illegal or can_hold(mover, card) for card in held):
            return False
        is_that_card = any(card.behaviour is behaviour for card in cards)
        return is_that_card and (wanted.at is None or self._has_answered(mover, behaviour, wanted.at))

    def _has_answered(self, mover: PlaySeat, behaviour: Behaviour, at: int) -> bool:
        """Whether the mover's card has gone off because of this other seat, such as its attacker."""
        uses = (happening for happening in self._table.history if happening.kind is Happened.USED)
        target = self._table.seats[at - 1]
        return any(use.seat is mover and use.source is behaviour and use.target is target for use in uses)

    def _means_ability(self, wanted: ScenarioMove, behaviour: Behaviour) -> bool:
        mover = self._mover(wanted)
        if not wanted.use or wanted.pay or wanted.played_as:
            return False
        if wanted.at is None:
            return is_ability_named(mover, behaviour, wanted.use)
        # With a target, a borrower's name means the borrowing, and not the ability that was borrowed.
        return is_named(behaviour, wanted.use) and self._has_concerned(mover, self._table.seats[wanted.at - 1])

    def _has_concerned(self, mover: PlaySeat, target: PlaySeat) -> bool:
        """Whether the target is the mover, or a seat that the mover has done something to."""
        history = self._table.history
        return target is mover or any(happening.seat is mover and happening.target is target for happening in history)
