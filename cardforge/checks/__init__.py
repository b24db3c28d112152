"""A `Game` to findings, with a small function for each rule."""

from cardforge.checks import composition, roles  # noqa: F401
from cardforge.checks.registry import RULES
from cardforge.model.finding import Finding
from cardforge.model.game import Game


def check(game: Game) -> list[Finding]:
    return [finding for rule in (*(rule.check for rule in RULES.values()), *roles.RULES) for finding in rule(game)]
