"""Wraps words into lines, and finds the largest size at which they fit a box."""

from __future__ import annotations

import math
from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from cardforge.layout.text.words import Inline, ShapedText, Word
from cardforge.model.units import POINT, Size

_SLACK = 1e-6
_SIZE_STEP = POINT / 10
# An empty line parts paragraphs; a full one wastes a card's little room.
_EMPTY_LINE = 0.5


class Setting(NamedTuple):
    size: float
    min_size: float
    line_height: float = 1.2
    wrap: bool = True
    balance: bool = False


class Line(NamedTuple):
    """Lengths are in ems."""

    words: tuple[Word, ...]
    width: float
    height: float
    ends_paragraph: bool


class Block(NamedTuple):
    lines: tuple[Line, ...]
    size: float

    @property
    def extent(self) -> Size:
        width = max((line.width for line in self.lines), default=0)
        return Size(width * self.size, sum(line.height for line in self.lines) * self.size)

    def fits(self, room: Size) -> bool:
        width, height = self.extent
        return width <= room.width + _SLACK and height <= room.height + _SLACK


@lru_cache(maxsize=8192)
def fit(text: ShapedText, setting: Setting, room: Size) -> Block:
    """The text at the largest size that fits `room`, or at its smallest if none does."""

    def at(steps_down: int, balance: bool = False) -> Block:
        size = max(setting.size - steps_down * _SIZE_STEP, min(setting.min_size, setting.size))
        width = room.width / size if setting.wrap else math.inf
        wrap = _balanced if balance else _wrapped
        return Block(tuple(line for words in text.paragraphs for line in wrap(words, width, text, setting)), size)

    most_steps = max(0, math.ceil((setting.size - setting.min_size) / _SIZE_STEP))
    steps, block = 0, at(0)
    if not block.fits(room):
        block = at(steps := bisect_left(range(most_steps), True, key=lambda steps: at(steps).fits(room)))
    is_uneven = setting.balance and len(block.lines) > len(text.paragraphs)
    return balanced if is_uneven and (balanced := at(steps, balance=True)).fits(room) else block


def _wrapped(words: list[Word], width: float, text: ShapedText, setting: Setting) -> list[Line]:
    if not any(word.pieces for word in words):
        return [Line((), 0, setting.line_height * _EMPTY_LINE, True)]
    lines, start, used, pen = [], 0, 0.0, -text.spacing
    for index, word in enumerate(words):
        if index > start and pen + word.width > width + _SLACK:
            lines.append(Line(tuple(words[start:index]), used, _height(words[start:index], setting), False))
            start, pen = index, -text.spacing
        used = pen + word.width
        pen = used + (word.space.width if word.space else 0)
    return [*lines, Line(tuple(words[start:]), used, _height(words[start:], setting), True)]


def _balanced(words: list[Word], width: float, text: ShapedText, setting: Setting) -> list[Line]:
    """As many lines as plain wrapping gives, but of even length, so that no last word is left alone."""
    count, steps = len(lines := _wrapped(words, width, text, setting)), 32
    if count == 1:
        return lines

    def narrowed(step: int) -> list[Line]:
        return _wrapped(words, width * (1 + step / steps) / 2, text, setting)

    return narrowed(bisect_left(range(steps), True, key=lambda step: len(narrowed(step)) <= count))


def _height(words: list[Word], setting: Setting) -> float:
    return max(
        [setting.line_height, *[piece.height for word in words for piece in word.pieces if type(piece) is Inline]]
    )
