"""What layout hands to drawing. All of it is frozen, so equal faces are drawn once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from cardforge.layout.art.image import Image
from cardforge.layout.colors import Color
from cardforge.layout.geometry import Outline, Point, Rect
from cardforge.layout.text.font import Font, Glyph
from cardforge.model.units import Size


class Gradient(NamedTuple):
    """Runs from `start` to `end`; a radial one is centred on `start`."""

    is_radial: bool
    start: Point
    end: Point
    stops: tuple[tuple[float, Color], ...]


class Stroke(NamedTuple):
    """The line along an outline."""

    color: Color
    width: float


@dataclass(frozen=True)
class Shape:
    """An outline that is filled, stroked or both."""

    outline: Outline
    fill: Color | Gradient | None = None
    stroke: Stroke | None = None


@dataclass(frozen=True)
class Picture:
    """An image stretched over `rect`, or repeated `tiles` times across and down it."""

    image: Image
    rect: Rect
    tiles: tuple[int, int] = (1, 1)


@dataclass(frozen=True)
class GlyphRun:
    """Glyphs from (x, y) on their baseline. With `stroke`, it is the outline behind a run rather than the run."""

    font: Font
    size: float
    x: float
    y: float
    glyphs: tuple[Glyph, ...]
    color: Color
    stroke: float = 0
    # A shadow is drawn as shapes, so that a PDF does not hold its words twice.
    is_shadow: bool = False

    @property
    def text(self) -> str:
        return "".join(glyph.text for glyph in self.glyphs)

    @property
    def width(self) -> float:
        return sum(glyph.advance for glyph in self.glyphs) * self.size


@dataclass(frozen=True)
class Group:
    """Marks that are clipped, turned or faded together."""

    marks: tuple[Mark, ...]
    clip: Outline | None = None
    rotation: float = 0
    pivot: Point = (0, 0)
    opacity: float = 1


@dataclass(frozen=True)
class PlacedFace:
    """A whole face on a page, turned clockwise about its centre."""

    face: Face
    centre: Point
    turn: int = 0


Mark: TypeAlias = Shape | Picture | GlyphRun | Group | PlacedFace


@dataclass(frozen=True)
class Face:
    """One side of a card, or a page. The origin is the trim's top left corner; bleed lies outside it."""

    size: Size
    marks: tuple[Mark, ...]

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    @cached_property
    def fingerprint(self) -> str:
        """A name for exactly what it shows. Unlike a hash of its marks, it holds from one process to another."""
        from cardforge.layout.fingerprint import digest_of_marks

        return digest_of_marks(self)

    @cached_property
    def credits(self) -> frozenset[str]:
        """The credit lines that its own pictures ask for."""
        return frozenset(mark.image.credit for mark in self.inserts if isinstance(mark, Picture) and mark.image.credit)

    @cached_property
    def inserts(self) -> tuple[Picture | PlacedFace, ...]:
        """The pictures and the other faces that are on it, in drawing order."""
        return tuple(mark for mark in walk(self.marks) if isinstance(mark, Picture | PlacedFace))


def walk(marks: Iterable[Mark]) -> Iterator[Mark]:
    """The marks in drawing order, with those inside groups."""
    for mark in marks:
        yield mark
        if isinstance(mark, Group):
            yield from walk(mark.marks)


def credits_for(faces: Iterable[Face]) -> list[str]:
    """The credit lines that the pictures on these faces ask for."""
    return sorted({line for face in faces for line in face.credits})
