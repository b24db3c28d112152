"""Findings about pictures, and about parts and boxes on paper."""

from cardforge.model.finding import Code, Severity

NOT_CARD_SHAPED = Code(
    "T045",
    Severity.WARNING,
    "A finished picture does not have the card's shape, so it is fitted inside the card.",
    """Nothing of it is lost, but its edges are drawn out to fill the card. Crop the picture, or state the size that it
    was made for.

    Given tiles/Forest.svg:
        <svg viewBox="0 0 70 70"><rect width="70" height="70" fill="green"/></svg>
    Wrong:
        decks:
          tiles: {cards: tiles, card_size: poker}
    Right:
        decks:
          tiles: {cards: tiles, card_size: 70x70mm}
    """,
)
SVG_PART_LOST = Code(
    "T046",
    Severity.WARNING,
    "Some text or colour in an SVG cannot be drawn.",
    """Diagram editors often save their words as HTML inside the SVG. Export it again with the text as paths, or as a
    PNG.

    Given card.yaml:
        layers:
          - picture: sign.svg
    Wrong sign.svg:
        <svg viewBox="0 0 90 20"><foreignObject width="90" height="20"><p>Stop</p></foreignObject></svg>
    Right sign.svg:
        <svg viewBox="0 0 90 20"><text y="15">Stop</text></svg>
    """,
)
PICTURE_CROPPED = Code(
    "T047",
    Severity.NOTE,
    "A picture over the whole card has nearly the card's shape, and its edges are cut off.",
    """That is right for artwork, but a finished card loses its border. Give the deck the size that the picture was made
    for, and `image_bleed` if it has bleed. Wrong: a picture of 697 x 1004 pixels with `card_size: poker`. Right: the
    same picture with `card_size: 59x85mm`.
    """,
)
PICTURE_DOUBT = Code(
    "T048",
    Severity.WARNING,
    "In a folder of pictures, a file is left out, or its role or size had to be guessed.",
    """A file's name says what it is: back.png is the deck's back, Imp-back.png one card's, and `3x Imp.png` three
    copies. Add [face] to the name of a card that is taken for anything else.

    Given:
        decks:
          main: {cards: scans}
    Given scans/Imp.svg:
        <svg viewBox="0 0 250 350"><rect width="250" height="350" fill="red"/></svg>
    Wrong scans/swirl-back.svg:
        <svg viewBox="0 0 250 350"><rect width="250" height="350" fill="navy"/></svg>
    Right scans/back.svg:
        <svg viewBox="0 0 250 350"><rect width="250" height="350" fill="navy"/></svg>
    """,
)
BOARD_TILED = Code("P030", Severity.NOTE, "A board is larger than the paper, and is printed in pieces to join.")
BOX_EXCEEDS_PAPER = Code("P031", Severity.ERROR, "A tuck box does not fit on the paper, even in two pieces.")
