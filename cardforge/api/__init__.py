"""Lint a game and write its outputs. The commands call these too, and `cardforge/__init__.py` lists the public ones.

Every writer takes the same steps, and `box.py` is the shortest:

1. `selection.py` lints the game and narrows it to the chosen decks. `workbench.py` keeps its layout and findings.
2. A package of `export/` makes the bytes.
3. `output_paths.py` says where they go, and `saving/` writes them without harming a file of the user's.

Fonts, pictures and PDF take a while to import, so these modules import them when called: `--help` does not wait.
"""
