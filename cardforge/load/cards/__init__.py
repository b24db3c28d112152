"""Cells to cards: headers, columns and stray rows.

Start with `reader.py`. `card_files.py` opens a file, and each of its sheets or lists becomes a `CardList`:

- A sheet goes through `records.py`, with `tables.py`, `header_row.py` and `stray_rows.py`.
- YAML and JSON go through `document_lists.py` and `keyed_lists.py`.
- For both, `columns.py` decides which column is the name, the count and so on.

A file is bare if it is on its own, with no game.yaml. Then much is guessed, by `by_content.py`, `slots.py` and
`bare.py`, and the guesses may improve. A game's own files go by `by_header.py`, whose rules never change.
"""
