"""Plain text for what surrounds the cards: captions, credits and headings."""

from __future__ import annotations

from cardforge.layout.face import Mark
from cardforge.layout.geometry import Rect
from cardforge.layout.text import lines
from cardforge.layout.text.font_files import catalogue
from cardforge.layout.text.setting import TextLook, set_text
from cardforge.layout.text.shaped import Lettering
from cardforge.layout.text.shaper import Shaper
from cardforge.model.units import POINT


def label(shaper: Shaper, text: str, box: Rect, points: float, look: TextLook, weight: int = 400) -> list[Mark]:
    """The marks of a text without markup, in the default font, shrunk as far as its box needs."""
    shaped = shaper.shape(text, Lettering((catalogue().default,), weight, markup=False))
    block = lines.fit(shaped, lines.TextSizing(points * POINT, POINT, line_height=1.1), box.size)
    return set_text(shaped, block, box, look)[0]
