"""Closes the gap between two marks of Japanese or Chinese punctuation, each of which is half blank.

This is section 3.1.4 of the W3C's requirements for Japanese text layout, and what browsers do.
"""

from __future__ import annotations

from itertools import pairwise

from cardforge.layout.text.font import Glyph
from cardforge.layout.text.shaped import Letters, Piece, Word

# An opening mark is blank on its left, and a closing one on its right.
_OPENING = frozenset("（「『【〈《〔［｛")
_CLOSING = frozenset("）」』】〉》〕］｝、。，．")
# In ems.
_BLANK = 0.5


def closed_up(words: list[Word]) -> list[Word]:
    """The words of a paragraph, with one blank half left between any two neighbouring marks."""
    next_letters = ["" if word.space else _first_letter(next_word) for word, next_word in pairwise(words)]
    return [_word_closed_up(word, following) for word, following in zip(words, [*next_letters, ""], strict=False)]


def _first_letter(word: Word) -> str:
    return word.clusters[0].text if word.clusters else ""


def _word_closed_up(word: Word, following: str) -> Word:
    """`following` is the character that comes straight after the word."""
    if not any(cluster.text in _OPENING or cluster.text in _CLOSING for cluster in word.clusters):
        return word
    texts = [text for piece in word.pieces for text in _texts(piece)]
    neighbours = zip(["", *texts], [*texts[1:], following], strict=False)
    pieces: list[Piece] = []
    for piece in word.pieces:
        if isinstance(piece, Letters):
            glyphs = tuple(_trimmed(glyph, *next(neighbours)) for glyph in piece.glyphs)
            width = sum(glyph.advance for glyph in glyphs) * piece.ink.scale
            pieces.append(piece._replace(glyphs=glyphs, width=width))
        else:
            next(neighbours)
            pieces.append(piece)
    return word._replace(pieces=tuple(pieces), width=sum(piece.width for piece in pieces))


def _texts(piece: Piece) -> list[str]:
    return [glyph.text for glyph in piece.glyphs] if isinstance(piece, Letters) else [""]


def _trimmed(glyph: Glyph, before: str, after: str) -> Glyph:
    """The glyph without its blank half, if the mark beside it brings one too."""
    # A font with narrow marks has no blank to spare.
    if glyph.advance < 1:
        return glyph
    if glyph.text in _CLOSING and (after in _CLOSING or after in _OPENING):
        return glyph._replace(advance=glyph.advance - _BLANK)
    if glyph.text in _OPENING and before in _OPENING:
        return glyph._replace(advance=glyph.advance - _BLANK, x_offset=glyph.x_offset - _BLANK)
    return glyph
