"""Parsers for the kinds of value that only templates have."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from cardforge.load import parsers
from cardforge.model import codes
from cardforge.model.finding import Finding, Problem
from cardforge.model.units import MM_PER_UNIT, POINT
from cardforge.model.values import Items, Record, Text, Value

AUTO = "auto"
_LONGEST = 2000
_QUANTITY = re.compile(r"([-+]?(?:[0-9]{1,6}(?:\.[0-9]*)?|\.[0-9]+)(?:e-[0-9]+)?)\s*([a-z%]*)")
_SIDES = {"left": (0, 0.0), "right": (0, 1.0), "top": (1, 0.0), "bottom": (1, 1.0)}
_WEIGHTS = {"light": 300, "regular": 400, "normal": 400, "medium": 500, "semibold": 600, "bold": 700, "black": 900}


class Length(NamedTuple):
    mm: float = 0
    share: float = 0

    def of(self, whole: float) -> float:
        return self.mm + self.share * whole


class Blend(NamedTuple):
    """A gradient that has no place yet. Its colours are text until a card is known, as they may be names."""

    is_radial: bool
    colors: tuple[Any, ...]
    stops: tuple[float, ...]
    angle: float


def _quantity(value: Value) -> tuple[float, str]:
    match = _QUANTITY.fullmatch(parsers.text(value).strip().lower())
    return (float(match[1]), match[2]) if match else (0, "not a number")


def offset(value: Value, bare_unit: str = "mm") -> Length:
    amount, unit = _quantity(value)
    if unit == "%" and abs(amount) <= _LONGEST:
        return Length(share=amount / 100)
    if (unit or bare_unit) not in MM_PER_UNIT:
        raise parsers.expected("a length", value, f"write 4mm, 0.25in, 12pt or 50%; a bare number is in {bare_unit}")
    if abs(mm := amount * MM_PER_UNIT[unit or bare_unit]) > _LONGEST:
        raise parsers.expected(f"at most {_LONGEST} mm", value, "check the unit")
    return Length(mm)


def length(value: Value, bare_unit: str = "mm") -> Length:
    if min(result := offset(value, bare_unit)) < 0:
        raise parsers.expected("a length of 0 or more", value, "remove the minus sign")
    return result


def extent(value: Value) -> Length | str:
    return AUTO if value == AUTO else length(value)


def font_size(value: Value) -> Length:
    if (size := length(value, "pt")).mm < POINT and size.share < 0.002:
        raise parsers.expected("a size of 1pt or more", value, "write it as 9pt")
    return size


def number(low: float, high: float) -> Callable[[Value], float]:
    def parse(value: Value) -> float:
        amount, unit = _quantity(value)
        amount /= 100 if unit == "%" else 1
        if unit not in ("", "%") or not low <= amount <= high:
            hint = f"write it as a number, or as a percentage from {low:.0%} to {high:.0%}"
            raise parsers.expected(f"a number from {low:g} to {high:g}", value, hint)
        return amount

    return parse


def angle(value: Value) -> float:
    amount, unit = _quantity(value)
    if unit not in ("", "deg"):
        raise parsers.expected("an angle", value, "write degrees clockwise, such as 90 or -15")
    return amount


def grow(value: Value) -> float:
    return float(parsers.switch(value)) if parsers.text(value).isalpha() else number(0, 100)(value)


def weight(value: Value) -> int:
    if parsers.text(value).isdigit():
        return parsers.whole_number(100, 900)(value)
    return _WEIGHTS[parsers.one_of(_WEIGHTS)(value)]


def align(value: Value) -> str:
    return "center" if value == "centre" else parsers.one_of(("left", "center", "right", "justify", "spread"))(value)


def valign(value: Value) -> str:
    return "middle" if value in ("center", "centre") else parsers.one_of(("top", "middle", "bottom", "spread"))(value)


def _words(value: Value) -> list[Value]:
    if isinstance(value, Items):
        return list(value)
    return [Text(word, value.place) for word in parsers.text(value).replace(",", " ").split()]


def padding(value: Value) -> tuple[Length, ...]:
    """Top, right, bottom and left."""
    if len(sides := [length(word) for word in _words(value)]) not in (1, 2, 4):
        raise parsers.expected(
            "1, 2 or 4 lengths", value, "write all, or vertical horizontal, or top right bottom left"
        )
    return tuple(sides * (4 // len(sides)))


def points(value: Value) -> tuple[tuple[Length, Length], ...]:
    pairs = [[offset(word) for word in _words(point)] for point in parsers.items(value)]
    if len(pairs) < 2 or any(len(pair) != 2 for pair in pairs):
        raise parsers.expected("two or more points", value, "write each as x y: [0 0, 100% 0, 50% 100%]")
    return tuple((x, y) for x, y in pairs)


def focus(value: Value) -> tuple[float, float]:
    words, point = _words(value), [0.5, 0.5]
    if len(words) > 2:
        raise parsers.expected("a point", value, "write 50% 30%, or words such as top left")
    for position, word in enumerate(words):
        if (name := parsers.text(word).lower()).isalpha() and name not in ("center", "centre", "middle"):
            axis, share = _SIDES[parsers.one_of(_SIDES)(word)]
            point[axis] = share
        elif not name.isalpha():
            point[position] = number(0, 1)(word)
    return point[0], point[1]


GRADIENT_KEYS: dict[str, parsers.Parser] = {
    "linear": parsers.texts,
    "radial": parsers.texts,
    "angle": angle,
    "stops": lambda value: tuple(map(number(0, 1), _words(value))),
}


def paint(value: Value) -> Text | Blend:
    if not isinstance(value, Record):
        return parsers.text(value)
    faults: list[Finding] = []
    keys = parsers.read_keys(value, GRADIENT_KEYS, "a gradient", faults)
    if faults:
        raise Problem(codes.BAD_VALUE, faults[0].message, faults[0].hint, faults[0].place)
    colors = keys.get("linear") or keys.get("radial") or ()
    if len(colors) < 2:
        raise parsers.expected("two or more colours", value, "write {linear: [gold, red]} or {radial: [gold, red]}")
    stops = keys.get("stops", tuple(index / (len(colors) - 1) for index in range(len(colors))))
    if len(stops) != len(colors) or list(stops) != sorted(stops):
        raise parsers.expected("one stop for each colour, in rising order", value["stops"], "write stops: [20%, 100%]")
    return Blend("linear" not in keys, colors, stops, keys.get("angle", 180))
