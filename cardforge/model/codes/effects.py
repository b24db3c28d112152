"""Findings about effects on their own, and about scenarios."""

from cardforge.model.finding import Code, Severity

OVER_THE_CAP = Code("A010", Severity.WARNING, "A card passes one of the game's caps on its own.")
UNREADABLE_EFFECT = Code(
    "A011", Severity.WARNING, "Effects that no pair depends on cannot be understood, so they are not played."
)
UNKNOWN_IN_PLAY = Code("A012", Severity.WARNING, "An effect or the `play` rules name a role or card that is not there.")

FAILED_SCENARIO = Code("E001", Severity.ERROR, "A scenario does not end as its `expect` says.")
WRONG_MOVE = Code(
    "E002", Severity.ERROR, "A scenario's move is not legal, or is legal although it is marked `illegal`."
)
IMPOSSIBLE_SCENARIO = Code("E003", Severity.ERROR, "A scenario cannot be set up with the game's cards.")
