"""Findings about templates and cards."""

from cardforge.model.finding import Code, Severity

BAD_EXPRESSION = Code("T001", Severity.ERROR, "An expression cannot be read, or fails.")
UNKNOWN_FIELD = Code("T002", Severity.ERROR, "An expression names a field that the deck does not have.")
TEXT_OVERFLOW = Code("T003", Severity.ERROR, "Text does not fit, even at its smallest size.")
MISSING_GLYPH = Code("T004", Severity.ERROR, "No font has a character.")
UNKNOWN_SYMBOL = Code("T005", Severity.ERROR, "A symbol is unknown.")
MISSING_PICTURE = Code("T006", Severity.ERROR, "A picture is missing.")
BAD_PICTURE = Code("T007", Severity.ERROR, "A picture is damaged, or is an SVG that links to another file.")
LOW_RESOLUTION = Code("T008", Severity.WARNING, "A picture is below 150 dpi as placed.")
OUTSIDE_SAFE_ZONE = Code("T009", Severity.WARNING, "Text lies outside the safe zone.")
UNKNOWN_FONT = Code("T010", Severity.ERROR, "A font is unknown or damaged.")
MISSING_FONT_STYLE = Code("T011", Severity.WARNING, "A font lacks the bold or italic that was asked for.")
FALLBACK_FONT = Code(
    "T012", Severity.NOTE, "A font that you did not name stands in for some characters, or an SVG has live text."
)
RIGHT_TO_LEFT = Code("T013", Severity.ERROR, "Unused: right-to-left text is set like any other.")
LAYERS_OVERFLOW = Code("T014", Severity.WARNING, "A row or column is too small for its layers.")
STAND_IN = Code(
    "T015", Severity.WARNING, "In a card list with no game.yaml, a missing picture or symbol is drawn as a stand-in."
)
TINY_TEXT = Code(
    "T016", Severity.WARNING, "In a card list with no game.yaml, text that would not fit is set as small as 4 pt."
)
UNSEEN_LAYER = Code("T017", Severity.WARNING, "A picture, symbol or shape lies wholly off the card.")
CUT_TEXT = Code("T030", Severity.WARNING, "In a card list with no game.yaml, text that fits at no size is cut short.")
