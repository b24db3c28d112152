"""Fits a text to its box: it drops reminders, then hyphenates, then shrinks, and only where allowed cuts."""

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
def fit(text: ShapedText, setting: TextSizing, room: Size) -> FittedText:
    """The text at the largest size that fits `room`, or at its smallest if none does."""
    if text.without_reminders:
        whole = _Fitter(text, setting._replace(min_size=setting.size), room).largest(_ways_to_divide(text))
        return whole if whole.fits(room) else fit(text.without_reminders, setting, room)
    fitter = _Fitter(text, setting, room)
    block = fitter.largest(_ways_to_divide(text))
    if not setting.may_cut or block.fits(room):
        return block
    block = fitter.largest([Dividing.ANYWHERE])._replace(is_cut=True)
    return block if block.fits(room) else fitter.cut_short(block)


def least_extent(text: ShapedText, setting: TextSizing, width: float) -> Size:
    """The room that a text needs at its smallest, without reminders and without cutting, in lines of `width`."""
    smallest = setting._replace(size=min(setting.size, setting.min_size), balance=False, may_cut=False)
    return fit(text.without_reminders or text, smallest, Size(width, math.inf)).extent


def _ways_to_divide(text: ShapedText) -> list[Dividing]:
    return [Dividing.NONE, Dividing.LONG_WORDS, Dividing.ALL_WORDS] if text.can_hyphenate else [Dividing.NONE]


class _Fitter:
    """Tries one text in one box at different sizes."""

    def __init__(self, text: ShapedText, setting: TextSizing, room: Size) -> None:
        self._text, self._setting, self._room = text, setting, room

    def largest(self, ways: list[Dividing]) -> FittedText:
        """The largest size at which any of `ways` fits, in the first way that does."""
        setting, room = self._setting, self._room
        wrappers = [Wrapper(self._text, setting.line_height, way) for way in ways]

        def at(steps_down: int) -> tuple[Wrapper, FittedText, bool]:
            size = max(setting.size - steps_down * _SIZE_STEP, min(setting.min_size, setting.size))
            for wrapper in wrappers:
                block = FittedText(wrapper.lines(self._width_at(size)), size)
                if block.fits(room):
                    return wrapper, block, True
            return wrapper, block, False

        wrapper, block, fits = at(0)
        if not fits:
            most_steps = max(0, math.ceil((setting.size - setting.min_size) / _SIZE_STEP))
            wrapper, block, _ = at(bisect_left(range(most_steps), True, key=lambda steps: at(steps)[2]))
        if not setting.balance or len(block.lines) <= len(self._text.paragraphs):
            return block
        balanced = FittedText(wrapper.balanced_lines(self._width_at(block.size)), block.size)
        return balanced if balanced.fits(room) else block

    def cut_short(self, block: FittedText) -> FittedText:
        """The lines that the room holds, with an ellipsis wherever something is left off."""
        wrapper = Wrapper(self._text, self._setting.line_height)
        width, height = (side / block.size + SLACK for side in self._room)
        count = bisect_right(list(accumulate(line.height for line in block.lines)), height)
        kept = list(block.lines[:count])
        while len(kept) < len(block.lines) and kept and not kept[-1].words:
            kept.pop()
        for index, line in enumerate(kept):
            is_last_of_more = index == len(kept) - 1 and len(kept) < len(block.lines)
            if line.width > width or is_last_of_more:
                kept[index] = wrapper.with_ellipsis(line, width - SLACK)
        return block._replace(lines=tuple(kept))

    def _width_at(self, size: float) -> float:
        return self._room.width / size if self._setting.wrap else math.inf
