"""Finds translations whose numbers, symbols or card names are not their original's."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator

from cardforge.checks.shortening import shortened
from cardforge.checks.translations.line_findings import LineFindings
from cardforge.model import codes
from cardforge.model.finding import Code, Finding, listed
from cardforge.model.game import Game
from cardforge.model.keywords import BRACKETED, Keywords
from cardforge.model.markup import plain_text
from cardforge.model.translation import BRACED, LineStatus, SheetLine, Translated, matching_form, original_of

_SPELT_NUMBERS = {
    "1": "one once single first",
    "2": "two twice both double second pair",
    "3": "three third",
    "4": "four fourth",
    "5": "five fifth",
    "6": "six sixth",
    "7": "seven seventh",
    "8": "eight eighth",
    "9": "nine ninth",
    "10": "ten tenth",
}
_NUMBER_OF_WORD = {word: number for number, words in _SPELT_NUMBERS.items() for word in words.split()}
_THOUSANDS = re.compile(r"(?<=\d)[.,'\xa0\u202f\u066c](?=\d{3}(?!\d))")
_LOST_LETTERS = re.compile(r"\?{3}|^\?\?$|[^\W\d]\?[a-z]|^#NAME\?$")
_ACCEPTING = "if it is right as it is, write ok under the line's status"
# Languages change a name's end to fit the sentence, so this share of each of its words is enough.
_STEM_SHARE, _SHORTEST_STEM = 0.7, 3
_Difference = tuple[Code, str, str]


def differences(game: Game) -> list[Finding]:
    translation, line_findings, names = game.translation, LineFindings(game), _CardNames(game)
    in_use = [line for line in translation.lines if line.translation and line.status is LineStatus.CURRENT]
    findings = []
    for line in (*translation.cells, *in_use):
        found = [*_lost_letters(line)] or [*_numbers(line), *_symbols(line, game.keywords), *names.missed_in(line)]
        for code, message, hint in found:
            findings.append(line_findings.finding(code, line.translation.place, line.where, message, hint))
    return shortened(line_findings.without_ignored(findings))


def _lost_letters(line: SheetLine) -> Iterator[_Difference]:
    if not _LOST_LETTERS.search(line.translation) or _LOST_LETTERS.search(line.original):
        return
    if line.translation.startswith("#"):
        hint = "type it again with an apostrophe before it, so that it is not taken for a formula"
        yield codes.LOST_LETTERS, "a spreadsheet has put an error in the translation's place", hint
    else:
        hint = "save the sheet again from the spreadsheet program, as CSV UTF-8"
        yield codes.LOST_LETTERS, "the translation has question marks where letters seem to have been", hint


def _numbers(line: SheetLine) -> Iterator[_Difference]:
    """A number that is spelt out on one side may be a figure on the other, and a 1 is often only an article."""
    original, translated = _figures(line.original), _figures(line.translation)
    spelt = {_NUMBER_OF_WORD.get(word) for word in re.findall(r"\w+", line.original.casefold())}
    # Such as 三, which is a letter that has a value.
    numerals = {f"{unicodedata.numeric(char, -1):g}" for char in line.translation if char.isalpha()}
    lost = [number for number in original - translated if number not in numerals]
    added = [number for number in translated - original if number not in spelt]
    if set(lost + added) - {"1"}:
        has, should_have = (listed(list(each.elements())) or "no number" for each in (translated, original))
        message = f"the translation has {has}, but the original has {should_have}"
        yield codes.OTHER_NUMBERS, message, f"correct it; {_ACCEPTING}"


def _figures(text: str) -> Counter[str]:
    """The numbers in any script's digits, outside symbols and tags."""
    words = _THOUSANDS.sub("", plain_text(BRACED.sub(" ", text)))
    return Counter(str(int(digits)) for digits in re.findall(r"\d{1,18}", words))


def _symbols(line: SheetLine, keywords: Keywords) -> Iterator[_Difference]:
    original, translated = _marks(line.original, keywords), _marks(line.translation, keywords)
    faults = []
    if original - translated:
        faults.append(f"lacks {listed(list(original - translated))}")
    if translated - original:
        faults.append(f"adds {listed(list(translated - original))}")
    if faults:
        hint = f"keep what stands in braces, and spell a keyword as its own line does; {_ACCEPTING}"
        yield codes.OTHER_SYMBOLS, f"the translation {' and '.join(faults)}", hint


def _marks(text: str, keywords: Keywords) -> Counter[str]:
    """The symbols, emoji, keywords and values to fill in."""
    marks = Counter(re.sub(r"\{\{\s*(.*?)\s*\}\}", r"{{ \1 }}", braced) for braced in BRACED.findall(text))
    marks.update(char for char in text if unicodedata.category(char) == "So")
    uses = filter(None, map(keywords.find, BRACKETED.findall(text)))
    marks.update(f"[{original_of(use.keyword.name)}]" for use in uses)
    return marks


class _CardNames:
    """The names of a game's cards, to look for in its texts."""

    def __init__(self, game: Game) -> None:
        names = (card.shown.name for deck in game.all_decks for card in deck.cards)
        translated = (name for name in names if isinstance(name, Translated) and not name.is_missing)
        self._translations = {matching_form(name.phrase.original): str(name) for name in translated}
        self._by_first_word: dict[str, list[str]] = {}
        for name in sorted(self._translations, key=len, reverse=True):
            first_word = re.match(r"\w+", name)
            if first_word:
                self._by_first_word.setdefault(first_word[0], []).append(name)

    def missed_in(self, line: SheetLine) -> Iterator[_Difference]:
        original = matching_form(plain_text(line.original))
        if original in self._translations or line.where.endswith(": name"):
            return
        translation = plain_text(line.translation).casefold()
        for name in dict.fromkeys(self._named_in(original)):
            shown = self._translations[name]
            if not all(_stem(word) in translation for word in re.findall(r"\w+", shown.casefold())):
                message = f"the original names the card '{name}', but the translation does not say '{shown}'"
                yield codes.OTHER_NAMES, message, f"use the name on the card; {_ACCEPTING}"

    def _named_in(self, text: str) -> Iterator[str]:
        """Each name as it is spelt on its card, perhaps with an s. The longest wins."""
        end = 0
        for word in re.finditer(r"\w+", text):
            if word.start() < end:
                continue
            candidates = self._by_first_word.get(word[0]) or self._by_first_word.get(word[0].removesuffix("s"), [])
            for name in candidates:
                after = word.start() + len(name)
                if text.startswith(name, word.start()) and not re.match(r"s?+\w", text[after : after + 2]):
                    end = after
                    yield name
                    break


def _stem(word: str) -> str:
    return word[: max(_SHORTEST_STEM, int(len(word) * _STEM_SHARE))]
