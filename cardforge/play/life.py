"""Losing and regaining life, and the last chance to survive a fatal hit."""

from __future__ import annotations

from cardforge.model.play_words import EngineStat, Exemption, Trigger
from cardforge.play.compiled import TRADES, CompiledStep
from cardforge.play.elimination import eliminate
from cardforge.play.legal import save_moves
from cardforge.play.moves import PASS, Activation, Decision, Flow, Question
from cardforge.play.open_state import Happened, PlaySeat
from cardforge.play.playing import interrupt, perform
from cardforge.play.running import fire, notice_empty_hand
from cardforge.play.seat_effects import count_use, in_force, stat, used_stat
from cardforge.play.state import MatchState

_HURT = Happened.HURT
_HIT = str(Trigger.HIT)
_YOU_HIT = str(Trigger.YOU_HIT)
_LOSE_LIFE = str(Trigger.LOSE_LIFE)
_GAIN_LIFE = str(Trigger.GAIN_LIFE)
_NO_HARM = str(Exemption.NO_HARM)
_NO_HEALING = str(Exemption.NO_HEALING)
_HEALING = str(EngineStat.HEALING)
_DAMAGE_DEALT = str(EngineStat.DAMAGE_DEALT)
_DAMAGE_TAKEN = str(EngineStat.DAMAGE_TAKEN)


def heal(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> Flow:
    """Gives the target life, up to its full life.

    Nothing that forbids healing stops a player from surviving a fatal hit.
    """
    table = state.open
    missing = target.max_life - target.life + target.overkill
    if target.life > 0 and in_force(table, target, _NO_HEALING, activation.card, activation.played_as):
        return
    # An effect on healing counts as used only if there is enough to heal for it to matter.
    measure = used_stat if missing > step.amount else stat
    healed = min(missing, measure(table, target, _HEALING, step.amount, activation.card, activation.played_as))
    if healed > 0:
        made_up = min(healed, target.overkill)
        target.overkill -= made_up
        target.life += healed - made_up
        state.note(Happened.HEALED, activation.actor, target, activation.card, activation.effect.source, healed)
        if _GAIN_LIFE in target.effects:
            for _ in range(healed):
                yield from fire(state, target, _GAIN_LIFE, None, activation.card, activation.played_as)


def hurt(state: MatchState, step: CompiledStep, activation: Activation, target: PlaySeat) -> Flow:
    """Takes the step's amount of life. Effects that wait for that go off only if the target survives."""
    table = state.open
    protection = _NO_HARM in target.effects and in_force(table, target, _NO_HARM, activation.card, activation.played_as)
    if protection:
        count_use(table, target, protection)
        state.note(Happened.IMMUNE, target, activation.actor, activation.card, protection.source)
        return
    culprit = activation.actor if activation.is_blamed and activation.actor.player is not target.player else None
    lost = step.amount
    if culprit and _DAMAGE_DEALT in culprit.effects:
        lost = used_stat(table, culprit, _DAMAGE_DEALT, lost, activation.card, activation.played_as)
    if _DAMAGE_TAKEN in target.effects:
        lost = used_stat(table, target, _DAMAGE_TAKEN, lost, activation.card, activation.played_as)
    if lost <= 0:
        return
    is_already_dying = _is_dying(target)
    target.life -= lost
    if target.life < 0:
        target.overkill -= target.life
        target.life = 0
    state.note(_HURT, culprit, target, activation.card, activation.effect.source, lost)
    if is_already_dying:
        return
    if target.life == 0:
        yield from _face_death(state, activation, target, culprit)
    if _LOSE_LIFE in target.effects or _HIT in target.effects:
        yield from _notice_wounds(state, target, lost, culprit, activation)
    if culprit and _YOU_HIT in culprit.effects:
        for _ in range(lost):
            yield from fire(state, culprit, _YOU_HIT, target, activation.card, activation.played_as)
    if TRADES in target.effects:
        yield from interrupt(state, target)


def _is_dying(seat: PlaySeat) -> bool:
    return seat.life == 0 and seat.is_alive


def _face_death(state: MatchState, activation: Activation, target: PlaySeat, culprit: PlaySeat | None) -> Flow:
    """Gives the target its chances to survive a fatal hit, and eliminates it if they fail.

    Each chance may heal the target, or set off something else that eliminates it first.
    """
    yield from _last_chance(state, activation, target)
    if _is_dying(target):
        yield from fire(state, target, Trigger.DYING, culprit, activation.card, activation.played_as)
    if _is_dying(target):
        yield from eliminate(state, target, culprit, activation)


def _last_chance(state: MatchState, activation: Activation, target: PlaySeat) -> Flow:
    """Lets a dying seat play cards and make trades that save it."""
    while _is_dying(target):
        moves = save_moves(state, target)
        if not moves and not state.always_asks:
            return
        move = yield Decision(Question.SAVE, target, [*moves, PASS], activation, needed=target.overkill + 1)
        if move is PASS:
            return
        yield from perform(state, target, move)
        yield from notice_empty_hand(state, target)


def _notice_wounds(
    state: MatchState, target: PlaySeat, lost: int, culprit: PlaySeat | None, activation: Activation
) -> Flow:
    for _ in range(lost):
        yield from fire(state, target, _LOSE_LIFE, culprit, activation.card, activation.played_as)
        if culprit and _HIT in target.effects:
            # A culprit who refills an empty hand does so first, and so has a card to lose.
            yield from notice_empty_hand(state, culprit)
            yield from fire(state, target, _HIT, culprit, activation.card, activation.played_as)
