"""The turns of a match, and their phases."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from cardforge.model.play import Phase
from cardforge.model.play_words import EngineStat, Exemption, Trigger
from cardforge.play.active_effects import credit_cancels, refresh_all
from cardforge.play.card_steps import discard_some
from cardforge.play.compiled import TRADES, CompiledEffect, StepAction, every_step
from cardforge.play.draw_phase import draw_phase, give_back_copies
from cardforge.play.legal import legal_moves
from cardforge.play.moves import PASS, Activation, Decision, Flow, Move, Question
from cardforge.play.open_state import Happened, MatchPlayer, PlaySeat
from cardforge.play.playing import interrupt, perform
from cardforge.play.reach import credit_distances
from cardforge.play.running import fire, notice_empty_hand, notice_empty_hands, run_steps, set_off
from cardforge.play.seat_effects import base_of, count_use, credit_stat, in_force, stat
from cardforge.play.state import Ending, MatchOver, MatchState

# A match that is still going after so many turns is stopped as a stall.
MOST_TURNS = 500
_TURN_STARTS = str(Trigger.TURN_STARTS)
_QUIET_TURN = str(Trigger.QUIET_TURN)
_TURN_ENDS = str(Trigger.TURN_ENDS)
_HAND_LIMIT = str(EngineStat.HAND_LIMIT)
_EVENT = Phase.EVENT
_PLAY = Question.PLAY
_TURN = Happened.TURN
_PASS_RIGHT = str(Exemption.PASS_RIGHT)


def play_turns(state: MatchState, player: MatchPlayer, first_phases: Sequence[Phase] | None = None) -> Flow:
    """Plays on from this player's turn until `MatchOver` is raised. That turn may have only its last phases."""
    table = state.open
    phases = state.ruleset.turn if first_phases is None else first_phases
    while table.turns < MOST_TURNS:
        if player.is_alive:
            _begin_turn(state, player)
            for phase in phases:
                if phase is _EVENT and not state.has_events:
                    continue
                yield from _PHASES[phase](state, player.exposed)
                if not player.is_alive or (state.held_back and _loses_turn(state, player)):
                    break
            yield from notice_empty_hands(state)
        phases = state.ruleset.turn
        player = _next_player(state, player)
    raise MatchOver(Ending.STALL)


def _begin_turn(state: MatchState, player: MatchPlayer) -> None:
    table = state.open
    table.on_turn = player
    table.turns += 1
    player.turns_begun += 1
    table.spent.clear()
    table.laid_this_turn.clear()
    state.played.clear()
    state.held_back.clear()
    state.extra_draw = 0
    state.steps_run = 0
    if state.has_cancels:
        refresh_all(state)
    state.note(_TURN, player.exposed, None, None, None, table.turns)


def _free_seats(state: MatchState, player: MatchPlayer) -> list[PlaySeat]:
    return [seat for seat in player.seats if seat.is_alive and seat not in state.held_back]


def _loses_turn(state: MatchState, player: MatchPlayer) -> bool:
    """Ends the turn if none of the player's characters is free to take it."""
    if _free_seats(state, player):
        return False
    give_back_copies(state, player.exposed)
    state.note(Happened.TURN_LOST, player.exposed)
    return True


def _next_player(state: MatchState, player: MatchPlayer) -> MatchPlayer:
    table = state.open
    passes_right = _PASS_RIGHT in player.exposed.effects and in_force(table, player.exposed, _PASS_RIGHT)
    direction = -1 if passes_right else 1
    following = player
    while True:
        following = table.players[(following.index + direction) % len(table.players)]
        if following.is_alive or following is player:
            return following


def _event_phase(state: MatchState, seat: PlaySeat) -> Flow:
    """From their second turn on, the player who started turns up an event card."""
    table, ruleset = state.open, state.ruleset
    if seat.player is not state.starter or seat.player.turns_begun < 2:
        return
    if not state.events and ruleset.out_of_events:
        yield from _run_event_effect(state, seat, ruleset.out_of_events)
        state.events = state.chance.sample(ruleset.events, len(ruleset.events))
    if not state.events:
        return
    table.event = state.events.pop()
    refresh_all(state)
    state.note(Happened.EVENT, seat, None, None, table.event)
    for effect in table.event.plays:
        yield from _run_event_effect(state, seat, effect)


def _run_event_effect(state: MatchState, seat: PlaySeat, effect: CompiledEffect) -> Flow:
    """Runs an effect of the event deck, for which no player is to blame."""
    count_use(state.open, seat, effect)
    state.note(Happened.USED, seat, None, None, effect.source)
    yield from run_steps(state, effect.steps, Activation(seat, effect, is_blamed=False), seat)
    yield from notice_empty_hands(state)


def _checks_phase(state: MatchState, seat: PlaySeat) -> Flow:
    """Sets off the `turn starts` effects.

    The checks that can cost the turn come last, so that the others are made even then.
    """
    due = []
    for own in seat.player.seats:
        for effect in own.effects.get(_TURN_STARTS, ()):
            due.append((own, effect))
    if len(due) > 1:
        due.sort(key=lambda check: any(step.does is StepAction.SKIP_TURN for step in every_step(check[1].steps)))
    for own, effect in due:
        yield from set_off(state, own, effect)
        yield from notice_empty_hands(state)


def expose(state: MatchState, seat: PlaySeat) -> Flow:
    """A player with several characters chooses the one that acts. The one that is exposed is the first choice."""
    free = sorted(_free_seats(state, seat.player), key=lambda own: own is not seat)
    chosen = free[0] if free else None
    if len(free) > 1:
        move = yield Decision(Question.EXPOSE, seat, [Move(target=own) for own in free])
        chosen = move.target
    if chosen is not None and chosen is not seat:
        seat.player.exposed = chosen
        refresh_all(state)
        state.note(Happened.EXPOSED, chosen)


def _play_phase(state: MatchState, seat: PlaySeat) -> Flow:
    """The player plays cards until they pass. Before each, the others may make their trades."""
    table, player = state.open, seat.player
    credit_distances(table, seat)
    if state.has_cancels:
        credit_cancels(state)
    while True:
        for other in table.ring:
            if other.acts_between_cards and other.player.exposed is other:
                if not other.player.hand_size:
                    yield from notice_empty_hand(state, other)
                if TRADES in other.effects:
                    yield from interrupt(state, other)
        # The exposed character may have fallen, and another taken its place.
        seat = player.exposed
        if not seat.is_alive or seat in state.held_back:
            return
        moves = legal_moves(state, seat, blocking=False)
        moves.append(PASS)
        move = yield Decision(_PLAY, seat, moves)
        if move is PASS:
            break
        yield from perform(state, seat, move)
    for effect in seat.effects.get(_QUIET_TURN, ()):
        if not any(effect.is_about(activation.card, activation.played_as) for activation in state.played):
            yield from set_off(state, seat, effect)
    if _TURN_ENDS in seat.effects:
        yield from fire(state, seat, _TURN_ENDS)


def _discard_phase(state: MatchState, seat: PlaySeat) -> Flow:
    table, hand = state.open, state.hand_of(seat)
    if not hand:
        return
    limit = max(0, stat(table, seat, _HAND_LIMIT))
    if _HAND_LIMIT in seat.effects:
        usual_limit = base_of(table, seat, _HAND_LIMIT)
        if limit != usual_limit and len(hand) > usual_limit:
            credit_stat(table, seat, _HAND_LIMIT)
    if len(hand) > limit:
        yield from discard_some(state, seat, hand.copy(), len(hand) - limit, None)


_PHASES: Mapping[Phase, Callable[[MatchState, PlaySeat], Flow]] = {
    Phase.EVENT: _event_phase,
    Phase.CHECKS: _checks_phase,
    Phase.EXPOSE: expose,
    Phase.DRAW: draw_phase,
    Phase.PLAY: _play_phase,
    Phase.DISCARD: _discard_phase,
}
