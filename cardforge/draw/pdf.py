"""Faces to the pages of a PDF."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardforge.draw import gradients
from cardforge.draw.bitmap_store import bitmaps_for, requests_of
from cardforge.draw.bitmaps import Bitmap, Request, drawn_rect, is_used_as_it_is, request_for
from cardforge.draw.document import Document, PdfInfo, array, dictionary
from cardforge.draw.embedded_font import EmbeddedFont
from cardforge.draw.hidden import without_hidden
from cardforge.draw.medium import Medium
from cardforge.draw.paths import filled_in_two, glyph_path, outline_path
from cardforge.draw.traced import add_tracing, is_drawn_as_paths
from cardforge.layout.art.image import Image, digest_of
from cardforge.layout.colors import Color
from cardforge.layout.face import Face, GlyphRun, Gradient, Group, Mark, Picture, PlacedFace, Shape
from cardforge.layout.geometry import Outline, Point, Rect
from cardforge.layout.text.font import Font
from cardforge.model.progress import Progress, silent, tracked
from cardforge.model.units import BLEED, POINT

__all__ = ["PdfInfo", "draw_pdf", "pdf_pieces"]
# A form is clipped to its box, and a group has none of its own.
_ANYWHERE = Rect(-2500, -2500, 5000, 5000)
# PDFium rounds a picture's edges outwards to whole pixels. Lying this many millimetres inside its place, a picture
# that has exactly the pixels of the page is not stretched by one more for a rounding error.
_HAIR = 0.002
# Each row starts with the number of its filter.
_PNG_FILTERS = 15
_MOST_MARKS_KEPT = 2000
_Bitmaps = Mapping[Request, Bitmap]


def draw_pdf(
    pages: Sequence[Face],
    about: PdfInfo | None = None,
    at_hand: _Bitmaps | None = None,
    progress: Progress = silent,
    medium: Medium = Medium.PAPER,
) -> bytes:
    """`at_hand` has any bitmaps that need not be fetched."""
    return b"".join(pdf_pieces(pages, about or PdfInfo(), at_hand, progress, medium))


def pdf_pieces(
    pages: Sequence[Face],
    about: PdfInfo,
    at_hand: _Bitmaps | None = None,
    progress: Progress = silent,
    medium: Medium = Medium.PAPER,
) -> Iterator[bytes]:
    """The file in pieces, drawn as they are asked for. Only one page's pictures are in memory at a time."""
    shared = _Shared(bitmaps_for(requests_of(pages, medium), at_hand or {}), medium)
    yield from shared.document.take()
    for page in tracked(pages, "Drawing pages", progress):
        pen = _Pen(shared, page.marks)
        # A PDF measures in points, upwards from the bottom.
        upside_down = f"{1 / POINT:.8f} 0 0 {-1 / POINT:.8f} 0 {page.size.height / POINT:.5f} cm\n"
        shared.document.add_page(page.size, upside_down + pen.operators, pen.resources, about.bleed or None)
        yield from shared.document.take()
    for font in shared.fonts.values():
        font.embed()
    yield from shared.document.finish(about)


class _StoredPicture(NamedTuple):
    """A picture that is in the document: its reference, and those of its bleed's parts with their rectangles."""

    reference: str
    under: list[tuple[str, Rect]]
    over: list[tuple[str, Rect]]


class _DrawnMark(NamedTuple):
    """A mark's operators, and the kind and the reference of each resource that they use."""

    # Keeping it means that its id is not given to another.
    mark: Mark
    operators: str
    uses: list[tuple[str, str]]


class _Shared:
    """What is stored once however often it is drawn."""

    def __init__(self, bitmaps: Iterator[tuple[Request, Bitmap]], medium: Medium) -> None:
        self.document = Document()
        self.medium = medium
        self.fonts: dict[Font, EmbeddedFont] = {}
        # By their ids, as cards share the very marks of their frames, and hashing one takes as long as drawing it.
        self.drawn: dict[int, _DrawnMark] = {}
        self._bitmaps = bitmaps
        self._pictures: dict[Request, _StoredPicture] = {}
        self._references: dict[Hashable, str] = {}

    def picture(self, wanted: Request) -> _StoredPicture:
        while wanted not in self._pictures:
            request, bitmap = next(self._bitmaps)
            under = [(self.image(part.bitmap), part.rect) for part in bitmap.bleed if not part.is_on_top]
            over = [(self.image(part.bitmap), part.rect) for part in bitmap.bleed if part.is_on_top]
            name = request.image.digest if is_used_as_it_is(request) else ""
            self._pictures[request] = _StoredPicture(self.image(bitmap, name), under, over)
        return self._pictures[wanted]

    def tracing(self, image: Image) -> str:
        key = (image.digest, image.current_color)
        if key not in self._references:
            self._references[key] = add_tracing(image, self.document)
        return self._references[key]

    def font(self, font: Font) -> EmbeddedFont:
        embedded = self.fonts.get(font)
        if embedded is None:
            embedded = self.fonts[font] = EmbeddedFont(font, self.document)
        return embedded

    def form(self, owner: Face | Group) -> str:
        """The reference of a drawing that pages can place. That of a group fades as a whole."""
        if owner not in self._references:
            box = _ANYWHERE if isinstance(owner, Group) else Rect(0, 0, *owner.size).grown(BLEED)
            pen = _Pen(self, owner.marks)
            entries = {
                "Type": "/XObject",
                "Subtype": "/Form",
                "BBox": array(box.x, box.y, box.right, box.bottom),
                "Resources": pen.resources,
            }
            if isinstance(owner, Group):
                entries["Group"] = "<</S /Transparency>>"
            self._references[owner] = self.document.add_stream(pen.operators.encode(), entries)
        return self._references[owner]

    def image(self, bitmap: Bitmap, name: str = "") -> str:
        """`name` is a digest of its data, if one is known."""
        opacity = self.image(bitmap.alpha) if bitmap.alpha else ""
        key = (name or digest_of(bitmap.data), bitmap.size, opacity)
        if key not in self._references:
            entries = {
                "Type": "/XObject",
                "Subtype": "/Image",
                "Width": bitmap.size[0],
                "Height": bitmap.size[1],
                "BitsPerComponent": 8,
                "ColorSpace": "/DeviceGray" if bitmap.is_grey else "/DeviceRGB",
                "Filter": "/DCTDecode" if bitmap.is_jpeg else "/FlateDecode",
            }
            if bitmap.is_filtered:
                entries["DecodeParms"] = dictionary({"Predictor": _PNG_FILTERS, "Colors": 3, "Columns": bitmap.size[0]})
            if opacity:
                entries["SMask"] = opacity
            self._references[key] = self.document.add_stream(bitmap.data, entries)
        return self._references[key]

    def shading(self, gradient: Gradient) -> str:
        reference = self._references.get(gradient)
        if reference is None:
            reference = self._references[gradient] = self.document.add(gradients.shading(gradient))
        return reference

    def opacity(self, alpha: float) -> str:
        if alpha not in self._references:
            self._references[alpha] = self.document.add({"ca": f"{alpha:.4f}", "CA": f"{alpha:.4f}"})
        return self._references[alpha]


class _Pen:
    """The operators and resources of one page or form, in millimetres with y downwards."""

    def __init__(self, shared: _Shared, marks: Sequence[Mark]) -> None:
        self.shared = shared
        self._uses: list[tuple[str, str]] = []
        self.operators = self.marks(marks)
        self.resources = _resources(self._uses)

    def use(self, kind: str, reference: str) -> str:
        """Lists a shared object among the resources, and returns its name there."""
        self._uses.append((kind, reference))
        return f"/{_name_of(reference)}"

    def marks(self, marks: Sequence[Mark]) -> str:
        seen = marks if self.shared.medium is Medium.PAPER else without_hidden(marks)
        return "".join(map(self.mark_once, seen))

    def mark_once(self, mark: Mark) -> str:
        """The mark's operators, which are worked out only the first time that it comes up in the document."""
        drawn = self.shared.drawn.get(id(mark))
        if drawn:
            self._uses += drawn.uses
            return drawn.operators
        uses_before = len(self._uses)
        operators = f"q {self.mark(mark)} Q\n"
        if len(self.shared.drawn) >= _MOST_MARKS_KEPT:
            self.shared.drawn.clear()
        self.shared.drawn[id(mark)] = _DrawnMark(mark, operators, self._uses[uses_before:])
        return operators

    def mark(self, mark: Mark) -> str:
        match mark:
            case GlyphRun():
                return self.glyphs(mark)
            case Shape():
                return self.shape(mark)
            case Picture():
                return self.picture(mark)
            case Group():
                return self.group(mark)
            case PlacedFace():
                middle = mark.face.size.width / 2, mark.face.size.height / 2
                return f"{_turn(mark.turn, middle, mark.centre)} {self.use('XObject', self.shared.form(mark.face))} Do"

    def group(self, group: Group) -> str:
        turn = _turn(group.rotation, group.pivot, group.pivot) if group.rotation else ""
        clip = f"{outline_path(group.clip)} W n" if group.clip else ""
        if group.opacity < 1:
            return f"{turn} {clip} {self.opacity(group.opacity)} {self.use('XObject', self.shared.form(group))} Do"
        return f"{turn} {clip}\n{self.marks(group.marks)}"

    def opacity(self, alpha: float) -> str:
        return f"{self.use('ExtGState', self.shared.opacity(alpha))} gs"

    def ink(self, color: Color, operator: str) -> str:
        """Sets the colour of fills with `rg`, or of strokes with `RG`."""
        setting = f"{_levels(color)} {operator}"
        return f"{setting} {self.opacity(color.alpha)}" if color.alpha < 1 else setting

    def picture(self, picture: Picture) -> str:
        if is_drawn_as_paths(picture):
            return self.image(self.shared.tracing(picture.image), picture.rect)
        stored = self.shared.picture(request_for(picture, self.shared.medium))
        rect = drawn_rect(picture)
        if not picture.image.extension:
            return self.image(stored.reference, rect)
        under, over = (
            [self.image(reference, part._replace(x=rect.x + part.x, y=rect.y + part.y)) for reference, part in parts]
            for parts in (stored.under, stored.over)
        )
        return " Q q ".join([*under, self.image(stored.reference, rect.grown(-_HAIR)), *over])

    def image(self, reference: str, rect: Rect) -> str:
        name = self.use("XObject", reference)
        return f"{rect.width:.4f} 0 0 {-rect.height:.4f} {rect.x:.4f} {rect.bottom:.4f} cm {name} Do"

    def shape(self, shape: Shape) -> str:
        path, fill = outline_path(shape.outline), ""
        if isinstance(shape.fill, Gradient):
            fill = f"{path} W n {self.gradient(shape.fill, shape.outline)}"
        elif shape.fill:
            is_in_two = self.shared.medium is Medium.FINE_PIXELS and shape.fill.alpha == 1
            filling = filled_in_two(shape.outline) if is_in_two else f"{path} f"
            fill = f"{self.ink(shape.fill, 'rg')} {filling}"
        if not shape.stroke:
            return fill
        stroke = f"{self.ink(shape.stroke.color, 'RG')} {shape.stroke.width:.4f} w {path} S"
        return f"q {fill} Q {stroke}" if fill else stroke

    def gradient(self, gradient: Gradient, outline: Outline) -> str:
        if not gradients.fades(gradient):
            return f"{self.use('Shading', self.shared.shading(gradient))} sh"
        # A shading has no opacity, so a gradient that fades is a small picture, stretched along it.
        (x, y), (end_x, end_y) = gradient.start, gradient.end
        reach = gradients.reach_of(gradient, outline)
        along = array(end_x - x, end_y - y, y - end_y, end_x - x, x, y).strip("[]")
        fade = gradients.fade(gradient.stops, gradient.is_radial, reach)
        return f"{along} cm {self.image(self.shared.image(fade), Rect(0, 0, 0, 0).grown(reach))}"

    def glyphs(self, run: GlyphRun) -> str:
        if run.stroke or run.is_shadow:
            return self.glyph_shapes(run)
        font = self.shared.font(run.font)
        setting = f"{self.use('Font', font.reference)} {run.size:.4f} Tf 1 0 0 -1 {run.x:.4f} {run.y:.4f} Tm"
        return f"{self.ink(run.color, 'rg')} BT {setting} {font.operators(run.glyphs)} ET"

    def glyph_shapes(self, run: GlyphRun) -> str:
        """An outline or a shadow. It is drawn as paths, so that a search finds its text once rather than twice."""
        path = glyph_path(run)
        if not path:
            return ""
        if not run.stroke:
            return f"{self.ink(run.color, 'rg')} {path} f"
        line = f"{self.ink(run.color, 'RG')} {run.stroke:.4f} w 1 j"
        return f"{self.ink(run.color, 'rg')} {line} {path} B" if run.is_shadow else f"{line} {path} S"


def _resources(uses: list[tuple[str, str]]) -> str:
    by_kind: dict[str, dict[str, str]] = {}
    for kind, reference in dict.fromkeys(uses):
        by_kind.setdefault(kind, {})[_name_of(reference)] = reference
    return dictionary({kind: dictionary(named) for kind, named in by_kind.items()})


def _name_of(reference: str) -> str:
    return "R" + reference.partition(" ")[0]


@lru_cache(maxsize=1024)
def _levels(color: Color) -> str:
    return array(*(level / 255 for level in color[:3])).strip("[]")


def _turn(degrees: float, pivot: Point, to: Point) -> str:
    """Turns clockwise about `pivot`, and moves that point to `to`."""
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    x, y = to[0] - pivot[0] * cos + pivot[1] * sin, to[1] - pivot[0] * sin - pivot[1] * cos
    return f"{cos:.6f} {sin:.6f} {-sin:.6f} {cos:.6f} {x:.4f} {y:.4f} cm"
