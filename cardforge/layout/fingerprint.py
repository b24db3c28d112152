"""A name for exactly what a face shows.

Print records store it, so a face that looks the same has to keep its fingerprint from release to release.
"""

from __future__ import annotations

import hashlib
from functools import lru_cache

from cardforge.layout.colors import Color
from cardforge.layout.face import Face, GlyphRun, Gradient, Group, Mark, Picture, PlacedFace, Shape
from cardforge.layout.geometry import Outline
from cardforge.layout.text.font import Glyph

# Keeps the noise of floating point from tipping a number that lies halfway between two roundings.
_NUDGE = 1e-7
_MOST_REMEMBERED = 2000
# With the mark itself, so that its id is not given to another meanwhile.
_described: dict[int, tuple[Mark, str]] = {}


def fingerprint(face: Face) -> str:
    """The same in every run and on every machine. It covers the contents of pictures and fonts, not their names."""
    return face.fingerprint


def digest_of_marks(face: Face) -> str:
    text = "\n".join([_numbers(*face.size), *_lines(face.marks)])
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def depends_on_machine(face: Face) -> bool:
    """Live text in an SVG is set in whichever fonts the machine has."""
    return any(
        mark.image.has_text if isinstance(mark, Picture) else depends_on_machine(mark.face) for mark in face.inserts
    )


def _lines(marks: tuple[Mark, ...]) -> list[str]:
    return [_remembered(mark) if isinstance(mark, (Shape, GlyphRun)) else _description(mark) for mark in marks]


def _remembered(mark: Shape | GlyphRun) -> str:
    """Cards share the very marks of their frames, so the latest descriptions are kept by their marks' ids."""
    known = _described.get(id(mark))
    if known is None:
        if len(_described) >= _MOST_REMEMBERED:
            _described.clear()
        known = _described[id(mark)] = mark, _description(mark)
    return known[1]


def _description(mark: Mark) -> str:
    """A line, and one for each mark inside it. A new field may add to it only where it differs from its default."""
    match mark:
        case GlyphRun():
            place = _numbers(mark.size, mark.x, mark.y, mark.stroke)
            kind = "shadow" if mark.is_shadow else "text"
            return f"{kind} {mark.font.digest} {place} {_paint(mark.color)} {_glyphs(mark.glyphs)}"
        case Shape():
            stroke = f"{_paint(mark.stroke.color)} {_numbers(mark.stroke.width)}" if mark.stroke else ""
            return f"shape {_outline(mark.outline)} {_paint(mark.fill)} {stroke}"
        case Picture():
            return f"picture {mark.image.digest} {mark.image.current_color} {_numbers(*mark.rect, *mark.tiles)}"
        case Group():
            effects = _numbers(mark.rotation, *mark.pivot, mark.opacity)
            return "\n".join([f"group {_outline(mark.clip)} {effects} {len(mark.marks)}", *_lines(mark.marks)])
        case PlacedFace():
            return f"stamp {fingerprint(mark.face)} {_numbers(*mark.centre, mark.turn)}"


@lru_cache(maxsize=4096)
def _numbers(*numbers: float) -> str:
    return ",".join([f"{number + _NUDGE:.4f}" for number in numbers])


@lru_cache(maxsize=1024)
def _glyphs(glyphs: tuple[Glyph, ...]) -> str:
    return " ".join(map(_glyph, glyphs))


@lru_cache(maxsize=8192)
def _glyph(glyph: Glyph) -> str:
    return f"{glyph.id}:{_numbers(glyph.advance, glyph.x_offset, glyph.y_offset)}"


@lru_cache(maxsize=1024)
def _outline(outline: Outline | None) -> str:
    if outline is None:
        return "none"
    return f"{outline.kind}:{_numbers(*outline.rect, outline.radius, *(n for point in outline.points for n in point))}"


@lru_cache(maxsize=1024)
def _paint(paint: Color | Gradient | None) -> str:
    if isinstance(paint, Gradient):
        stops = " ".join(_numbers(share, *color) for share, color in paint.stops)
        return f"gradient:{_numbers(paint.is_radial, *paint.start, *paint.end)} {stops}"
    return _numbers(*paint) if paint else "none"
