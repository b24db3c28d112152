"""Findings about files. `checks/explanations.py` describes the form of their examples."""

from cardforge.model.finding import Code, Severity

UNREADABLE_FILE = Code(
    "L001",
    Severity.ERROR,
    "A file is missing or cannot be read.",
    """A path starts at the folder that game.yaml is in. A workbook that is damaged, or has a password, has to be saved
    again from its program.

    Given cards.csv:
        name,count
        Torch,2
    Wrong:
        decks: {main: {cards: card.csv}}
    Right:
        decks: {main: {cards: cards.csv}}
    """,
)
BAD_SYNTAX = Code(
    "L002",
    Severity.ERROR,
    "A file is not valid YAML, JSON or CSV.",
    """In YAML, # starts a comment, so a colour such as #aa3300 needs quotes. So does text that starts with { or [, or
    that has a colon and a space in it. Indent with spaces, and put an ordinary space after each colon. In CSV, a cell
    that has a comma in it needs quotes round it.

    Wrong:
        decks:
          main: {color: #aa3300, cards: [Torch]}
    Right:
        decks:
          main: {color: "#aa3300", cards: [Torch]}
    """,
)
UNKNOWN_KEY = Code(
    "L003",
    Severity.ERROR,
    "A key is unknown.",
    """It is misspelt, or indented so that it belongs to something else. The hint gives the nearest key that is allowed
    there. Only a card can have keys of your own.

    Wrong:
        decks: {main: {size: tarot, cards: [Torch]}}
    Right:
        decks: {main: {card_size: tarot, cards: [Torch]}}
    """,
)
BAD_VALUE = Code(
    "L004",
    Severity.ERROR,
    "A value is of the wrong kind, or out of range.",
    """The message says what was expected there, such as a whole number, a list or a colour.

    Wrong cards.csv:
        name,count
        Torch,a few
    Right cards.csv:
        name,count
        Torch,3
    """,
)
MISSING_KEY = Code(
    "L005",
    Severity.ERROR,
    "A required key or column is missing.",
    """A game needs `decks` or `extends`, a deck needs `cards`, and a card needs a name, text or art.

    Wrong:
        decks: {main: {cards: [{cost: 2}]}}
    Right:
        decks: {main: {cards: [{name: Torch, cost: 2}]}}
    """,
)
REPEATED = Code(
    "L006",
    Severity.ERROR,
    "A key, column or id is given twice.",
    """In a list, this usually means that the dash which starts the next card is missing.

    Wrong cards.yaml:
        - name: Torch
          name: Rope
    Right cards.yaml:
        - name: Torch
        - name: Rope
    """,
)
OUTSIDE_FOLDER = Code(
    "L007",
    Severity.ERROR,
    "A path or link leads outside the game's folder.",
    """A game from a stranger must not be able to read your other files. Move the file into the game's folder, or run
    the command with --root and a folder that holds both.

    Given cards.csv:
        name
        Torch
    Wrong:
        decks: {main: {cards: ../cards.csv}}
    Right:
        decks: {main: {cards: cards.csv}}
    """,
)
NEWER_FORMAT = Code(
    "L008",
    Severity.ERROR,
    "The file is in a newer format than this cardforge reads.",
    """If a later cardforge wrote the file, upgrade. `format` is not for your game's own version number.

    Given:
        decks: {main: {cards: [Torch]}}
    Wrong:
        format: 7
    Right:
        format: 1
    """,
)
NOT_USED = Code(
    "L009",
    Severity.WARNING,
    "Something in a file is left out or has no effect.",
    """A row, column or sheet was not taken for cards, or a setting has nothing to act on. The cards still print; check
    that you do not miss what was left out.

    Wrong cards.csv:
        name,count,
        Torch,2,Lights a room.
    Right cards.csv:
        name,count,text
        Torch,2,Lights a room.
    """,
)
PAST_LIMIT = Code(
    "L010",
    Severity.ERROR,
    "The game is past a limit.",
    """The limits are far above what a game needs, so the cause is usually a slip. The message names the limit.

    Wrong cards.csv:
        name,count
        Torch,200000
    Right cards.csv:
        name,count
        Torch,20
    """,
)
BAD_COMBINATION = Code(
    "L011",
    Severity.ERROR,
    "Two expansions cannot be combined, or an expansion is for another game.",
    """An expansion lists under `conflicts` those that it cannot be played with. Leave one of the two out.

    Given main/game.yaml:
        decks: {main: {cards: [Torch]}}
    Wrong:
        extends: main
        conflicts: main
    Right:
        extends: main
    """,
)
HOW_READ = Code(
    "L012",
    Severity.NOTE,
    "How a card file was read: which columns were taken for what, its encoding, or what has no copies.",
    """Nothing is wrong if the note says what you meant. To be rid of it, use the reserved names as headers, or say
    which column is which with --column, or with `columns` in a deck.

    Wrong cards.csv:
        Title,Qty
        Torch,2
    Right cards.csv:
        name,count
        Torch,2
    """,
)
AMBIGUOUS = Code(
    "L013",
    Severity.WARNING,
    "A card file can be read in more than one way, and one was chosen.",
    """The choice may change the number of cards. The hint gives the option, or the deck's key, that settles it.

    Wrong cards.csv:
        name,Number
        Torch,3
        Rope,2
        Map,3
    Right cards.csv:
        name,count
        Torch,3
        Rope,2
        Map,3
    """,
)
BROKEN_CELL = Code(
    "L014",
    Severity.WARNING,
    "A cell holds a spreadsheet error, or a formula with no saved value.",
    """cardforge works out no formulas: it reads the results that your spreadsheet program saved. Mend the formula, or
    open the file there and save it again.

    Wrong cards.csv:
        name,cost
        Torch,#REF!
    Right cards.csv:
        name,cost
        Torch,2
    """,
)
NOT_FETCHED = Code(
    "L015",
    Severity.ERROR,
    "A Google Sheet cannot be fetched, or a link is not to one.",
    """Only Google Sheets are fetched, and only those that anyone with the link may view. Download any other file into
    the game's folder.

    Given cards.csv:
        name
        Torch
    Wrong:
        decks: {main: {cards: "https://example.com/cards.csv"}}
    Right:
        decks: {main: {cards: cards.csv}}
    """,
)
