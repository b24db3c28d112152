"""Whether one value fits a field's rule."""

from __future__ import annotations

from typing import NamedTuple

from cardforge.model.conditions import as_number, folded
from cardforge.model.finding import suggest
from cardforge.model.rules import FieldRule
from cardforge.model.values import Items, Text, Value

_NUMBER_TYPES = ("integer", "number")
_SINGLE_TYPES = ("text", "boolean", *_NUMBER_TYPES)


class Misfit(NamedTuple):
    """What is wrong with a value, in words such as "out of range"."""

    words: str
    hint: str
    # Whether adding it to the rule's `values` is the way to allow it.
    is_unlisted: bool = False


def items_of(rule: FieldRule, value: Value) -> tuple[Value, ...]:
    """The values in a field, each of which is judged on its own. A `list` in a spreadsheet is text with commas."""
    if isinstance(value, Text) and rule.type == "list":
        return tuple(Text(item.strip(), value.place) for item in value.split(",") if item.strip())
    if isinstance(value, Items) and rule.type in ("", "list"):
        return value
    return (value,)


def misfit(rule: FieldRule, allowed: set[str], value: Value) -> Misfit | None:
    """What is wrong with a value, or None. `allowed` holds the rule's `values`, folded."""
    is_bounded = rule.min is not None or rule.max is not None
    is_numeric = is_bounded or rule.type in _NUMBER_TYPES
    if not isinstance(value, Text):
        must_be_single = rule.type in _SINGLE_TYPES or allowed or is_bounded
        return Misfit("not a single value", "write one value") if must_be_single else None
    if folded(value) in allowed:
        return None
    if allowed and not is_numeric:
        return Misfit("not allowed", suggest(value, rule.values, cutoff=0.7), is_unlisted=True)
    if rule.type == "boolean" and folded(value) not in ("true", "false", "yes", "no"):
        return Misfit("not true or false", "write true, false, yes or no")
    if not is_numeric:
        return None
    fault = _number_misfit(rule, value)
    if fault is None and allowed and not is_bounded:
        return Misfit("not allowed", suggest(value, rule.values, cutoff=1), is_unlisted=True)
    return fault


def _number_misfit(rule: FieldRule, value: Text) -> Misfit | None:
    kind = "a whole number" if rule.type == "integer" else "a number"
    hint = f"write {kind}"
    if rule.min is not None:
        hint += f" from {float(rule.min):g}"
    if rule.max is not None:
        hint += f" up to {float(rule.max):g}"
    hint += "".join(f", or {listed}" for listed in rule.values)
    number = as_number(value)
    if number is None or (rule.type == "integer" and number.denominator != 1):
        return Misfit(f"not {kind}", hint)
    is_too_low = rule.min is not None and number < rule.min
    is_too_high = rule.max is not None and number > rule.max
    return Misfit("out of range", hint) if is_too_low or is_too_high else None
