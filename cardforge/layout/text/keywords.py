"""Spells out a text's keywords: each with its symbol and style, and the first use of each with its reminder."""

from __future__ import annotations

from cardforge.layout.text.capitals import capitals
from cardforge.layout.text.scripts import base_language
from cardforge.model import markup
from cardforge.model.keywords import Keywords, KeywordUse
from cardforge.model.markup import Span
from cardforge.model.values import Text

_NARROW_NO_BREAK_SPACE = "\u202f"
_FULL_STOPS = (".", "。")


def spelled_out(lines: list[list[Span]], keywords: Keywords, language: str, with_reminders: bool) -> list[list[Span]]:
    """The lines, with ordinary spans in the place of each keyword."""
    reminded: set[str] = set()
    result = []
    for line in lines:
        spans: list[Span] = []
        waiting = list(line)
        while waiting:
            span = waiting.pop(0)
            use = keywords.find(span.text) if span.is_keyword else None
            if use is None:
                spans.append(span)
                continue
            spans += _styled(use, span, language)
            if with_reminders and use.reminder and use.reminder not in reminded:
                reminded.add(use.reminder)
                spans += _take_full_stop(waiting)
                spans += _reminder(use, keywords, language)
        result.append(spans)
    return result


def _styled(use: KeywordUse, around: Span, language: str) -> list[Span]:
    """A keyword's symbol and words, in its own style on top of that of the text `around` it."""
    keyword = use.keyword
    style = around.style._replace(color=keyword.color) if keyword.color else around.style
    blank = Span("", keyword.bold or around.bold, keyword.italic or around.italic, style=style)
    spans = []
    if keyword.symbol:
        symbol = Text(f"{{{keyword.symbol}}}", keyword.symbol.place)
        spans += [blank._replace(text=symbol, is_symbol=True), blank._replace(text=_NARROW_NO_BREAK_SPACE)]
    # An amount stays on the line of its keyword.
    name = use.words.removesuffix(use.amount)
    words = f"{name.rstrip()}\xa0{use.amount}" if name != name.rstrip() else use.words
    for part in markup.parse(words)[0]:
        text = capitals(part.text, language) if keyword.caps and not part.is_symbol else part.text
        spans.append(blank._replace(text=text, is_symbol=part.is_symbol))
    return spans


def _take_full_stop(waiting: list[Span]) -> list[Span]:
    """The full stop that follows a keyword, taken from `waiting`: it belongs before the reminder."""
    if not waiting or not waiting[0].text.startswith(_FULL_STOPS):
        return []
    following = waiting[0]
    waiting[0] = following._replace(text=following.text[1:])
    return [following._replace(text=following.text[0])]


def _reminder(use: KeywordUse, keywords: Keywords, language: str) -> list[Span]:
    """A keyword's reminder, in italics and brackets. Keywords inside it are styled, but bring no reminders."""
    lines = markup.parse(use.reminder.replace("\n", " "), keywords)
    spans = [span for line in spelled_out(lines, keywords, language, with_reminders=False) for span in line]
    # The wide brackets of Chinese and Japanese bring their own space.
    is_wide = base_language(language) in ("ja", "zh")
    opening, closing = "（）" if is_wide else "()"
    bracketed = [Span(opening), *spans, Span(closing)]
    reminder = [span._replace(italic=not span.italic, is_reminder=True) for span in bracketed]
    return reminder if is_wide else [Span(" "), *reminder]
