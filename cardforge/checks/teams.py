"""Checks that hold the role table to the game's own `required_roles`, `spare_roles` and `teams`."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator

from cardforge.checks.packs import answers_for
from cardforge.checks.registry import check
from cardforge.checks.roles import can_judge_roles, played_rows
from cardforge.model import codes
from cardforge.model.conditions import folded
from cardforge.model.finding import Finding, counted
from cardforge.model.game import Game, RoleRow, cards_for_role, same
from cardforge.model.rules import Requirement, Team
from cardforge.model.values import Text


@check(codes.WRONG_ROLE_COUNT, is_per_count=True)
def wrong_role_count(game: Game) -> Iterator[Finding]:
    """A row can add up and still be unplayable, such as one with no leader. An inherited requirement does not judge a
    row that deals a role that an expansion added.

    Given:
        decks: {roles: {kind: role, cards: [{name: Wolf, count: 2}, {name: Lamb, count: 4}]}}
        roles: {3: {Lamb: 3}, 4: {Wolf: 2, Lamb: 2}}
    Wrong:
        rules: {required_roles: {Wolf: {min: 1}}}
    Right:
        rules: {required_roles: {Wolf: {4+: {min: 1}}}}
    """
    if not can_judge_roles(game):
        return
    for row in played_rows(game):
        is_short = sum(row.copies.values()) < row.players
        dealt_cards = [card for role in _dealt(row) for card in cards_for_role(game.decks, role)[:1]]
        for requirement in _requirements(game, row.players):
            allowed = requirement.copies
            entries = [role for role in row.copies if same(role, requirement.role)]
            found = sum(row.copies[role] for role in entries)
            # A short row is already reported, and its missing role is that same fault.
            if found in allowed or (is_short and found < allowed.nearest(found)):
                continue
            if all(answers_for(game, allowed.place, card) for card in dealt_cards):
                dealt = f"{row.players} players get {found} of '{requirement.role}'"
                message = f"{dealt}; the rules require {allowed.typed}"
                hint = f"change this row, or required_roles ({allowed.place})"
                yield codes.WRONG_ROLE_COUNT.at(entries[0].place if entries else row.place, message, hint)


@check(codes.WRONG_SPARE_ROLES, is_per_count=True)
def wrong_spare_roles(game: Game) -> Iterator[Finding]:
    """With `spare_roles: 0`, every row must add up to exactly its number of players.

    Given:
        decks: {roles: {kind: role, cards: [{name: Wolf, count: 2}, {name: Lamb, count: 3}]}}
        rules: {spare_roles: 0}
    Wrong:
        roles: {4: {Wolf: 2, Lamb: 3}}
    Right:
        roles: {5: {Wolf: 2, Lamb: 3}}
    """
    allowed = game.rules.spare_roles
    if allowed is None:
        return
    for row in played_rows(game):
        spare = sum(row.copies.values()) - row.players
        if spare >= 0 and spare not in allowed:
            message = f"roles for {row.players} players add up to {row.players + spare}"
            hint = f"that leaves {counted(spare, 'role')} over, and spare_roles is {allowed.typed} ({allowed.place})"
            yield codes.WRONG_SPARE_ROLES.at(row.place, message, hint)


@check(codes.ROLE_WITHOUT_TEAM, is_per_count=True)
def role_without_team(game: Game) -> Iterator[Finding]:
    """Once a game declares teams, whoever gets this role must know how to win.

    Given:
        decks: {roles: {kind: role, cards: [Wolf, Lamb, Dog]}}
        roles: {3: {Wolf: 1, Lamb: 1, Dog: 1}}
    Wrong:
        rules: {teams: {Wolf: {goal: Eat.}, Flock: {roles: [Lamb], goal: Live.}}}
    Right:
        rules: {teams: {Wolf: {goal: Eat.}, Flock: {roles: [Lamb, Dog], goal: Live.}}}
    """
    if not _can_judge_teams(game):
        return
    for row in played_rows(game):
        for role in _dealt(row):
            teams = [team for team in teams_at(game, row) if _is_among(role, team.roles)]
            if len(teams) != 1 and cards_for_role(game.decks, role):
                membership = " and ".join(f"in '{team.name}'" for team in teams) or "in no team"
                message = f"with {row.players} players, '{role}' is {membership}"
                hint = "under teams, list it in the roles of exactly one team that plays at this count"
                yield codes.ROLE_WITHOUT_TEAM.at(role.place, message, hint)


@check(codes.UNOPPOSED_TEAM, is_per_count=True)
def unopposed_team(game: Game) -> Iterator[Finding]:
    """None of the roles that it plays `against` is dealt, so it has won before the first turn. A team with no `against`
    plays against everyone else.

    Given:
        decks: {roles: {kind: role, cards: [Wolf, {name: Lamb, count: 3}]}}
        rules: {teams: {Wolf: {goal: Eat.}, Lamb: {goal: Find the wolf., against: Wolf}}}
    Wrong:
        roles: {3: {Lamb: 3}, 4: {Wolf: 1, Lamb: 3}}
    Right:
        roles: {3: {Wolf: 1, Lamb: 2}, 4: {Wolf: 1, Lamb: 3}}
    """
    if not _can_judge_teams(game):
        return
    for row in played_rows(game):
        for team in teams_at(game, row):
            # A game of one team is played together, against the deck.
            is_cooperative = len(game.rules.teams) == 1 and not team.against
            roles_exist = all(cards_for_role(game.decks, role) for role in (*team.against, *_dealt(row)))
            if roles_exist and not is_cooperative and not _opponents(team, row):
                whom = " or ".join(f"'{role}'" for role in team.against) or "other role"
                message = f"with {row.players} players, '{team.name}' has no one to beat: no {whom} is dealt"
                hint = f"deal an opponent, or narrow the team's players ({team.name.place})"
                yield codes.UNOPPOSED_TEAM.at(row.place, message, hint)


def teams_at(game: Game, row: RoleRow) -> list[Team]:
    """The teams that have a member at that player count."""
    playing = (team for team in game.rules.teams if team.players is None or row.players in team.players)
    return [team for team in playing if any(_is_among(role, team.roles) for role in _dealt(row))]


def _opponents(team: Team, row: RoleRow) -> list[Text]:
    if team.against:
        return [role for role in _dealt(row) if _is_among(role, team.against)]
    return [role for role in _dealt(row) if not _is_among(role, team.roles)]


def _requirements(game: Game, players: int) -> list[Requirement]:
    """For each role, the requirement that is for the fewest counts, so that an expansion can make an exception."""
    applying = [each for each in game.rules.required_roles if each.players is None or players in each.players]
    applying.sort(key=lambda each: len(each.players) if each.players else math.inf, reverse=True)
    narrowest = {folded(requirement.role): requirement for requirement in applying}
    return [requirement for requirement in narrowest.values() if cards_for_role(game.decks, requirement.role)]


def _can_judge_teams(game: Game) -> bool:
    return bool(game.rules.teams) and game.rules.is_whole and can_judge_roles(game)


def _dealt(row: RoleRow) -> list[Text]:
    return [role for role, copies in row.copies.items() if copies]


def _is_among(role: str, roles: Iterable[str]) -> bool:
    return any(same(role, other) for other in roles)
