"""A box's look, taken from the cards that it holds."""

from __future__ import annotations

import colorsys
import io
from collections import Counter
from typing import NamedTuple

import PIL.Image

from cardforge.draw.renders import Render, at_dpi, render_files
from cardforge.export.box.stacks import Stack
from cardforge.layout.cards import Layout
from cardforge.layout.colors import BLACK, WHITE, Color, contrast
from cardforge.layout.face import Face, GlyphRun, walk
from cardforge.model.game import Deck, DeckKind

_FAN = 3
_SAMPLE_DPI, _SAMPLED_COLORS = 60, 12
_CREAM = Color(252, 247, 235)
_GOLD = Color(226, 190, 116)
_SLATE = Color(39, 60, 84)
# Against the cream of the lettering, and against the ground.
_LEAST_GROUND_CONTRAST, _LEAST_ACCENT_CONTRAST = 7, 3
# A colour has to cover this share of the cards to be the ground, and the accent.
_LEAST_GROUND_SHARE, _LEAST_ACCENT_SHARE = 0.04, 0.003


class Theme(NamedTuple):
    """A box's colours, font and pictures, taken from its cards."""

    ground: Color
    accent: Color
    lettering: Color
    # The family that the cards' largest words are in, if they have words.
    font: str | None
    # The largest deck that is no supply. The faces and the back are its own.
    deck: Deck
    # For the fan on the front, left to right.
    faces: list[Face]
    back: Face | None


def theme_for(stack: Stack, layout: Layout) -> Theme:
    # A deck-builder has more Coppers than anything else, but its market is what shows the game.
    main_decks = [deck for deck in stack.copies if deck.kind is not DeckKind.SUPPLY] or list(stack.copies)
    deck = max(main_decks, key=lambda deck: sum(stack.copies[deck].values()))
    sides = [layout.sides[card] for card in stack.copies[deck]]
    backs = Counter(back for _, back in sides if back.marks)
    back = backs.most_common(1)[0][0] if backs else None
    faces = _fan(list(dict.fromkeys(front for front, _ in sides)))
    # The back comes first, as it is a game's emblem.
    sources = [back, *faces] if back else faces
    palettes = _palettes(sources)
    ground = _ground(palettes)
    font = next(filter(None, map(_display_font, sources)), None)
    return Theme(ground, _accent(palettes, ground), _CREAM, font, deck, faces, back)


def _fan(faces: list[Face]) -> list[Face]:
    """A few faces from all over the deck, with its first card in the middle, where it lies on top."""
    count = min(_FAN, len(faces))
    first, *others = (faces[index * len(faces) // count] for index in range(count))
    return [*others[:1], first, *others[1:]]


def _palettes(faces: list[Face]) -> list[dict[Color, float]]:
    """Each face's main colours, with the share that each covers, most first."""
    palettes = []
    for file in render_files([Render(face, at_dpi(face, _SAMPLE_DPI)) for face in faces]):
        picture = PIL.Image.open(io.BytesIO(file)).quantize(_SAMPLED_COLORS, PIL.Image.Quantize.FASTOCTREE)
        levels = picture.convert("RGB").tobytes()
        colors = Counter(Color(*levels[start : start + 3]) for start in range(0, len(levels), 3))
        palettes.append({color: pixels / colors.total() for color, pixels in colors.most_common()})
    return palettes


def _ground(palettes: list[dict[Color, float]]) -> Color:
    """The first large area that is no shade of paper, darkened until pale lettering reads on it."""
    colors = (color for palette in palettes for color, share in palette.items() if share >= _LEAST_GROUND_SHARE)
    color = next((color for color in colors if contrast(color, WHITE) > 4 or _colorfulness(color) > 0.25), _SLATE)
    shades = (color.mixed(BLACK, step / 20) for step in range(21))
    return next(shade for shade in shades if contrast(shade, _CREAM) >= _LEAST_GROUND_CONTRAST)


def _accent(palettes: list[dict[Color, float]], ground: Color) -> Color:
    """The liveliest colour that stands out from the ground."""
    for palette in palettes:
        colors = [color for color, share in palette.items() if share >= _LEAST_ACCENT_SHARE]
        clear = [color for color in colors if contrast(color, ground) >= _LEAST_ACCENT_CONTRAST]
        liveliest = max(clear, key=_colorfulness, default=WHITE)
        if _colorfulness(liveliest) > 0.45:
            return liveliest
    return _GOLD


def _colorfulness(color: Color) -> float:
    _, saturation, value = colorsys.rgb_to_hsv(color.red / 255, color.green / 255, color.blue / 255)
    return saturation * value


def _display_font(face: Face) -> str | None:
    runs = [mark for mark in walk(face.marks) if isinstance(mark, GlyphRun)]
    return max(runs, key=lambda run: run.size).font.family if runs else None
