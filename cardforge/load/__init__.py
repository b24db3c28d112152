"""Files to a `Game`.

formats/       bytes to cells and values that know their place
cards/         cells to cards
game/          game.yaml and its expansions to a `Game`; `load_game` is in its `reader.py`
translation/   a game in another language

`keys.py` declares the keys of a YAML file, `parsers.py` reads their values, and `describing.py` turns the same
declarations into JSON Schemas and the docs' tables.
"""
