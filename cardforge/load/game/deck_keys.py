"""The keys of a deck, a component and a card."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from cardforge.load import parsers
from cardforge.load.cards import options
from cardforge.load.game.changes import CHANGE, SELECTION
from cardforge.load.game.effects import EFFECTS
from cardforge.load.game.generating import GENERATORS
from cardforge.load.game.rules import FLIP
from cardforge.load.keys import AsTyped, Either, Key, Keys, ListOf, Recursive
from cardforge.model.folder import bundled_templates
from cardforge.model.game import COMPONENT_KINDS, DeckKind, DeckShape
from cardforge.model.units import Size
from cardforge.model.values import Text, Value


@dataclass(frozen=True)
class Across:
    """A size given as one length, in mm: a square's side, a circle's diameter, a hexagon's side to side."""

    length: float


@parsers.takes("a card size", **parsers.card_size.schema)
def _deck_size(value: Value) -> Size | Across:
    typed = parsers.text(value)
    if re.fullmatch(r"[0-9.]+\s*(mm|cm|in)", typed.strip().lower()):
        return Across(parsers.card_size(Text(f"{typed} x {typed}", typed.place)).width)
    return parsers.card_size(value)


# `load/cards` reads a card. This describes one to editors and in the docs.
CARD = Keys(
    "a card",
    {
        "name": Key(parsers.text, "Its name. Several cards may have the same one."),
        "count": Key(
            parsers.takes("a number", type=parsers.SCALARS)(parsers.text),
            "How many copies there are. 0 leaves the card out.",
            otherwise="1",
        ),
        "text": Key(parsers.text, "What the card says, with markup such as `**bold**`."),
        "art": Key(parsers.text, "A picture file, an emoji or a `{symbol}`."),
        "back": Key(parsers.text, "A template or a picture, for this card alone.", otherwise="the deck's"),
        "id": Key(parsers.text, "What tells it from every other card of its deck.", otherwise="made from its name"),
        "effects": Key(EFFECTS, "What the card does, if `abilities` in the rules names this field."),
        "flip": Key(FLIP, "The flip that the card makes, if `flips` in the rules names this field."),
    },
    is_open=True,
)
_CARD = Recursive("card", lambda: Either(CARD, parsers.text))
_CARD_SOURCE = AsTyped(Either(ListOf(_CARD), parsers.text), "a list, a file or a folder")
COLUMNS = Keys("columns", {name: Key(parsers.text, f"The column for `{name}`.") for name in options.RESERVED})
SLOTS = Keys(
    "slots",
    {
        "color": Key(parsers.texts, "A column of colours, which tint the frame.", otherwise="a colour for each type"),
        "type": Key(parsers.texts, "The type line. The first column colours the frame."),
        "cost": Key(parsers.texts, "Badges beside the name."),
        "stats": Key(parsers.texts, "Short values, in a labelled block at the foot."),
        "rules": Key(parsers.texts, "A paragraph each, labelled by its header."),
        "flavour": Key(parsers.texts, "In italics, below the rules."),
        "footer": Key(parsers.texts, "Small print, without labels."),
        "hidden": Key(parsers.texts, "Left off the card."),
    },
)

_DECK_KEYS = {
    "cards": Key(
        _CARD_SOURCE,
        "The cards: typed here, in a [spreadsheet](spreadsheets.md) or other file, or as a folder of pictures.",
    ),
    "generate": Key(GENERATORS, "Cards made from every combination of some lists."),
    "shared": Key(
        replace(_CARD_SOURCE, words="a list or a file"),
        "Entries that give their fields to every card of that name. A card's own value wins.",
    ),
    "name": Key(parsers.text, "Shown on the default back and in the room.", otherwise="the deck's id"),
    "kind": Key(
        parsers.one_of(kind for kind in DeckKind if kind not in COMPONENT_KINDS),
        "What the room does with the deck. A `supply` is handed out at set-up, and has no discard pile or buttons.",
        default="playing",
    ),
    "card_size": Key(
        _deck_size,
        "The size of its cards. One length, such as `40mm`, is the width of a square, a circle or a hexagon.",
        otherwise="the game's",
    ),
    "shape": Key(
        parsers.one_of(DeckShape),
        "The line that the cards are cut along. A hexagon is the largest regular one that fits `card_size`.",
        default="rectangle",
    ),
    "color": Key(parsers.color, "The colour that bundled templates use.", otherwise="by the deck's place in the file"),
    "template": Key(
        parsers.text,
        'A `.yaml` file or a bundled template\'s name. With `"{{ layout }}.yaml"`, the column `layout` chooses it.',
        otherwise="`default`; `role` for a role deck; `adaptive` for a round or hexagonal one",
        examples=bundled_templates,
    ),
    "back": Key(parsers.text, "A template, a picture or `none`.", otherwise="`back`", examples=bundled_templates),
    "slots": Key(SLOTS, "Which column goes where on the `adaptive` template.", otherwise="judged from the columns"),
    "image_bleed": Key(
        parsers.bleed, "The bleed that finished card pictures already have.", otherwise="judged from each picture"
    ),
    "sheet": Key(parsers.text, "The sheet of a workbook that holds the cards."),
    "columns": Key(
        COLUMNS,
        "The header or letter of the column for `name`, `count`, `text`, `art`, `back` or `id`; or `none`.",
    ),
    "header_row": Key(options.read_header_row, "The row that holds the headers; 0 if there is none."),
    "encoding": Key(parsers.takes("text", type=parsers.SCALARS)(options.read_encoding), "A text file's encoding."),
    "as_shown": Key(
        parsers.switch,
        "Read the card file as a file on its own is read: with its bold, italic, pictures, blank cards and stacked "
        "tables, and without struck text.",
        default="false",
    ),
    "remove": Key(ListOf(SELECTION), "Inherited cards to leave out, each by a name or a condition."),
    "change": Key(ListOf(CHANGE), "Changes to inherited cards, each with `where` and `set`."),
}
DECK = Keys("a deck", _DECK_KEYS)
COMPONENT = Keys(
    "a component",
    _DECK_KEYS
    | {
        "kind": Key(
            parsers.one_of(COMPONENT_KINDS),
            "A token is the same on both sides. A board has a back only if you name one.",
            default="token",
        ),
        "card_size": replace(DECK["card_size"], otherwise="`20x20mm`, or `180x120mm` for a board"),
        "template": replace(DECK["template"], otherwise="`token`, or `default` for a board"),
        "round": Key(parsers.switch, "`round: true` is another way to write `shape: round`."),
    },
)
