"""Ranges and card conditions, as `expect` and `rules` write them."""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction

import yaml

from cardforge.load import parsers
from cardforge.model import codes
from cardforge.model.conditions import Bounds, Wanted, Where, as_number
from cardforge.model.finding import Problem, suggest
from cardforge.model.values import Items, Place, Record, Text, Value, is_null

card_count = parsers.whole_number(0, 1_000_000)
_LONGEST_CELL = 2000
_MOST_BRACKETS = 60
_ENDS = {"min": "at least", "max": "at most"}


@parsers.takes("a number", type=parsers.SCALARS)
def number(value: Value) -> Fraction:
    result = as_number(parsers.text(value))
    if result is None:
        raise parsers.expected("a number", value, "write digits, such as 3 or 0.5")
    return result


def _share(value: Value) -> Fraction:
    typed = parsers.text(value).replace(" ", "")
    if re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,9})?%|[0-9]{1,9}/[1-9][0-9]{0,8}", typed):
        share = Fraction(typed[:-1]) / 100 if typed.endswith("%") else Fraction(typed)
        if share <= 1:
            return share
    raise parsers.expected("a share", value, "write 25%, 1/3 or {min: 20%, max: 30%}")


def bounds(read_number: Callable[[Value], Fraction]) -> Callable[[Value], Bounds]:
    """A parser of one exact number, or of a range with `min`, `max` or both."""

    def parse(value: Value) -> Bounds:
        if not isinstance(value, Record):
            exact = read_number(value)
            return Bounds(exact, exact, str(value), value.place)
        for key, _ in value.entries():
            if key not in _ENDS:
                raise Problem(codes.UNKNOWN_KEY, f"a range has no key '{key}'", suggest(key, _ENDS), key.place)
        low, high = (read_number(value[end]) if end in value else None for end in _ENDS)
        if not value or (low is not None and high is not None and low > high):
            hint = "give a min, a max, or a min below a max"
            raise Problem(codes.BAD_VALUE, "this range is empty", hint, value.place)
        words = " and ".join(f"{phrase} {value[end]}" for end, phrase in _ENDS.items() if end in value)
        return Bounds(low, high, words, value.place)

    return parse


_RANGE = {
    "type": [*parsers.SCALARS, "object"],
    "properties": {"min": {"description": "The least."}, "max": {"description": "The most."}},
    "additionalProperties": False,
}
counts = parsers.Described(bounds(lambda value: Fraction(card_count(value))), "a number, or `min` and `max`", _RANGE)
shares = parsers.Described(bounds(_share), "`25%`, `1/3`, or `min` and `max`", _RANGE)


def _wanted(value: Value) -> Wanted:
    if not isinstance(value, Record):
        return Wanted(parsers.texts(value))
    if list(value) == ["not"]:
        inner = _wanted(value["not"])
        return Wanted(inner.values, inner.bounds, not inner.is_negated)
    return Wanted(bounds=bounds(number)(value))


@parsers.takes("a name, or a condition")
def where(value: Value) -> Where:
    """A condition: fields and what they must hold, or card names, or `any`."""
    if isinstance(value, Record):
        return {key: _wanted(wanted) for key, wanted in value.entries()}
    return {} if value == "any" else {Text("name", value.place): _wanted(value)}


def entries(value: Value) -> list[tuple[Text, Value]]:
    """The entries of a mapping, bar the ones that an expansion has emptied."""
    return [(key, item) for key, item in parsers.record(value).entries() if not is_null(item)]


def from_cell(value: Value) -> Value:
    """The nested value that a spreadsheet's cell holds as one line of YAML. One that is nested already is kept."""
    if not isinstance(value, Text):
        return value
    line = value if value.lstrip().startswith(("{", "[")) else f"{{{value}}}"
    problem = parsers.expected("keys with values", value, "write them on one line, as in {key: value, key: value}")
    if len(line) > _LONGEST_CELL or line.count("{") + line.count("[") > _MOST_BRACKETS:
        raise problem
    try:
        if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(line, yaml.BaseLoader)):
            raise problem
        return _placed(yaml.load(line, yaml.BaseLoader), value.place)
    except yaml.YAMLError:
        raise problem from None


def _placed(data: object, place: Place) -> Value:
    """Plain data as values that all lie at one place."""
    if isinstance(data, dict):
        return Record(((Text(str(key), place), _placed(item, place)) for key, item in data.items()), place)
    if isinstance(data, list):
        return Items((_placed(item, place) for item in data), place)
    return Text(str(data), place, is_null=not data)
