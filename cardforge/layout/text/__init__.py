"""Marked-up text to marks on a face, in three steps.

1. Shaping turns characters into words of glyphs, which have widths but no size or position yet. `shaper.py` leads it:
   `keywords.py` spells out keywords, `clusters.py` finds each character's font, `scripts.py` its direction, `breaks.py`
   the ends of words, and `word_maker.py` their glyphs. `shaped.py` has the values that this step gives.
2. Fitting, in `lines.py`, finds the size at which the words fit their box. `wrapping.py` makes the lines at each try.
3. Setting, in `setting.py`, places those lines in the box and gives the marks to draw.

The `font*.py` modules find and read fonts. Until the last step lengths are in ems, which are multiples of the font's
size, so a text is shaped once for all the sizes that are tried.
"""
