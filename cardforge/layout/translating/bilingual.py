"""How a template's values behave in a translated game: they are the originals, until they are printed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from cardforge.layout.template.fields import BilingualField, Field, Fields
from cardforge.layout.template.runtime import printed
from cardforge.model.translation import TEMPLATE, Bilingual, Phrase, Translation, has_words, with_slots_filled
from cardforge.model.values import Place

# What lies round a template's words only to set them off from their neighbours.
_PADDED = re.compile(r"([\s·]*+)(.*[^\s·]|)([\s·]*)", re.DOTALL)
# The filters and methods that make words from words, and those that measure what is printed.
_REWORDING = frozenset(
    (
        *("%", "+", "capitalize", "first", "format", "join", "last", "list", "lower", "lstrip", "replace", "reverse"),
        *("rstrip", "split", "splitlines", "string", "strip", "title", "trim", "truncate", "upper"),
    )
)
_MEASURING = frozenset(("length", "wordcount"))


def template_words(typed: str, place: Place, translation: Translation) -> str:
    """Words that are typed in a template, with their translation."""
    padded = _PADDED.fullmatch(typed)
    assert padded
    before, words, after = padded.groups()
    text = translation.text(Phrase(words, f"{TEMPLATE}{place.file}", place))
    if text.is_missing and not has_words(words):
        return typed
    result = Bilingual(typed).showing_text(text)
    return result.showing(before + text + after, result.missing) if before or after else result


def filled(pattern: str, values: dict[str, str]) -> str:
    """A pattern such as "Draw {{ cards }}" with its values, which its translation may have in any order."""
    original = with_slots_filled(pattern, values)
    shown = with_slots_filled(shown_in(pattern), {name: shown_in(value) for name, value in values.items()})
    return Bilingual(original).showing(shown, missing_in([pattern, *values.values()]))


def joined(parts: Sequence[str]) -> str:
    """The parts as one text, which keeps the translations of any that have one."""
    if not any(isinstance(part, Bilingual) for part in parts):
        return "".join(parts)
    return Bilingual("".join(parts)).showing("".join(map(shown_in, parts)), missing_in(parts))


def as_printed(value: Any) -> str:
    """As `printed`, but a list keeps the translations of its items."""
    if not isinstance(value, (list, tuple)):
        return printed(value)
    return Bilingual(printed(value)).showing(printed(shown_in(value)), missing_in(value))


def with_translations(value: Any, translation: Translation) -> Any:
    """A value that is typed in a template, such as a list or a table of words, with each of its texts bilingual."""
    if isinstance(value, Field):
        words = template_words(value, value.place, translation)
        if isinstance(words, Bilingual):
            return BilingualField(value, value.place).showing(words.shown, words.missing)
    if isinstance(value, Fields):
        return Fields({name: with_translations(value[name], translation) for name in value})
    return [with_translations(item, translation) for item in value] if isinstance(value, list) else value


def shown_in(value: Any) -> Any:
    """The value as players see it."""
    if isinstance(value, Bilingual):
        return value.shown
    return [shown_in(item) for item in value] if isinstance(value, (list, tuple)) else value


def missing_in(values: Iterable[Any]) -> list[Phrase]:
    """The phrases without a translation that any of the values is made of."""
    return list(dict.fromkeys(phrase for text in _bilinguals(values) for phrase in text.missing))


def _bilinguals(values: Iterable[Any]) -> Iterable[Bilingual]:
    for value in values:
        if isinstance(value, Bilingual):
            yield value
        elif isinstance(value, (list, tuple)):
            yield from _bilinguals(value)


def in_both_languages(name: str, work: Callable[[Sequence[Any]], Any], given: Sequence[Any]) -> Any:
    """The result of the filter, method or operator of that name, which `work` carries out on what is `given`."""
    if not list(_bilinguals(given)):
        return work(given)
    if name in _MEASURING:
        return work([shown_in(value) for value in given])
    original = work(given)
    if name not in _REWORDING:
        return original
    try:
        shown = work([shown_in(value) for value in given])
    except (TypeError, ValueError):
        # A translation that has lost its %s must not stop the card.
        shown = original
    return _paired(original, shown, missing_in(given))


def _paired(original: Any, shown: Any, missing: list[Phrase]) -> Any:
    """What a filter made of the original, carrying what it made of the translation."""
    if type(original) is str and isinstance(shown, str):
        return Bilingual(original).showing(shown, missing)
    if not isinstance(original, list) or not isinstance(shown, list):
        return original
    if len(original) == len(shown):
        return [_paired(one, other, missing) for one, other in zip(original, shown, strict=True)]
    # The translation has more or fewer words. Its own are the ones to print.
    return [_paired(other, other, missing) for other in shown]
