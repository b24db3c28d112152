"""Wraps shaped paragraphs into lines of a given width. Lengths here are in ems."""

from __future__ import annotations

import math
from bisect import bisect_left
from enum import IntEnum
from itertools import accumulate
from typing import NamedTuple

from cardforge.layout.text.shaped import ShapedParagraph, ShapedText, Word

# What a line may be too wide by, so that rounding never wraps a word that fits exactly.
SLACK = 1e-6
# The height of an empty line, in lines. It parts paragraphs, and a full one would waste a card's little room.
_EMPTY_LINE = 0.5
_GAP_AFTER_MARKER = 0.4
# Balancing chooses among this many widths, from half of the box to all of it.
_BALANCING_STEPS = 32


class Dividing(IntEnum):
    """Which words may be divided at the end of a line."""

    NONE = 0
    # With a hyphen, those that are wider than a whole line.
    LONG_WORDS = 1
    # With a hyphen, any.
    ALL_WORDS = 2
    # Between any two letters, those that are wider than a whole line and that no hyphen helps.
    ANYWHERE = 3


class Line(NamedTuple):
    """The words that fit on one line."""

    words: tuple[Word, ...]
    # With the indent.
    width: float
    height: float
    ends_paragraph: bool
    is_right_to_left: bool = False
    # In an item of a list: the room before the words, and on its first line the bullet or number that hangs there.
    indent: float = 0
    marker: Word | None = None


class Wrapper:
    """Wraps one text, in one way of dividing words."""

    def __init__(self, text: ShapedText, line_height: float, dividing: Dividing = Dividing.NONE) -> None:
        self._text, self._line_height, self._dividing = text, line_height, dividing
        markers = [paragraph.marker.width for paragraph in text.paragraphs if paragraph.marker]
        self._indent = max(markers) + _GAP_AFTER_MARKER if markers else 0

    def lines(self, width: float) -> tuple[Line, ...]:
        return tuple([line for paragraph in self._text.paragraphs for line in self._wrapped(paragraph, width)])

    def balanced_lines(self, width: float) -> tuple[Line, ...]:
        """As many lines as plain wrapping gives, but of even length, so that no last word is left alone."""
        return tuple(line for paragraph in self._text.paragraphs for line in self._balanced(paragraph, width))

    def with_ellipsis(self, line: Line, width: float) -> Line:
        """The line as the last of a text that was cut short, within `width`."""
        advances = (word.width + (word.space.width if word.space else 0) for word in line.words[:-1])
        # Where each word starts, as far as the width reaches.
        starts = [start for start in accumulate(advances, initial=line.indent) if start < width]
        for index, word in reversed(list(enumerate(line.words[: len(starts)]))):
            ending = self._text.word_maker.with_ellipsis(word, self._text.font, width - starts[index])
            if ending:
                words = (*line.words[:index], ending)
                return line._replace(words=words, width=starts[index] + ending.width, ends_paragraph=True)
        return line._replace(words=(), width=0)

    def _wrapped(self, paragraph: ShapedParagraph, width: float) -> list[Line]:
        if not any(word.pieces for word in paragraph.words):
            return [Line((), 0, self._line_height * _EMPTY_LINE, ends_paragraph=True)]
        indent = self._indent if paragraph.marker else 0
        # The spacing after a line's last letter takes no room.
        line_start, limit = indent - self._text.spacing, width + SLACK
        lines: list[Line] = []
        on_line: list[Word] = []
        # `used` is where the last word ends, and `pen` where the next would start.
        pen = used = line_start
        # In reverse, so that the next word is popped from the end.
        waiting = paragraph.words[::-1]
        while waiting:
            word = waiting.pop()
            if pen + word.width > limit:
                parts = self._divided(word, limit - pen, limit - line_start, bool(on_line)) if self._dividing else []
                if parts:
                    # The first part ends this line.
                    on_line.append(parts[0])
                    used = pen + parts[0].width
                if on_line:
                    waiting += reversed(parts[1:]) if parts else [word]
                    lines.append(self._line(paragraph, on_line, used, indent, is_first=not lines, is_last=False))
                    on_line, pen = [], line_start
                    continue
            on_line.append(word)
            used = pen + word.width
            pen = used + (word.space.width if word.space else 0)
        return [*lines, self._line(paragraph, on_line, used, indent, is_first=not lines, is_last=True)]

    def _divided(self, word: Word, room: float, whole_line: float, is_line_begun: bool) -> list[Word]:
        """A word that is wider than `room`, in two or more parts of which the first fits; or nothing."""
        is_long = word.width > whole_line
        if is_long or self._dividing is Dividing.ALL_WORDS:
            halves = self._text.word_maker.hyphenated(word, room)
            if halves:
                return list(halves)
        if self._dividing is Dividing.ANYWHERE and not is_line_begun and len(word.clusters) > 1:
            parts = self._text.word_maker.chopped(word, room)
            return parts if len(parts) > 1 else []
        return []

    def _line(
        self, paragraph: ShapedParagraph, words: list[Word], width: float, indent: float, is_first: bool, is_last: bool
    ) -> Line:
        height = max([self._line_height, *[word.height for word in words]])
        marker = paragraph.marker if is_first else None
        return Line(tuple(words), width, height, is_last, paragraph.is_right_to_left, indent, marker)

    def _balanced(self, paragraph: ShapedParagraph, width: float) -> list[Line]:
        """The paragraph at the narrowest width that needs no more lines, and no more hyphens, than `width` does."""
        lines = self._wrapped(paragraph, width)
        if len(lines) == 1 or paragraph.marker:
            return lines

        def width_at(step: int) -> float:
            return width * (1 + step / _BALANCING_STEPS) / 2

        def is_no_worse(step: int) -> bool:
            if not self._dividing:
                return self._line_count(paragraph.words, width_at(step)) <= len(lines)
            narrower = self._wrapped(paragraph, width_at(step))
            # Each division adds a word.
            return len(narrower) <= len(lines) and _words_in(narrower) <= _words_in(lines)

        narrowest_step = bisect_left(range(_BALANCING_STEPS), True, key=is_no_worse)
        return self._wrapped(paragraph, width_at(narrowest_step))

    def _line_count(self, words: list[Word], width: float) -> int:
        """How many lines whole words take. It is much quicker than making the lines."""
        line_start, limit = -self._text.spacing, width + SLACK
        count, pen = 0, math.inf
        for _, word_width, space, _, _ in words:
            if pen + word_width > limit:
                count, pen = count + 1, line_start
            pen += word_width
            if space:
                pen += space.width
        return count


def _words_in(lines: list[Line]) -> int:
    return sum(len(line.words) for line in lines)
