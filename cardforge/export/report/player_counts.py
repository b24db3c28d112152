"""Roles, teams and supply at each player count."""

from __future__ import annotations

from typing import NamedTuple

from cardforge.checks.needs import Need, needs
from cardforge.checks.roles import role_cards
from cardforge.checks.teams import teams_at
from cardforge.model.conditions import folded
from cardforge.model.game import Game, Players, RoleRow, cards_for_role
from cardforge.model.rules import Team


class RoleLine(NamedTuple):
    """The copies of one role that are dealt at each player count, and how many the deck has."""

    name: str
    dealt: list[int]
    stock: int


class RoleTable(NamedTuple):
    """Who is dealt at each player count."""

    counts: list[int]
    lines: list[RoleLine]
    totals: list[int]


class SupplyTable(NamedTuple):
    """The most that the set-up takes from each deck, at each player count."""

    counts: list[int]
    # For each deck, its need at each count.
    lines: list[tuple[Need, ...]]


def _rows(game: Game, players: int | None) -> list[RoleRow]:
    return [row for row in game.roles if players in (None, row.players)]


def role_table(game: Game, players: int | None) -> RoleTable | None:
    rows = _rows(game, players)
    if not rows:
        return None
    names: dict[str, str] = {}
    for name in (*(card.name for card in role_cards(game)), *(role for row in rows for role in row.copies)):
        names.setdefault(folded(name), name)
    lines = [
        RoleLine(
            name,
            [sum(copies for role, copies in row.copies.items() if folded(role) == key) for row in rows],
            sum(card.count for card in cards_for_role(game.decks, name)),
        )
        for key, name in names.items()
    ]
    return RoleTable([row.players for row in rows], lines, [sum(row.copies.values()) for row in rows])


def teams(game: Game, players: int | None) -> list[tuple[Team, str]]:
    """Each team that plays, with the counts at which it does."""
    rows = _rows(game, players)
    played = {team: tuple(row.players for row in rows if team in teams_at(game, row)) for team in game.rules.teams}
    return [(team, str(Players(counts, team.name.place))) for team, counts in played.items() if counts]


def supply_table(game: Game, players: int | None) -> SupplyTable | None:
    every_count = list(game.players.counts) if game.players else []
    counts = [players] if players else every_count
    lines = list(zip(*(needs(game, count) for count in counts), strict=True))
    return SupplyTable(counts, lines) if lines else None
