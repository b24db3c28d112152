"""Which of many differences are real, and whether the styles of bot agree on them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from enum import StrEnum
from statistics import NormalDist
from typing import NamedTuple

from cardforge.play.balance.estimates import Estimate, Measured, difference

# The chance that a whole family of comparisons has even one false alarm.
FALSE_ALARMS = 0.05
# With fewer results than this, the bell curve is no guide.
FEWEST_TO_JUDGE = 20
# The games that a doubtful result needs give it four chances in five of becoming clear.
_Z_POWER = NormalDist().inv_cdf(0.8)


class Certainty(StrEnum):
    """How sure it is that a difference is not luck."""

    # It is there even when the number of comparisons is allowed for.
    CLEAR = "clear"
    # Its own interval excludes 0, as one in twenty will by chance.
    DOUBTFUL = "doubtful"
    NONE = "none"


class Agreement(StrEnum):
    """Whether a difference shows with each style of bot."""

    BOTH = "both"
    # The same way with both, but too weakly with one to be sure of it there.
    LEANING = "leaning"
    DEPENDS = "depends"
    UNTESTED = "untested"


class DifferenceVerdict(NamedTuple):
    """What can be said of one difference."""

    certainty: Certainty
    # These two are None where there is no difference to speak of. Only a doubtful one needs more games.
    agreement: Agreement | None = None
    games_needed: int | None = None


def judge_family(differences: Sequence[tuple[Measured, int]], games: int) -> list[DifferenceVerdict]:
    """A verdict on each difference, which comes with the number of results behind it. This is Holm's method."""
    scores = [_score(measured.overall) if results >= FEWEST_TO_JUDGE else 0.0 for measured, results in differences]
    verdicts = [DifferenceVerdict(Certainty.NONE)] * len(differences)
    comparisons = len(differences)
    for index in sorted(range(len(scores)), key=lambda index: -scores[index]):
        measured, score = differences[index][0], scores[index]
        threshold = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / comparisons)
        if score > threshold:
            verdicts[index] = DifferenceVerdict(Certainty.CLEAR, agreement_on(measured))
            comparisons -= 1
        elif score and measured.overall.excludes_zero:
            needed = games * ((threshold + _Z_POWER) / score) ** 2
            verdicts[index] = DifferenceVerdict(Certainty.DOUBTFUL, agreement_on(measured), _rounded_up(needed))
    return verdicts


def agreement_on(measured: Measured) -> Agreement:
    """Whether the two styles of bot show the same difference."""
    if len(measured.by_style) != 2:
        return Agreement.UNTESTED
    one, other = measured.by_style.values()
    if one.value * other.value <= 0:
        return Agreement.DEPENDS
    if one.excludes_zero and other.excludes_zero:
        return Agreement.BOTH
    return Agreement.DEPENDS if difference(one, other).excludes_zero else Agreement.LEANING


def _score(estimate: Estimate) -> float:
    """How many standard errors it lies from 0."""
    return abs(estimate.value) / estimate.error if estimate.error else 0.0


def _rounded_up(games: float) -> int:
    """The number of games, rounded up to two significant figures."""
    step = 10 ** max(0, len(str(int(games))) - 2)
    return int(math.ceil(games / step) * step)
