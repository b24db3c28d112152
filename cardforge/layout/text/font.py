"""One style of a font, and text shaped with it. Lengths here are in ems."""

from __future__ import annotations

import hashlib
import re
from functools import cached_property, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

import uharfbuzz as hb


class Glyph(NamedTuple):
    id: int
    text: str
    advance: float
    x_offset: float = 0
    y_offset: float = 0


class Font:
    def __init__(self, face: Any, family: str, variations: dict[str, float]) -> None:
        self.family = family
        self.units_per_em: int = face.upem
        self._face, self._font = face, hb.Font(face)
        self._font.set_variations(variations)
        settings = "".join(f"-{axis}{value:g}" for axis, value in variations.items())
        self.name = re.sub(r"[^A-Za-z0-9-]", "", (face.get_name(6) or family) + settings)[:56] or "Font"
        capital = self._font.get_nominal_glyph(ord("H"))
        self.cap_height = (self.top(capital) if capital else 0) or 0.7

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self._face.blob.data + self.name.encode()).hexdigest()[:20]

    def advance(self, glyph_id: int) -> float:
        return float(self._font.get_glyph_h_advance(glyph_id) / self.units_per_em)

    def top(self, glyph_id: int) -> float:
        extents = self._font.get_glyph_extents(glyph_id)
        return float(extents.y_bearing / self.units_per_em) if extents else 0

    def draw(self, glyph_id: int, pen: Any) -> None:
        self._font.draw_glyph_with_pen(glyph_id, pen)

    def has(self, text: str) -> bool:
        """Asks the shaper, which can build an accented letter from parts and hides joiners."""
        return all(glyph.id for glyph in self.shape(text))

    @lru_cache(maxsize=200_000)  # noqa: B019 - fonts are kept for the life of the process anyway
    def shape(self, text: str, spacing: float = 0) -> tuple[Glyph, ...]:
        buffer = hb.Buffer()
        buffer.add_codepoints([ord(char) for char in text])
        buffer.guess_segment_properties()
        # Guessing would take the language from the machine's locale, and the output with it.
        buffer.language = "und"
        hb.shape(self._font, buffer, {"liga": False, "clig": False} if spacing else {})
        pairs = zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
        clusters = {start: list(members) for start, members in groupby(pairs, lambda pair: pair[0].cluster)}
        starts = sorted(clusters)
        glyphs = []
        for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
            members, chars = clusters[start], text[start:end]
            texts = list(chars) if len(chars) == len(members) else [chars] + [""] * (len(members) - 1)
            for (info, position), own_text in zip(members, texts, strict=True):
                advance, x, y = (n / self.units_per_em for n in (position.x_advance, *position.position[:2]))
                glyphs.append(Glyph(info.codepoint, own_text, advance + spacing if advance else 0, x, y))
        return tuple(glyphs)
