"""Findings about marked-up text and rulebooks."""

from cardforge.model.finding import Code, Severity

UNKNOWN_SPAN_COLOR = Code(
    "T060",
    Severity.WARNING,
    "A span or keyword has an unknown colour.",
    """Use a CSS name such as darkred, a code such as #c2410c, or a name from the template's `colors`.

    Wrong cards.csv:
        name,text
        Spark,Deal <span color='fire'>2</span> damage.
    Right cards.csv:
        name,text
        Spark,Deal <span color='orangered'>2</span> damage.
    """,
)
IGNORED_ATTRIBUTE = Code(
    "T061",
    Severity.NOTE,
    "A tag in the text has an attribute that has no effect.",
    """A span sets colour, weight, style, lines and size. The font and the background belong to the template's layer.

    Wrong cards.csv:
        name,text
        Spark,Deal <span background='yellow'>2</span> damage.
    Right cards.csv:
        name,text
        Spark,Deal <span weight='bold'>2</span> damage.
    """,
)
RULEBOOK_PICTURE = Code(
    "T062",
    Severity.WARNING,
    "A picture in the rulebook cannot be drawn.",
    """Its path starts at the rulebook's folder. A picture on the web is not fetched, so save a copy there.

    Given:
        decks: {main: {cards: [Torch]}}
        rulebook: rules.md
    Given table.svg:
        <svg viewBox="0 0 90 20"><rect width="90" height="20" fill="green"/></svg>
    Wrong rules.md:
        ![The table](tabel.svg)
    Right rules.md:
        ![The table](table.svg)
    """,
)
