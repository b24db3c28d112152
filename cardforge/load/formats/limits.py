"""How much a reader takes. docs/spreadsheets.md states each limit; a test keeps the two in step."""

from __future__ import annotations

from cardforge.model import codes
from cardforge.model.finding import Problem
from cardforge.model.values import Place

TEXT_MEGABYTES = 20
DOWNLOAD_MEGABYTES = 20
DOWNLOAD_SECONDS = 30
LINKS = 20
# Pictures in a room count towards the first; only the parts that are parsed count towards the second.
UNPACKED_MEGABYTES = 300
XML_MEGABYTES = 50
MEMBERS = 50_000
SHEET_PICTURES = 10_000
SHEETS = 200
# For art that is not where its cell says.
FILES_SEARCHED = 20_000
LINES = 1_000_000
ROWS = 100_000
COLUMNS = 200
CELLS = 500_000
DEPTH = 60
VALUES = 1_000_000
TEXT_LENGTH = 10_000
# Aliases and a workbook's shared strings can repeat one text without end.
EXPANDED_CHARACTERS = 50_000_000
CARDS_IN_A_DECK = 50_000
CARDS_IN_A_GAME = 100_000


def too_deep(place: Place) -> Problem:
    return past(f"values nest more than {DEPTH} deep", place, "flatten them")


def too_long_list(place: Place) -> Problem:
    return past(f"this list has more than {ROWS:,} entries", place)


def past(what: str, place: Place | None = None, hint: str = "split it into smaller files") -> Problem:
    return Problem(codes.PAST_LIMIT, what, hint, place)
