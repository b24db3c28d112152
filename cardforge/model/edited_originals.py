"""Works out which of a sheet's lines were translations of texts that have since been edited."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

from cardforge.model.translation import RULEBOOK, TEMPLATE, Phrase, SheetLine, matching_form

# How alike two originals must be: in one place, and where the card was renamed or the paragraph moved.
_ALIKE_IN_PLACE, _ALIKE_ELSEWHERE = 0.5, 0.8
# Short texts are alike by chance.
_FEWEST_LETTERS_ELSEWHERE = 20
_MOST_COMPARISONS = 40_000
_LONGEST_COMPARED = 600


def earlier_lines(phrases: Sequence[Phrase], orphans: Sequence[SheetLine]) -> dict[Phrase, int]:
    """For the phrases that have no line, the index of the orphan that was theirs. An orphan's original is gone."""
    found: dict[Phrase, int] = {}
    free = set(range(len(orphans)))
    by_where: dict[str, list[int]] = {}
    for index, line in enumerate(orphans):
        by_where.setdefault(line.where, []).append(index)

    def pair_up(candidates: Callable[[Phrase], Sequence[int]], least: float) -> None:
        for phrase in phrases:
            indexes = [] if phrase in found else [index for index in candidates(phrase) if index in free]
            scores = {index: _likeness(phrase.original, orphans[index].original, least) for index in indexes}
            best = max(scores, key=scores.__getitem__, default=None)
            if best is not None and scores[best] >= least:
                found[phrase] = best
                free.remove(best)

    def in_place(phrase: Phrase) -> Sequence[int]:
        return by_where.get(phrase.where, [])

    def anywhere(phrase: Phrase) -> Sequence[int]:
        return sorted(free) if len(phrase.original) >= _FEWEST_LETTERS_ELSEWHERE else []

    def in_its_own_cell(phrase: Phrase) -> Sequence[int]:
        # A template's words share one `where`, and a paragraph's passes on when another is put before it.
        return [] if phrase.where.startswith((TEMPLATE, RULEBOOK)) else in_place(phrase)

    pair_up(in_place, _ALIKE_IN_PLACE)
    if (len(phrases) - len(found)) * len(free) <= _MOST_COMPARISONS:
        pair_up(anywhere, _ALIKE_ELSEWHERE)
    pair_up(in_its_own_cell, 0)
    return found


def _likeness(one: str, other: str, least: float) -> float:
    """From 0 to 1. It may be given as 0 if it is less than `least`."""
    matcher = SequenceMatcher(None, one[:_LONGEST_COMPARED], other[:_LONGEST_COMPARED], autojunk=False)
    is_hopeless = matcher.real_quick_ratio() < least or matcher.quick_ratio() < least
    return 0 if is_hopeless else matcher.ratio()


def is_only_damaged(saved: str, original: str) -> bool:
    """Whether it is the original after a spreadsheet put question marks for what its encoding lacks, such as ♥."""
    saved, original = matching_form(saved), matching_form(original)
    # Excel writes two for a character beyond the first 65,536.
    doubled = "".join(char * 2 if ord(char) > 0xFFFF else char for char in original)
    for form in (original, doubled):
        pairs = zip(saved, form, strict=False)
        if len(saved) == len(form) and all(one == own or (one == "?" and not own.isascii()) for one, own in pairs):
            return True
    return False
