"""The order in which a bot makes the plays that are worth making."""

from __future__ import annotations

from cardforge.model.play_words import EngineStat
from cardforge.play.kits import TRADES, Clause, OpVerb

# The higher come first, as they may improve the rest of the turn.
_BY_FIRST_STEP = {OpVerb.DRAW: 5, OpVerb.SHARE: 5, OpVerb.STEAL: 3, OpVerb.PUT: 2, OpVerb.DESTROY: 1}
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
    if clause.puts and EngineStat.SIGHT in clause.kit.clauses:
        return _OF_SIGHT
    return _BY_FIRST_STEP.get(clause.ops[0].does, 0) if clause.ops else 0
