"""The roles, goals, rewards and deal of a game at one player count."""

from __future__ import annotations

from cardforge.model.conditions import folded
from cardforge.model.game import DeckKind, Game
from cardforge.model.play import Victory
from cardforge.play.effect_compiler import EffectCompiler
from cardforge.play.ruleset import Bounty, Goal, Lineup, NotSimulated


def role_spellings(game: Game) -> dict[str, str]:
    """Each role's name as its card spells it, by the folded name."""
    in_rows = {folded(role): str(role) for row in game.roles for role in row.copies}
    on_cards = {card.key: str(card.name) for deck in game.decks_of(DeckKind.ROLE) for card in deck.cards}
    return in_rows | on_cards


def lineup_at(game: Game, players: int, compiler: EffectCompiler, bounties: tuple[Bounty, ...]) -> Lineup:
    setup = game.setup.at(players)
    spellings = role_spellings(game)
    row = next((row.copies for row in game.roles if row.players == players), {})
    roles = tuple(spellings[folded(role)] for role, copies in row.items() for _ in range(copies))
    goals = tuple(
        Goal(str(team.name), compiler.roles(team.roles), compiler.roles(team.against), team.wins)
        for team in game.rules.teams
        if team.players is None or players in team.players
    )
    bonuses = setup.life.bonus if setup.life else {}
    character_decks = [deck.id for deck in game.decks_of(DeckKind.CHARACTER)]
    deal = next((deal for deck_id, deal in setup.deal.items() if deck_id in character_decks and deal.each), None)
    is_drafted = setup.draft is not None and any(deck_id in character_decks for deck_id in setup.draft.decks)
    return Lineup(
        players,
        roles,
        face_up=frozenset(roles) if players in setup.open_roles else compiler.roles(setup.reveal),
        goals=goals,
        bounties=bounties,
        life_bonus={spellings.get(folded(role), role): extra for role, extra in bonuses.items()},
        hand=None if setup.hand == "life" else int(setup.hand or 0),
        characters_offered=deal.each if deal and not is_drafted else 1,
        characters_kept=deal.kept if deal and not is_drafted else 1,
        is_open_pick=bool(deal and deal.pick),
        draft_places=setup.draft.places if setup.draft and is_drafted else 0,
    )


def unknown_goals(lineup: Lineup) -> list[NotSimulated]:
    """The roles whose way to win is not given as data."""
    unknown = []
    for role in dict.fromkeys(lineup.roles):
        goal = lineup.goal_of(role)
        if goal is None or not (goal.against or goal.victory is Victory.LAST_ALIVE):
            unknown.append(NotSimulated(role, "no team says whom it is 'against', so it wins only as the last alive"))
    return unknown
