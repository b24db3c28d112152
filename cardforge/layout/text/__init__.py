"""Marked-up text to marks on a face, in three steps.

`shaper.py` makes words: `clusters.py` finds each character's font, `scripts.py` its direction, `breaks.py` the ends of
words, and `word_maker.py` their glyphs. `lines.py` fits the words to a box, with `wrapping.py`.
`setting.py` places the lines.
"""
