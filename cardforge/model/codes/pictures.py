"""Findings about pictures, and about parts and boxes on paper."""

from cardforge.model.finding import Code, Severity

NOT_CARD_SHAPED = Code(
    "T045", Severity.WARNING, "A finished picture does not have the card's shape, so it is fitted inside the card."
)
SVG_PART_LOST = Code("T046", Severity.WARNING, "Some text or colour in an SVG cannot be drawn.")
PICTURE_CROPPED = Code(
    "T047", Severity.NOTE, "A picture over the whole card has nearly the card's shape, and its edges are cut off."
)
PICTURE_DOUBT = Code(
    "T048", Severity.WARNING, "In a folder of pictures, a file is left out, or its role or size had to be guessed."
)
BOARD_TILED = Code("P030", Severity.NOTE, "A board is larger than the paper, and is printed in pieces to join.")
BOX_EXCEEDS_PAPER = Code("P031", Severity.ERROR, "A tuck box does not fit on the paper, even in two pieces.")
