"""What is printed on a box: the game's name, a fan of its cards, and its back."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from cardforge.draw.renders import Render, at_dpi, render_files
from cardforge.export.box.net import Net, PanelKind, on_its_side
from cardforge.export.box.theme import Theme
from cardforge.layout.art.image import Image, digest_of
from cardforge.layout.colors import BLACK, WHITE, Color
from cardforge.layout.face import Face, Gradient, Group, Mark, Picture, PlacedFace, Shape, Stroke
from cardforge.layout.geometry import Edges, Outline, Point, Rect, cut_outline, turned
from cardforge.layout.text import lines
from cardforge.layout.text.font_files import catalogue
from cardforge.layout.text.setting import TextLook, set_text
from cardforge.layout.text.shaped import Lettering
from cardforge.layout.text.shaper import Shaper
from cardforge.model.finding import Problem
from cardforge.model.game import DeckShape
from cardforge.model.units import POINT

# The ground runs this many millimetres past every cut and fold.
BOX_BLEED = 2
_HIDDEN_PANELS = (PanelKind.GLUE_TAB, PanelKind.INNER_BASE, PanelKind.DUST_FLAP)
_FAN_DPI, _FAN_ANGLE = 600, 15
_RAYS = 36
_SHADOW_STEPS = 5
# On a narrower side or lid, in millimetres, there is room for the name alone.
_LEAST_FRAMED_DEPTH = 15
_MOST_PLAQUE_TEXT = 19


class BoxWords(NamedTuple):
    """All that is written on a box."""

    title: str
    # The game's description, or the deck's name if it is boxed on its own.
    subtitle: str
    # Such as "110 cards" and "2 players".
    facts: tuple[str, ...]
    credits: str


class BoxArtist:
    """Paints the panels of one box."""

    def __init__(self, theme: Theme, words: BoxWords, shaper: Shaper) -> None:
        self._theme, self._words, self._shaper = theme, words, shaper
        self._edge = theme.ground.mixed(BLACK, 0.25)

    def marks(self, net: Net) -> Iterator[Mark]:
        shown = [panel for panel in net.panels if panel.kind not in _HIDDEN_PANELS]
        for panel in shown:
            yield Shape(Outline("box", panel.rect.grown(BOX_BLEED)), self._edge)
        painters: dict[PanelKind, Callable[[Rect], Iterator[Mark]]] = {
            PanelKind.FRONT: self._front,
            PanelKind.REAR: self._rear,
            PanelKind.LEFT: self._spine,
            PanelKind.RIGHT: self._spine,
            PanelKind.LID: self._plaque,
            PanelKind.BASE: self._base,
        }
        for panel in shown:
            if panel.kind in painters:
                yield Group(tuple(painters[panel.kind](panel.rect)), Outline("box", panel.rect))

    def _front(self, rect: Rect) -> Iterator[Mark]:
        theme, words = self._theme, self._words
        # Lengths are in hundredths of the width, so that a box of any size has the same design.
        unit = rect.width / 100
        inner = rect.grown(-9 * unit)
        title = inner._replace(y=inner.y + unit, height=0.2 * inner.height)
        subtitle = inner._replace(y=title.bottom, height=0.09 * inner.height if words.subtitle else 0)
        facts = inner._replace(y=inner.bottom - 7 * unit, height=7 * unit)
        fan = inner._replace(y=subtitle.bottom + 2 * unit, height=facts.y - subtitle.bottom - 5 * unit)
        yield from self._sunburst(rect, fan.centre)
        yield from self._frame(rect, unit)
        yield from self._title(title._replace(y=title.y + 0.6 * unit), 17 * unit, BLACK._replace(alpha=0.45))
        yield from self._title(title, 17 * unit, theme.lettering)
        yield from self._text(words.subtitle, subtitle, 4 * unit, theme.lettering, _plain(italic=True))
        yield from self._fan(fan.grown(Edges(left=unit, right=unit)))
        yield from self._facts(facts, 3.9 * unit)

    def _rear(self, rect: Rect) -> Iterator[Mark]:
        """The cards' own back, whose bleed makes up for the box being larger."""
        back, deck = self._theme.back, self._theme.deck
        if back is None or deck.shape is not DeckShape.RECTANGLE:
            yield from self._sunburst(rect, rect.centre)
            yield from self._frame(rect, rect.width / 100)
            yield from self._title(rect.grown(-rect.width / 8), rect.width / 6, self._theme.lettering)
            return
        yield Shape(Outline("box", rect), WHITE)
        yield PlacedFace(back, rect.centre, 90 if back.size.width > back.size.height else 0)

    def _spine(self, rect: Rect) -> Iterator[Mark]:
        plaque = self._plaque(on_its_side(rect), with_facts=True)
        yield Group(tuple(plaque), rotation=90, pivot=rect.centre)

    def _plaque(self, rect: Rect, with_facts: bool = False) -> Iterator[Mark]:
        """The name on a long, low panel."""
        yield from self._glow(rect)
        is_framed = rect.height >= _LEAST_FRAMED_DEPTH
        inner = rect.inset(Edges(4.5, 7, 4.5, 7)) if is_framed else rect.inset(Edges(1, 5, 1, 5))
        if is_framed:
            yield Shape(Outline("box", rect.grown(-3), 1.2), None, Stroke(self._theme.accent, 0.35))
        spare = max(0, inner.height - _MOST_PLAQUE_TEXT) / 2
        inner = inner.inset(Edges(top=spare, bottom=spare))
        if with_facts and inner.height >= 14:
            yield from self._facts(inner._replace(y=inner.bottom - 4.5, height=4.5), 2.4)
            inner = inner._replace(height=inner.height - 4.5)
        yield from self._title(inner, min(11, 0.8 * inner.height), self._theme.lettering)

    def _base(self, rect: Rect) -> Iterator[Mark]:
        yield from self._glow(rect)
        small_print = "\n".join(filter(None, (self._words.title, self._words.credits)))
        inner = rect.inset(Edges(1.2, 4, 1.2, 4))
        yield from self._text(small_print, inner, 5.5 * POINT, self._theme.lettering, _plain())

    def _glow(self, rect: Rect) -> Iterator[Mark]:
        middle, top, bottom = rect.centre[0], rect.y, rect.bottom
        stops = ((0.0, self._edge), (0.5, self._theme.ground), (1.0, self._edge))
        yield Shape(Outline("box", rect), Gradient(False, (middle, top), (middle, bottom), stops))

    def _sunburst(self, rect: Rect, centre: Point) -> Iterator[Mark]:
        ground, reach = self._theme.ground, math.hypot(*rect.size)
        stops = ((0.0, ground.mixed(self._theme.accent, 0.45)), (0.55, ground), (1.0, self._edge))
        yield Shape(Outline("box", rect), Gradient(True, centre, (centre[0], centre[1] + 0.55 * reach), stops))
        tip, step = (centre[0], centre[1] - reach), 360 / _RAYS
        for ray in range(0, _RAYS, 2):
            corners = (centre, turned(tip, (ray - 0.5) * step, centre), turned(tip, (ray + 0.5) * step, centre))
            yield Shape(Outline("polygon", rect, points=corners), WHITE._replace(alpha=0.05))

    def _frame(self, rect: Rect, unit: float) -> Iterator[Mark]:
        accent = self._theme.accent
        yield Shape(Outline("box", rect.grown(-4.5 * unit), 2 * unit), None, Stroke(accent, 0.7 * unit))
        yield Shape(Outline("box", rect.grown(-6 * unit), unit), None, Stroke(accent._replace(alpha=0.6), 0.25 * unit))

    def _fan(self, area: Rect) -> Iterator[Mark]:
        """The outer cards turn about a point below the middle one, as in a hand."""
        faces, deck = self._theme.faces, self._theme.deck
        angles = [_FAN_ANGLE * (index - (len(faces) - 1) / 2) for index in range(len(faces))]
        card = Rect(-deck.size.width / 2, 0, *deck.size)
        pivot = (0, 1.95 * deck.size.height)
        corners = [turned(corner, angle, pivot) for angle in angles for corner in card.corners]
        top, bottom = min(y for _, y in corners), max(y for _, y in corners)
        scale = min(area.width / (2 * max(x for x, _ in corners)), area.height / (bottom - top))
        x, y = area.centre[0], area.centre[1] - scale * (top + bottom) / 2
        rect = Rect(x + card.x * scale, y, card.width * scale, card.height * scale)
        cards = zip(angles, _pictures(faces, scale), strict=True)
        for angle, picture in sorted(cards, key=lambda card: -abs(card[0])):
            marks = tuple(_card(picture, rect, deck.shape))
            yield Group(marks, rotation=angle % 360, pivot=(x, y + pivot[1] * scale))

    def _facts(self, box: Rect, size: float) -> list[Mark]:
        lettering = Lettering((catalogue().default,), 700, caps=True, spacing=0.12, markup=False)
        return self._text("  ·  ".join(self._words.facts), box, size, self._theme.accent, lettering)

    def _title(self, box: Rect, size: float, color: Color) -> list[Mark]:
        if self._theme.font:
            # A font that a template names by its file cannot be found again by its family.
            with suppress(Problem):
                self._shaper.fonts.choose(self._theme.font, 800, False)
                lettering = Lettering((self._theme.font,), 800, markup=False, hyphenate=False)
                return self._text(self._words.title, box, size, color, lettering)
        return self._text(self._words.title, box, size, color, _plain(800))

    def _text(self, text: str, box: Rect, size: float, color: Color, lettering: Lettering) -> list[Mark]:
        """As large as fits, up to `size`. Words that would be too small to read are left off."""
        if not text:
            return []
        shaped = self._shaper.shape(text, lettering)
        fitted = lines.fit(shaped, lines.TextSizing(size, min(size, 3.5 * POINT), line_height=1.05), box.size)
        return set_text(shaped, fitted, box, TextLook(color))[0] if fitted.fits(box.size) else []


def _plain(weight: int = 400, italic: bool = False) -> Lettering:
    return Lettering((catalogue().default,), weight, italic, markup=False, hyphenate=False)


def _pictures(faces: list[Face], scale: float) -> Iterator[Image]:
    """The faces as pictures, since a face itself is only ever drawn at its true size."""
    renders = [Render(face, at_dpi(face, _FAN_DPI * scale)) for face in faces]
    for render, file in zip(renders, render_files(renders), strict=True):
        yield Image(digest_of(file), *render.pixels, is_svg=False, source=file)


def _card(picture: Image, rect: Rect, shape: DeckShape) -> Iterator[Mark]:
    """A card with round corners, over a soft shadow."""
    unit = min(rect.size) / 100
    lowered = rect._replace(y=rect.y + 1.5 * unit)
    for step in range(1, _SHADOW_STEPS + 1):
        spread = 0.9 * unit * step
        yield Shape(cut_outline(shape, lowered, spread, 5 * unit + spread), BLACK._replace(alpha=0.09))
    outline = cut_outline(shape, rect, radius=5 * unit)
    yield Group((Picture(picture, rect),), outline)
    yield Shape(outline, None, Stroke(WHITE._replace(alpha=0.55), 0.5 * unit))
