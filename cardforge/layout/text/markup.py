"""`**bold**`, `*italic*`, `{symbol}`, and the tags <b>, <i> and <br>. Anything else is kept as typed."""

from __future__ import annotations

import re
from typing import NamedTuple

_TOKEN = re.compile(r"\\[*{n\\]|\{[\w+-]+(?: [\w+-]+)*\}|\*+|(?i:</?(?:b|i|strong|em)>)|[^\\{*<]+|.")
_ESCAPED = {"\\*": "*", "\\{": "{", "\\n": "\n", "\\\\": "\\"}
_BY_SLASH = (" /", "/ ", "+/", "/.", "/,")
_BOLD, _ITALIC = 2, 1
_WINDOWS_PATH = re.compile(r"(?<!\w)[A-Z]:(?:\\[\w.-]+){2,}")
_MARKS = re.compile(r"[\\{*<\n\r\v\u2028\u2029]")
_BREAK_TAG = re.compile(r"<br\s*/?>\n?", re.IGNORECASE)
_TAG_STYLES = {"b": _BOLD, "strong": _BOLD, "i": _ITALIC, "em": _ITALIC}


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    is_symbol: bool = False


def parse(text: str) -> list[list[Span]]:
    """The spans of each line. A typed backslash and n breaks the line too, for spreadsheet cells."""
    if not _MARKS.search(text):
        return [[Span(text.strip())] if text.strip() else []]
    text = _WINDOWS_PATH.sub(lambda path: path[0].replace("\\", "\\\\"), text)
    text = _BREAK_TAG.sub("\n", text)
    text = re.sub(r"\r\n?|[\v\u2028\u2029]", "\n", text).strip()
    return _split_lines(_spans(_TOKEN.findall(text)))


def _spans(tokens: list[str]) -> list[Span]:
    tokens, ranges = _pair_stars(tokens)
    ranges += _pair_tags(tokens)
    spans = []
    for index, token in enumerate(tokens):
        styles = {style for style, first, last in ranges if first < index < last}
        is_symbol = len(token) > 2 and token[0] == "{"
        spans.append(Span(_ESCAPED.get(token, token), _BOLD in styles, _ITALIC in styles, is_symbol))
    return spans


def _pair_stars(tokens: list[str]) -> tuple[list[str], list[tuple[int, int, int]]]:
    """The tokens without their paired stars, and (style, opening index, closing index) for each pair."""
    left, ranges = list(tokens), []
    opened: list[int] = []
    for index, token in enumerate(tokens):
        if not token.startswith("*") or len(token) > _BOLD + _ITALIC:
            continue
        before = _ESCAPED.get(tokens[index - 1], tokens[index - 1])[-1] if index else " "
        after = _ESCAPED.get(tokens[index + 1], tokens[index + 1])[0] if index + 1 < len(tokens) else " "
        # A lone star inside a word or beside a slash is a sign, as in 2*3*4 and */*.
        if token == "*" and ((before.isalnum() and after.isalnum() and after.isascii()) or before + after in _BY_SLASH):
            continue
        while left[index] and opened and not before.isspace():
            stars = min(len(left[index]), len(left[opened[-1]]), _BOLD)
            ranges.append((stars, opened[-1], index))
            left[index], left[opened[-1]] = left[index][stars:], left[opened[-1]][stars:]
            if not left[opened[-1]]:
                opened.pop()
        # Nor does emphasis start inside a word: those stars hide letters.
        if left[index] and not after.isspace() and not (before.isascii() and before.isalpha() and after.isalpha()):
            opened.append(index)
    return left, ranges


def _pair_tags(tokens: list[str]) -> list[tuple[int, int, int]]:
    """Empties the tags that pair up; other tools' sheets use them."""
    opened: dict[str, int] = {}
    ranges = []
    for index, token in enumerate(tokens):
        if token.startswith("<") and (name := token.strip("</>").lower()) in _TAG_STYLES:
            if not token.startswith("</"):
                opened[name] = index
            elif name in opened:
                ranges.append((_TAG_STYLES[name], start := opened.pop(name), index))
                tokens[start] = tokens[index] = ""
    return ranges


def _split_lines(spans: list[Span]) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    for span in spans:
        for number, part in enumerate(span.text.split("\n")):
            if number:
                lines.append([])
            if part:
                lines[-1].append(span._replace(text=part))
    return lines
