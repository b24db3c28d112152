"""Shows a number as a spreadsheet's format code says. A workbook has no language, so the signs are English."""

from __future__ import annotations

import math
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from cardforge.load.formats.workbooks.dates import is_date_part, shown_date

# The formats that a workbook names by number alone. 14 and 22 follow the reader's country, so they are ISO here.
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    5: "$#,##0;($#,##0)",
    6: "$#,##0;($#,##0)",
    7: "$#,##0.00;($#,##0.00)",
    8: "$#,##0.00;($#,##0.00)",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: "yyyy-mm-dd",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)",
    41: "#,##0;(#,##0);-",
    42: "$#,##0;$(#,##0);$-",
    43: "#,##0.00;(#,##0.00);-",
    44: "$#,##0.00;$(#,##0.00);$-",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss",
    48: "0.0E+0",
}
# These differ between Chinese, Japanese and Korean. They are dates, bar two that are times.
BUILT_IN |= dict.fromkeys([*range(27, 37), *range(50, 59)], "yyyy-mm-dd") | {32: "h:mm", 33: "h:mm:ss"}
# Quoted text, an escaped or padding character, a [bracket], a keyword, a part of a date, or any one character.
_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|e[-+]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)\s*(-?[0-9]+(?:\.[0-9]+)?)\]")
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne}
# The tokens that stand for a digit, here called slots.
_DIGITS = ("0", "#", "?")
_LONGEST_CODE = 255
# Precise enough for the largest float with the most decimals, and rounding as a spreadsheet does.
_WIDE = Context(prec=1200, rounding=ROUND_HALF_UP)
_Tokens = tuple[str, ...]


def shown(number: float, code: str, from_1904: bool = False) -> str:
    """A number as a cell with this format shows it."""
    if not math.isfinite(number):
        return "#NUM!"
    if code.lower() in ("", "general", "@") or len(code) > _LONGEST_CODE:
        return _general(number)
    tokens, is_signed = _section_for(_sections(code)[:3], number)
    if any(map(is_date_part, tokens)):
        return shown_date(number, tokens, _literal, from_1904) or _general(number)
    text = _unsigned(abs(number), tokens).strip()
    return "-" + text if is_signed and number < 0 and re.search("[1-9]", text) else text


def shown_text(text: str, code: str) -> str:
    """Text in a cell whose format adds to it, as `"Type: "@` does."""
    if "@" not in code or len(code) > _LONGEST_CODE:
        return text
    tokens = _sections(code)[-1]
    if "@" not in tokens:
        return text
    return "".join(text if token == "@" else _literal(token) for token in tokens)


def _general(number: float) -> str:
    """A sheet shows some ten digits, which hides the noise in 0.1 + 0.2."""
    if number == int(number) and abs(number) < 1e15:
        return str(int(number))
    return format(Decimal(f"{number:.10g}"), "f") if 1e-9 <= abs(number) < 1e15 else f"{number:.6G}"


@lru_cache(maxsize=256)
def _sections(code: str) -> tuple[_Tokens, ...]:
    """The tokens of each part between semicolons: as a rule for positive numbers, negative ones, zero and text."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return tuple(map(tuple, sections))


def _section_for(sections: tuple[_Tokens, ...], number: float) -> tuple[_Tokens, bool]:
    """The part of the code for this number, and whether it needs a minus put before it."""
    conditions = [next(filter(None, map(_CONDITION.fullmatch, tokens)), None) for tokens in sections]
    if any(conditions):
        for tokens, condition in zip(sections, conditions, strict=True):
            if not condition or _TESTS[condition[1]](number, float(condition[2])):
                is_signed = "-" not in map(_literal, tokens) and not _is_for_negatives(condition, conditions)
                return tokens, is_signed
        return ("General",), True
    if number < 0 and len(sections) > 1 and "@" not in sections[1]:
        return sections[1], False
    return sections[2 if number == 0 and len(sections) > 2 else 0], True


def _is_for_negatives(condition: re.Match[str] | None, conditions: list[re.Match[str] | None]) -> bool:
    """Whether only negative numbers reach a section. Its own words then stand for the minus, as in `"lose "0`."""
    if condition is None:
        first = conditions[0]
        return len(conditions) == 2 and first is not None and first[1] in (">", ">=") and float(first[2]) == 0
    test, bound = condition[1], float(condition[2])
    return (test == "<" and bound <= 0) or (test in ("<=", "=") and bound < 0)


def _literal(token: str) -> str:
    """What a token prints: quoted or escaped text, or a currency sign. Colours and padding print nothing."""
    if len(token) == 1:
        return token
    if token[0] == "[":
        return token[2:-1].partition("-")[0] if token[1] == "$" else ""
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": ""}.get(token[0], token)


def _digit_slots(tokens: _Tokens) -> list[int]:
    return [index for index, token in enumerate(tokens) if token in _DIGITS]


def _literals(tokens: _Tokens) -> str:
    return "".join(map(_literal, tokens))


def _unsigned(number: float, tokens: _Tokens) -> str:
    """A number that is not negative, in one section of a code."""
    slots = _digit_slots(tokens)
    if not slots:
        return "".join(_general(number) if token.lower() in ("general", "@") else _literal(token) for token in tokens)
    if "/" in tokens[slots[0] :]:
        bar = tokens.index("/", slots[0])
        if tokens[bar - 1] in _DIGITS:
            return _fraction(number, tokens, slots[0], bar)
    value = Decimal(f"{number:.15g}").scaleb(2 * tokens.count("%"))
    exponent_mark = next((index for index, token in enumerate(tokens) if token.lower() in ("e+", "e-")), 0)
    if exponent_mark:
        return _scientific(value, tokens[:exponent_mark], tokens[exponent_mark:])
    point = tokens.index(".") if "." in tokens else slots[-1] + 1
    # Each comma straight after the digits divides by a thousand.
    after_digits = "".join(tokens[slots[-1] + 1 :])
    thousands = len(after_digits) - len(after_digits.lstrip(","))
    places = sum(index > point for index in slots)
    rounded = value.scaleb(-3 * thousands).quantize(Decimal(1).scaleb(-places), context=_WIDE)
    whole, _, decimals = f"{rounded:f}".partition(".")
    is_grouped = "," in tokens[slots[0] : min(point, slots[-1])]
    return _whole(whole.lstrip("0"), tokens[:point], is_grouped) + _decimals(decimals, tokens[point:])


def _scientific(value: Decimal, mantissa_tokens: _Tokens, exponent_tokens: _Tokens) -> str:
    exponent = value.adjusted() if value else 0
    plus = "+" if exponent_tokens[0].endswith("+") else ""
    sign = "-" if exponent < 0 else plus
    mantissa = _unsigned(float(value.scaleb(-exponent)), mantissa_tokens)
    return f"{mantissa}E{sign}{str(abs(exponent)).zfill(exponent_tokens.count('0'))}"


def _whole(digits: str, tokens: _Tokens, is_grouped: bool) -> str:
    """The part before the point. Slots are filled from the right, and the first takes all that is left."""
    slots = _digit_slots(tokens)
    if "0" in tokens:
        digits = digits.zfill(sum(index >= tokens.index("0") for index in slots))
    pieces = ["" if token in (*_DIGITS, ",") else _literal(token) for token in tokens]
    if not slots:
        return "".join(pieces) + digits
    if is_grouped:
        digits = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", digits)
    else:
        for index in reversed(slots[1:]):
            digits, pieces[index] = digits[:-1], digits[-1:]
    pieces[slots[0]] = digits
    return "".join(pieces)


def _decimals(digits: str, tokens: _Tokens) -> str:
    """The point and what follows it. Trailing zeros are shown only as far as the code has a 0."""
    slots = "".join(token for token in tokens if token in _DIGITS)
    kept = digits.rstrip("0").ljust(slots.rfind("0") + 1, "0")
    remaining = iter(kept)
    marks = {",": "", ".": "." if kept else ""}
    return "".join(next(remaining, "") if token in _DIGITS else marks.get(token, _literal(token)) for token in tokens)


def _fraction(number: float, tokens: _Tokens, first_slot: int, bar: int) -> str:
    """For codes such as `# ?/?`, and `?/8` with its fixed denominator."""
    end = bar + 1
    while end < len(tokens) and tokens[end] in (*_DIGITS, *"123456789"):
        end += 1
    below = "".join(tokens[bar + 1 : end])[:6]
    if below.isdigit() and int(below):
        denominator = int(below)
        numerator = round(Fraction(number) * denominator)
    else:
        largest_denominator = max(1, 10 ** len(below) - 1)
        numerator, denominator = Fraction(number).limit_denominator(largest_denominator).as_integer_ratio()
    text = f"{numerator}/{denominator}"
    has_whole_part = any(token not in _DIGITS for token in tokens[first_slot:bar])
    if has_whole_part:
        whole, rest = divmod(numerator, denominator)
        text = f"{whole or ''} {rest}/{denominator}".strip() if rest else str(whole)
    return _literals(tokens[:first_slot]) + text + _literals(tokens[end:])
