"""Findings about templates and cards. In an example, card.yaml draws a card called Torch, whose text is "Burns."."""

from cardforge.model.finding import Code, Severity

BAD_EXPRESSION = Code(
    "T001",
    Severity.ERROR,
    "An expression cannot be read, or fails.",
    """An expression stands between {{ and }}, inside quotes. Compare with ==, and put words in single quotes. A sum
    needs numbers: `cost | int` counts a blank as 0.

    Wrong card.yaml:
        layers:
          - {text: Lit, if: name = 'Torch'}
    Right card.yaml:
        layers:
          - {text: Lit, if: name == 'Torch'}
    """,
)
UNKNOWN_FIELD = Code(
    "T002",
    Severity.ERROR,
    "An expression names a field that the deck does not have.",
    """Check the spelling against the deck's headers; `Mana Cost` is mana_cost. If only some decks have the column,
    list it under the template's `optional`. A look-up such as hues[type] fails in the same way, at the cell that
    holds the unknown value.

    Wrong card.yaml:
        layers:
          - text: "{{ nmae }}"
    Right card.yaml:
        layers:
          - text: "{{ name }}"
    """,
)
TEXT_OVERFLOW = Code(
    "T003",
    Severity.ERROR,
    "Text does not fit, even at its smallest size.",
    """Text shrinks from its `size` down to its `min_size`. Shorten it, give its layer more room, or lower `min_size`.

    Wrong card.yaml:
        layers:
          - {text: "{{ name }}", width: 10, size: 20pt, min_size: 18pt}
    Right card.yaml:
        layers:
          - {text: "{{ name }}", width: 40, size: 20pt, min_size: 18pt}
    """,
)
MISSING_GLYPH = Code(
    "T004",
    Severity.ERROR,
    "No font has a character.",
    r"""Put a font that has it in the game's fonts folder, or draw it as a symbol. A character that was pasted from an
    icon font is the usual cause.

    Wrong card.yaml:
        layers:
          - text: "Gain 2 \U0010F51E"
    Right card.yaml:
        layers:
          - text: "Gain 2 {coin}"
    """,
)
UNKNOWN_SYMBOL = Code(
    "T005",
    Severity.ERROR,
    "A symbol is unknown.",
    """A word in single braces is a symbol: a built-in one, or a file in the game's symbols folder. A field needs
    double braces.

    Wrong card.yaml:
        layers:
          - text: "{name} burns."
    Right card.yaml:
        layers:
          - text: "{{ name }} burns."
    """,
)
MISSING_PICTURE = Code(
    "T006",
    Severity.ERROR,
    "A picture is missing.",
    """A path starts at the game's folder, or in a template beside the template. Nothing is fetched from the web.

    Given art/torch.svg:
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4"/></svg>
    Wrong card.yaml:
        layers:
          - {picture: art/torhc.svg, width: 30}
    Right card.yaml:
        layers:
          - {picture: art/torch.svg, width: 30}
    """,
)
BAD_PICTURE = Code(
    "T007",
    Severity.ERROR,
    "A picture is damaged, or is an SVG that links to another file.",
    """Export the picture again. An SVG has to hold all that it shows, so embed its pictures rather than linking to
    them.

    Given card.yaml:
        layers: [{picture: torch.svg, width: 30}]
    Wrong torch.svg:
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><image href="flame.png"/></svg>
    Right torch.svg:
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4"/></svg>
    """,
)
LOW_RESOLUTION = Code(
    "T008",
    Severity.WARNING,
    "A picture is below 150 dpi as placed.",
    """Print needs about 12 pixels for each millimetre, which is 300 dpi. Use a larger original or an SVG, or make the
    layer smaller. Wrong: a picture 200 pixels wide across a whole poker card. Right: one that is 750 pixels wide.
    """,
)
OUTSIDE_SAFE_ZONE = Code(
    "T009",
    Severity.WARNING,
    "Text lies outside the safe zone.",
    """A cut can drift by 3.2 mm (1/8 in), so keep text that far inside the card's edge.

    Wrong card.yaml:
        layers:
          - {text: "{{ name }}", left: 1, top: 1}
    Right card.yaml:
        layers:
          - {text: "{{ name }}", left: 4, top: 4}
    """,
)
UNKNOWN_FONT = Code(
    "T010",
    Severity.ERROR,
    "A font is unknown or damaged.",
    """Name a font by its family, and put its files in the game's fonts folder.

    Wrong card.yaml:
        layers:
          - {text: "{{ name }}", font: Fira Snas}
    Right card.yaml:
        layers:
          - {text: "{{ name }}", font: Fira Sans}
    """,
)
MISSING_FONT_STYLE = Code(
    "T011",
    Severity.WARNING,
    "A font lacks the bold or italic that was asked for.",
    """cardforge never fakes a style. Add that style's file to the game's fonts folder, or choose a font that has it.

    Wrong card.yaml:
        layers:
          - {text: "{{ name }}", font: Alfa Slab One, italic: true}
    Right card.yaml:
        layers:
          - {text: "{{ name }}", font: Bitter, italic: true}
    """,
)
FALLBACK_FONT = Code(
    "T012",
    Severity.NOTE,
    "A font that you did not name stands in for some characters, or an SVG has live text.",
    """Another machine may choose another font. Name the second font yourself, in the layer's `font` or the game's
    `fallback_fonts`.

    Wrong card.yaml:
        layers:
          - {text: Факел, font: Alfa Slab One}
    Right card.yaml:
        layers:
          - {text: Факел, font: [Alfa Slab One, Fira Sans]}
    """,
)
RIGHT_TO_LEFT = Code("T013", Severity.ERROR, "Unused: right-to-left text is set like any other.")
LAYERS_OVERFLOW = Code(
    "T014",
    Severity.WARNING,
    "A row or column is too small for its layers.",
    """Make it larger, make its layers or its gap smaller, or let a row wrap.

    Wrong card.yaml:
        layers:
          - {width: 30, row: [{symbol: star, repeat: 5, width: 8}]}
    Right card.yaml:
        layers:
          - {width: 30, wrap: true, row: [{symbol: star, repeat: 5, width: 8}]}
    """,
)
STAND_IN = Code(
    "T015",
    Severity.WARNING,
    "In a card list with no game.yaml, a missing picture, symbol or character gets a stand-in.",
    """A file on its own always prints. Missing art leaves a quiet frame, an unknown symbol shows its name, and a
    character that no font has is a box. In a game with a game.yaml these are errors.

    Wrong cards.csv:
        name,text
        Torch,Gain 2 {coyn}.
    Right cards.csv:
        name,text
        Torch,Gain 2 {coin}.
    """,
)
TINY_TEXT = Code(
    "T016",
    Severity.WARNING,
    "In a card list with no game.yaml, text that would not fit is set as small as 4 pt.",
    """Shorten the cell, or break a word that is wider than the card. For larger cards, pass --card-size.

    Wrong cards.csv:
        name,text
        Scream,Aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaah!
    Right cards.csv:
        name,text
        Scream,Aaaaaah!
    """,
)
UNSEEN_LAYER = Code(
    "T017",
    Severity.WARNING,
    "A picture, symbol or shape lies wholly off the card.",
    """A length with no unit is in millimetres, not pixels, and a poker card is 63.5 by 88.9 mm.

    Wrong card.yaml:
        layers:
          - {symbol: star, left: 375, top: 60}
    Right card.yaml:
        layers:
          - {symbol: star, left: 32, top: 5}
    """,
)
CUT_TEXT = Code(
    "T030",
    Severity.WARNING,
    "In a card list with no game.yaml, text that fits at no size is cut.",
    """A word that is wider than the card is broken anywhere, and a text that is longer than the card ends in an
    ellipsis. If the column is not for players, run `cardforge new DIR --from FILE` and list it under `hidden`.

    Wrong cards.csv:
        name,text
        Scream,Aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaah!
    Right cards.csv:
        name,text
        Scream,Aaaaaah!
    """,
)
