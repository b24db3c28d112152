"""game.yaml, its expansions and its rules to a `Game`.

Start with `reader.py`. A pack is one game.yaml: the base game's, or an expansion's. Loading runs through:

1. `locating.py` finds the game, and `game_files.py` reads each pack's file.
2. `combining.py` makes one game of the packs. `merging.py` lays their keys over each other, and `decks.py` builds each
   deck up pack by pack, with `changes.py`, `generating.py` and `picture_decks.py`.
3. `card_effects.py` parses what the finished cards do.

`game_keys.py` declares the keys at the top of game.yaml. Most other modules declare and read the key that they are
named after.
"""
