"""A VirtualTabletop.io game, whose buttons do the whole set-up.

    Plan ─furnishing─▶ LaidTable ─widgets, cards─▶ JSON ─archive─▶ .vtt

The site runs small programs, which it calls routines. `routines` writes them, and `looks` holds the styles.
"""
