"""Findings about formulas and keywords."""

from cardforge.model.finding import Code, Severity

BAD_FORMULA = Code(
    "L060",
    Severity.ERROR,
    "A formula in `generate` or `expect` cannot be read or worked out.",
    """A formula has fields, numbers, quoted text, + - * /, comparisons, and, or and not. In `generate` it can use only
    the lists under `for`.

    Wrong:
        decks: {main: {generate: [{for: {rank: 1..9}, card: {name: "Card {{ rnak }}"}}]}}
    Right:
        decks: {main: {generate: [{for: {rank: 1..9}, card: {name: "Card {{ rank }}"}}]}}
    """,
)
BROKEN_FORMULA = Code("C020", Severity.ERROR, "A card breaks a formula in `expect`.")
UNJUDGED_CARDS = Code("C021", Severity.WARNING, "A formula in `expect` has no result for some cards.")
INHERITED_FORMULA = Code("C022", Severity.WARNING, "An expansion's card breaks an inherited formula.")
UNKNOWN_KEYWORD = Code("C023", Severity.WARNING, "A word in square brackets is not one of the game's keywords.")
