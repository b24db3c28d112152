"""Collects layout's findings, naming the card and saying each fault once."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, counted
from cardforge.model.game import Card
from cardforge.model.translation import Phrase, untranslated
from cardforge.model.values import Place

# A card can be printed in spite of these, with something else in the place of what is missing.
_STOOD_IN_FOR = (
    codes.MISSING_PICTURE,
    codes.BAD_PICTURE,
    codes.UNKNOWN_SYMBOL,
    codes.OUTSIDE_FOLDER,
    codes.MISSING_GLYPH,
)
# A file without its pictures, or in a script that no font has, would otherwise get a warning for every cell.
_MOST_STAND_INS_TOLD = 5


class LayoutFindings:
    """The findings of one layout. For a file on its own it `is_lenient`, and some errors become warnings."""

    def __init__(self, is_lenient: bool) -> None:
        self.is_lenient = is_lenient
        # Faults in the templates' files, which concern no card in particular.
        self.template_findings: list[Finding] = []
        self._untranslated: dict[Phrase, None] = {}
        self._cards: dict[Finding, dict[Card, None]] = {}
        # The warnings of stand-ins, by the code of what is missing.
        self._stand_ins: dict[str, dict[Finding, None]] = {}

    def add(self, problem: Problem, place: Place, card: Card) -> None:
        """Notes a problem of one card. `place` is used if the problem has none of its own."""
        if problem.code in _STOOD_IN_FOR:
            self.add_stood_in_for(problem, place, card)
        else:
            self._note(problem.finding(place), card)

    def add_stood_in_for(self, problem: Problem, place: Place, card: Card) -> None:
        """Notes a problem in spite of which the card was drawn."""
        finding = problem.finding(place)
        if self.is_lenient:
            cause = finding.code
            message = f"{problem.message}; a stand-in is drawn"
            finding = Problem(codes.STAND_IN, message, problem.hint, problem.place).finding(place)
            self._stand_ins.setdefault(cause, {})[finding] = None
        self._note(finding, card)

    def add_untranslated(self, phrases: Sequence[Phrase]) -> None:
        """Notes the phrases that a card has to print in the original."""
        self._untranslated |= dict.fromkeys(phrases)

    def concerned(self) -> dict[Finding, tuple[Card, ...]]:
        """Each finding with all the cards that it is about."""
        found = self._without_floods() if self.is_lenient else self._cards
        named = {_naming(finding, list(cards)): tuple(cards) for finding, cards in found.items()}
        about_no_card = [*self.template_findings, *map(untranslated, self._untranslated)]
        return dict.fromkeys(about_no_card, ()) | named

    def _without_floods(self) -> dict[Finding, dict[Card, None]]:
        """The findings, with one for many stand-ins of a kind, and one for each font that stands in for another."""
        told_as: dict[Finding, Finding] = {}
        for alike in self._stand_ins.values():
            if len(alike) > _MOST_STAND_INS_TOLD:
                first = next(iter(alike))
                summary = replace(first, message=f"{first.message}, here and in {len(alike) - 1} more places")
                told_as |= dict.fromkeys(alike, summary)
        about_fonts: dict[str, Finding] = {}
        merged: dict[Finding, dict[Card, None]] = {}
        for finding, cards in self._cards.items():
            if finding.code == codes.FALLBACK_FONT.id:
                told_as[finding] = about_fonts.setdefault(finding.message, finding)
            merged.setdefault(told_as.get(finding, finding), {}).update(cards)
        return merged

    def _note(self, finding: Finding, card: Card) -> None:
        self._cards.setdefault(finding, {})[card] = None


def _naming(finding: Finding, cards: list[Card]) -> Finding:
    """The finding, with the first of its cards named in its message."""
    first = cards[0]
    who = f"'{first.label}'"
    if finding.place.file != first.place.file:
        who += f" ({first.place.file}:{first.place.line})" if first.place.line else f" ({first.place.file})"
    if len(cards) > 1:
        who += f" and {counted(len(cards) - 1, 'other card')}"
    return replace(finding, message=f"{finding.message}, on {who}", deck=first.deck, card=first.id)
