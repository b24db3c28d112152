"""The part of a game that an output is asked for."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from cardforge.api.layouts import layout_of
from cardforge.api.linting import lint
from cardforge.model.finding import GameError, UsageError, errors, suggest
from cardforge.model.game import Deck, Game

if TYPE_CHECKING:
    from cardforge.layout.cards import Layout


def selected(game: Game, decks: Iterable[str] | None = None, no_base: bool = False) -> Game:
    """The game with only those decks and components, and with `no_base` only what its expansions add or change."""
    wanted = [decks] if isinstance(decks, str) else list(decks or ())
    known = [deck.id for deck in game.all_decks]
    if unknown := [name for name in wanted if name not in known]:
        raise UsageError(f"{game.name} has no deck '{unknown[0]}'; {suggest(unknown[0], known)}")

    def narrowed(group: tuple[Deck, ...]) -> tuple[Deck, ...]:
        chosen = [deck for deck in group if deck.id in wanted or not wanted]
        if no_base:
            added = ([c for c in deck.cards if not game.is_base(c.changed_by or c.origin)] for deck in chosen)
            chosen = [replace(deck, cards=tuple(cards)) for deck, cards in zip(chosen, added, strict=True) if cards]
        return tuple(chosen)

    return (
        replace(game, decks=narrowed(game.decks), components=narrowed(game.components)) if wanted or no_base else game
    )


def ready(
    game: Game, decks: Iterable[str] | None = None, players: int | None = None, no_base: bool = False
) -> tuple[Game, Layout]:
    """The selection and the whole game's layout. Raises GameError if the game has errors."""
    if errors(findings := lint(game, players)):
        raise GameError(findings)
    chosen = selected(game, decks, no_base)
    if not any(deck.cards for deck in chosen.all_decks):
        raise UsageError("there are no cards in what was chosen")
    return chosen, layout_of(game)
