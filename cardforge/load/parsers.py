"""Located values to typed ones. Each parser raises a Problem that says what it expected."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, TypeVar

from PIL import ImageColor

from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, listed, suggest
from cardforge.model.units import CARD_SIZES, LONGEST_SIDE, MM_PER_UNIT, SHORTEST_SIDE, Size
from cardforge.model.values import Items, Record, Text, Value, is_null

T = TypeVar("T")
Parser = Callable[[Any], Any]
FORMAT = 1
# The loader takes every single value as typed, so to an editor a number or a switch is text too.
SCALARS = ["string", "number", "boolean", "null"]
_NUMBER = r"\d{1,4}(?:\.\d+)?"
_UNIT = "mm|cm|in"
_SIZE = re.compile(rf"({_NUMBER})\s*({_UNIT})?\s*[x×]\s*({_NUMBER})\s*({_UNIT})")
_BLEED = re.compile(rf"(\d{{0,4}}\.?\d{{1,6}}|\d{{1,2}}/[1-9]\d?)\s*({_UNIT}|pt)?")
_WIDEST_BLEED = 25


@dataclass(frozen=True, eq=False)
class Described(Generic[T]):
    """A parser that says what it takes: in `words` for the docs, and as a JSON `schema` for editors."""

    parse: Callable[[Value], T]
    words: str
    schema: Mapping[str, Any]

    def __call__(self, value: Value) -> T:
        return self.parse(value)


def takes(words: str, **schema: Any) -> Callable[[Callable[[Value], T]], Described[T]]:
    """A decorator that describes a parser, as in `@takes("a length", type=SCALARS)`."""
    return lambda parse: Described(parse, words, schema)


def expected(what: str, value: Value, hint: str) -> Problem:
    """The problem of a value that is not `what` it should be."""
    if not value:
        found = "nothing"
    elif isinstance(value, Text):
        found = f"'{value}'"
    else:
        found = "a list" if isinstance(value, Items) else "a mapping"
    return Problem(codes.BAD_VALUE, f"expected {what}, found {found}", hint, value.place)


@takes("anything")
def anything(value: Value) -> Value:
    return value


@takes("text", type=SCALARS)
def text(value: Value) -> Text:
    if not isinstance(value, Text):
        raise expected("text", value, 'put quotes round text that starts with { or [, or contains ": "')
    return value


@takes("a list", type=["array", "null"])
def items(value: Value) -> Items:
    if not isinstance(value, Items):
        raise expected("a list", value, "start each entry with a dash")
    return value


@takes("keys", type=["object", "null"])
def record(value: Value) -> Record:
    if not isinstance(value, Record):
        raise expected("keys with values", value, "write each as key: value, with a space after the colon")
    return value


@takes("text, or a list", type=[*SCALARS, "array"], items={"type": SCALARS})
def texts(value: Value) -> tuple[Text, ...]:
    return tuple(map(text, value)) if isinstance(value, Items) else (text(value),)


def whole_number(low: int, high: int) -> Described[int]:
    @takes(f"{low:,} to {high:,}", type=["integer", "string", "null"], minimum=low, maximum=high)
    def parse(value: Value) -> int:
        is_digits = isinstance(value, Text) and re.fullmatch(r"[+-]?[0-9]{1,9}", value)
        if not is_digits or not low <= int(str(value)) <= high:
            raise expected("a whole number", value, f"write a number from {low} to {high}")
        return int(str(value))

    return parse


def one_of(choices: Iterable[str]) -> Described[str]:
    words = [str(choice) for choice in choices]

    @takes(listed([f"`{word}`" for word in words], "or"), enum=[*words, None])
    def parse(value: Value) -> str:
        word = text(value).strip().lower()
        if word not in words:
            raise expected(listed(words, "or"), value, suggest(word, words))
        return word

    return parse


_switch_word = one_of(("true", "false", "yes", "no"))


@takes("`true` or `false`", enum=[True, False, "true", "false", "yes", "no", None])
def switch(value: Value) -> bool:
    return _switch_word(value) in ("true", "yes")


@takes("a colour", type=["string", "null"])
def color(value: Value) -> Text:
    typed = text(value)
    try:
        ImageColor.getrgb(typed)
    except ValueError:
        hint = suggest(typed, ImageColor.colormap, 'write a name such as teal, or "#rrggbb" in quotes')
        raise expected("a colour", value, hint) from None
    return typed


@takes("a card size", type=["string", "null"], examples=[*CARD_SIZES, "63x88mm"])
def card_size(value: Value) -> Size:
    words = text(value).lower().replace("-", " ").split()
    size_words = [word for word in words if word not in ("landscape", "portrait")]
    preset = "-".join(size_words)
    measured = _SIZE.fullmatch(" ".join(size_words))
    if measured:
        width, width_unit, height, height_unit = measured.groups()
        size = Size(_in_mm(float(width), width_unit or height_unit), _in_mm(float(height), height_unit))
    elif preset in CARD_SIZES:
        size = CARD_SIZES[preset]
    else:
        otherwise = f"write 63x88mm, 2.5x3.5in or one of: {', '.join(CARD_SIZES)}"
        raise expected("a card size", value, suggest(preset, CARD_SIZES, otherwise))
    if min(size) < SHORTEST_SIDE or max(size) > LONGEST_SIDE:
        raise expected(f"sides of {SHORTEST_SIDE} to {LONGEST_SIDE} mm", value, "check the unit")
    if "landscape" in words or "portrait" in words:
        return Size(*sorted(size, reverse="landscape" in words))
    return size


@takes("a length", type=SCALARS, examples=["0", "3mm", "0.125in"])
def bleed(value: Value) -> float:
    """A width in millimetres. A number with no unit is in millimetres too."""
    typed = text(value).strip().lower()
    measured = _BLEED.fullmatch("0" if typed == "none" else typed)
    if not measured:
        raise expected("the width of a bleed", value, "write 3mm, 0.125in or 0")
    width = _in_mm(float(Fraction(measured[1])), measured[2] or "mm")
    if width > _WIDEST_BLEED:
        raise expected(f"a bleed of up to {_WIDEST_BLEED} mm", value, "check the unit")
    return width


def _in_mm(number: float, unit: str) -> float:
    return round(number * MM_PER_UNIT[unit], 4)


@takes(f"`{FORMAT}`", enum=[*range(1, FORMAT + 1), None])
def file_format(value: Value) -> int:
    number = whole_number(1, 9999)(value)
    if number > FORMAT:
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
    """A hint for an unknown key. `font_size` means `size`, although `min_size` is spelt more like it."""
    last_word = re.split(r"[_ -]", key)[-1]
    return suggest(key, valid, cutoff=0.85, otherwise=suggest(last_word if last_word in valid else key, valid))


def unknown_key(key: Text, valid: Iterable[str], owner: str) -> Finding:
    return codes.UNKNOWN_KEY.at(key.place, f"{owner} has no key '{key}'", _nearest_key(key, list(valid)))


def lost_to_comment(key: Text, value: Value) -> Finding | None:
    """A finding if a colour was typed without quotes: in YAML, `color: #fff` is an empty value and a comment."""
    if is_null(value) and re.search(rf"{re.escape(key)}:\s+#[0-9a-fA-F]{{3,8}}\b", key.place.excerpt):
        return codes.BAD_VALUE.at(key.place, f"'{key}' is empty, as # starts a comment", 'put quotes round it: "#…"')
    return None


def read_keys(
    value: Value, keys: Mapping[str, Parser], owner: str, findings: list[Finding], required: Iterable[str] = ()
) -> dict[str, Any]:
    """Parse each key of a mapping. Unknown, faulty and empty ones are left out of the result."""
    entries = attempt(record, value, findings)
    if entries is None:
        return {}
    parsed = {}
    for key, item in entries.entries():
        fault = lost_to_comment(key, item) if key in keys else unknown_key(key, keys, owner)
        if fault:
            findings.append(fault)
        elif not is_null(item):
            result = attempt(keys[key], item, findings)
            if result is not None:
                parsed[str(key)] = result
    # An unknown key is likely to be the required one misspelt, and is reported already.
    has_unknown_key = any(key not in keys for key in entries)
    for name in required:
        if not has_unknown_key and (name not in entries or is_null(entries[name])):
            findings.append(codes.MISSING_KEY.at(value.place, f"{owner} needs '{name}'", f"add {name}: …"))
    return parsed
