"""SVG's numbers and transforms, and how a PDF writes them."""

from __future__ import annotations

import math
import re
from functools import lru_cache

NUMBER = r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_NUMBER = re.compile(NUMBER)
_LENGTH = re.compile(rf"\s*({NUMBER})(?:px)?\s*")
_TRANSFORM = re.compile(r"[\s,]*([a-zA-Z]+)\s*\(([^()]*)\)\s*")
# PDF readers are sure to cope with numbers up to this.
_LARGEST = 32_000
# A larger scale would show how coordinates have been rounded.
_MOST_SCALE = 100


class Untraceable(Exception):
    """The drawing has something that tracing cannot do exactly."""


def numbers_in(text: str) -> list[float]:
    """The numbers in a list that is separated by spaces, commas or signs."""
    if _NUMBER.sub("", text).strip(", \t\r\n"):
        raise Untraceable
    return [float(number) for number in _NUMBER.findall(text)]


@lru_cache(maxsize=1024)
def length(text: str) -> float:
    """A number of the drawing's own units."""
    match = _LENGTH.fullmatch(text)
    if not match:
        raise Untraceable
    return float(match[1])


def written(*numbers: float, digits: int = 4) -> str:
    return " ".join([_numeral(number, digits) for number in numbers])


@lru_cache(maxsize=16_384)
def _numeral(number: float, digits: int) -> str:
    if not -_LARGEST < number < _LARGEST:
        raise Untraceable
    return f"{number:z.{digits}f}".rstrip("0").rstrip(".")


def transform_operators(text: str) -> str:
    """The operators for a `transform` attribute."""
    if not text:
        return ""
    if _TRANSFORM.sub("", text).strip():
        raise Untraceable
    matrices = [_matrix(name, numbers_in(arguments)) for name, arguments in _TRANSFORM.findall(text)]
    for a, b, c, d, _, _ in matrices:
        if max(map(abs, (a, b, c, d))) > _MOST_SCALE or abs(a * d - b * c) < 1e-8:
            raise Untraceable
    return " ".join(f"{written(*matrix, digits=8)} cm" for matrix in matrices)


def _matrix(name: str, arguments: list[float]) -> tuple[float, ...]:
    match name, arguments:
        case "matrix", [_, _, _, _, _, _]:
            return tuple(arguments)
        case "translate", [x]:
            return 1, 0, 0, 1, x, 0
        case "translate", [x, y]:
            return 1, 0, 0, 1, x, y
        case "scale", [_] | [_, _]:
            return arguments[0], 0, 0, arguments[-1], 0, 0
        case "rotate", [degrees]:
            return _matrix(name, [degrees, 0, 0])
        case "rotate", [degrees, x, y]:
            sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
            return cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos
        case "skewX", [degrees]:
            return 1, 0, math.tan(math.radians(degrees)), 1, 0, 0
        case "skewY", [degrees]:
            return 1, math.tan(math.radians(degrees)), 0, 1, 0, 0
    raise Untraceable
