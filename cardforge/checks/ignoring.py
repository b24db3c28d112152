"""The findings that a game has asked not to hear."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from cardforge.checks.registry import CHECKS, all_codes, check
from cardforge.model import codes
from cardforge.model.conditions import folded
from cardforge.model.finding import Code, Finding, Severity, suggest
from cardforge.model.game import Card, Game

# With any of these there is nothing to print, or a room could not deal.
_UNPLAYABLE = (
    codes.EMPTY_GAME,
    codes.UNKNOWN_ROLE,
    codes.TOO_FEW_COPIES,
    codes.MISSING_ROW,
    codes.NO_ROLE_DECK,
    codes.UNKNOWN_IN_SETUP,
)


def can_be_ignored(code: Code) -> bool:
    """Whether `ignore` may name a code. An error in reading or drawing must always stop the outputs."""
    return code.severity is not Severity.ERROR or (code.id in CHECKS and code not in _UNPLAYABLE)


class IgnoreList:
    """A game's `ignore`, to look findings up in."""

    def __init__(self, game: Game) -> None:
        # By code, the folded names and ids of its cards. With none, it is ignored for the whole game.
        self._cards: dict[str, set[str]] = {}
        known = all_codes() if game.rules.ignore else {}
        for entry in game.rules.ignore:
            code = known.get(entry.code.strip().upper())
            if code and can_be_ignored(code):
                self._cards[code.id] = set(map(folded, entry.cards))

    def covers(self, code: str, card: Card | None = None) -> bool:
        """Whether a code is ignored for the whole game, or for that card."""
        if code not in self._cards:
            return False
        names = self._cards[code]
        return not names or (card is not None and (card.key in names or folded(card.id) in names))


def without_ignored(
    game: Game, findings: list[Finding], concerned: Mapping[Finding, tuple[Card, ...]]
) -> list[Finding]:
    """The findings that are left. One that is `concerned` with several cards goes only if it is ignored for all."""
    if not game.rules.ignore:
        return findings
    ignored = IgnoreList(game)
    cards = {(deck.id, card.id): card for deck in game.all_decks for card in deck.cards}

    def is_wanted(finding: Finding) -> bool:
        its_cards = concerned.get(finding) or [cards.get((finding.deck or "", finding.card or ""))]
        return not all(ignored.covers(finding.code, card) for card in its_cards)

    return list(filter(is_wanted, findings))


@check(codes.BAD_IGNORE)
def bad_ignore(game: Game) -> Iterator[Finding]:
    """Any note or warning can be ignored, and so can most errors about the rules. An error that means that the game
    cannot be read, drawn or dealt cannot.

    Given:
        decks: {main: {cards: [Fireball]}}
    Wrong:
        rules: {ignore: [T003]}
    Right:
        rules: {ignore: [T009]}
    """
    known = all_codes() if game.rules.ignore else {}
    for entry in game.rules.ignore:
        typed = entry.code
        code = known.get(typed.strip().upper())
        if code is None:
            hint = suggest(typed, known, "cardforge explain lists them all", cutoff=0.8)
            yield codes.BAD_IGNORE.at(typed.place, f"there is no code '{typed}'", hint)
        elif not can_be_ignored(code):
            hint = "fix the fault instead: with it the game cannot be read, drawn or dealt"
            yield codes.BAD_IGNORE.at(typed.place, f"{code.id} cannot be ignored", hint)
