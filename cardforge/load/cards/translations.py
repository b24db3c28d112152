"""Recognises the columns that repeat another column in a second language."""

from __future__ import annotations

import re
from collections.abc import Iterable

from cardforge.model.values import field_key

# Without those that are as likely a word or a stat's initials, such as `no`, `id`, `is`, `to` and `hp`.
_LANGUAGES = (
    "af ar bg bn ca cn cs cy cz da de dk el en eo es et eu fa fi fr ga gl gr he hi hr hu it ja jp ka ko kr lt lv nb nl "
    "nn pl pt ro ru sk sl sq sr sv sw ta th tr tw ua uk ur vi zh eng deu ger fra fre spa esp ita por rus pol jpn kor "
    "english german french spanish italian portuguese dutch polish russian czech japanese chinese korean arabic "
    "deutsch englisch français francais anglais español espanol inglés italiano"
)
_CODES = frozenset(_LANGUAGES.split())
_CODE = r"(?P<code>[^\W\d_]{2,10})(?:[-_](?:[A-Za-z]{2}|Han[st]))??"
_FORMS = (
    re.compile(rf"(?P<stem>.+?)\s*[(\[]{_CODE}[)\]]"),
    re.compile(rf"(?P<stem>.+?)[\s_.:@-]+{_CODE}"),
    re.compile(r"(?P<stem>.+[a-z])(?P<code>[A-Z][A-Za-z])"),
    re.compile(rf"{_CODE}[\s_.:-]+(?P<stem>.+)"),
)


def is_language(word: str) -> bool:
    """Whether the word is a language's code or name, such as `de`, `pt-BR` or `French`."""
    return re.split("[-_]", word.casefold())[0] in _CODES and len(word) <= 10


def split_language(header: str) -> tuple[str, str]:
    """`Text (de)` as `Text` and `de`. A header that names no language comes back whole, with an empty code."""
    for form in _FORMS:
        match = form.fullmatch(header.strip()) if len(header) < 80 else None
        if match and match["code"].casefold() in _CODES:
            return match["stem"], match["code"].casefold()
    return header, ""


def translated_headers(headers: Iterable[str]) -> set[str]:
    """The headers that give another header's column in a further language.

    Where every version of a column names its language, the original is in the first language that any header names.
    """
    versions: dict[str, dict[str, str]] = {}
    original = ""
    for header in headers:
        stem, code = split_language(header)
        versions.setdefault(field_key(stem), {})[header] = code
        original = original or code
    translated: set[str] = set()
    for codes in versions.values():
        kept = min(codes, key=lambda header: (codes[header] != "", codes[header] != original))
        translated.update(header for header in codes if header != kept and codes[header])
    return translated
