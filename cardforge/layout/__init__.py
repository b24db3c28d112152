"""A card and its template to a `Face`: positioned shapes, pictures and glyph runs.

Start with `face.py`, which is the result, and `cards.py`, which lays out a whole game. For each side of each card,
`face_maker.py` takes these steps:

1. `designs.py` chooses the template, which `template/` has read.
2. `nodes.py` works out the template's layers for this card.
3. `boxes.py` gives each a rectangle, with `sizes.py` and `flex.py`.
4. `painter.py` makes the marks, with `text/` and `art/`.

`adaptive/` composes the cards of a file that has no template, and `rulebook/` sets a rulebook's pages. `reuse/` and
`repeats.py` only save time.
"""
