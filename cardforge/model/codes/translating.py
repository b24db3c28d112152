"""Findings about translations. The examples are read with `--lang de`, bar the last."""

from cardforge.model.finding import Code, Severity

_GAME = """
    Given:
        name: Camp
        decks: {camp: {cards: [{name: Rope}, {name: Torch, text: "Burn 2 Ropes for {star}."}]}}
    Given lang/de.csv:
        original,translation,status
        Camp,Lager
        Rope,Seil
        Torch,Fackel
"""
_RIGHT = """
    Right lang/de.csv:
        Burn 2 Ropes for {star}.,Verbrenne 2 Seile für {star}.
"""


def _explained(prose: str, wrong_line: str) -> str:
    """An explanation whose examples differ only in the last line of the sheet."""
    return f"{prose}\n{_GAME}    Wrong lang/de.csv:\n        {wrong_line}{_RIGHT}"


NO_SUCH_LANGUAGE = Code(
    "G001",
    Severity.ERROR,
    "The game has no translation into the language that `--lang` names.",
    """`--lang de` needs lang/de.csv, in the game's folder or in that of a game that it extends, or a column such as
    `text_de`. `cardforge translate GAME --lang de` starts the sheet.
    """,
)
BAD_TRANSLATION_SHEET = Code(
    "G002",
    Severity.ERROR,
    "A translator's sheet cannot be read.",
    _explained(
        "It has to be a CSV file with the headers `original` and `translation`. A cell with a comma needs quotes.",
        "Burn 2 Ropes for {star}.,Verbrenne 2 Seile, und nimm {star}.,",
    ),
)
UNTRANSLATED = Code(
    "G003",
    Severity.WARNING,
    "A text that players read has no translation.",
    _explained(
        "With `--lang de`, the original is printed in its place. If a name stays as it is, repeat it.",
        "Burn 2 Ropes for {star}.,",
    ),
)
STALE_TRANSLATION = Code(
    "G004",
    Severity.WARNING,
    "A text has changed since it was translated.",
    _explained(
        "The old translation may state the old rule, so the original is printed. `cardforge translate` marks the line "
        "`changed`; mend it, then clear the mark.",
        "Burn 2 Ropes for {star}.,Verbrenne 3 Seile für {star}.,changed",
    ),
)
OTHER_NUMBERS = Code(
    "G005",
    Severity.WARNING,
    "A translation has other numbers than its original.",
    _explained(
        "Any script's digits will do, and a 1 may come or go. If the line is right, write `ok` under its `status`.",
        "Burn 2 Ropes for {star}.,Verbrenne 3 Seile für {star}.",
    ),
)
OTHER_SYMBOLS = Code(
    "G006",
    Severity.WARNING,
    "A translation has other symbols or keywords than its original.",
    _explained(
        "Emoji and values in braces count too. If the line is right, write `ok` under its `status`.",
        "Burn 2 Ropes for {star}.,Verbrenne 2 Seile für {heart}.",
    ),
)
OTHER_NAMES = Code(
    "G007",
    Severity.WARNING,
    "A translation does not call a card by its translated name.",
    _explained(
        "The name's ending may change. If the line is right, write `ok` under its `status`.",
        "Burn 2 Ropes for {star}.,Verbrenne 2 Taue für {star}.",
    ),
)
UNTRANSLATED_ROOM = Code(
    "G008",
    Severity.NOTE,
    "Some of the words that all rooms and boxes share are in English.",
    """cardforge has them in German. For another language they are the last lines that `cardforge translate` writes.
    A game that is only printed can leave them empty.
    """,
)
LOST_LETTERS = Code(
    "G009",
    Severity.WARNING,
    "A spreadsheet program seems to have spoilt a translation.",
    _explained(
        "Excel's plain CSV turns the letters of other scripts into question marks. Save as CSV UTF-8.",
        "Burn 2 Ropes for {star}.,Verbrenne 2 Seile f?r {star}.",
    ),
)
PRINTED_TRANSLATION = Code(
    "G010",
    Severity.NOTE,
    "A column that looks like a translation is printed on the original's cards.",
    """In a game that does not state its language, such a column is a translation only while `--lang` asks for it.

    Given:
        decks: {camp: {cards: [{name: Torch, name_de: Fackel}]}}
    Wrong:
        name: Camp
    Right:
        name: Camp
        language: en
    """,
)
