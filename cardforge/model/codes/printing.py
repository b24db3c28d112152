"""Findings about printing. They are reported when an output is written, not by lint."""

from cardforge.model.finding import Code, Severity

CARD_EXCEEDS_PAPER = Code(
    "O001", Severity.ERROR, "A card does not fit on the paper. It is reported when sheets are written."
)
BLANK_BACK = Code("P001", Severity.WARNING, "A card has no back, so its place on the reverse is left blank.")
SIZE_NOT_SOLD = Code("P002", Severity.ERROR, "The print shop does not sell cards of this size.")
SIZE_UNCONFIRMED = Code("P003", Severity.WARNING, "It is not known whether the print shop sells cards of this size.")
NOT_CMYK = Code("P004", Severity.WARNING, "The print shop asks for CMYK, and without a profile the PDF is RGB.")
RECORD_UNREADABLE = Code(
    "P005", Severity.ERROR, "The print record is damaged or from a newer cardforge, so changes cannot be found."
)
RECORD_NOT_UPDATED = Code("P006", Severity.WARNING, "The print record could not be updated, and was left as it was.")
TAKE_OUT = Code("P007", Severity.NOTE, "Cards that were printed before have since changed or left the game.")
NO_ROOM_FOR_RULER = Code("P008", Severity.WARNING, "A sheet's margins are too narrow for its ruler and caption.")
STRAY_FILES = Code("P009", Severity.WARNING, "The folder holds other files, which could be used by mistake.")
PART_LEFT_OUT = Code("P010", Severity.WARNING, "A token or board is too large for the paper, so `build` left it out.")
EARLIER_FILES_KEPT = Code(
    "P044", Severity.NOTE, "Sheets from an earlier `tts` were kept, as a saved game may still show them."
)
LEFTOVERS_REMOVED = Code(
    "P045", Severity.NOTE, "Files from an earlier run, which the game no longer gives, were removed."
)
