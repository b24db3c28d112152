"""One style of a font, and text shaped with it. Lengths here are in ems."""

from __future__ import annotations

import hashlib
import re
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

_USUAL_CAP_HEIGHT = 0.7
# PostScript allows 63 characters, and a PDF puts seven before the name.
_LONGEST_NAME = 56


class Glyph(NamedTuple):
    """One glyph of shaped text.

    Where several glyphs draw a piece of text together, the first has all of it and the others have none.
    """

    id: int
    text: str
    advance: float
    x_offset: float = 0
    y_offset: float = 0


class RunContext(NamedTuple):
    """What shaping has to know about a run of text besides its characters."""

    language: str = ""
    is_right_to_left: bool = False
    # Its neighbours in the word, which decide how its first and last letters join.
    before: str = ""
    after: str = ""


_NO_CONTEXT = RunContext()


class Font:
    """One style of a font, such as its bold. For a variable font, `variations` has the setting of each axis.

    Two are equal if their files' contents and their settings are.
    """

    def __init__(self, path: Path, face: Any, family: str, variations: dict[str, float]) -> None:
        self.family = family
        self._path, self._variations = path, variations
        self.units_per_em: int = face.upem
        self._face, self._font = face, hb.Font(face)
        self._font.set_variations(variations)
        postscript_name = face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or family
        settings = "".join(f"-{axis}{value:g}" for axis, value in variations.items())
        self.name = re.sub(r"[^A-Za-z0-9-]", "", postscript_name + settings)[:_LONGEST_NAME] or "Font"
        capital = self._font.get_nominal_glyph(ord("H"))
        self.cap_height = (self.top(capital) if capital else 0) or _USUAL_CAP_HEIGHT

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Font) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self.name)

    def __reduce__(self) -> tuple[Any, ...]:
        """It is pickled as where to find it, and the digest that it must have there."""
        from cardforge.layout.text.font_files import font_at

        settings = tuple(self._variations.items())
        return font_at, (str(self._path), self._face.index, self.family, settings, self.digest)

    @cached_property
    def _identity(self) -> tuple[str, int, dict[str, float]]:
        return self.digest, self._face.index, self._variations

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

    @lru_cache(maxsize=50_000)  # noqa: B019 - fonts are kept for the life of the process anyway
    def has(self, text: str) -> bool:
        """Whether the font can draw a text. The shaper is asked, as it builds accented letters from their parts."""
        return all(glyph.id for glyph in self.shape(text))

    @lru_cache(maxsize=200_000)  # noqa: B019
    def shape(self, text: str, spacing: float = 0, context: RunContext = _NO_CONTEXT) -> tuple[Glyph, ...]:
        """The glyphs of a run in one script and direction, from left to right."""
        with_context = context.before + text + context.after
        text_end = len(context.before) + len(text)
        buffer = hb.Buffer()
        buffer.add_codepoints([ord(char) for char in with_context], len(context.before), len(text))
        buffer.direction = "rtl" if context.is_right_to_left else "ltr"
        # Guessing would take the language from the machine's locale, and the output with it.
        buffer.language = context.language or "und"
        buffer.guess_segment_properties()
        # Spaced letters make no ligatures.
        hb.shape(self._font, buffer, {"liga": False, "clig": False} if spacing else {})
        placed = list(zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True))
        # HarfBuzz's `cluster` is the index of the first character that a glyph draws.
        starts = sorted({info.cluster for info, _ in placed})
        ends = dict(zip(starts, [*starts[1:], text_end], strict=False))
        glyphs = []
        for start, members in groupby(placed, lambda pair: pair[0].cluster):
            own_text = with_context[start : ends[start]]
            for info, position in members:
                advance = position.x_advance / self.units_per_em
                x_offset, y_offset = position.x_offset / self.units_per_em, position.y_offset / self.units_per_em
                # An accent has no advance, and spacing would push it off its letter.
                spaced_advance = advance + spacing if advance else 0
                glyphs.append(Glyph(info.codepoint, own_text, spaced_advance, x_offset, y_offset))
                own_text = ""
        return tuple(glyphs)
