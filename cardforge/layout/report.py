"""Collects layout's findings, naming the card and saying each fault once."""

from __future__ import annotations

from dataclasses import replace

from cardforge.model import codes
from cardforge.model.finding import Finding, Problem, counted
from cardforge.model.game import Card
from cardforge.model.values import Place

# A first print from a bare spreadsheet should always come out.
_STOOD_IN_FOR = (codes.MISSING_PICTURE, codes.BAD_PICTURE, codes.UNKNOWN_SYMBOL, codes.OUTSIDE_FOLDER)


class Report:
    def __init__(self, is_lenient: bool) -> None:
        self._is_lenient = is_lenient
        self.added = 0
        self.template_findings: list[Finding] = []
        self._cards: dict[Finding, dict[Card, None]] = {}

    def add(self, problem: Problem, place: Place, card: Card) -> None:
        self.added += 1
        if self._is_lenient and problem.code in _STOOD_IN_FOR:
            problem = Problem(codes.STAND_IN, f"{problem.message}; a stand-in is drawn", problem.hint, problem.place)
        self._cards.setdefault(problem.finding(place), {})[card] = None

    def concerned(self) -> dict[Finding, tuple[Card, ...]]:
        """Each finding with all the cards that it is about."""
        named = {_naming(finding, list(cards)): tuple(cards) for finding, cards in self._cards.items()}
        return dict.fromkeys(self.template_findings, ()) | named


def _naming(finding: Finding, cards: list[Card]) -> Finding:
    first = cards[0]
    who = f"'{first.label}'"
    if finding.place.file != first.place.file:
        who += f" ({first.place.file}:{first.place.line})"
    if len(cards) > 1:
        who += f" and {counted(len(cards) - 1, 'other card')}"
    return replace(finding, message=f"{finding.message}, on {who}", deck=first.deck, card=first.id)
