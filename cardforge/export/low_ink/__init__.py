"""A playtest version of any face: white paper, dark words, and outlines in place of fills."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from cardforge.export.copies import Copies
from cardforge.export.low_ink.sketches import Sketcher
from cardforge.layout.cards import Layout, Sides
from cardforge.layout.colors import BLACK, WHITE, Color, contrast, css_color
from cardforge.layout.face import Face, GlyphRun, Gradient, Group, Mark, Picture, Shape, Stroke
from cardforge.layout.geometry import Outline, Rect, cut_outline
from cardforge.model.game import DeckShape
from cardforge.model.units import Size

# Up to these areas, in square millimetres, a picture is a symbol and a shape is a pip: their colour means something.
_SYMBOL_AREA = 130
_PIP_AREA = 60
_PIP_TINT = 0.35
_SYMBOL_STRENGTH = 0.75
_OUTLINE = 0.15
_THICKEST_LINE = 0.2
_FRAME_INSET = 1.6
_FRAME_WIDTH = 0.4
_TEXT_CONTRAST = 5
_LINE_CONTRAST = 2.5
_LEAST_FRAME_CONTRAST = 1.3
_INK = Color(45, 45, 45)


def low_ink_layout(layout: Layout, copies: Copies) -> Layout:
    """The layout with both sides of these cards in low ink."""
    lightened: dict[tuple[Face, DeckShape], Face] = {}
    sketcher = Sketcher()
    sides = dict(layout.sides)
    for deck, cards in copies.items():
        for card in cards:
            for face in layout.sides[card]:
                if (face, deck.shape) not in lightened:
                    lightened[face, deck.shape] = low_ink(face, deck.shape, sketcher)
            sides[card] = Sides(*(lightened[face, deck.shape] for face in layout.sides[card]))
    return replace(layout, sides=sides)


def low_ink(face: Face, shape: DeckShape = DeckShape.RECTANGLE, sketcher: Sketcher | None = None) -> Face:
    """One face in low ink. Faces that are given the same `sketcher` share their redrawn pictures."""
    sketcher = sketcher or Sketcher()
    return Face(face.size, (*_lightened(face.marks, face.size, [], sketcher), *_frame(face, shape)))


def _frame(face: Face, shape: DeckShape) -> Iterator[Mark]:
    """A line round the card in its background's colour, which often tells the card's kind."""
    grounds = [mark.fill for mark in face.marks if isinstance(mark, Shape) and _covers(mark.outline, face.size)]
    colors = [color for color in map(_flat, filter(None, grounds)) if color.alpha == 1]
    if colors and contrast(colors[-1], WHITE) > _LEAST_FRAME_CONTRAST:
        scale = min(1, min(face.size) / 60)
        outline = cut_outline(shape, Rect(0, 0, *face.size), -_FRAME_INSET * scale, radius=2 * scale)
        yield Shape(outline, None, Stroke(colors[-1], _FRAME_WIDTH))


def _lightened(
    marks: Iterable[Mark], card: Size, grounds: list[tuple[Rect, Color]], sketcher: Sketcher
) -> Iterator[Mark]:
    """The marks in low ink. `grounds` gathers the large fills, on which later marks lie."""
    for mark in marks:
        if isinstance(mark, Group):
            yield replace(mark, marks=tuple(_lightened(mark.marks, card, grounds, sketcher)))
        elif isinstance(mark, Shape):
            yield _shape(mark, card, grounds)
        elif isinstance(mark, GlyphRun) and not mark.stroke:
            yield replace(mark, color=_dark(mark.color, _TEXT_CONTRAST))
        # A tiled picture is a pattern and a tinted one a shadow, and neither says anything.
        elif isinstance(mark, Picture) and mark.tiles == (1, 1) and not mark.image.tint:
            yield _picture(mark, card, sketcher)


def _shape(shape: Shape, card: Size, grounds: list[tuple[Rect, Color]]) -> Shape:
    """A shape in outline. Its fill turns white rather than clear, as it may be hiding something."""
    outline, fill, stroke = shape.outline, shape.fill, shape.stroke
    if stroke:
        stroke = Stroke(_dark(stroke.color, _LINE_CONTRAST), min(stroke.width, _THICKEST_LINE))
    if not fill:
        return Shape(outline, None, stroke)
    color = _flat(fill)
    if color.alpha > 0.5 and not _covers(outline, card):
        stroke = stroke or Stroke(_dark(color._replace(alpha=1), _LINE_CONTRAST), _OUTLINE)
    if _is_small(outline.rect, card, _PIP_AREA):
        under = next((ground for rect, ground in reversed(grounds) if rect.holds(outline.rect.centre)), WHITE)
        return Shape(outline, _pip_color(color, under), stroke)
    if color.alpha == 1:
        grounds.append((outline.rect, color))
    if isinstance(fill, Gradient) and color.alpha < 1:
        stops = tuple((share, WHITE._replace(alpha=stop.alpha)) for share, stop in fill.stops)
        return Shape(outline, fill._replace(stops=stops), stroke)
    return Shape(outline, WHITE._replace(alpha=color.alpha), stroke)


def _pip_color(color: Color, under: Color) -> Color:
    """A pip that stood out from its ground stays full, even a white one; one that matched it stays empty."""
    clear = WHITE._replace(alpha=color.alpha)
    is_empty = max(abs(own - other) for own, other in zip(color[:3], under[:3], strict=True)) < 40
    if is_empty:
        return clear
    ink = _dark(color, _TEXT_CONTRAST) if _is_pale(color) else color
    return clear.mixed(ink, _PIP_TINT)


def _is_pale(color: Color) -> bool:
    return min(color[:3]) > 190


def _picture(picture: Picture, card: Size, sketcher: Sketcher) -> Mark:
    image, rect = picture.image, picture.rect
    color = css_color(image.current_color)
    if color:
        image = image.inked(_dark(color, _TEXT_CONTRAST))
    # Whole millimetres, so that one drawing serves placings that differ by a hair.
    size = Size(max(1, round(rect.width)), max(1, round(rect.height)))
    if _is_small(rect, card, _SYMBOL_AREA):
        return Group((Picture(sketcher.legible_symbol(image, size), rect),), opacity=_SYMBOL_STRENGTH)
    return Picture(sketcher.sketch(image, size), rect)


def _is_small(rect: Rect, card: Size, area: float) -> bool:
    return rect.width * rect.height <= min(area, card.width * card.height / 12)


def _covers(outline: Outline, card: Size) -> bool:
    return outline.kind == "box" and all(map(outline.rect.holds, Rect(0, 0, *card).grown(-0.1).corners))


def _flat(fill: Color | Gradient) -> Color:
    """The one colour that stands for a fill."""
    if not isinstance(fill, Gradient):
        return fill
    (_, first), (_, last) = fill.stops[0], fill.stops[-1]
    return first.mixed(last, 0.5)


@lru_cache(maxsize=1024)
def _dark(color: Color, least_contrast: float) -> Color:
    """The colour, darkened until it reads on white. What was near white was meant as the strongest ink."""
    if least_contrast == _TEXT_CONTRAST and _is_pale(color):
        return _INK._replace(alpha=color.alpha)
    shades = (color.mixed(BLACK._replace(alpha=color.alpha), step / 20) for step in range(21))
    return next(shade for shade in shades if contrast(shade, WHITE) >= least_contrast)
