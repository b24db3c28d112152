"""Findings about VirtualTabletop.io games and Tabletop Simulator objects."""

from cardforge.model.finding import Code, Severity

SECRET_BONUS = Code(
    "O030",
    Severity.NOTE,
    "A role that stays secret has extra life. A VirtualTabletop.io game leaves the extra out, as everyone sees a"
    " player's life and would know the role. It is reported when that game is written.",
)
COUNT_WITHOUT_TABLE = Code(
    "O031", Severity.NOTE, "A player count does not fit on a table, so the VirtualTabletop.io game does not serve it."
)
DIE_LEFT_OUT = Code("O032", Severity.WARNING, "`tts` left out a kind of die that Tabletop Simulator does not have.")
