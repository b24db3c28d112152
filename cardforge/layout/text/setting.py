"""Places fitted lines in their box as glyph runs and symbols."""

from __future__ import annotations

from dataclasses import replace
from itertools import chain, groupby
from operator import itemgetter
from typing import NamedTuple

from cardforge.layout.colors import Color
from cardforge.layout.face import GlyphRun, Mark, Picture, Stroke
from cardforge.layout.geometry import Rect
from cardforge.layout.text.lines import Block, Line
from cardforge.layout.text.words import Inline, Letters, ShapedText

# The share of spare room that lies before the content.
ALIGNMENT = {"left": 0, "top": 0, "justify": 0, "center": 0.5, "middle": 0.5, "spread": 0.5, "right": 1, "bottom": 1}


class Look(NamedTuple):
    color: Color
    align: str = "center"
    valign: str = "middle"
    outline: Stroke | None = None


def set_text(text: ShapedText, block: Block, box: Rect, look: Look) -> tuple[list[Mark], list[Rect]]:
    """The marks, and for each line the box from its baseline to the top of its capitals."""
    marks: list[GlyphRun | Picture] = []
    bounds = []
    size, capital = block.size, text.font.cap_height * block.size
    top = box.y + (box.height - block.extent.height) * ALIGNMENT[look.valign]
    for line in block.lines:
        # Centring the capitals makes a number sit in the middle of its badge, whatever the font's metrics say.
        baseline = top + (line.height * size + capital) / 2
        spare = box.width - line.width * size
        x = box.x + spare * ALIGNMENT[look.align]
        stretch = max(0, spare) / size if look.align == "justify" and not line.ends_paragraph else 0
        if line.words:
            bounds.append(Rect(x, baseline - capital, (line.width + stretch) * size, capital))
        for piece in _pieces(line, stretch):
            if isinstance(piece, Letters):
                marks.append(GlyphRun(piece.font, size, x, baseline, piece.glyphs, look.color))
            else:
                height, width = piece.height * size, piece.height * size * piece.image.aspect
                rect = Rect(x + (piece.width * size - width) / 2, baseline - (capital + height) / 2, width, height)
                marks.append(Picture(piece.image.inked(look.color), rect))
            x += piece.width * size
        top += line.height * size
    if not look.outline:
        return [*marks], bounds
    # All outlines go first, so that none covers a neighbouring letter. Half of a stroke lies inside the letter.
    color, width = look.outline
    outlines = [replace(mark, color=color, stroke=2 * width) for mark in marks if isinstance(mark, GlyphRun)]
    return [*outlines, *marks], bounds


def _pieces(line: Line, stretch: float) -> list[Letters | Inline]:
    """The line's pieces, with neighbours in one font joined and `stretch` shared among the spaces."""
    extra = stretch and stretch / max(1, sum(1 for word in line.words[:-1] if word.space))
    flat: list[Letters | Inline] = []
    for word in line.words[:-1]:
        flat += (*word.pieces, _widened(word.space, extra)) if word.space else word.pieces
    flat += line.words[-1].pieces if line.words else ()
    pieces: list[Letters | Inline] = []
    for _, group in groupby(flat, itemgetter(0)):
        first, *rest = run = list(group)
        if rest and isinstance(first, Letters):
            glyphs = tuple(chain.from_iterable(piece.glyphs for piece in run if isinstance(piece, Letters)))
            run = [Letters(first.font, glyphs, sum(piece.width for piece in run))]
        pieces += run
    return pieces


def _widened(space: Letters, extra: float) -> Letters:
    if not extra or not space.glyphs:
        return space
    first, *rest = space.glyphs
    return Letters(space.font, (first._replace(advance=first.advance + extra), *rest), space.width + extra)
