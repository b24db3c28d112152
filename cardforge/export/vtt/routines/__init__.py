"""The programs that the site runs when a player clicks or drops something.

Those that several widgets share are kept on one hidden widget, the dealer, and are called by name. A called routine
gets a copy of its caller's variables. Those about one seat are written once, with that seat's id in `seat`.
"""
