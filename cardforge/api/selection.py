"""The part of a game that an output is asked for."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from cardforge.api.workbench import Workbench
from cardforge.model.finding import GameError, UsageError, errors, suggest
from cardforge.model.game import Deck, Game

if TYPE_CHECKING:
    from cardforge.layout.cards import Layout


def checked_selection(
    game: Game, decks: Iterable[str] | None = None, players: int | None = None, no_base: bool = False
) -> tuple[Game, Layout]:
    """What every writer starts with: the selection, and the whole game's layout. Raises GameError if it has errors."""
    workbench = Workbench.of(game)
    findings = workbench.findings(players)
    if errors(findings):
        raise GameError(findings)
    chosen = selected(game, decks, no_base)
    if not any(deck.cards for deck in chosen.all_decks):
        raise UsageError("there are no cards in what was chosen")
    return chosen, workbench.layout


def selected(game: Game, decks: Iterable[str] | None = None, no_base: bool = False) -> Game:
    """The game with only those decks and components, and with `no_base` only what its expansions add or change."""
    wanted = as_list(decks)
    known = [deck.id for deck in game.all_decks]
    for name in wanted:
        if name not in known:
            raise UsageError(f"{game.name} has no deck '{name}'; {suggest(name, known)}")
    if not wanted and not no_base:
        return game

    def narrowed(group: tuple[Deck, ...]) -> tuple[Deck, ...]:
        chosen = [deck for deck in group if deck.id in wanted or not wanted]
        if not no_base:
            return tuple(chosen)
        without_base = [_without_base(game, deck) for deck in chosen]
        return tuple(deck for deck in without_base if deck.cards)

    return replace(game, decks=narrowed(game.decks), components=narrowed(game.components))


def as_list(names: Iterable[str] | None) -> list[str]:
    """The values of a repeatable option. A caller may give one on its own, and an iterator is read only once."""
    return [names] if isinstance(names, str) else list(names or ())


def _without_base(game: Game, deck: Deck) -> Deck:
    cards = tuple(card for card in deck.cards if not game.is_base(card.changed_by or card.origin))
    return replace(deck, cards=cards)
