"""Parsers for the kinds of value that only templates have: lengths, angles, alignments and points."""

from __future__ import annotations

import re
from typing import NamedTuple

from cardforge.load import parsers
from cardforge.load.parsers import SCALARS, Described, takes
from cardforge.model.units import MM_PER_UNIT, POINT
from cardforge.model.values import Items, Text, Value

AUTO = "auto"
_LONGEST_MM = 2000
_SMALLEST_FONT_SHARE = 0.002
_QUANTITY = re.compile(r"([-+]?(?:[0-9]{1,6}(?:\.[0-9]*)?|\.[0-9]+)(?:e-[0-9]+)?)\s*([a-z%]*)")
# Each side's axis (0 across, 1 down), and how far along that axis it lies.
_SIDES = {"left": (0, 0.0), "right": (0, 1.0), "top": (1, 0.0), "bottom": (1, 1.0)}
_WEIGHTS = {"light": 300, "regular": 400, "normal": 400, "medium": 500, "semibold": 600, "bold": 700, "black": 900}
_ONE_OR_A_LIST = [*SCALARS, "array"]


class Length(NamedTuple):
    """Millimetres, or a share of some whole that is known only during layout."""

    mm: float = 0
    share: float = 0

    def of(self, whole: float) -> float:
        return self.mm + self.share * whole


class Area(NamedTuple):
    """A layer's place and size, written as one setting."""

    left: Length
    top: Length
    width: Length
    height: Length


def _quantity(value: Value) -> tuple[float, str]:
    """The number and its unit. Anything else has a unit that no parser takes."""
    match = _QUANTITY.fullmatch(parsers.text(value).strip().lower())
    return (float(match[1]), match[2]) if match else (0, "not a number")


def _signed_length(value: Value, bare_unit: str) -> Length:
    amount, unit = _quantity(value)
    if unit == "%" and abs(amount) <= _LONGEST_MM:
        return Length(share=amount / 100)
    unit = unit or bare_unit
    if unit not in MM_PER_UNIT:
        raise parsers.expected("a length", value, f"write 4mm, 0.25in, 12pt or 50%; a bare number is in {bare_unit}")
    mm = amount * MM_PER_UNIT[unit]
    if abs(mm) > _LONGEST_MM:
        raise parsers.expected(f"at most {_LONGEST_MM} mm", value, "check the unit")
    return Length(mm)


def _unsigned_length(value: Value, bare_unit: str) -> Length:
    result = _signed_length(value, bare_unit)
    if min(result) < 0:
        raise parsers.expected("a length of 0 or more", value, "remove the minus sign")
    return result


@takes("a length", type=SCALARS)
def offset(value: Value) -> Length:
    """A length that may be negative."""
    return _signed_length(value, "mm")


@takes("a length", type=SCALARS)
def length(value: Value) -> Length:
    return _unsigned_length(value, "mm")


@takes("a length, or `auto`", type=SCALARS)
def extent(value: Value) -> Length | str:
    return AUTO if value == AUTO else length(value)


@takes("a type size", type=SCALARS)
def font_size(value: Value) -> Length:
    size = _unsigned_length(value, "pt")
    if size.mm < POINT and size.share < _SMALLEST_FONT_SHARE:
        raise parsers.expected("a size of 1pt or more", value, "write it as 9pt")
    return size


def number(low: float, high: float) -> Described[float]:
    """A parser of a number in that range, which may be typed as a percentage."""

    @takes(f"{low:g} to {high:g}", type=SCALARS)
    def parse(value: Value) -> float:
        amount, unit = _quantity(value)
        if unit == "%":
            amount /= 100
        if unit not in ("", "%") or not low <= amount <= high:
            hint = f"write it as a number, or as a percentage from {low:.0%} to {high:.0%}"
            raise parsers.expected(f"a number from {low:g} to {high:g}", value, hint)
        return amount

    return parse


share = number(0, 1)


@takes("degrees", type=SCALARS)
def angle(value: Value) -> float:
    amount, unit = _quantity(value)
    if unit not in ("", "deg"):
        raise parsers.expected("an angle", value, "write degrees clockwise, such as 90 or -15")
    return amount


@takes("0 to 100", type=SCALARS)
def grow(value: Value) -> float:
    return float(parsers.switch(value)) if parsers.text(value).isalpha() else number(0, 100)(value)


@takes("100 to 900, or a word", type=SCALARS, examples=list(_WEIGHTS))
def weight(value: Value) -> int:
    if parsers.text(value).isdigit():
        return parsers.whole_number(100, 900)(value)
    return _WEIGHTS[parsers.one_of(_WEIGHTS)(value)]


def _choice(words: tuple[str, ...], synonyms: dict[str, str]) -> Described[str]:
    listed = parsers.one_of(words)

    @takes(listed.words, enum=[*words, *synonyms, None])
    def parse(value: Value) -> str:
        return synonyms.get(parsers.text(value)) or listed(value)

    return parse


align = _choice(("left", "center", "right", "justify", "spread"), {"centre": "center"})
valign = _choice(("top", "middle", "bottom", "spread"), {"center": "middle", "centre": "middle"})


def _words(value: Value) -> list[Value]:
    if isinstance(value, Items):
        return list(value)
    return [Text(word, value.place) for word in parsers.text(value).replace(",", " ").split()]


@takes("1, 2 or 4 lengths", type=_ONE_OR_A_LIST)
def padding(value: Value) -> tuple[Length, ...]:
    """Top, right, bottom and left."""
    sides = [length(word) for word in _words(value)]
    if len(sides) not in (1, 2, 4):
        hint = "write all, or vertical horizontal, or top right bottom left"
        raise parsers.expected("1, 2 or 4 lengths", value, hint)
    return tuple(sides * (4 // len(sides)))


@takes("4 lengths", type=_ONE_OR_A_LIST)
def area(value: Value) -> Area:
    words = _words(value)
    if len(words) != 4:
        raise parsers.expected("4 lengths", value, "write left, top, width and height: 5 5 50 20")
    left, top, width, height = words
    return Area(offset(left), offset(top), length(width), length(height))


@takes("a list of points", type=["array", "null"])
def points(value: Value) -> tuple[tuple[Length, Length], ...]:
    pairs = [[offset(word) for word in _words(point)] for point in parsers.items(value)]
    if len(pairs) < 2 or any(len(pair) != 2 for pair in pairs):
        raise parsers.expected("two or more points", value, "write each as x y: [0 0, 100% 0, 50% 100%]")
    return tuple((x, y) for x, y in pairs)


@takes("percentages", type=_ONE_OR_A_LIST)
def shares(value: Value) -> tuple[float, ...]:
    return tuple(map(share, _words(value)))


@takes("a point", type=_ONE_OR_A_LIST)
def focus(value: Value) -> tuple[float, float]:
    """Shares of the width and the height."""
    words = _words(value)
    if len(words) > 2:
        raise parsers.expected("a point", value, "write 50% 30%, or words such as top left")
    point = [0.5, 0.5]
    for position, word in enumerate(words):
        name = parsers.text(word).lower()
        if not name.isalpha():
            point[position] = share(word)
        elif name not in ("center", "centre", "middle"):
            axis, along = _SIDES[parsers.one_of(_SIDES)(word)]
            point[axis] = along
    return point[0], point[1]
