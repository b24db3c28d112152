"""A `Game` to findings, with a small function for each rule."""

from dataclasses import replace

# Importing a module registers its rules.
from cardforge.checks import chance, composition, fields, ignoring, names, references, roles, supply, teams  # noqa: F401
from cardforge.checks.odds import card_flips
from cardforge.checks.pairs.rules import unread_effects
from cardforge.checks.registry import RULES
from cardforge.model.finding import Finding
from cardforge.model.game import Game, Players


def check(game: Game, players: int | None = None) -> list[Finding]:
    """With `players`, roles and supply are judged at that count alone."""
    narrowed = game if players is None else _for_players(game, players)
    found = [
        finding
        for code in sorted(RULES)
        for finding in RULES[code].check(narrowed if RULES[code].is_per_count else game)
    ]
    return list(dict.fromkeys([*card_flips(game).findings, *unread_effects(game), *found]))


def _for_players(game: Game, players: int) -> Game:
    return replace(game, players=Players((players,), (game.players or game).place))
