"""Findings about tables, their set-up and their rooms."""

from cardforge.model.finding import Code, Severity

TABLE_FULL = Code(
    "O002", Severity.ERROR, "The seats and piles do not fit on the table. It is reported when a room is written."
)
TOO_MANY_WIDGETS = Code(
    "O003",
    Severity.WARNING,
    "The room has more widgets than the site is said to take. It is reported when a room is written.",
)
UNKNOWN_ON_TABLE = Code(
    "O004", Severity.ERROR, "The table names a deck, token, place or counter that the game does not have."
)
NAME_TAKEN = Code("O005", Severity.ERROR, "A pile or area has the id of a deck or of another place.")
COUNT_WITHOUT_ROOM = Code(
    "O006", Severity.NOTE, "A player count does not fit on a table, so `build` writes no room for it."
)
NO_ROOM = Code(
    "O007", Severity.WARNING, "`build` wrote no room, as the table is too full; the other outputs are written."
)
PARTIAL_ROOM = Code("O008", Severity.WARNING, "A room written with `--no-base` cannot be played by itself.")
TELLTALE_PLAY = Code(
    "O010",
    Severity.WARNING,
    "Cards that are played face down, such as votes, have different backs, so everyone can see which was played.",
)
STEP_LEFT_OUT = Code(
    "O011",
    Severity.WARNING,
    "A legacy room leaves out a step that takes cards from every hand, as it would take the secret roles too.",
)
FAULTY_SCENERY = Code(
    "O012", Severity.WARNING, "Something on the table's backdrop or mats could not be drawn. The room is written."
)
