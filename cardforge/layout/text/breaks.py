"""Where a line may break: between words, and with a hyphen inside one. A break is the index of the next cluster."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, groupby
from typing import Any

from cardforge.layout.text.scripts import base_language, has_right_to_left, is_western
from cardforge.layout.text.shaped import SYMBOL_PLACE, Cluster

SPACES = " \u2002\u2003\u2009\u3000\u200b"
# No character below this joins its neighbour.
FIRST_COMBINING = "\u0300"
_DASHES = "-–—/"
# Japanese does not start a line with a small kana, and Korean does not break inside a word.
_ICU_LOCALES = {"ja": "ja@lb=strict", "ko": "ko@lw=phrase"}
_DICTIONARY_NAMES = {"de": "de_DE", "en": "en_US", "no": "nb_NO", "pt": "pt_PT"}
# Fewer letters than this before or after a hyphen are hard to read.
_SHORTEST_SYLLABLE = 3
_LONGEST_DIVIDED_WORD = 200


def needs_unicode_rules(text: str, language: str) -> bool:
    """Whether a text needs `unicode_breaks`, and not the quicker `built_in_breaks`.

    The built-in rules follow Unicode's for spaced Western text, Chinese and Japanese, and need no library. A game that
    states no language keeps them wherever they work, so that the lines of cards that are printed already do not move.
    """
    if text.isascii():
        return False
    return bool(language) or is_unspaced(text) or has_right_to_left(text)


def is_unspaced(text: str) -> bool:
    """Whether a text has a script like Thai, with no spaces between its words."""
    if is_western(text):
        return False
    from cardforge.layout.text import characters

    return bool(characters.UNSPACED.search(text))


def built_in_breaks(clusters: Sequence[Cluster]) -> list[int]:
    """The breaks after spaces, after a dash between two words, and between Chinese or Japanese characters."""
    return [index for index in range(1, len(clusters)) if _is_built_in_break(clusters, index)]


def unicode_breaks(clusters: Sequence[Cluster], language: str) -> list[int]:
    """The breaks of Unicode's annex 14, with a dictionary for Thai, Lao, Khmer and Burmese."""
    from icu4py.breakers import LineBreaker

    # A symbol counts as a letter, so that `2{gold}` stays together.
    texts = ["x" if cluster.text == SYMBOL_PLACE else cluster.text for cluster in clusters]
    locale = _ICU_LOCALES.get(base_language(language), language.replace("-", "_") or "und")
    segment_ends = {end for _, end in LineBreaker("".join(texts), locale).segments()}
    cluster_ends = list(accumulate(map(len, texts)))
    found = []
    for index in range(1, len(clusters)):
        before, after = clusters[index - 1].text, clusters[index].text
        is_allowed = cluster_ends[index - 1] in segment_ends and not _splits_a_figure(clusters, index)
        if is_allowed or before == after == SYMBOL_PLACE:
            found.append(index)
    return found


def _splits_a_figure(clusters: Sequence[Cluster], index: int) -> bool:
    """Whether a break would divide something like +1/+1 or 1d6+2, which Unicode allows and a card cannot afford."""
    before, after = clusters[index - 1].text, clusters[index].text
    if after in SPACES:
        return True
    is_sign = before == "–" or (before.isascii() and before != " ")
    return is_sign and (after.isascii() or after == SYMBOL_PLACE) and not _is_built_in_break(clusters, index)


def _is_built_in_break(clusters: Sequence[Cluster], index: int) -> bool:
    """Whether the built-in rules let a line break before the cluster at `index`."""
    before, after = clusters[index - 1].text, clusters[index].text
    if after in SPACES or after == "\xa0":
        return False
    if before in SPACES:
        # French sets a space before these marks, which must not start a line.
        return after not in "!?:;»"
    if before in _DASHES:
        # Only between letters, so that a figure such as 2-4 or +1/+1 stays whole.
        return index > 2 and clusters[index - 2].text.isalpha() and after.isalpha()
    if max(before + after) < FIRST_COMBINING:
        return False
    if before == after == SYMBOL_PLACE:
        return True
    from cardforge.layout.text import characters

    is_free = characters.BREAKS_ANYWHERE.match(before) or characters.BREAKS_ANYWHERE.match(after)
    return bool(is_free and not characters.NEVER_ENDS.match(before) and not characters.NEVER_STARTS.match(after))


def hyphenation_points(word: Sequence[Cluster], language: str) -> list[int]:
    """A word's soft hyphens; or if it has none, the syllables that the language's dictionary finds."""
    if len(word) > _LONGEST_DIVIDED_WORD:
        return []
    typed = [index + 1 for index, cluster in enumerate(word[:-1]) if cluster.has_soft_hyphen]
    dictionary = None if typed or not language else _dictionary(language)
    if dictionary is None:
        return typed
    points, start = [], 0
    for is_letter, group in groupby(word, lambda cluster: cluster.text[0].isalpha()):
        texts = [cluster.text.replace("İ", "i").lower() for cluster in group]
        if is_letter:
            index_at = {offset: index for index, offset in enumerate(accumulate(map(len, texts)), 1)}
            # A position with data changes the spelling, as Hungarian's ssz to sz-sz, and is passed over.
            offsets = [offset for offset in dictionary.positions("".join(texts)) if not offset.data]
            points += [start + index_at[offset] for offset in offsets if offset in index_at]
        start += len(texts)
    return points


@cache
def _dictionary(language: str) -> Any:
    """The language's hyphenation dictionary; None if it has none, or writes no hyphens."""
    import pyphen

    base = base_language(language)
    name = pyphen.language_fallback(language.replace("-", "_"))
    if name is None or name == base:
        name = _DICTIONARY_NAMES.get(base, name)
    if name is None or base == "th":
        return None
    return pyphen.Pyphen(lang=name, left=_SHORTEST_SYLLABLE, right=_SHORTEST_SYLLABLE)
