"""Keeps each seat's effects in step with its abilities, its cards in play and the event in force."""

from __future__ import annotations

from cardforge.model.play_words import EngineStat, Exemption, Trigger
from cardforge.play.compiled import CANCELS, TRADES, CompiledEffect, PlayCard
from cardforge.play.open_state import PlaySeat
from cardforge.play.seat_effects import applies_now, count_use, effects_of, in_force, is_steady
from cardforge.play.state import MatchState

_EMPTY_HAND = str(Trigger.EMPTY_HAND)
_DISTANCE = str(EngineStat.DISTANCE)
_NO_ABILITIES = str(Exemption.NO_ABILITIES)
# The effects that switch others off.
_SWITCHES = frozenset({CANCELS, _NO_ABILITIES})
_REACH_STATS = frozenset(
    map(
        str,
        (
            EngineStat.RANGE,
            EngineStat.UNARMED_RANGE,
            EngineStat.DISTANCE,
            EngineStat.SIGHT,
            EngineStat.GREATEST_DISTANCE,
        ),
    )
)


def refresh(state: MatchState, seat: PlaySeat) -> None:
    """Works out the seat's effects anew. Call it after any change to what the seat has."""
    _gather(state, seat)
    if state.has_cancels or not _SWITCHES.isdisjoint(seat.effects):
        refresh_all(state)


def refresh_all(state: MatchState) -> None:
    """Works out every seat's effects anew, and which cards are switched off."""
    for seat in state.open.seats:
        seat.cancels = ()
        seat.switched_off = ()
        _gather(state, seat)
    cancels = _cancels_in_force(state)
    state.has_cancels = any(not _SWITCHES.isdisjoint(seat.effects) for seat in state.open.ring)
    if not cancels:
        return
    for seat in state.open.ring:
        seat.cancels = tuple(effect for owner, effect in cancels if owner.player is not seat.player)
        seat.switched_off = tuple(card for card in seat.in_play if _is_switched_off(state, seat, card))
        if seat.switched_off:
            _gather(state, seat)


def credit_cancels(state: MatchState) -> None:
    """Counts a use of each effect that has switched off a card in play, or that keeps cards in the hand."""
    switched_off = [card for seat in state.open.ring for card in seat.switched_off]
    for owner, effect in _cancels_in_force(state):
        is_about_hands = any(not play.puts for card in effect.cards or () for play in card.from_hand)
        if is_about_hands or any(_cancels(state, effect, card) for card in switched_off):
            count_use(state.open, owner, effect)


def put_in_play(state: MatchState, seat: PlaySeat, card: PlayCard) -> None:
    seat.in_play.append(card)
    refresh(state, seat)


def take_away(state: MatchState, seat: PlaySeat, card: PlayCard) -> None:
    """Takes a card from the seat, whether it is in play or in the hand."""
    if card in seat.in_play:
        seat.in_play.remove(card)
        refresh(state, seat)
    else:
        state.take_from_hand(seat, card)


def _gather(state: MatchState, seat: PlaySeat) -> None:
    """Collects the seat's effects from its abilities, its cards in play, the event and the rules."""
    seat.steady_stats.clear()
    before = seat.effects
    if not seat.is_alive:
        seat.effects = {}
        return
    behaviours = []
    for card in seat.in_play:
        if card not in seat.switched_off:
            behaviours.append(card.behaviour)
    if state.open.event:
        behaviours.append(state.open.event)
    behaviours += state.ruleset.shared_behaviours
    seat.effects = effects_of(seat.abilities() + behaviours)
    if _NO_ABILITIES in seat.effects and in_force(state.open, seat, _NO_ABILITIES):
        seat.effects = {_NO_ABILITIES: seat.effects[_NO_ABILITIES]} | effects_of(behaviours)
    seat.acts_between_cards = TRADES in seat.effects or _EMPTY_HAND in seat.effects
    for name in _REACH_STATS:
        if (name in before or name in seat.effects) and before.get(name) != seat.effects.get(name):
            _forget_reach(state, seat, name)


def _forget_reach(state: MatchState, seat: PlaySeat, changed_stat: str) -> None:
    """Drops the remembered lists of who is within reach, where the changed stat may have made them wrong."""
    # Only its own distance matters to the others.
    concerned = state.open.ring if changed_stat == _DISTANCE else [seat]
    for other in concerned:
        other.reached.clear()
    if not is_steady(state.open, seat, changed_stat):
        state.open.is_reach_steady = False


def _cancels_in_force(state: MatchState) -> list[tuple[PlaySeat, CompiledEffect]]:
    exposed = [seat for seat in state.open.ring if CANCELS in seat.effects and seat.player.exposed is seat]
    return [
        (seat, effect) for seat in exposed for effect in seat.effects[CANCELS] if applies_now(state.open, seat, effect)
    ]


def _is_switched_off(state: MatchState, seat: PlaySeat, card: PlayCard) -> bool:
    return any(_cancels(state, effect, card) for effect in seat.cancels)


def _cancels(state: MatchState, effect: CompiledEffect, card: PlayCard) -> bool:
    if effect.cards is None or card in effect.cards:
        return True
    # A stored card counts as a delayed one.
    is_stored = bool(card.from_table) and card not in state.ruleset.delayed
    return is_stored and bool(state.ruleset.delayed) and state.ruleset.delayed <= effect.cards
