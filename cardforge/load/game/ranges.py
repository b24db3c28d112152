"""The entries of a list in `generate`: single values, and ranges such as `2..10`, `A..F` and `10..50 by 10`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from cardforge.load import parsers
from cardforge.model import codes
from cardforge.model.finding import Finding
from cardforge.model.values import Place, Text, Value

_NUMBERS = re.compile(r"(-?[0-9]{1,18})\s*\.\.\s*(-?[0-9]{1,18})(?:\s+by\s+([1-9][0-9]{0,17}))?")
_LETTERS = re.compile(r"([A-Z])\s*\.\.\s*([A-Z])|([a-z])\s*\.\.\s*([a-z])")
_DASHED = re.compile(r"([0-9]{1,9})\s*[-–]\s*([0-9]{1,9})")
# Two dots between two short words are meant as a range; "Wait..." and "../art" are not.
_MEANT_AS_RANGE = re.compile(r"(?:-?[0-9][0-9.]*|\w{1,2})\s*\.\.\.?\s*(?:-?[0-9][0-9.]*|\w{1,2})(?:\s+by\b.*)?")


@dataclass(frozen=True)
class NumberRun:
    """The numbers of a range. They are made only when asked for, so a huge range can be counted and refused."""

    numbers: range
    # 01..12 keeps its leading zero.
    digits: int
    place: Place

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, index: int) -> Text:
        return Text(f"{self.numbers[index]:0{self.digits}d}", self.place)

    def __iter__(self) -> Iterator[Text]:
        return (self[index] for index in range(len(self)))


ValueRun: TypeAlias = NumberRun | tuple[Value, ...]


def read_run(value: Value) -> ValueRun:
    """The values that one entry stands for. A range includes both its ends, and may run downwards."""
    if not isinstance(value, Text):
        return (value,)
    typed = value.strip()
    numbers, letters = _NUMBERS.fullmatch(typed), _LETTERS.fullmatch(typed)
    if numbers:
        first, last, step = numbers.groups(default="1")
        digits = max((len(end) for end in (first, last) if end.startswith("0")), default=1)
        return NumberRun(_between(int(first), int(last), int(step)), digits, value.place)
    if letters:
        first, last = filter(None, letters.groups())
        return tuple(Text(chr(code), value.place) for code in _between(ord(first), ord(last), 1))
    if len(typed) < 100 and _MEANT_AS_RANGE.fullmatch(typed):
        raise parsers.expected("a range", value, "write whole numbers or letters, as in 2..10, 10..50 by 10 or A..F")
    return (value,)


def dashed_range(entries: Sequence[Value]) -> Finding | None:
    """A warning for 2-10, which `players` takes for a range. Several, as in [1-2, 3-4], are plainly labels."""
    dashed = [entry for entry in entries if isinstance(entry, Text) and _DASHED.fullmatch(entry)]
    if len(dashed) != 1:
        return None
    (text,) = dashed
    first, last = re.findall("[0-9]+", text)
    message = f"'{text}' is one value here, and not a range"
    return codes.AMBIGUOUS.at(text.place, message, f"for a card of each number, write {first}..{last}")


def _between(first: int, last: int, step: int) -> range:
    return range(first, last + 1, step) if first <= last else range(first, last - 1, -step)
