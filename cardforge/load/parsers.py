"""Located values to typed ones. Each parser raises a Problem that says what it expected."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from PIL import ImageColor

from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, suggest
from cardforge.model.units import CARD_SIZES, MM_PER_UNIT, Size
from cardforge.model.values import Items, Record, Text, Value, is_null

T = TypeVar("T")
Parser = Callable[[Any], Any]
FORMAT = 1
_SIZE = re.compile(r"(\d{1,4}(?:\.\d+)?)\s*(?:mm|cm|in)?\s*[x×]\s*(\d{1,4}(?:\.\d+)?)\s*(mm|cm|in)")
_SMALLEST_CARD, _LARGEST_CARD = 10, 500


def expected(what: str, value: Value, hint: str) -> Problem:
    found = "a list" if isinstance(value, Items) else "a mapping" if isinstance(value, Record) else f"'{value}'"
    return Problem(codes.BAD_VALUE, f"expected {what}, found {found if value else 'nothing'}", hint, value.place)


def text(value: Value) -> Text:
    if not isinstance(value, Text):
        raise expected("text", value, 'put quotes round text that starts with { or [, or contains ": "')
    return value


def items(value: Value) -> Items:
    if not isinstance(value, Items):
        raise expected("a list", value, "start each entry with a dash")
    return value


def record(value: Value) -> Record:
    if not isinstance(value, Record):
        raise expected("keys with values", value, "write each as key: value, with a space after the colon")
    return value


def texts(value: Value) -> tuple[Text, ...]:
    """One text, or a list of them."""
    return tuple(map(text, value)) if isinstance(value, Items) else (text(value),)


@dataclass(frozen=True)
class WholeNumber:
    low: int
    high: int

    def __call__(self, value: Value) -> int:
        is_digits = isinstance(value, Text) and re.fullmatch(r"[+-]?[0-9]{1,9}", value)
        if not is_digits or not self.low <= (number := int(str(value))) <= self.high:
            raise expected("a whole number", value, f"write a number from {self.low} to {self.high}")
        return number


@dataclass(frozen=True)
class OneOf:
    choices: tuple[str, ...]

    def __call__(self, value: Value) -> str:
        if (word := text(value).strip().lower()) not in (valid := self.choices):
            raise expected(" or ".join([", ".join(valid[:-1]), valid[-1]]), value, suggest(word, valid))
        return word


def whole_number(low: int, high: int) -> Callable[[Value], int]:
    return WholeNumber(low, high)


def one_of(choices: Iterable[str]) -> Callable[[Value], str]:
    return OneOf(tuple(map(str, choices)))


def switch(value: Value) -> bool:
    return one_of(("true", "false", "yes", "no"))(value) in ("true", "yes")


def color(value: Value) -> Text:
    try:
        ImageColor.getrgb(typed := text(value))
    except ValueError:
        hint = suggest(typed, ImageColor.colormap, 'write a name such as teal, or "#rrggbb" in quotes')
        raise expected("a colour", value, hint) from None
    return typed


def card_size(value: Value) -> Size:
    words = text(value).lower().replace("-", " ").split()
    preset = "-".join(word for word in words if word not in ("landscape", "portrait"))
    if match := _SIZE.fullmatch(preset.replace("-", " ")):
        size = Size(*(round(float(number) * MM_PER_UNIT[match[3]], 4) for number in match.group(1, 2)))
    elif preset in CARD_SIZES:
        size = CARD_SIZES[preset]
    else:
        otherwise = f"write 63x88mm, 2.5x3.5in or one of: {', '.join(CARD_SIZES)}"
        raise expected("a card size", value, suggest(preset, CARD_SIZES, otherwise))
    if min(size) < _SMALLEST_CARD or max(size) > _LARGEST_CARD:
        raise expected(f"sides of {_SMALLEST_CARD} to {_LARGEST_CARD} mm", value, "check the unit")
    if "landscape" in words or "portrait" in words:
        return Size(*sorted(size, reverse="landscape" in words))
    return size


def file_format(value: Value) -> int:
    if (number := whole_number(1, 9999)(value)) > FORMAT:
        message = f"this file has format {number}; this cardforge reads up to format {FORMAT}"
        raise Problem(codes.NEWER_FORMAT, message, "upgrade cardforge", value.place)
    return number


def attempt(parse: Callable[[Any], T], value: Value, findings: list[Finding]) -> T | None:
    """The parsed value, or None with a finding."""
    try:
        return parse(value)
    except Problem as problem:
        findings.append(problem.finding(value.place))
        return None


def _nearest_key(key: str, valid: list[str]) -> str:
    """`font_size` means `size`, although `min_size` is spelt more like it."""
    last_word = re.split(r"[_ -]", key)[-1]
    return suggest(key, valid, cutoff=0.85, otherwise=suggest(last_word if last_word in valid else key, valid))


def unknown_key(key: Text, valid: Iterable[str], owner: str) -> Finding:
    return codes.UNKNOWN_KEY.at(key.place, f"{owner} has no key '{key}'", _nearest_key(key, list(valid)))


def lost_to_comment(key: Text, value: Value) -> Finding | None:
    """In YAML `color: #fff` is an empty value and a comment."""
    if is_null(value) and re.search(rf"{re.escape(key)}:\s+#[0-9a-fA-F]{{3,8}}\b", key.place.excerpt):
        return codes.BAD_VALUE.at(key.place, f"'{key}' is empty, as # starts a comment", 'put quotes round it: "#…"')
    return None


class KeyProbe(Record):
    """An empty mapping that notes the keys it is read with. The JSON Schema is made by passing these to parsers."""

    keys_read: Mapping[str, Parser] | None = None


def read_keys(
    value: Value, keys: Mapping[str, Parser], owner: str, findings: list[Finding], required: Iterable[str] = ()
) -> dict[str, Any]:
    """Parse each key of a mapping. Unknown, faulty and empty ones are left out of the result."""
    if isinstance(value, KeyProbe):
        value.keys_read = keys
    entries = attempt(record, value, findings)
    if entries is None:
        return {}
    parsed, misspelt = {}, False
    for key, item in entries.entries():
        if key not in keys:
            findings.append(unknown_key(key, keys, owner))
            misspelt = True
        elif lost := lost_to_comment(key, item):
            findings.append(lost)
        elif not is_null(item) and (result := attempt(keys[key], item, findings)) is not None:
            parsed[str(key)] = result
    for name in required:
        if not misspelt and (name not in entries or is_null(entries[name])):
            findings.append(codes.MISSING_KEY.at(value.place, f"{owner} needs '{name}'", f"add {name}: …"))
    return parsed
