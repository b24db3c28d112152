"""Rules that hold the role table to the game's own `required_roles`, `spare_roles` and `teams`."""

from __future__ import annotations

import math
from collections.abc import Iterator

from cardforge.checks.lineage import answers_for
from cardforge.checks.registry import rule
from cardforge.checks.roles import can_judge_roles, played_rows
from cardforge.model import codes
from cardforge.model.conditions import folded
from cardforge.model.finding import Finding, counted
from cardforge.model.game import Game, RoleRow, cards_for_role, same
from cardforge.model.rules import Requirement, Team
from cardforge.model.values import Text


@rule(codes.WRONG_ROLE_COUNT, is_per_count=True)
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
    for row in played_rows(game) if can_judge_roles(game) else ():
        # A short row is already reported, and its missing role is that same fault.
        is_short = sum(row.copies.values()) < row.players
        dealt = [card for role in _dealt(row) for card in cards_for_role(game.decks, role)[:1]]
        for need in _requirements(game, row.players):
            found = sum(copies for role, copies in row.copies.items() if same(role, need.role))
            if is_short and need.copies.low is not None and found < need.copies.low:
                continue
            if found not in need.copies and all(answers_for(game, need.copies.place, card) for card in dealt):
                place = next((role.place for role in row.copies if same(role, need.role)), row.place)
                message = f"{row.players} players get {found} of '{need.role}'; the rules require {need.copies.typed}"
                yield codes.WRONG_ROLE_COUNT.at(
                    place, message, f"change this row, or required_roles ({need.copies.place})"
                )


@rule(codes.WRONG_SPARE_ROLES, is_per_count=True)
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
    for row in played_rows(game) if (allowed := game.rules.spare_roles) else ():
        if allowed and (spare := sum(row.copies.values()) - row.players) >= 0 and spare not in allowed:
            message = f"roles for {row.players} players add up to {row.players + spare}"
            hint = f"that leaves {counted(spare, 'role')} over, and spare_roles is {allowed.typed} ({allowed.place})"
            yield codes.WRONG_SPARE_ROLES.at(row.place, message, hint)


@rule(codes.ROLE_WITHOUT_TEAM, is_per_count=True)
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
    for row in played_rows(game) if _has_teams(game) else ():
        for role in _dealt(row):
            teams = [team.name for team in teams_at(game, row) if any(same(role, own) for own in team.roles)]
            if len(teams) != 1 and cards_for_role(game.decks, role):
                where = "in " + " and in ".join(f"'{team}'" for team in teams) if teams else "in no team"
                hint = "under teams, list it in the roles of exactly one team that plays at this count"
                yield codes.ROLE_WITHOUT_TEAM.at(role.place, f"with {row.players} players, '{role}' is {where}", hint)


@rule(codes.UNOPPOSED_TEAM, is_per_count=True)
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
    for row in played_rows(game) if _has_teams(game) else ():
        teams = teams_at(game, row)
        # A game of one team is played together, against the deck.
        for team in teams if len(game.rules.teams) > 1 else [team for team in teams if team.against]:
            others = [role for role in _dealt(row) if not any(same(role, own) for own in team.roles)]
            targets = [role for role in _dealt(row) if any(same(role, target) for target in team.against)]
            is_judged = all(cards_for_role(game.decks, role) for role in (*team.against, *_dealt(row)))
            if is_judged and not (targets if team.against else others):
                whom = " or ".join(f"'{role}'" for role in team.against) or "other role"
                message = f"with {row.players} players, '{team.name}' has no one to beat: no {whom} is dealt"
                hint = f"deal an opponent, or narrow the team's players ({team.name.place})"
                yield codes.UNOPPOSED_TEAM.at(row.place, message, hint)


def _requirements(game: Game, players: int) -> list[Requirement]:
    """For each role, the one that is given for the fewest counts, so that an expansion can make an exception."""
    needs = [need for need in game.rules.required_roles if need.players is None or players in need.players]
    needs.sort(key=lambda need: -len(need.players) if need.players else -math.inf)
    return [
        need for need in {folded(need.role): need for need in needs}.values() if cards_for_role(game.decks, need.role)
    ]


def teams_at(game: Game, row: RoleRow) -> list[Team]:
    """The teams that have a member at that player count."""
    teams = (team for team in game.rules.teams if team.players is None or row.players in team.players)
    return [team for team in teams if any(same(role, own) for role in _dealt(row) for own in team.roles)]


def _has_teams(game: Game) -> bool:
    return bool(game.rules.teams) and game.rules.is_whole and can_judge_roles(game)


def _dealt(row: RoleRow) -> list[Text]:
    return [role for role, copies in row.copies.items() if copies]
