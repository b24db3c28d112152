"""Rates, means and differences, each with its 95% interval."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple

Z_95 = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A figure and the ends of its 95% interval."""

    value: float
    low: float
    high: float
    # The standard error.
    error: float

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0


@dataclass(frozen=True)
class Measured:
    """An estimate over all the games, and over those of each style of bot."""

    overall: Estimate
    by_style: Mapping[str, Estimate]

    def minus(self, other: Measured) -> Measured:
        styles = [style for style in self.by_style if style in other.by_style]
        by_style = {style: difference(self.by_style[style], other.by_style[style]) for style in styles}
        return Measured(difference(self.overall, other.overall), by_style)


def for_each_style(styles: Iterable[str], estimate: Callable[[str | None], Estimate]) -> Measured:
    """A figure over all games and for each style of bot.

    `estimate` is given a style, or None for all of them together.
    """
    return Measured(estimate(None), {style: estimate(style) for style in styles})


def around(value: float, error: float) -> Estimate:
    """The value with the interval that this standard error gives it."""
    return Estimate(value, value - Z_95 * error, value + Z_95 * error, error)


def difference(one: Estimate, other: Estimate) -> Estimate:
    """One estimate less the other.

    The two are taken to be independent. Where they share their deals, the interval errs on the wide side.
    """
    return around(one.value - other.value, math.hypot(one.error, other.error))


def proportion(rate: float, trials: float) -> Estimate:
    """A rate with Wilson's interval, which holds for rare results and few trials too."""
    pull = Z_95**2 / trials
    centre = (rate + pull / 2) / (1 + pull)
    reach = Z_95 * math.sqrt(rate * (1 - rate) / trials + pull / trials / 4) / (1 + pull)
    return Estimate(rate, max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach)), reach / Z_95)


def team_rate(games: Counter[tuple[int, int]]) -> Estimate:
    """The win rate of players who come several to a game. `games` is by how many played and how many of them won.

    Two who always win together are one trial, not two, so the number of trials comes from the spread between games.
    """
    played = sum(seats * count for (seats, _), count in games.items())
    rate = sum(won * count for (_, won), count in games.items()) / played
    variance = math.fsum(count * (won - rate * seats) ** 2 for (seats, won), count in games.items()) / played**2
    trials = min(played, rate * (1 - rate) / variance) if variance > 0 else games.total()
    return proportion(rate, trials)


def mean(counts: Counter[int]) -> Estimate:
    """The mean of the keys, each taken as often as it is counted."""
    total = sum(value * count for value, count in counts.items())
    return mean_of_sums(counts.total(), total, sum(value**2 * count for value, count in counts.items()))


def mean_of_sums(size: int, total: int, squares: int) -> Estimate:
    """The mean of so many whole numbers, none below 0, from their sum and the sum of their squares."""
    if not total:
        # What was never seen in so many tries may still happen three times in as many.
        return Estimate(0.0, 0.0, 3 / size if size else 0.0, 0.0)
    average = total / size
    if size < 2:
        # One game says nothing of the spread.
        return around(average, average / Z_95)
    error = math.sqrt((size * squares - total**2) / (size - 1)) / size
    reach = _student_95(size - 1) * error
    return Estimate(average, max(0.0, average - reach), average + reach, error)


def _student_95(freedom: int) -> float:
    """Student's t for 95%, by its series. That is within 1% from 4 degrees of freedom on."""
    return Z_95 + (Z_95**3 + Z_95) / (4 * freedom) + (5 * Z_95**5 + 16 * Z_95**3 + 3 * Z_95) / (96 * freedom**2)


class Stratum(NamedTuple):
    """The players in one situation who held something, and all the players in that situation."""

    held: int
    held_and_won: int
    everyone: int
    everyone_won: int


def edge(strata: Iterable[Stratum]) -> Estimate:
    """The holders' win rate, less what players in their situations win on average.

    Holdings are dealt at random, so the holders are a sample of each stratum. The variance is the larger of the one
    seen and the one expected, so that a few games which all went one way do not look certain.
    """
    held, surplus, seen, expected = 0, [], [], []
    for stratum in strata:
        usual = stratum.everyone_won / stratum.everyone
        smoothed = (stratum.everyone_won + 1) / (stratum.everyone + 2)
        lost = stratum.held - stratum.held_and_won
        held += stratum.held
        surplus.append(stratum.held_and_won - stratum.held * usual)
        seen.append(stratum.held_and_won * (1 - usual) ** 2 + lost * usual**2)
        expected.append(stratum.held * smoothed * (1 - smoothed))
    # `fsum` is exact, so the order in which the games were counted does not show in the last digit.
    value = math.fsum(surplus) / held
    squares = max(math.fsum(seen) - held * value**2, math.fsum(expected))
    estimate = around(value, math.sqrt(squares) / held)
    return estimate._replace(low=max(-1.0, estimate.low), high=min(1.0, estimate.high))
