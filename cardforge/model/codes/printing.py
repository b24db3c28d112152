"""Findings about printing."""

from cardforge.model.finding import Code, Severity

CARD_EXCEEDS_PAPER = Code(
    "O001", Severity.ERROR, "A card does not fit on the paper. It is reported when sheets are written."
)
