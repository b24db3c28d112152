"""A name for exactly what a face shows."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator

from cardforge.layout.face import Face, GlyphRun, Group, Mark, Picture, Stamp


def fingerprint(face: Face) -> str:
    """The same in every run and on every machine. It covers the contents of pictures and fonts, not their names."""
    if "fingerprint" not in face.__dict__:
        text = "\n".join([repr(tuple(face.size)), *_lines(face.marks)])
        face.__dict__["fingerprint"] = hashlib.sha256(text.encode()).hexdigest()[:32]
    return str(face.__dict__["fingerprint"])


def _lines(marks: tuple[Mark, ...]) -> Iterator[str]:
    for mark in marks:
        if isinstance(mark, Group):
            yield f"group {mark.clip} {mark.rotation} {mark.pivot} {mark.opacity} {len(mark.marks)}"
            yield from _lines(mark.marks)
        elif isinstance(mark, GlyphRun):
            glyphs = " ".join(f"{glyph[0]} {glyph[2]:.4f} {glyph[3]} {glyph[4]}" for glyph in mark.glyphs)
            yield f"text {mark.font.digest} {mark.size} {mark.x} {mark.y} {mark.color} {mark.stroke} {glyphs}"
        elif isinstance(mark, Picture):
            yield f"picture {mark.image.digest} {mark.image.current_color} {mark.rect} {mark.tiles}"
        elif isinstance(mark, Stamp):
            yield f"stamp {fingerprint(mark.face)} {mark.centre} {mark.turn}"
        else:
            yield repr(mark)
