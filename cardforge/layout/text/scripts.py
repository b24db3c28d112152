"""What a text's scripts, such as Latin or Arabic, and its language call for: its direction, its runs and its fonts."""

from __future__ import annotations

import re
from collections.abc import Sequence

from cardforge.layout.text.shaped import Cluster

# No character below this runs right to left, or needs more than a font to shape it.
_FIRST_COMPLEX = "\u0590"
_RIGHT_TO_LEFT_LANGUAGES = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "syr", "ug", "ur", "yi")
_TRADITIONAL_CHINESE = {"hant", "tw", "hk", "mo"}
_LEVEL = re.compile(r"Level\(\s*(\d+)")
# The ISO 15924 code of characters that belong to no one script, such as digits.
_COMMON_SCRIPT = "Zyyy"


def is_western(text: str) -> bool:
    """A quick test for text that needs nothing else from this module."""
    return text.isascii() or max(text) < _FIRST_COMPLEX


def base_language(language: str) -> str:
    """`pt` for `pt-BR`."""
    return re.split("[-_]", language.lower())[0]


def has_right_to_left(text: str) -> bool:
    if is_western(text):
        return False
    from cardforge.layout.text import characters

    return bool(characters.RIGHT_TO_LEFT.search(text))


def has_complex_letters(text: str) -> bool:
    """Whether a text has a script such as Arabic, Devanagari or Thai."""
    if is_western(text):
        return False
    from cardforge.layout.text import characters

    return bool(characters.COMPLEX_LETTER.search(text))


def is_cursive(text: str) -> bool:
    """Whether a text has letters that join their neighbours, which spacing would tear apart."""
    if is_western(text):
        return False
    from cardforge.layout.text import characters

    return bool(characters.CURSIVE.search(text))


def is_mostly_right_to_left(text: str) -> bool:
    from cardforge.layout.text import characters

    return len(characters.RIGHT_TO_LEFT.findall(text)) > len(characters.LEFT_TO_RIGHT.findall(text))


def runs_right_to_left(paragraph: str, whole_text: str, language: str) -> bool:
    """Whether a paragraph of a text that has right-to-left letters runs that way as a whole.

    Unicode goes by the first letter, which is wrong for an Arabic sentence that starts with a card's English name.
    """
    from cardforge.layout.text import characters

    if base_language(language) in _RIGHT_TO_LEFT_LANGUAGES:
        return True
    # A paragraph of digits and symbols goes the way of the text round it.
    letter = characters.HAS_DIRECTION.search(paragraph)
    text = paragraph if letter else whole_text
    starts_right_to_left = bool(letter and characters.RIGHT_TO_LEFT.match(letter[0]))
    return is_mostly_right_to_left(text) or (starts_right_to_left and not language)


def with_levels(clusters: Sequence[Cluster], is_right_to_left: bool) -> list[Cluster]:
    """The clusters of a paragraph, each with its level by Unicode's bidirectional algorithm."""
    from bidi import get_display

    text = "".join(cluster.text for cluster in clusters)
    # The library hands out levels only in this report, one for each byte of UTF-8.
    report = str(get_display(text, base_dir="R" if is_right_to_left else "L", debug=True))
    levels = _LEVEL.findall(report.rpartition("\n    levels: [")[2])
    levelled, offset = [], 0
    for cluster in clusters:
        levelled.append(cluster._replace(level=int(levels[offset])))
        offset += len(cluster.text.encode())
    return levelled


def script_runs(clusters: Sequence[Cluster]) -> list[Sequence[Cluster]]:
    """The clusters, divided wherever a complex script starts or ends. Digits and signs stay with what precedes."""
    from fontTools.unicodedata import script

    from cardforge.layout.text import characters

    runs, start = [], 0
    current: str | None = None
    for index, cluster in enumerate(clusters):
        first = cluster.text[0]
        is_complex = characters.COMPLEX_LETTER.match(first)
        if not is_complex and not first.isalpha():
            continue
        own = script(first) if is_complex else "simple"
        # The stroke that lengthens an Arabic word is a letter, but of no one script.
        if script(first) == _COMMON_SCRIPT:
            continue
        if current not in (None, own):
            runs.append(clusters[start:index])
            start = index
        current = own
    return [*runs, clusters[start:]]


def font_script(cluster: str, whole_text: str, language: str) -> str:
    """The ISO 15924 code by which the catalogue lists fonts for a cluster.

    Chinese, Japanese and Korean share characters but draw them differently, so the language or the text decides.
    """
    from fontTools.unicodedata import script, script_extension

    from cardforge.layout.text import characters

    if not characters.EAST_ASIAN.match(cluster):
        # Punctuation that several scripts share, such as the Arabic comma, goes with the text's letters.
        letter = characters.COMPLEX_LETTER.search(cluster + whole_text)
        is_shared = script(cluster[0]) == _COMMON_SCRIPT and script_extension(cluster[0]) != {_COMMON_SCRIPT}
        return str(script(letter[0] if letter and is_shared else cluster[0]))
    base = base_language(language)
    if characters.HANGUL.match(cluster) or base == "ko":
        return "Kore"
    if base == "zh":
        return "Hant" if _TRADITIONAL_CHINESE & set(re.split("[-_]", language.lower())) else "Hans"
    if base == "ja" or characters.KANA.search(whole_text):
        return "Jpan"
    return "Kore" if characters.HANGUL.search(whole_text) else "Hans"


def has_half_blank_marks(language: str) -> bool:
    """Whether commas and brackets fill half of their square. Traditional Chinese sets them in its middle."""
    base, *subtags = re.split("[-_]", language.lower())
    return base == "ja" or (base == "zh" and not _TRADITIONAL_CHINESE & set(subtags))
