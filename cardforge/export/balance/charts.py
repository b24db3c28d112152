"""Where the marks of the page's charts go. Positions are percentages of a chart's width or height."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from cardforge.play.balance.estimates import Measured
from cardforge.play.balance.measurement import TurnCount

_MOST_STEPS = 4
_MOST_COLUMNS = 40
# A few very long games would squeeze all the others into a corner, so they share the last column.
_SHARE_IN_OWN_COLUMNS = 0.99


class Tick(NamedTuple):
    """A labelled value on an axis."""

    at: float
    value: float


class Whisker(NamedTuple):
    """A figure with its interval, and where each style of bot alone would put it."""

    at: float
    start: float
    length: float
    styles: dict[str, float]


class ChartAxis(NamedTuple):
    """The values at a chart's two ends, and the step between its ticks."""

    low: float
    high: float
    step: float

    def position(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low)
        return round(100 * min(1.0, max(0.0, share)), 2)

    def ticks(self) -> list[Tick]:
        steps = round((self.high - self.low) / self.step)
        values = [self.low + index * self.step for index in range(steps + 1)]
        return [Tick(self.position(value), value) for value in values]

    def whisker(self, measured: Measured) -> Whisker:
        estimate = measured.overall
        start, end = self.position(estimate.low), self.position(estimate.high)
        styles = {style: self.position(own.value) for style, own in measured.by_style.items()}
        return Whisker(self.position(estimate.value), start, round(end - start, 2), styles if len(styles) > 1 else {})


RATE_AXIS = ChartAxis(0.0, 1.0, 0.25)


def axis_around_zero(figures: Iterable[Measured]) -> ChartAxis:
    """An axis with 0 in its middle, which holds every interval and every style's figure."""
    reaches = [0.01]
    for measured in figures:
        reaches += [-measured.overall.low, measured.overall.high]
        reaches += [abs(estimate.value) for estimate in measured.by_style.values()]
    reach = max(reaches)
    step = _round_step(reach / (_MOST_STEPS - 1))
    end = step * math.ceil(reach / step)
    return ChartAxis(-end, end, step)


def _round_step(least: float) -> float:
    """The smallest of 1, 2, 5, 10, 20… (or their hundredths) that is at least this."""
    unit = 10.0 ** math.floor(math.log10(least))
    return next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= least)


class HistogramColumn(NamedTuple):
    """The games in one span of turns."""

    first_turn: int
    last_turn: int
    share: float
    height: float


class Histogram(NamedTuple):
    """Columns of equal width that fill their axis."""

    axis: ChartAxis
    columns: list[HistogramColumn]


def histogram(turns: TurnCount) -> Histogram:
    """The share of the games in each span of turns."""
    longest = max(_MOST_STEPS, turns.quantile(_SHARE_IN_OWN_COLUMNS))
    step = int(_round_step(longest / (_MOST_STEPS + 2)) + 0.5)
    end = step * math.ceil(longest / step)
    span = next(span for span in range(1, step + 1) if step % span == 0 and end / span <= _MOST_COLUMNS)
    games = [0] * (end // span)
    for turn, count in turns.games.items():
        games[min(len(games) - 1, max(0, turn - 1) // span)] += count
    columns = [
        HistogramColumn(index * span + 1, (index + 1) * span, count / sum(games), round(100 * count / max(games), 2))
        for index, count in enumerate(games)
    ]
    columns[-1] = columns[-1]._replace(last_turn=max(end, *turns.games))
    return Histogram(ChartAxis(0, end, step), columns)
