"""Games of hidden roles and attacks, played from their data: the rules engine, the bots and the statistics.

`preparing.py` compiles a `Game` into a `Ruleset`, once. In it a card's effects are a `Kit`, each effect is a `Clause`,
and each of an effect's steps an `Op`; all three are in `kits.py`.

`match.py` plays one game of it, and is the place to start. The rules are generators, which yield a `Decision` and are
sent the `Move` that answers it (`moves.py`). `turns.py` runs the turns, `legal.py` lists the moves, `playing.py` makes
one, and `running.py` hands each of its steps to the function that `steps.py` names for the verb.

`state.py` holds all of a match, and `open_state.py` the part that everyone sees, which functions take as `table`.
"""
