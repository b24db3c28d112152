"""What follows when a seat is out: its cards, the rewards, and who has won."""

from __future__ import annotations

from itertools import cycle

from cardforge.model.play import Victory
from cardforge.model.play_words import Trigger
from cardforge.play.active_effects import refresh, take_away
from cardforge.play.compiled import INHERITS, CompiledEffect, PlayCard
from cardforge.play.moves import Activation, Decision, Flow, Move, Question
from cardforge.play.open_state import Happened, MatchPlayer, PlaySeat
from cardforge.play.ruleset import Goal
from cardforge.play.running import fire, fire_for_bystanders, run_steps
from cardforge.play.seat_effects import applies_now, count_use
from cardforge.play.state import Ending, MatchOver, MatchState


def eliminate(state: MatchState, victim: PlaySeat, killer: PlaySeat | None, activation: Activation) -> Flow:
    """Takes a seat out of the game.

    In order: the role is shown, the cards are inherited or discarded, abilities go off, rewards, victory.
    """
    table, player = state.open, victim.player
    victim.is_alive = False
    victim.overkill = 0
    table.close_ring()
    if player.exposed is victim:
        player.exposed = next((seat for seat in player.seats if seat.is_alive), victim)
    if not player.is_alive:
        player.shown_role = state.roles[player.index]
    refresh(state, victim)
    if player.is_alive:
        refresh(state, player.exposed)
    state.note(Happened.ELIMINATED, killer, victim, activation.card, activation.effect.source)
    yield from _share_estate(state, victim)
    for card in _estate(state, victim):
        take_away(state, victim, card)
        table.discards.append(card)
    yield from fire_for_bystanders(state, Trigger.ELIMINATION, victim, activation.card, activation.played_as)
    if killer:
        yield from fire(state, killer, Trigger.YOU_ELIMINATE, victim, activation.card, activation.played_as)
        yield from _reward(state, victim, killer, activation)
    if player.is_alive:
        return
    winners = _winners(state, player, killer.player if killer else None)
    if winners is not None:
        raise MatchOver(Ending.WON, winners)


def _estate(state: MatchState, victim: PlaySeat) -> list[PlayCard]:
    """The cards that it leaves. A player with another character keeps their hand."""
    return [*victim.in_play] if victim.player.is_alive else [*state.hand_of(victim), *victim.in_play]


def _share_estate(state: MatchState, victim: PlaySeat) -> Flow:
    """Hands the victim's cards to those whose abilities inherit them.

    One heir takes all that it may. Several take a card each in turn, clockwise from the victim.
    """
    table = state.open
    heirs = [
        (seat, effect)
        for seat in table.clockwise_from(victim)
        for effect in seat.effects.get(INHERITS, ())
        if seat.player.exposed is seat and applies_now(table, seat, effect)
    ]

    def claim(effect: CompiledEffect) -> list[PlayCard]:
        return [card for card in _estate(state, victim) if effect.is_about(card, card)]

    heirs = [(seat, effect) for seat, effect in heirs if claim(effect)]
    for seat, effect in heirs:
        count_use(table, seat, effect)
        state.note(Happened.USED, seat, victim, None, effect.source)
    for seat, effect in cycle(heirs):
        if not any(claim(other) for _, other in heirs):
            return
        cards = claim(effect)
        if not cards:
            continue
        card = cards[0]
        if len(heirs) > 1:
            in_hand = [card for card in cards if card not in victim.in_play]
            unseen = [Move(target=victim)] if in_hand else []
            seen = [Move(card, target=victim) for card in cards if card in victim.in_play]
            move = yield Decision(Question.TAKE, seat, unseen + seen, Activation(seat, effect, them=victim))
            card = move.card or state.chance.choice(in_hand)
        state.note(Happened.PICKED, seat, victim, card if card in victim.in_play else None)
        take_away(state, victim, card)
        state.give(seat, card)


def _reward(state: MatchState, victim: PlaySeat, killer: PlaySeat, activation: Activation) -> Flow:
    victim_role, killer_role = state.roles[victim.player.index], state.roles[killer.player.index]
    for victims, killers, effect in state.open.lineup.bounties:
        is_for_these_roles = (not victims or victim_role in victims) and (not killers or killer_role in killers)
        is_earned = is_for_these_roles and (
            activation.card is None or effect.is_about(activation.card, activation.played_as)
        )
        if is_earned and killer.is_alive:
            state.note(Happened.USED, killer, victim, None, effect.source)
            yield from run_steps(state, effect.steps, Activation(killer, effect, them=victim), killer)


def _winners(state: MatchState, victim: MatchPlayer, killer: MatchPlayer | None) -> tuple[MatchPlayer, ...] | None:
    """Who has won now that this player is out, or None if play goes on."""
    lineup, roles = state.open.lineup, state.roles
    living = [player for player in state.open.players if player.is_alive]
    living_roles = {roles[player.index] for player in living}
    # The goals that this elimination has left with nobody to beat.
    cleared = [goal for goal in lineup.goals if roles[victim.index] in goal.against and not goal.against & living_roles]
    for goal in cleared:
        if goal.victory is Victory.OWN_KILL and killer and roles[killer.index] in goal.roles:
            return _team(state, [goal])
    survivors_goal = lineup.goal_of(roles[living[0].index]) if len(living) == 1 else None
    if survivors_goal and survivors_goal.victory is Victory.LAST_ALIVE:
        return tuple(living)
    outlasting = _team(state, [goal for goal in cleared if goal.victory is Victory.OUTLAST])
    if outlasting:
        return outlasting
    return tuple(living) if len(living) <= 1 else None


def _team(state: MatchState, goals: list[Goal]) -> tuple[MatchPlayer, ...]:
    """The players who have one of these goals, living or not."""
    roles = state.roles
    return tuple(player for player in state.open.players if any(roles[player.index] in goal.roles for goal in goals))
