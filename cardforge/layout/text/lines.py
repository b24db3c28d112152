"""Fits a text to its box. It tries in turn: dropping reminders, hyphenating, shrinking, and, if allowed, cutting."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from cardforge.layout.text.shaped import ShapedText
from cardforge.layout.text.wrapping import SLACK, Dividing, Line, Wrapper
from cardforge.model.units import POINT, Size

_SIZE_STEP = POINT / 10


class TextSizing(NamedTuple):
    """The settings that decide a text's size and lines. Sizes are in millimetres."""

    size: float
    min_size: float
    line_height: float = 1.2
    wrap: bool = True
    balance: bool = False
    # Whether text that fits at no size may have its words cut anywhere, and its end replaced by an ellipsis.
    may_cut: bool = False


class FittedText(NamedTuple):
    """A text's lines at one size."""

    lines: tuple[Line, ...]
    size: float
    # Whether a word was cut without a hyphen or the end was left off, as `may_cut` allows.
    is_cut: bool = False

    @property
    def height(self) -> float:
        return sum([line.height for line in self.lines]) * self.size

    @property
    def extent(self) -> Size:
        width = max([line.width for line in self.lines], default=0)
        return Size(width * self.size, self.height)

    def fits(self, room: Size) -> bool:
        width, height = self.extent
        return width <= room.width + SLACK and height <= room.height + SLACK


@lru_cache(maxsize=8192)
def fit(text: ShapedText, sizing: TextSizing, room: Size) -> FittedText:
    """The text at the largest size that fits `room`, or at its smallest if none does."""
    if text.without_reminders:
        # Reminders are only kept if they fit without any shrinking.
        full_size = sizing._replace(min_size=sizing.size)
        with_reminders = _Fitter(text, full_size, room).largest(_ways_to_divide(text))
        return with_reminders if with_reminders.fits(room) else fit(text.without_reminders, sizing, room)
    fitter = _Fitter(text, sizing, room)
    fitted = fitter.largest(_ways_to_divide(text))
    if not sizing.may_cut or fitted.fits(room):
        return fitted
    fitted = fitter.largest([Dividing.ANYWHERE])._replace(is_cut=True)
    return fitted if fitted.fits(room) else fitter.cut_short(fitted)


def least_extent(text: ShapedText, sizing: TextSizing, width: float) -> Size:
    """The room that a text needs at its smallest, without reminders and without cutting, in lines of `width`."""
    smallest = sizing._replace(size=min(sizing.size, sizing.min_size), balance=False, may_cut=False)
    return fit(text.without_reminders or text, smallest, Size(width, math.inf)).extent


def _ways_to_divide(text: ShapedText) -> list[Dividing]:
    return [Dividing.NONE, Dividing.LONG_WORDS, Dividing.ALL_WORDS] if text.can_hyphenate else [Dividing.NONE]


class _Attempt(NamedTuple):
    """A text wrapped at one size, with the wrapper that did it."""

    wrapper: Wrapper
    fitted: FittedText
    fits: bool


class _Fitter:
    """Tries one text in one box at different sizes."""

    def __init__(self, text: ShapedText, sizing: TextSizing, room: Size) -> None:
        self._text, self._sizing, self._room = text, sizing, room

    def largest(self, ways: list[Dividing]) -> FittedText:
        """The largest size at which any of `ways` fits, in the first way that does."""
        sizing, room = self._sizing, self._room
        wrappers = [Wrapper(self._text, sizing.line_height, way) for way in ways]

        def attempt(steps_down: int) -> _Attempt:
            size = max(sizing.size - steps_down * _SIZE_STEP, min(sizing.min_size, sizing.size))
            for wrapper in wrappers:
                fitted = FittedText(wrapper.lines(self._width_at(size)), size)
                if fitted.fits(room):
                    return _Attempt(wrapper, fitted, fits=True)
            return _Attempt(wrapper, fitted, fits=False)

        wrapper, fitted, fits = attempt(0)
        if not fits:
            most_steps = max(0, math.ceil((sizing.size - sizing.min_size) / _SIZE_STEP))
            fewest_steps = bisect_left(range(most_steps), True, key=lambda steps: attempt(steps).fits)
            wrapper, fitted, _ = attempt(fewest_steps)
        if not sizing.balance or len(fitted.lines) <= len(self._text.paragraphs):
            return fitted
        balanced = FittedText(wrapper.balanced_lines(self._width_at(fitted.size)), fitted.size)
        return balanced if balanced.fits(room) else fitted

    def cut_short(self, fitted: FittedText) -> FittedText:
        """The lines that the room holds, with an ellipsis wherever something is left off."""
        wrapper = Wrapper(self._text, self._sizing.line_height)
        # In ems, as the lines are.
        width, height = (side / fitted.size + SLACK for side in self._room)
        count = bisect_right(list(accumulate(line.height for line in fitted.lines)), height)
        kept = list(fitted.lines[:count])
        while len(kept) < len(fitted.lines) and kept and not kept[-1].words:
            kept.pop()
        for index, line in enumerate(kept):
            is_last_of_more = index == len(kept) - 1 and len(kept) < len(fitted.lines)
            if line.width > width or is_last_of_more:
                kept[index] = wrapper.with_ellipsis(line, width - SLACK)
        return fitted._replace(lines=tuple(kept))

    def _width_at(self, size: float) -> float:
        return self._room.width / size if self._sizing.wrap else math.inf
