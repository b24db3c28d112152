"""The findings that a game has asked not to hear."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from cardforge.checks.memo import once
from cardforge.checks.pool import all_decks
from cardforge.checks.registry import CHECKS, all_codes, rule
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
    """An error in reading or drawing must always stop the outputs."""
    return code.severity is not Severity.ERROR or (code.id in CHECKS and code not in _UNPLAYABLE)


@once
def _ignored(game: Game) -> dict[str, set[str]]:
    """The folded names and ids of the cards for which each code is ignored; none for the whole game."""
    known = all_codes()
    entries = ((known.get(entry.code.strip().upper()), entry.cards) for entry in game.rules.ignore)
    return {code.id: set(map(folded, cards)) for code, cards in entries if code and can_be_ignored(code)}


def is_ignored(game: Game, code: str, card: Card | None = None) -> bool:
    if (cards := _ignored(game).get(code)) is None:
        return False
    return not cards or (card is not None and bool({folded(card.name), folded(card.id)} & cards))


def heeded(game: Game, findings: list[Finding], concerned: Mapping[Finding, tuple[Card, ...]]) -> list[Finding]:
    """A finding that is `concerned` with several cards goes only if it is ignored for them all."""
    if not game.rules.ignore:
        return findings
    cards = {(deck.id, card.id): card for deck in all_decks(game).values() for card in deck.cards}

    def is_heeded(finding: Finding) -> bool:
        about = concerned.get(finding) or [cards.get((finding.deck or "", finding.card or ""))]
        return not all(is_ignored(game, finding.code, card) for card in about)

    return list(filter(is_heeded, findings))


@rule(codes.BAD_IGNORE)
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
    for typed in (entry.code for entry in game.rules.ignore):
        if (code := known.get(typed.strip().upper())) is None:
            hint = suggest(typed, known, "cardforge explain lists them all", cutoff=0.8)
            yield codes.BAD_IGNORE.at(typed.place, f"there is no code '{typed}'", hint)
        elif not can_be_ignored(code):
            hint = "fix the fault instead: with it the game cannot be read, drawn or dealt"
            yield codes.BAD_IGNORE.at(typed.place, f"{code.id} cannot be ignored", hint)
