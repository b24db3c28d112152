"""Games of hidden roles and attacks, played from their data: the rules engine, the bots and the statistics.

`preparing.py` compiles a `Game` into a `Ruleset`, once. In it, all that a card does is a `Behaviour`, which is made of
`CompiledEffect`s, which are made of `CompiledStep`s. All three are in `compiled.py`.

`match.py` plays one game of it, and is the place to start. The rules are generators, which yield a `Decision` and are
sent the `Move` that answers it (`moves.py`). `turns.py` runs the turns, `legal.py` lists the moves, `playing.py` makes
one, and `running.py` hands each of its steps to the function that `steps.py` names for the verb.

`state.py` holds all of a match, and `open_state.py` the part that everyone sees, which functions take as `table`.

The functions named `credit_…` and `count_use` keep the counts of how often each card made a difference.

Code that runs at every decision uses plain loops. On lists this short, a comprehension costs more than its work.
"""
