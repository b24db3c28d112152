"""The order in which a bot makes the plays that are worth making."""

from __future__ import annotations

from cardforge.model.play_words import Measure
from cardforge.play.kits import TRADES, Clause, Does

# The higher come first, as they may improve the rest of the turn.
_BY_FIRST_STEP = {Does.DRAW: 5, Does.SHARE: 5, Does.STEAL: 3, Does.PUT: 2, Does.DESTROY: 1}
# Seeing further comes before stealing, which it may allow.
_OF_SIGHT = 4
# A burden is put on a player last, in case they do not survive the turn.
_OF_A_BURDEN = -1
# A trade that only turns spare cards into something waits until it is known which cards are spare.
_OF_A_POOR_TRADE = -2


def haste_of(clause: Clause, brings: float, lasting: float) -> int:
    """`brings` is the usual worth of its steps, and `lasting` that of its card in play."""
    if clause.key == TRADES and brings <= clause.cost_cards:
        return _OF_A_POOR_TRADE
    if clause.puts and lasting < 0:
        return _OF_A_BURDEN
    if clause.puts and Measure.SIGHT in clause.kit.clauses:
        return _OF_SIGHT
    return _BY_FIRST_STEP.get(clause.ops[0].does, 0) if clause.ops else 0
