"""The order in which a bot makes the plays that are worth making."""

from __future__ import annotations

from cardforge.model.play_words import EngineStat
from cardforge.play.compiled import TRADES, CompiledEffect, StepAction

# The higher come first, as they may improve the rest of the turn.
_BY_FIRST_STEP = {
    StepAction.DRAW: 5,
    StepAction.SHARE: 5,
    StepAction.STEAL: 3,
    StepAction.PUT: 2,
    StepAction.DESTROY: 1,
}
# Seeing further comes before stealing, which it may allow.
_OF_SIGHT = 4
# A burden is put on a player last, in case they do not survive the turn.
_OF_A_BURDEN = -1
# A trade that only turns spare cards into something waits until it is known which cards are spare.
_OF_A_POOR_TRADE = -2


def urgency_of(effect: CompiledEffect, brings: float, lasting: float) -> int:
    """How early in a turn to make this play: the higher, the earlier.

    `brings` is the usual worth of its steps, and `lasting` that of its card in play.
    """
    if effect.key == TRADES and brings <= effect.cost_cards:
        return _OF_A_POOR_TRADE
    if effect.puts and lasting < 0:
        return _OF_A_BURDEN
    if effect.puts and EngineStat.SIGHT in effect.source.effects:
        return _OF_SIGHT
    return _BY_FIRST_STEP.get(effect.steps[0].does, 0) if effect.steps else 0
