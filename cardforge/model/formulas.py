"""A formula over one card's fields, such as `power + health <= 2 * cost + 1`, and how it is worked out.

A formula is a small tree of operations from the tables here. It has no loops and can call nothing else, so a
stranger's formula is safe to run. Numbers are exact fractions, so 0.1 + 0.2 is 0.3.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TypeAlias

from cardforge.model.conditions import as_number, folded
from cardforge.model.values import Text

# A field is text until it is used as a number. A blank one is "".
Result: TypeAlias = "str | Fraction | bool | tuple[Result, ...]"
Lookup: TypeAlias = Callable[[str], Result]
LARGEST_NUMBER = 10**18
LARGEST_EXPONENT = 64
LONGEST_TEXT = 10_000
# Operations times cards, for a deck's `generate` and again for a game's `expect`: some seconds' work.
MOST_STEPS = 2_000_000
# An operation on long text costs a step more for each so many characters.
CHARACTERS_A_STEP = 500


class FormulaError(Exception):
    """A formula has no result for some card. The message says why."""


@dataclass(frozen=True)
class Term:
    """An operation and its operands. A `constant` has a `value`, and a `field` has its name there."""

    operation: str
    operands: tuple[Term, ...] = ()
    value: Result = ""

    def walk(self) -> Iterator[Term]:
        yield self
        for operand in self.operands:
            yield from operand.walk()


@dataclass(frozen=True)
class Formula:
    """A formula as it was typed, and parsed."""

    typed: Text
    root: Term

    @cached_property
    def fields(self) -> list[str]:
        """The names of the fields that it reads, in order."""
        return list(dict.fromkeys(str(term.value) for term in self.root.walk() if term.operation == "field"))

    @cached_property
    def steps(self) -> int:
        """The most operations that one card can cost."""
        return sum(1 for _ in self.root.walk())


def evaluate(term: Term, lookup: Lookup) -> Result:
    """The value of a term, where `lookup` gives each field. Raises FormulaError."""
    if term.operation == "constant":
        return term.value
    if term.operation == "field":
        return lookup(str(term.value))
    if term.operation in ("and", "or", "if"):
        return _choose(term, lookup)
    operands = [evaluate(operand, lookup) for operand in term.operands]
    try:
        return _bounded(OPERATIONS[term.operation](*operands))
    except ZeroDivisionError:
        raise FormulaError("it divides by zero") from None
    except _NotANumber as fault:
        raise FormulaError(_blame(fault.value, term, operands)) from None


def is_true(value: Result) -> bool:
    """Blank, 0, `false` and `no` are false, as they would be in a spreadsheet's cell."""
    if isinstance(value, str):
        return folded(value) not in ("", "false", "no") and as_number(value) != 0
    return bool(value)


def as_text(value: Result) -> str:
    """A result as a card would show it."""
    if isinstance(value, tuple):
        return ", ".join(map(as_text, value))
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, Fraction):
        return str(value) if value.denominator == 1 else f"{float(value):.6f}".rstrip("0").rstrip(".")
    return value


def _choose(term: Term, lookup: Lookup) -> Result:
    """These work out only the operand that is needed, so that `cost == 'X' or cost < 9` has a result."""
    first = evaluate(term.operands[0], lookup)
    if term.operation == "if":
        return evaluate(term.operands[1 if is_true(first) else 2], lookup)
    is_settled = is_true(first) if term.operation == "or" else not is_true(first)
    return first if is_settled else evaluate(term.operands[1], lookup)


class _NotANumber(Exception):
    """Arithmetic was asked of a value that is not a number."""

    def __init__(self, value: Result) -> None:
        self.value = value


def _blame(value: Result, term: Term, results: list[Result]) -> str:
    culprits = [operand for operand, result in zip(term.operands, results, strict=True) if result is value]
    if not culprits or culprits[0].operation != "field":
        return f"'{as_text(value)[:40]}' is not a number"
    name = culprits[0].value
    return f"its {name} is '{as_text(value)[:40]}', not a number" if value else f"it has no {name}"


def _bounded(value: Result) -> Result:
    if isinstance(value, Fraction) and max(abs(value.numerator), value.denominator) > LARGEST_NUMBER:
        raise FormulaError("a number in it has more than 18 digits")
    if isinstance(value, str) and len(value) > LONGEST_TEXT:
        raise FormulaError(f"a text in it is longer than {LONGEST_TEXT:,} characters")
    return value


def _number_in(value: Result) -> Fraction | None:
    if isinstance(value, tuple):
        return None
    # A spreadsheet may hold a typographic minus sign.
    return as_number(value.replace("−", "-")) if isinstance(value, str) else Fraction(value)


def _number(value: Result) -> Fraction:
    number = _number_in(value)
    if number is None:
        raise _NotANumber(value)
    return number


def _on_numbers(work_out: Callable[..., Fraction | int | bool]) -> Callable[..., Result]:
    def operation(*operands: Result) -> Result:
        result = work_out(*map(_number, operands))
        return result if isinstance(result, bool) else Fraction(result)

    return operation


def _equal(one: Result, other: Result) -> bool:
    """Numbers are equal by value, and text in any case, as in a condition."""
    if isinstance(one, bool) or isinstance(other, bool):
        return is_true(one) == is_true(other)
    first, second = _number_in(one), _number_in(other)
    if first is not None and second is not None:
        return first == second
    return folded(as_text(one)) == folded(as_text(other))


def _is_in(item: Result, whole: Result) -> bool:
    if isinstance(whole, tuple):
        return any(_equal(item, member) for member in whole)
    return folded(as_text(item)) in folded(as_text(whole))


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator != 1 or abs(exponent) > LARGEST_EXPONENT:
        raise FormulaError(f"an exponent must be a whole number up to {LARGEST_EXPONENT}")
    return base ** int(exponent)


def _rounded(number: Fraction) -> int:
    """Halves go away from zero, as in a spreadsheet."""
    nearest = math.floor(abs(number) + Fraction(1, 2))
    return nearest if number >= 0 else -nearest


COMPARISONS: dict[str, Callable[..., Result]] = {
    "==": _equal,
    "!=": lambda one, other: not _equal(one, other),
    "<": _on_numbers(operator.lt),
    "<=": _on_numbers(operator.le),
    ">": _on_numbers(operator.gt),
    ">=": _on_numbers(operator.ge),
    "in": _is_in,
    "not in": lambda item, whole: not _is_in(item, whole),
}
# Each is written as `abs(x)` or as `x | abs`. The numbers are the fewest and the most operands that it takes.
FUNCTIONS: dict[str, tuple[Callable[..., Result], int, int]] = {
    "abs": (_on_numbers(abs), 1, 1),
    "min": (_on_numbers(min), 2, 20),
    "max": (_on_numbers(max), 2, 20),
    "round": (_on_numbers(_rounded), 1, 1),
    "floor": (_on_numbers(math.floor), 1, 1),
    "ceil": (_on_numbers(math.ceil), 1, 1),
    "int": (_on_numbers(math.trunc), 1, 1),
    "default": (lambda value, otherwise: otherwise if value == "" else value, 2, 2),
    "length": (lambda value: Fraction(len(value if isinstance(value, tuple) else as_text(value))), 1, 1),
    "upper": (lambda value: as_text(value).upper(), 1, 1),
    "lower": (lambda value: as_text(value).lower(), 1, 1),
    "title": (lambda value: " ".join(word.capitalize() for word in as_text(value).split(" ")), 1, 1),
    "capitalize": (lambda value: as_text(value).capitalize(), 1, 1),
}
OPERATIONS: dict[str, Callable[..., Result]] = {
    "+": _on_numbers(operator.add),
    "-": _on_numbers(operator.sub),
    "*": _on_numbers(operator.mul),
    "/": _on_numbers(operator.truediv),
    "//": _on_numbers(operator.floordiv),
    "%": _on_numbers(operator.mod),
    "**": _on_numbers(_power),
    "not": lambda value: not is_true(value),
    "join": lambda *values: "".join(map(as_text, values)),
    "list": lambda *values: values,
    **COMPARISONS,
    **{name: function for name, (function, _, _) in FUNCTIONS.items()},
}
