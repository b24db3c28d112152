"""The table, its set-up and its arrangement, with no site's JSON in it.

    Game ─piles─▶ Pile ─places─▶ Places ─plan─▶ Plan ─arranging─▶ LaidTable ─scenery─▶ faces to draw

A `Plan` is the `furniture` of a table with what its buttons do (`steps`). A `LaidTable` gives each a
rectangle. An exporter describes its site with a `Site`, calls `arranging.lay_table`, and spells the result.
Whatever a player reads comes from `words`.
"""
