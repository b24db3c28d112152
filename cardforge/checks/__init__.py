"""A `Game` to findings, with a small function for each kind of fault.

A check is a function with `@check(code)` from `registry.py`; `roles.py` has the simplest. Its docstring is what
`cardforge explain` prints, so it speaks to a designer, and follows on from the code's own one-line description.
A module without `@check` holds what several checks share, such as `needs.py`, `odds.py` and `expectations.py`.
"""

import pkgutil
from dataclasses import replace
from importlib import import_module

from cardforge.checks.effects import unread_effects
from cardforge.checks.odds import card_flips
from cardforge.checks.registry import CHECKS
from cardforge.model.finding import Finding
from cardforge.model.game import Game, Players

# Importing a module registers its checks.
for _module in pkgutil.walk_packages(__path__, f"{__name__}."):
    import_module(_module.name)


def run_checks(game: Game, players: int | None = None) -> list[Finding]:
    """What every check finds. With `players`, roles and supply are judged at that count alone."""
    at_count = game if players is None else narrowed_to(game, players)
    found = [*card_flips(game).findings, *unread_effects(game)]
    for _, check in sorted(CHECKS.items()):
        found += check.run(at_count if check.is_per_count else game)
    return list(dict.fromkeys(found))


def narrowed_to(game: Game, players: int) -> Game:
    """The game as if it were for that number of players alone."""
    place = (game.players or game).place
    return replace(game, players=Players((players,), place))
