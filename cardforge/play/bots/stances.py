"""How each role regards each other role, worked out from the teams' goals."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from cardforge.model.play import Victory
from cardforge.play.ruleset import Goal, Lineup

# How much a player wants to harm another. Below 0, they want to help.
QUARRY = 1.5  # The last player that their team has to beat.
ENEMY = 1.0
OBSTACLE = 0.7  # Not one to beat, but in the way.
BYSTANDER = 0.25
NEEDED_FOR_NOW = -0.6  # No friend, but another team would win if they were out.
ALLY = -0.9
LEADER = -1.6  # An ally without whom the team loses.
# The stances towards a player whose elimination ends the game.
DECISIVE = (QUARRY, NEEDED_FOR_NOW, LEADER)

# By the role that regards, then by the role that is regarded.
StanceTable = list[list[float]]


def stance_table(lineup: Lineup, roles: Sequence[str], living: Counter[str]) -> StanceTable:
    """The stances between `roles`, while so many of each may still be alive."""
    return [[_stance(lineup, own, other, living) for other in roles] for own in roles]


def _stance(lineup: Lineup, own: str, other: str, living: Counter[str]) -> float:
    goal, their_goal = lineup.goal_of(own), lineup.goal_of(other)
    if goal is None or goal.victory is Victory.LAST_ALIVE:
        return _loners_stance(lineup, own, other, living)
    if other in goal.roles:
        return LEADER if _loses_the_game(lineup, goal, other, living) else ALLY
    left_to_beat = _count(living, goal.against)
    if other in goal.against:
        return QUARRY if left_to_beat == 1 else ENEMY
    shields_a_target = their_goal is not None and not their_goal.roles.isdisjoint(goal.against)
    return OBSTACLE if shields_a_target or not left_to_beat else BYSTANDER


def _loners_stance(lineup: Lineup, own: str, other: str, living: Counter[str]) -> float:
    """One who must outlive everyone wears down the larger team, and lets nobody else win meanwhile."""
    if living.total() <= 2:
        return ENEMY
    if _loses_the_game(lineup, lineup.goal_of(own), other, living):
        return NEEDED_FOR_NOW
    their_goal = lineup.goal_of(other)
    if their_goal is None or their_goal.victory is Victory.LAST_ALIVE:
        return OBSTACLE
    largest_team = max(_count(living, goal.roles) for goal in lineup.goals if goal.victory is not Victory.LAST_ALIVE)
    return ENEMY if _count(living, their_goal.roles) == largest_team else BYSTANDER


def _loses_the_game(lineup: Lineup, own_goal: Goal | None, role: str, living: Counter[str]) -> bool:
    """Whether another team wins as soon as a player with this role is out."""
    rivals = (goal for goal in lineup.goals if goal is not own_goal and goal.victory is Victory.OUTLAST)
    return any(role in goal.against and _count(living, goal.against) == 1 for goal in rivals)


def _count(living: Counter[str], roles: frozenset[str]) -> int:
    return sum(living[role] for role in roles)
