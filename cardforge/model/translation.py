"""A game's texts in another language, and the strings that carry an original and its translation together."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from cardforge.model import codes
from cardforge.model.finding import Finding
from cardforge.model.values import Place, Text

# What a translator has to keep as it is: {{ a value }}, a {symbol}, or a {value} in the table's words.
BRACED = re.compile(r"\{\{[^{}]*\}\}|\{[\w+-]+(?: [\w+-]+)*\}")
_NOT_WORDS = re.compile(rf"{BRACED.pattern}|</?\w+(?: [^<>]*)?>|&#?\w+;")
# A lone Latin letter is a rank, an X or the d of 2d6.
_WORD = re.compile(r"[^\W\d_]{2}|[^\W\d_a-zA-Z]")
# How the `where` of a phrase starts, if it is not a card's.
ROOM = "room: "
BOX = "box: "
TEMPLATE = "template "
RULEBOOK = "rulebook/"
# The last two are the card that lists banned pairs, and its deck.
_BUILT_IN = (ROOM, BOX, TEMPLATE + "<bundled>/", "banned/banned: name", "banned: name")


class Phrase(NamedTuple):
    """One text that a player may read, as it was written."""

    original: str
    # Tells a translator what it is, as in "playing/beer: text". It also finds a line again when its original changes.
    where: str
    place: Place

    @property
    def is_built_in(self) -> bool:
        """Whether it is cardforge's own, and so in English whatever the game is written in."""
        return self.where.startswith(_BUILT_IN)


class LineStatus(StrEnum):
    """The mark on a line of a translator's sheet."""

    CURRENT = ""
    # The original has changed since it was translated. It stays so until the translator clears the mark.
    CHANGED = "changed"
    UNUSED = "unused"
    # The translator's own mark: it differs from its original on purpose.
    ACCEPTED = "ok"


class SheetLine(NamedTuple):
    """One row of a translator's sheet, or one cell of a translated column."""

    original: str
    where: str
    translation: Text
    status: LineStatus = LineStatus.CURRENT


class Translated(Text):
    """What a player reads in a phrase's place: its translation, or else the original."""

    phrase: Phrase
    is_missing: bool

    @classmethod
    def of(cls, phrase: Phrase, translation: Text | None) -> Translated:
        text = cls(translation, translation.place) if translation else cls(phrase.original, phrase.place)
        assert isinstance(text, Translated)
        text.phrase, text.is_missing = phrase, not translation
        return text


class Bilingual(str):
    """A string that is compared and looked up as its original, and printed as `shown`.

    Templates work with these, so that `colors[type]` and `type == 'Spell'` hold in every language.
    """

    shown: str
    # The phrases in it that nobody has translated.
    missing: tuple[Phrase, ...]

    def showing(self, shown: str, missing: Iterable[Phrase] = ()) -> Self:
        self.shown, self.missing = shown, tuple(missing)
        return self

    def showing_text(self, text: Translated) -> Self:
        return self.showing(text, [text.phrase] if text.is_missing else [])


@dataclass(frozen=True, kw_only=True)
class Untranslated(Finding):
    """The finding that a phrase was printed in the original. Lint turns these into its advice."""

    phrase: Phrase


def untranslated(phrase: Phrase) -> Untranslated:
    code, message = codes.UNTRANSLATED, f"'{phrase.original}' has no translation"
    return Untranslated(code.id, code.severity, message, "run `cardforge translate`", phrase.place, phrase=phrase)


@dataclass(frozen=True, eq=False)
class Translation:
    """All that is known of one language for one game. It is false for a game that is read as it was written."""

    language: str = ""
    # True if the game is written in this language, so that only cardforge's own words need translating.
    is_original: bool = False
    # From the sheets of the game and its bases, the game's own last.
    lines: tuple[SheetLine, ...] = ()
    # The cells of columns such as `text_de`. Each holds for its own card only.
    cells: tuple[SheetLine, ...] = ()
    # The translations of its own words that come with cardforge.
    built_in: tuple[SheetLine, ...] = ()
    # What players read outside the cards' faces: names, keywords, the rulebook and the table.
    texts: tuple[Translated, ...] = field(default=(), repr=False)
    # All the game's own texts, whether or not a template prints them.
    phrases: tuple[Phrase, ...] = field(default=(), repr=False)

    def __bool__(self) -> bool:
        return bool(self.language)

    def text(self, phrase: Phrase) -> Translated:
        line = self.line_for(phrase)
        is_usable = line is not None and line.status is not LineStatus.CHANGED
        return Translated.of(phrase, line.translation if line and is_usable else None)

    def line_for(self, phrase: Phrase) -> SheetLine | None:
        """The line with that original in the latest sheet that has one. Of several, one for its very place wins."""
        wanted = matching_form(phrase.original)
        lines = self._by_original.get(wanted, [])
        built_in = self._built_in_by_original.get(wanted, []) if phrase.is_built_in else []
        for where in (phrase.where, ""):
            for line in lines:
                if line.where == where:
                    return line
        # The game's line for a card called Draw is no translation of the button.
        for line in built_in:
            if line.where == phrase.where:
                return line
        return next(iter((*lines, *built_in)), None)

    @cached_property
    def key(self) -> str:
        """Equal for translations that give the same words. It is empty for none."""
        if not self:
            return ""
        words = [tuple(map(str, line)) for line in (*self.lines, *self.built_in)]
        return hashlib.sha256(repr((self.language, self.is_original, words)).encode()).hexdigest()

    @cached_property
    def _by_original(self) -> Mapping[str, list[SheetLine]]:
        return _by_original(self.lines)

    @cached_property
    def _built_in_by_original(self) -> Mapping[str, list[SheetLine]]:
        return _by_original(self.built_in)


NO_TRANSLATION = Translation()


def _by_original(lines: tuple[SheetLine, ...]) -> dict[str, list[SheetLine]]:
    """For each original, its translated lines in the latest sheet that has any."""
    found: dict[str, list[SheetLine]] = {}
    for line in lines:
        if not line.translation:
            continue
        alike = found.setdefault(matching_form(line.original), [])
        if alike and alike[0].translation.place.file != line.translation.place.file:
            alike.clear()
        alike.append(line)
    return found


@lru_cache(maxsize=4096)
def matching_form(original: str) -> str:
    """The form in which originals are compared. Spreadsheets change line ends and spaces, and drop apostrophes."""
    return " ".join(original.split()).lstrip("'")


@lru_cache(maxsize=4096)
def has_words(text: str) -> bool:
    """Whether there is anything in it to translate."""
    return bool(_WORD.search(_NOT_WORDS.sub(" ", text)))


def original_of(text: str) -> str:
    """The text as it was written, whether or not it has been translated."""
    return text.phrase.original if isinstance(text, Translated) else text


def with_slots_filled(pattern: str, values: Mapping[str, str]) -> str:
    """The pattern with each `{{ name }}` replaced by its value. Anything else in braces stays, as text."""

    def value_of(slot: re.Match[str]) -> str:
        return values.get(slot[1].strip(), slot[0])

    return re.sub(r"\{\{([^{}]*)\}\}", value_of, pattern)
