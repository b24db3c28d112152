from cardforge.checks import run_checks


def check(game, players=None):
    """What the checks find, without the findings of reading and layout that `lint` adds."""
    return run_checks(game, players)
