"""Language codes, and the ways in which a column's header names one."""

from __future__ import annotations

import re

from cardforge.load import parsers
from cardforge.model.finding import Problem, UsageError
from cardforge.model.values import Place, Text, Value, field_key

_LANGUAGE_TAG = re.compile(r"([A-Za-z]{2,3})((?:[-_][A-Za-z0-9]{2,8}){0,3})")
# What headers say in place of the code. Some are countries, as in `name_jp`.
_OTHER_NAMES = {
    "ar": "arabic",
    "cs": "cz czech",
    "da": "dk danish",
    "de": "deu ger german deutsch",
    "en": "eng english englisch anglais inglés",
    "es": "spa esp spanish español espanol",
    "fr": "fra fre french français francais",
    "he": "hebrew",
    "hi": "hindi",
    "it": "ita italian italiano",
    "ja": "jp jpn japanese",
    "ko": "kr kor korean",
    "nl": "dutch",
    "pl": "pol polish",
    "pt": "por portuguese",
    "ru": "rus russian",
    "th": "thai",
    "uk": "ua ukrainian",
    "zh": "cn chinese",
}


@parsers.takes("a language code", type=parsers.SCALARS, examples=["en", "de", "fr", "pt-BR", "zh-Hant"])
def language(value: Value) -> str:
    typed = parsers.text(value).strip()
    tag = _LANGUAGE_TAG.fullmatch(typed)
    if not tag:
        hint = f"write {code_for(typed)}" if code_for(typed) != typed else "write en, de, pt-BR or the like"
        raise parsers.expected("a language code", value, hint)
    subtags = [_spelt_as_usual(subtag) for subtag in re.split("[-_]", tag[2]) if subtag]
    return "-".join([tag[1].lower(), *subtags])


def asked_language(code: str) -> str:
    """The code that a caller gave, as it is usually spelt. Raises UsageError."""
    try:
        return language(Text(str(code), Place("")))
    except Problem as problem:
        raise UsageError(f"{problem.message}; {problem.hint}") from None


def _spelt_as_usual(subtag: str) -> str:
    """A region is in capitals, and a script starts with one."""
    return subtag.upper() if len(subtag) == 2 else subtag.title()


def with_broader(code: str) -> list[str]:
    """The code and those that it falls back on, the narrowest first: pt-BR, then pt."""
    parts = code.split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]


def spellings(code: str) -> list[str]:
    """All that a header may call the language, the closest first."""
    codes = with_broader(code)
    return [*codes, *_OTHER_NAMES.get(codes[-1], "").split()]


def stem_before(header: str, spelling: str) -> str | None:
    """The field that `Text (de)`, `text_de`, `textDe` or `de: text` is a version of, given the spelling `de`."""
    in_words = re.sub(r"(?<=[a-z])(?=[A-Z][A-Za-z]$)|[()\[\].:@]", " ", header.strip())
    key, mark = field_key(in_words), field_key(spelling)
    if key.endswith(f"_{mark}"):
        return key.removesuffix(f"_{mark}")
    if key.startswith(f"{mark}_"):
        return key.removeprefix(f"{mark}_")
    return None


def plain_key(header: str) -> str:
    """A header in the form that `stem_before` gives."""
    return field_key(re.sub(r"[()\[\].:@]", " ", header))


def code_for(name: str) -> str:
    """The code that `German` or `jp` stands for. Anything else comes back as it is."""
    return next((code for code, names in _OTHER_NAMES.items() if name.casefold() in names.split()), name)
