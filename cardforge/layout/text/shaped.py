"""Text that has been shaped but not yet wrapped: paragraphs of words, made of pieces. Lengths here are in ems."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from cardforge.layout.art.image import Image
from cardforge.layout.colors import Color
from cardforge.layout.text.font import Font, Glyph
from cardforge.model.finding import Problem

if TYPE_CHECKING:
    from cardforge.layout.text.word_maker import WordMaker

# The character that holds a symbol's place in a text.
SYMBOL_PLACE = "\ufffc"


class Lettering(NamedTuple):
    """The settings that decide what a text's words are, and how wide."""

    fonts: tuple[str, ...]
    weight: int = 400
    italic: bool = False
    caps: bool = False
    spacing: float = 0
    symbol_size: float = 1.1
    markup: bool = True
    # Whether a line that starts with a dash, a bullet or a number is an item of a list.
    bullets: bool = False
    # Whether the language's dictionary may divide words. Soft hyphens always may.
    hyphenate: bool = True
    # Whether keywords bring their reminders.
    reminders: bool = True
    # The template's own colours, by the names that the text's spans and keywords use.
    colors: tuple[tuple[str, Color], ...] = ()


class Ink(NamedTuple):
    """How a piece differs from the text around it, apart from its font."""

    color: Color | None = None
    underline: bool = False
    strike: bool = False
    # Its size as a share of the text's, and how far it is raised, as a superscript is.
    scale: float = 1
    rise: float = 0
    # No font has the character, so a box is drawn for it.
    is_stand_in: bool = False


PLAIN_INK = Ink()


class Cluster(NamedTuple):
    """What a reader takes for one character, with the font or picture that draws it."""

    text: str
    source: Font | Image
    ink: Ink = PLAIN_INK
    # Its level in Unicode's bidirectional algorithm. Odd levels run right to left.
    level: int = 0
    has_soft_hyphen: bool = False


class Letters(NamedTuple):
    """Glyphs in one font, from left to right. Their advances are before `ink.scale`, and `width` is after it."""

    font: Font
    glyphs: tuple[Glyph, ...]
    width: float
    ink: Ink = PLAIN_INK
    level: int = 0


class Inline(NamedTuple):
    """A symbol or an emoji. `width` includes a margin on each side."""

    image: Image
    height: float
    width: float
    ink: Ink = PLAIN_INK
    level: int = 0


# The part of a word that is drawn in one go.
Piece: TypeAlias = Letters | Inline


class Word(NamedTuple):
    """What lies between two places where a line may break, with its pieces in reading order."""

    pieces: tuple[Piece, ...]
    width: float
    # What follows it, unless it ends a line.
    space: Letters | None
    # The height of its tallest symbol or enlarged letter; 0 if it has none.
    height: float
    # What it was made from, without the space, so that it can be divided.
    clusters: tuple[Cluster, ...]


class ShapedParagraph(NamedTuple):
    """The words between two typed line breaks, in reading order."""

    words: list[Word]
    is_right_to_left: bool = False
    # The bullet or number that hangs before an item of a list.
    marker: Word | None = None


@dataclass(frozen=True, eq=False)
class ShapedText:
    """A text as glyphs, ready to be wrapped at any size."""

    font: Font
    paragraphs: list[ShapedParagraph]
    problems: list[Problem]
    spacing: float
    # Divides its words, where a line needs that.
    word_maker: WordMaker
    can_hyphenate: bool = False
    is_bidirectional: bool = False
    # The same text without the reminders of its keywords, if it has any.
    without_reminders: ShapedText | None = None
