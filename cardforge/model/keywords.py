"""A game's keywords: words such as [Guard] that have a style and a reminder wherever a card uses them."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property

from cardforge.model.conditions import folded
from cardforge.model.translation import original_of
from cardforge.model.values import Text

# Square brackets that are not escaped, and are not the label of a Markdown link.
BRACKETED = re.compile(r"(?<!\\)\[([^\[\]\n]{1,80})\](?!\()")
AMOUNT = re.compile(r"\{\{\s*amount\s*\}\}")
# Chinese, Japanese and Thai put no space before the amount.
_WITH_AMOUNT = re.compile(r"(.+?)(?:\s+|(?<=[\u0e01-\u0e4e\u3040-\u9fff]))([-+]?\d+|X|(?:[0-9]*\{[^{}]+\})+)")


@dataclass(frozen=True)
class Keyword:
    """A word with a style and a reminder, written as [Guard] in a card's text."""

    name: Text
    # In card markup. `{{ amount }}` in it stands for the 2 of [Armor 2].
    reminder: Text | None = None
    color: Text | None = None
    # The name of a symbol, without braces, that is drawn before the word.
    symbol: Text | None = None
    bold: bool = True
    italic: bool = False
    caps: bool = False


@dataclass(frozen=True)
class KeywordUse:
    """A keyword as one card has it: `words` is what stands between the brackets, such as "Armor 2"."""

    keyword: Keyword
    words: str
    amount: str = ""

    @property
    def reminder(self) -> str:
        """The reminder with the amount filled in. It is empty if the keyword has none."""
        return AMOUNT.sub(lambda _: self.amount or "X", self.keyword.reminder or "")


@dataclass(frozen=True)
class Keywords:
    """All the keywords of a game. It is false if there are none."""

    declared: tuple[Keyword, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.declared)

    @cached_property
    def _by_name(self) -> dict[str, Keyword]:
        """A translated keyword answers to its original name too."""
        by_original = {folded(original_of(keyword.name)): keyword for keyword in self.declared}
        return by_original | {folded(keyword.name): keyword for keyword in self.declared}

    def find(self, words: str) -> KeywordUse | None:
        """The keyword that the words between two square brackets name, in any case, with or without an amount."""
        if folded(words) in self._by_name:
            return _use(self._by_name[folded(words)], words.strip(), words.strip(), "")
        name, amount = split_amount(words)
        if folded(name) in self._by_name:
            return _use(self._by_name[folded(name)], words.strip(), name, amount)
        return None


def _use(keyword: Keyword, words: str, name: str, amount: str) -> KeywordUse:
    """The words are printed as they were typed, unless they are the original of a translated keyword."""
    if folded(name) != folded(keyword.name):
        words = f"{keyword.name} {amount}".strip()
    return KeywordUse(keyword, words, amount)


def split_amount(words: str) -> tuple[str, str]:
    """The name and the amount in "Armor 2", "Armor X" or "Ward {fire}". The amount is empty if there is none."""
    match = _WITH_AMOUNT.fullmatch(words.strip())
    return (match[1], match[2]) if match else (words.strip(), "")
