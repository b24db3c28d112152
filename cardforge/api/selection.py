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

MOST_PLAYERS = 99


def selected(game: Game, decks: Iterable[str] | None = None, no_base: bool = False) -> Game:
    """The game with only those decks and components, and with `no_base` only what its expansions add or change."""
    wanted = [decks] if isinstance(decks, str) else list(decks or ())
    known = [deck.id for deck in (*game.decks, *game.components)]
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


def check_players(game: Game, players: int | None) -> None:
    if players is not None and players not in (game.players.counts if game.players else range(1, MOST_PLAYERS + 1)):
        raise UsageError(f"{game.name} is for {game.players or f'1-{MOST_PLAYERS}'} players, not {players}")


def ready(
    game: Game, decks: Iterable[str] | None = None, players: int | None = None, no_base: bool = False
) -> tuple[Game, Layout]:
    """The selection and the whole game's layout. Raises GameError if the game has errors."""
    if not errors(game.read_findings):
        check_players(game, players)
    if errors(findings := lint(game, players)):
        raise GameError(findings)
    chosen = selected(game, decks, no_base)
    if not any(deck.cards for deck in (*chosen.decks, *chosen.components)):
        raise UsageError("there are no cards in what was chosen")
    return chosen, layout_of(game)
