"""Findings about files."""

from cardforge.model.finding import Code, Severity

UNREADABLE_FILE = Code("L001", Severity.ERROR, "A file is missing or cannot be read.")
BAD_SYNTAX = Code("L002", Severity.ERROR, "A file is not valid YAML, JSON or CSV.")
UNKNOWN_KEY = Code("L003", Severity.ERROR, "A key is unknown.")
BAD_VALUE = Code("L004", Severity.ERROR, "A value is of the wrong kind, or out of range.")
MISSING_KEY = Code("L005", Severity.ERROR, "A required key or column is missing.")
REPEATED = Code("L006", Severity.ERROR, "A key, column or id is given twice.")
OUTSIDE_FOLDER = Code("L007", Severity.ERROR, "A path or link leads outside the game's folder.")
NEWER_FORMAT = Code("L008", Severity.ERROR, "The file is in a newer format than this cardforge reads.")
NOT_USED = Code("L009", Severity.WARNING, "Something in a file is left out or has no effect.")
PAST_LIMIT = Code("L010", Severity.ERROR, "The game is past a limit.")
BAD_COMBINATION = Code(
    "L011", Severity.ERROR, "Two expansions cannot be combined, or an expansion is for another game."
)
HOW_READ = Code(
    "L012",
    Severity.NOTE,
    "How a card file was read: which columns were taken for what, its encoding, or what has no copies.",
)
AMBIGUOUS = Code("L013", Severity.WARNING, "A card file can be read in more than one way, and one was chosen.")
BROKEN_CELL = Code("L014", Severity.WARNING, "A cell holds a spreadsheet error, or a formula with no saved value.")
NOT_FETCHED = Code("L015", Severity.ERROR, "A Google Sheet cannot be fetched, or a link is not to one.")
