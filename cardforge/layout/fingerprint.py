"""A name for exactly what a face shows."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from functools import lru_cache

from cardforge.layout.face import Face, GlyphRun, Group, Mark, Picture, Stamp, walk
from cardforge.layout.text.font import Glyph


def fingerprint(face: Face) -> str:
    """The same in every run and on every machine. It covers the contents of pictures and fonts, not their names."""
    if "fingerprint" not in face.__dict__:
        text = "\n".join([repr(tuple(face.size)), *_lines(face.marks)])
        face.__dict__["fingerprint"] = hashlib.sha256(text.encode()).hexdigest()[:32]
    return str(face.__dict__["fingerprint"])


def depends_on_machine(face: Face) -> bool:
    """Live text in an SVG is set in whichever fonts the machine has."""
    return any(
        (isinstance(mark, Picture) and mark.image.has_text)
        or (isinstance(mark, Stamp) and depends_on_machine(mark.face))
        for mark in walk(face.marks)
    )


@lru_cache(maxsize=8192)
def _glyph(glyph: Glyph) -> str:
    return f"{glyph.id} {glyph.advance:.4f} {glyph.x_offset} {glyph.y_offset}"


def _lines(marks: tuple[Mark, ...]) -> Iterator[str]:
    for mark in marks:
        if isinstance(mark, Group):
            yield f"group {mark.clip} {mark.rotation} {mark.pivot} {mark.opacity} {len(mark.marks)}"
            yield from _lines(mark.marks)
        elif isinstance(mark, GlyphRun):
            glyphs = " ".join(map(_glyph, mark.glyphs))
            yield f"text {mark.font.digest} {mark.size} {mark.x} {mark.y} {mark.color} {mark.stroke} {glyphs}"
        elif isinstance(mark, Picture):
            yield f"picture {mark.image.digest} {mark.image.current_color} {mark.rect} {mark.tiles}"
        elif isinstance(mark, Stamp):
            yield f"stamp {fingerprint(mark.face)} {mark.centre} {mark.turn}"
        else:
            yield repr(mark)
