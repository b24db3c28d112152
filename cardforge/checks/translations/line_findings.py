"""Findings about single lines of a translation."""

from __future__ import annotations

from collections.abc import Iterable

from cardforge.checks.ignoring import IgnoreList
from cardforge.model.finding import Code, Finding
from cardforge.model.game import Game
from cardforge.model.values import Place


class LineFindings:
    """Makes findings that name the card which a line is about, so that `ignore` and the preview can go by cards."""

    def __init__(self, game: Game) -> None:
        self._cards = {f"{card.deck}/{card.id}": card for deck in game.all_decks for card in deck.cards}
        self._ignored = IgnoreList(game)

    def finding(self, code: Code, place: Place, where: str, message: str, hint: str) -> Finding:
        card = self._cards.get(where.partition(": ")[0])
        return code.at(place, message, hint, card.deck, card.id) if card else code.at(place, message, hint)

    def without_ignored(self, findings: Iterable[Finding]) -> list[Finding]:
        """The findings that the game does not ignore."""
        return [each for each in findings if not self._ignored.covers(each.code, self._cards.get(_address(each)))]


def _address(finding: Finding) -> str:
    return f"{finding.deck}/{finding.card}"


def excerpt(text: str, longest: int = 60) -> str:
    words = " ".join(text.split())
    return words if len(words) <= longest else words[: longest - 1].rstrip() + "…"
