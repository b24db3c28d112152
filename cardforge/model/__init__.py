"""What a game is, as frozen values that know where they were typed.

Start with `game.py` (games, decks and cards), `values.py` (text with its place in a file) and `finding.py` (what is
wrong, and where), whose codes are in `codes/`. `selector.py` chooses cards by a condition. Most other modules hold
what one key of game.yaml means, and have a reader of much the same name in `load/game/`.
"""
