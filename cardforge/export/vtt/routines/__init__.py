"""The programs that the site runs when a player clicks or drops something.

Those that several widgets share are kept on one hidden widget, the dealer, and are called by name. A called routine
gets a copy of its caller's variables. Those about one seat are written once, with that seat's id in `seat`.

Nothing here moves a card itself: each function gives statements, as JSON, for the site to run later. Start with
`script`, which has the statements. `${name}` in a string is the site's variable of that name, and a docstring's
`name` often means such a variable, not a Python one.
"""
