from cardforge.checks import run_checks
from cardforge.checks.inspection import Inspection


def check(game, players=None):
    """What the checks find, without the findings of reading and layout that `lint` adds."""
    return run_checks(Inspection(game), players)
