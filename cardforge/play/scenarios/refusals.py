"""A scenario's move in words, and the likeliest reason why the engine refuses it."""

from __future__ import annotations

from cardforge.model.play_words import Trigger
from cardforge.model.scenarios import ScenarioMove
from cardforge.play.compiled import TRADES, CompiledEffect, PlayCard
from cardforge.play.draw_phase import OTHER_SOURCES
from cardforge.play.legal import payable, price
from cardforge.play.open_state import PlaySeat
from cardforge.play.reach import distance, targets
from cardforge.play.scenarios.finding_cards import CardFinder, in_words
from cardforge.play.scenarios.matching import is_ability_named
from cardforge.play.seat_effects import is_available
from cardforge.play.state import MatchState

_AT_THE_DRAW = OTHER_SOURCES | {Trigger.BEFORE_DRAWING}
_OTHERWISE = "see what happened, below; if the move should be refused, add illegal: true"


def described(wanted: ScenarioMove) -> str:
    """As in `seat 1 plays Hit at seat 2`."""
    if wanted.play:
        action = f"plays {in_words(wanted.play)}"
    elif wanted.use:
        action = f"uses {wanted.use}"
    elif wanted.discard or wanted.pay:
        action = "discards " + ", ".join(map(in_words, wanted.discard or wanted.pay or ()))
    elif wanted.take:
        action = "takes " + ", ".join(map(in_words, wanted.take))
    elif wanted.expose:
        action = "is exposed"
    else:
        action = "aims" if wanted.at else "passes"
    target = f" at seat {wanted.at}" if wanted.at else ""
    return f"seat {wanted.seat} {action}{target}"


def why_refused(state: MatchState, finder: CardFinder, wanted: ScenarioMove) -> str:
    seat = state.open.seats[wanted.seat - 1]
    if not seat.is_alive:
        return f"seat {wanted.seat} is out"
    if wanted.play is None:
        return _why_no_use(state, seat, wanted.use) if wanted.use else _OTHERWISE
    owned = [*state.hand_of(seat), *seat.in_play]
    card = next((card for card in owned if finder.fits(wanted.play, card)), None)
    if card is None:
        return f"the seat has {', '.join(card.name for card in owned) or 'no cards'}"
    if card in state.open.laid_this_turn:
        return "the card was laid down in this turn"
    effects = card.from_table if card in seat.in_play else card.from_hand
    if not effects:
        return _OTHERWISE if card.behaviour.effects else "the card has no effects that can be played"
    return _obstacle(state, seat, card, effects[0], wanted.at)


def _why_no_use(state: MatchState, seat: PlaySeat, name: str) -> str:
    behaviour = next((behaviour for behaviour in seat.abilities() if is_ability_named(seat, behaviour, name)), None)
    if behaviour is None:
        return f"the seat has {', '.join(own.name for own in seat.abilities()) or 'no ability'}"
    if not _AT_THE_DRAW.isdisjoint(behaviour.effects):
        return "it works only as a turn begins; for the turn of seat 1, add from: start"
    for effect in behaviour.effects.get(TRADES, ()):
        if not is_available(state.open, seat, effect):
            return "the ability's 'limit' or 'during' rules it out"
        if len(payable(state, seat, effect)) < effect.cost_cards or seat.life <= effect.cost_life:
            return "the seat cannot pay for it"
    return _OTHERWISE


def _obstacle(state: MatchState, seat: PlaySeat, card: PlayCard, effect: CompiledEffect, at: int | None) -> str:
    table = state.open
    if effect.blocks:
        return "the card only stops an attack, and the seat was not asked to stop one"
    if not is_available(table, seat, effect):
        return "the card's 'limit' or 'during' rules it out"
    if len(payable(state, seat, effect, card)) < price(state, seat, effect, card, card):
        return "the seat cannot pay for it"
    if effect.aim is None:
        return "the card takes no target, so leave out 'at'" if at else _OTHERWISE
    reached = targets(table, seat, effect.aim, card, card)
    target = table.seats[at - 1] if at else None
    if target in reached or (target is None and reached):
        return _OTHERWISE
    possible = ", ".join(str(other.index + 1) for other in reached) or "none"
    if target is None or not target.is_alive or target is seat:
        return f"the seats that it can be aimed at are: {possible}"
    how_far = distance(table, seat, target, card, card)
    return f"seat {at} is at distance {how_far}; the seats that it can be aimed at are: {possible}"
