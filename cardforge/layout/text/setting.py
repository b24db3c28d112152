"""Places fitted lines in their box, as glyph runs, symbols and underlines."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, groupby
from operator import itemgetter
from typing import NamedTuple

from cardforge.layout.colors import Color
from cardforge.layout.face import GlyphRun, Mark, Picture, Shape, Stroke
from cardforge.layout.geometry import Outline, Rect
from cardforge.layout.text.lines import FittedText
from cardforge.layout.text.shaped import PLAIN_INK, Inline, Letters, Piece, ShapedText
from cardforge.layout.text.wrapping import Line

# The share of spare room that lies before the content.
ALIGNMENT = {"left": 0, "top": 0, "justify": 0, "center": 0.5, "middle": 0.5, "spread": 0.5, "right": 1, "bottom": 1}
# In ems: how thick a line under or through text is, and how far above the baseline its middle lies.
_STROKE_WIDTH = 0.06
_UNDERLINE_RISE = -0.13
_STRIKE_RISE = 0.28
# A piece's font or picture, and its ink. They go by position, as `Letters` and `Inline` name the first differently.
_SOURCE_AND_INK = itemgetter(0, 3)


class TextLook(NamedTuple):
    """How fitted text is inked, and where in its box it goes."""

    color: Color
    align: str = "center"
    valign: str = "middle"
    outline: Stroke | None = None


class _Baseline(NamedTuple):
    """Where a line's letters stand, with their size and the height of their capitals, in millimetres."""

    y: float
    size: float
    cap_height: float


def set_text(text: ShapedText, fitted: FittedText, box: Rect, look: TextLook) -> tuple[list[Mark], list[Rect]]:
    """The marks that draw the text, and for each line the box from its baseline to the top of its capitals."""
    marks: list[Mark] = []
    bounds = []
    size, cap_height = fitted.size, text.font.cap_height * fitted.size
    top = box.y + (box.height - fitted.height) * ALIGNMENT[look.valign]
    for line in fitted.lines:
        # Centring the capitals makes a number sit in the middle of its badge, whatever the font's metrics say.
        baseline = _Baseline(top + (line.height * size + cap_height) / 2, size, cap_height)
        left, stretch = _start_and_stretch(line, fitted, box, look.align)
        if line.words:
            bounds.append(Rect(left, baseline.y - cap_height, (line.width + stretch) * size, cap_height))
        words_left = left if line.is_right_to_left else left + line.indent * size
        pieces = _line_pieces(line, stretch)
        if text.is_bidirectional:
            pieces = _from_left_to_right(pieces)
        marks += _marks(_joined(pieces), words_left, baseline, look.color)
        if line.marker:
            right = left + (line.width + stretch) * size
            marker_left = right - line.marker.width * size if line.is_right_to_left else left
            marks += _marks(_from_left_to_right(list(line.marker.pieces)), marker_left, baseline, look.color)
        top += line.height * size
    if not look.outline:
        return marks, bounds
    # All outlines go first, so that none covers a neighbouring letter. Half of a stroke lies inside the letter.
    color, width = look.outline
    outlines = [replace(mark, color=color, stroke=2 * width) for mark in marks if isinstance(mark, GlyphRun)]
    return [*outlines, *marks], bounds


def _start_and_stretch(line: Line, fitted: FittedText, box: Rect, align: str) -> tuple[float, float]:
    """A line's left end, and the ems to share among its spaces."""
    size = fitted.size
    spare = box.width - line.width * size
    if align == "justify" and not line.ends_paragraph and spare > 0:
        has_spaces = any(word.space for word in line.words[:-1])
        if has_spaces or not line.is_right_to_left:
            return box.x, spare / size
    # A share of 0 means the start of the line, which for right-to-left text is at the right.
    share = ALIGNMENT[align] or float(line.is_right_to_left)
    if not line.indent:
        return box.x + spare * share, 0
    # The items of a list start under one another, and are aligned together.
    list_width = max(other.width for other in fitted.lines if other.indent)
    list_left = box.x + (box.width - list_width * size) * share
    return list_left + ((list_width - line.width) * size if line.is_right_to_left else 0), 0


def _marks(pieces: list[Piece], x: float, baseline: _Baseline, text_color: Color) -> Iterator[Mark]:
    size = baseline.size
    for piece in pieces:
        ink = piece.ink
        color, y = ink.color or text_color, baseline.y - ink.rise * size
        if isinstance(piece, Letters):
            yield GlyphRun(piece.font, size * ink.scale, x, y, piece.glyphs, color)
        else:
            height = piece.height * size
            width = height * piece.image.aspect
            top = y - (baseline.cap_height * ink.scale + height) / 2
            yield Picture(piece.image.inked(color), Rect(x + (piece.width * size - width) / 2, top, width, height))
        if ink is not PLAIN_INK:
            yield from _underline_and_strike(piece, x, y, size, color)
        x += piece.width * size


def _underline_and_strike(piece: Piece, x: float, y: float, size: float, color: Color) -> Iterator[Shape]:
    """The lines under and through a piece."""
    own_size = size * piece.ink.scale
    for is_wanted, rise in ((piece.ink.underline, _UNDERLINE_RISE), (piece.ink.strike, _STRIKE_RISE)):
        if is_wanted:
            level, width = y - rise * own_size, piece.width * size
            outline = Outline("line", Rect(x, level, width, 0), points=((x, level), (x + width, level)))
            yield Shape(outline, None, Stroke(color, _STROKE_WIDTH * own_size))


def _line_pieces(line: Line, stretch: float) -> list[Piece]:
    """A line's pieces in reading order, with `stretch` shared among its spaces."""
    spaces = sum(1 for word in line.words[:-1] if word.space) if stretch else 0
    extra = stretch / max(1, spaces)
    pieces: list[Piece] = []
    for word in line.words[:-1]:
        pieces += word.pieces
        if word.space:
            pieces.append(_widened(word.space, extra) if extra else word.space)
    if line.words:
        pieces += line.words[-1].pieces
    return pieces


def _from_left_to_right(pieces: list[Piece]) -> list[Piece]:
    """Rule L2 of Unicode's bidirectional algorithm: from the deepest level up, each run at it or deeper is reversed."""
    for level in range(max([piece.level for piece in pieces], default=0), 0, -1):
        ordered: list[Piece] = []
        for is_reversed, group in groupby(pieces, lambda piece: piece.level >= level):  # noqa: B023 - used at once
            run = list(group)
            ordered += reversed(run) if is_reversed else run
        pieces = ordered
    return pieces


def _joined(pieces: list[Piece]) -> list[Piece]:
    """The pieces, with neighbours in one font and ink made one."""
    joined: list[Piece] = []
    for _, group in groupby(pieces, _SOURCE_AND_INK):
        run = list(group)
        first = run[0]
        if len(run) == 1 or isinstance(first, Inline):
            joined += run
        else:
            _, glyphs, widths, _, _ = zip(*run, strict=True)
            joined.append(Letters(first.font, tuple(chain.from_iterable(glyphs)), sum(widths), first.ink))
    return joined


def _widened(space: Letters, extra: float) -> Letters:
    if not space.glyphs:
        return space
    first, *rest = space.glyphs
    wider = first._replace(advance=first.advance + extra / space.ink.scale)
    return space._replace(glyphs=(wider, *rest), width=space.width + extra)
