"""A `Game` to findings, with a small function for each rule."""

from cardforge.checks import composition, roles
from cardforge.model.finding import Finding
from cardforge.model.game import Game

RULES = (*composition.RULES, *roles.RULES)


def check(game: Game) -> list[Finding]:
    return [finding for rule in RULES for finding in rule(game)]
