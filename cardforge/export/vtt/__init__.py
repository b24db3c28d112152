"""A VirtualTabletop.io game, whose buttons do the whole set-up.

    Plan ─furnishing─▶ LaidTable ─widgets, cards─▶ JSON ─archive─▶ .vtt

`furnishing` changes the shared plan to suit this site. `widgets`, `holders`, `cards` and `draft_panel` write each thing
as a widget, the site's word for any object on its table, and `looks` holds their styles. The site runs small programs,
which it calls routines, and `routines` writes those.
"""
