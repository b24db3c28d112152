"""Findings about rooms."""

from cardforge.model.finding import Code, Severity

TABLE_FULL = Code(
    "O002", Severity.ERROR, "The seats and piles do not fit on the table. It is reported when a room is written."
)
TOO_MANY_WIDGETS = Code("O003", Severity.WARNING, "The room has more widgets than the site is said to take.")
