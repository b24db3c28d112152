"""The markup of a card's text, read into styled spans. Whatever is not markup is kept as typed.

It has `**bold**`, `*italic*`, `{symbol}`, `[Keyword]`, HTML's entities, and the tags in `markup_tags.py`.
"""

from __future__ import annotations

import html
import re
from html.entities import html5
from typing import NamedTuple

from cardforge.model.keywords import BRACKETED, Keywords
from cardforge.model.markup_tags import TAG, SpanStyle, StyleChange, read_tag

PLAIN = SpanStyle()
# A line that starts with this is an item of a list, whatever its template says.
LIST_ITEM = "\u2043"

_SYMBOL = r"\{[\w+-]+(?: [\w+-]+)*\}"
_TOKEN = re.compile(rf"\\[*{{n\\]|{_SYMBOL}|\*+|{TAG}|[^\\{{*<]+|.")
_ESCAPED = {"\\*": "*", "\\{": "{", "\\n": "\n", "\\\\": "\\"}
_ENTITY = re.compile(r"&(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});")
_ESCAPED_BRACKET = re.compile(r"\\\[([^\[\]\n]+)\]")
_MAY_BE_MARKUP = re.compile(r"[\\{*<&\[\n\r\v\u2028\u2029]")
_WINDOWS_PATH = re.compile(r"(?<!\w)[A-Z]:(?:\\[\w.-]+){2,}")
_BREAK_TAG = re.compile(r"<br\s*/?>\n?", re.IGNORECASE)
_LINE_END = re.compile(r"\r\n?|[\v\u2028\u2029]")
_BLOCK_END = re.compile(r"</(?:p|li)>", re.IGNORECASE)
_BLOCK_TAGS = re.compile(r"(?<!\s)\s*+(?:</?(?:p|ul|li)>\s*)+", re.IGNORECASE)
_BESIDE_A_SLASH = (" /", "/ ", "+/", "/.", "/,")
_STAR_STYLES: dict[int, StyleChange] = {1: {"italic": True}, 2: {"bold": True}}
_MOST_STARS = 3


class Span(NamedTuple):
    """Text in one style. That of a symbol has its braces; that of a keyword is without its brackets."""

    text: str
    bold: bool = False
    italic: bool = False
    is_symbol: bool = False
    style: SpanStyle = PLAIN
    is_keyword: bool = False
    is_reminder: bool = False


class _KeywordToken(str):
    """A keyword with its brackets, which is one token whatever it holds."""


class _Pair(NamedTuple):
    """A change of style between two tokens, given by their indexes."""

    opening: int
    closing: int
    change: StyleChange


def parse(text: str, keywords: Keywords | None = None) -> list[list[Span]]:
    """The spans of each line. A typed backslash and n breaks the line too, for spreadsheet cells."""
    if not _MAY_BE_MARKUP.search(text):
        return [[Span(text.strip())] if text.strip() else []]
    text = _WINDOWS_PATH.sub(lambda path: path[0].replace("\\", "\\\\"), text)
    if _BLOCK_END.search(text):
        text = _BLOCK_TAGS.sub(_line_start, text)
    text = _BREAK_TAG.sub("\n", text)
    text = _LINE_END.sub("\n", text).strip()
    tokens = _tokens_with_keywords(text, keywords) if keywords else _TOKEN.findall(text)
    return _into_lines(_styled_spans(tokens))


def plain_text(text: str) -> str:
    """The words that marked-up text prints, with symbols and keywords as they were typed."""
    return "\n".join("".join(span.text for span in line) for line in parse(text))


def escape(text: str) -> str:
    """Markup that prints exactly `text`. Text in which nothing would be taken for markup comes back unchanged."""
    has_symbol = re.search(_SYMBOL, text)
    if plain_text(text) == text.strip() and not has_symbol:
        return text
    return escape_always(text)


def escape_always(text: str) -> str:
    """Markup that prints exactly `text`, even when it is joined to other markup."""
    without_tags = text.replace("&", "&amp;").replace("<", "&lt;")
    return re.sub(r"[*{]", r"\\\g<0>", without_tags.replace("\\", "&#92;"))


def _line_start(tags: re.Match[str]) -> str:
    return f"\n{LIST_ITEM} " if "<li>" in tags[0].lower() else "\n"


def _tokens_with_keywords(text: str, keywords: Keywords) -> list[str]:
    # A backslash keeps a keyword as typed; before any other bracket it prints.
    text = _ESCAPED_BRACKET.sub(lambda match: f"&#91;{match[1]}]" if keywords.find(match[1]) else match[0], text)
    tokens: list[str] = []
    start = 0
    for match in BRACKETED.finditer(text):
        if keywords.find(match[1]):
            tokens += [*_TOKEN.findall(text[start : match.start()]), _KeywordToken(match[0])]
            start = match.end()
    return tokens + _TOKEN.findall(text[start:])


def _styled_spans(typed: list[str]) -> list[Span]:
    tokens, pairs = _pair_stars(typed)
    pairs += _pair_tags(tokens)
    opening_at: dict[int, list[_Pair]] = {}
    for pair in pairs:
        opening_at.setdefault(pair.opening, []).append(pair)
    spans: list[Span] = []
    in_force: list[_Pair] = []
    for index, token in enumerate(tokens):
        in_force = [pair for pair in in_force if pair.closing > index]
        if token:
            spans.append(_span(token, in_force))
        in_force += opening_at.get(index, ())
    return spans


def _span(token: str, in_force: list[_Pair]) -> Span:
    settings: StyleChange = {}
    for pair in in_force:
        settings |= pair.change
    bold, italic = settings.pop("bold", False), settings.pop("italic", False)
    style = SpanStyle(**settings) if settings else PLAIN
    if isinstance(token, _KeywordToken):
        return Span(token[1:-1], bold, italic, style=style, is_keyword=True)
    is_symbol = len(token) > 2 and token[0] == "{"
    return Span(_ESCAPED.get(token, token), bold, italic, is_symbol, style)


def _pair_stars(tokens: list[str]) -> tuple[list[str], list[_Pair]]:
    """The tokens without their paired stars, and the pairs."""
    left = list(tokens)
    pairs: list[_Pair] = []
    opened: list[int] = []
    for index, token in enumerate(tokens):
        if not token.startswith("*") or len(token) > _MOST_STARS:
            continue
        before, after = _neighbours(tokens, index)
        # A lone star inside a word or beside a slash is a sign, as in 2*3*4 and */*.
        is_inside_word = before.isalnum() and after.isalnum() and after.isascii()
        if token == "*" and (is_inside_word or before + after in _BESIDE_A_SLASH):
            continue
        while left[index] and opened and not before.isspace():
            opening = opened[-1]
            stars = min(len(left[index]), len(left[opening]), 2)
            pairs.append(_Pair(opening, index, _STAR_STYLES[stars]))
            left[index], left[opening] = left[index][stars:], left[opening][stars:]
            if not left[opening]:
                opened.pop()
        # Nor does emphasis start inside a word: those stars hide letters.
        hides_letters = before.isascii() and before.isalpha() and after.isalpha()
        if left[index] and not after.isspace() and not hides_letters:
            opened.append(index)
    return left, pairs


def _neighbours(tokens: list[str], index: int) -> tuple[str, str]:
    """The characters before and after a token. The ends of the text count as spaces."""
    before = tokens[index - 1] if index else " "
    after = tokens[index + 1] if index + 1 < len(tokens) else " "
    return _ESCAPED.get(before, before)[-1], _ESCAPED.get(after, after)[0]


def _pair_tags(tokens: list[str]) -> list[_Pair]:
    """The tags that pair up, whose tokens are emptied. One that is never closed prints."""
    opened: dict[str, list[tuple[int, StyleChange]]] = {}
    pairs = []
    for index, token in enumerate(tokens):
        if len(token) < 3 or not token.startswith("<"):
            continue
        name, change = read_tag(token)
        if not token.startswith("</"):
            opened.setdefault(name, []).append((index, change))
        elif opened.get(name):
            opening, change = opened[name].pop()
            pairs.append(_Pair(opening, index, change))
            tokens[opening] = tokens[index] = ""
    return pairs


def _into_lines(spans: list[Span]) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    for span in spans:
        for number, part in enumerate(_ENTITY.sub(_character, span.text).split("\n")):
            if number:
                lines.append([])
            if part:
                lines[-1].append(span._replace(text=part))
    return lines


def _character(entity: re.Match[str]) -> str:
    """What an entity stands for. `R&D;` is none, and prints."""
    is_known = entity[1].startswith("#") or f"{entity[1]};" in html5
    return html.unescape(entity[0]).replace("\t", " ") if is_known else entity[0]
