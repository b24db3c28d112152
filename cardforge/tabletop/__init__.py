"""The table, its set-up and its arrangement, with no site's JSON in it.

    Game ─piles─▶ Pile ─places─▶ Places ─plan─▶ Plan ─arranging─▶ LaidTable ─scenery─▶ faces to draw

An exporter describes its web site with a `Site`, calls `arranging.lay_table`, and writes the result in that site's
format. The modules, in the order of that work:

- What there is: `piles` of cards, the `places` for them, and the other `furniture`, such as buttons and counters.
- What the buttons do: `steps` are the few actions that every site has. `new_game`, `dealing`, `draft`, `buttons` and
  `game_steps` make them. `plan` gathers all this in a `Plan`, in which nothing has a position yet.
- Where it all goes: `measures` gives each thing a size, as one of the `blocks`. `seats`, `middle`, `ring` and `edges`
  pack those, and `arranging` searches for the best packing, which is the `LaidTable`.
- What players see and read: `scenery`, `instructions` and `words`.
"""
