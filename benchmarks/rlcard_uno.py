"""The baseline for `simulate`: GAMES random games of UNO in RLCard, with an observation for each decision.

rlcard_uno.py GAMES
"""

import random
import sys

import rlcard

table = rlcard.make("uno", config={"seed": 0})
chance = random.Random(0)
for _ in range(int(sys.argv[1])):
    state, _ = table.reset()
    while not table.is_over():
        state, _ = table.step(chance.choice(list(state["legal_actions"])))
