"""How much room text will take, judged from its length. It is quick, and text that needs more shrinks a little."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from functools import lru_cache

from cardforge.load.cards.cells import width_of

# The width of an average character, in ems.
TEXT_WIDTH = 0.5
TITLE_WIDTH = 0.58
CAPS_WIDTH = 0.66
LINE_HEIGHT = 1.22
# The characters that a line leaves unused, on average, where a word did not fit.
_RAGGED_END = 2.5
_LINE_BREAK = re.compile(r"\n|\\n|<br\s*/?>|</p>|</li>", re.IGNORECASE)
_MAY_BE_MARKUP = re.compile(r"[\n\\<*{]")
_UNSEEN = re.compile(r"</?[a-z][^<>]{0,80}>|\*+")
_SYMBOL = re.compile(r"\{[\w+-]+\}|[\U0001f000-\U0001faff]")


def line_lengths(text: str) -> list[int]:
    """The length of each typed line, in average characters."""
    if text.isascii() and not _MAY_BE_MARKUP.search(text):
        return [len(text.strip())]
    seen = [_SYMBOL.sub("xxx", _UNSEEN.sub("", line)) for line in _LINE_BREAK.split(text)]
    return [width_of(line.strip()) for line in seen]


@lru_cache(maxsize=1024)
def length_of(text: str) -> int:
    """The length of the longest typed line."""
    return max(line_lengths(text))


def text_height(lengths: Sequence[int], size: float, width: float) -> float:
    """The height of typed lines of those lengths, once they are wrapped. All measures are in millimetres."""
    per_line = max(1, width / (size * TEXT_WIDTH) - _RAGGED_END)
    lines = sum(math.ceil(length / per_line) if length else 0.5 for length in lengths)
    return lines * size * LINE_HEIGHT


def typical(values: Sequence[float], share: float = 0.85) -> float:
    """The value that `share` of the values do not exceed; 0 if there are none."""
    if not values:
        return 0
    return sorted(values)[math.ceil(share * len(values)) - 1]
