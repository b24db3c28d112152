"""Faces to the pages of a PDF."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from reportlab.lib import colors
from reportlab.pdfgen.canvas import FILL_NON_ZERO

from cardforge.draw import bitmaps
from cardforge.draw.document import Document
from cardforge.draw.glyph_outlines import outline_operators
from cardforge.layout.colors import Color
from cardforge.layout.face import Face, GlyphRun, Gradient, Group, Mark, Picture, Shape, Stamp
from cardforge.layout.geometry import Outline, Rect
from cardforge.model.units import BLEED, POINT

_ROUND = 1
_ANYWHERE = Rect(-2500, -2500, 5000, 5000)
# Control points this far along a corner's sides draw a quarter circle.
_KAPPA = 0.5523


class About(NamedTuple):
    title: str = ""
    subject: str = ""
    is_duplex: bool = False


def draw_pdf(pages: Sequence[Face], about: About | None = None) -> bytes:
    pen, about = _Pen(), about or About()
    canvas = pen.canvas
    for page in pages:
        pen.prepare(page.marks)
    for page in pages:
        canvas.setPageSize((page.size.width / POINT, page.size.height / POINT))
        canvas.transform(1 / POINT, 0, 0, -1 / POINT, 0, page.size.height / POINT)
        pen.draw(page.marks)
        canvas.showPage()
    canvas.setTitle(about.title)
    canvas.setSubject(about.subject)
    canvas.setAuthor("")
    canvas.setCreator("cardforge")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if about.is_duplex else "Simplex")
    return pen.document.finish()


class _Pen:
    """Draws in millimetres, with y downwards."""

    def __init__(self) -> None:
        self.document = Document()
        self.canvas = self.document.canvas
        self.forms: dict[Hashable, str] = {}

    def prepare(self, marks: Iterable[Mark]) -> None:
        """Records the forms that the marks use, innermost first."""
        for mark in marks:
            if isinstance(mark, Stamp):
                self.record_marks(mark.face, Rect(0, 0, *mark.face.size).grown(BLEED))
            elif isinstance(mark, Group) and mark.opacity < 1:
                self.record_marks(mark, _ANYWHERE)
            elif isinstance(mark, Group):
                self.prepare(mark.marks)
            elif isinstance(mark, Picture):
                self.record_bitmap(bitmaps.bitmap, *_bitmap_key(mark))
            elif isinstance(mark, Shape) and isinstance(mark.fill, Gradient) and _fades(mark.fill):
                self.record_bitmap(bitmaps.fade, *_fade_key(mark.fill, mark.outline))

    def record_marks(self, owner: Face | Group, box: Rect) -> None:
        if owner not in self.forms:
            self.prepare(owner.marks)
            with self.document.form(self.new_form(owner), box, is_group=isinstance(owner, Group)):
                self.draw(owner.marks)

    def record_bitmap(self, make: Callable[..., bitmaps.Bitmap], *key: Hashable) -> None:
        if key not in self.forms:
            self.document.add_bitmap(self.new_form(key), make(*key))

    def new_form(self, key: Hashable) -> str:
        return self.forms.setdefault(key, f"F{len(self.forms)}")

    @contextmanager
    def saved(self) -> Iterator[None]:
        self.canvas.saveState()
        yield
        self.canvas.restoreState()

    def draw(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            with self.saved():
                match mark:
                    case Shape():
                        self.shape(mark)
                    case GlyphRun():
                        self.glyphs(mark)
                    case Picture():
                        self.bitmap(_bitmap_key(mark), mark.rect)
                    case Group():
                        self.group(mark)
                    case Stamp(face, centre, turn):
                        self.canvas.translate(*centre)
                        self.canvas.rotate(turn)
                        self.canvas.translate(-face.size.width / 2, -face.size.height / 2)
                        self.canvas.doForm(self.forms[face])

    def group(self, group: Group) -> None:
        if group.rotation:
            self.canvas.translate(*group.pivot)
            self.canvas.rotate(group.rotation)
            self.canvas.translate(-group.pivot[0], -group.pivot[1])
        if group.clip:
            self.clip(group.clip)
        if group.opacity < 1:
            self.canvas.setFillAlpha(group.opacity)
            self.canvas.setStrokeAlpha(group.opacity)
            self.canvas.doForm(self.forms[group])
        else:
            self.draw(group.marks)

    def bitmap(self, key: Hashable, rect: Rect) -> None:
        self.canvas.transform(rect.width, 0, 0, -rect.height, rect.x, rect.bottom)
        self.canvas.doForm(self.forms[key])

    def shape(self, shape: Shape) -> None:
        if isinstance(shape.fill, Gradient):
            with self.saved():
                self.clip(shape.outline)
                self.gradient(shape.fill, shape.outline)
        elif shape.fill:
            self.canvas.setFillColor(_ink(shape.fill))
            self.canvas.drawPath(self.path(shape.outline), stroke=0, fill=1, fillMode=FILL_NON_ZERO)
        if shape.stroke:
            self.canvas.setStrokeColor(_ink(shape.stroke.color))
            self.canvas.setLineWidth(shape.stroke.width)
            self.canvas.drawPath(self.path(shape.outline), stroke=1, fill=0)

    def gradient(self, gradient: Gradient, outline: Outline) -> None:
        (x, y), (end_x, end_y) = gradient.start, gradient.end
        if _fades(gradient):
            # A PDF shading has no opacity, so a fade is a stretched picture.
            key = _fade_key(gradient, outline)
            self.canvas.transform(end_x - x, end_y - y, y - end_y, end_x - x, x, y)
            self.bitmap(key, Rect(0, 0, 0, 0).grown(key[2]))
            return
        # ReportLab wants stops that differ, from 0 to 1.
        stops = [(0, gradient.stops[0][1]), *gradient.stops, (1, gradient.stops[-1][1])]
        nudge = 1e-4
        positions = [(share + index * nudge) / (1 + (len(stops) - 1) * nudge) for index, (share, _) in enumerate(stops)]
        inks = [_ink(color) for _, color in stops]
        if gradient.is_radial:
            self.canvas.radialGradient(x, y, math.dist(gradient.start, gradient.end), inks, positions)
        else:
            self.canvas.linearGradient(x, y, end_x, end_y, inks, positions)

    def glyphs(self, run: GlyphRun) -> None:
        if run.stroke:
            # Drawn as paths, so that outlined text is found once rather than twice.
            self.canvas.setStrokeColor(_ink(run.color))
            self.canvas.setLineWidth(run.stroke)
            self.canvas.setLineJoin(_ROUND)
            self.canvas.addLiteral(outline_operators(run))
            return
        self.canvas.setFillColor(_ink(run.color))
        shown = self.document.font(run.font).operators(run.glyphs, run.size)
        self.canvas.addLiteral(f"BT 1 0 0 -1 {run.x:.4f} {run.y:.4f} Tm {shown} ET")

    def clip(self, outline: Outline) -> None:
        self.canvas.clipPath(self.path(outline), stroke=0, fill=0, fillMode=FILL_NON_ZERO)

    def path(self, outline: Outline) -> Any:
        path, rect, radius = self.canvas.beginPath(), outline.rect, outline.radius
        if outline.kind == "ellipse":
            path.ellipse(*rect)
            path.close()
        elif outline.kind != "box":
            path.moveTo(*outline.points[0])
            for point in outline.points[1:]:
                path.lineTo(*point)
            if outline.kind == "polygon":
                path.close()
        elif radius:
            _round_box(path, rect, radius)
        else:
            path.rect(*rect)
        return path


def _round_box(path: Any, rect: Rect, radius: float) -> None:
    """ReportLab's own corners are not circular, which shows on a round badge."""
    headings, handle = ((0, -1), (1, 0), (0, 1), (-1, 0)), radius * (1 - _KAPPA)
    for index, (x, y) in enumerate(rect.corners):
        (in_x, in_y), (out_x, out_y) = headings[index], headings[(index + 1) % 4]
        (path.lineTo if index else path.moveTo)(x - in_x * radius, y - in_y * radius)
        controls = x - in_x * handle, y - in_y * handle, x + out_x * handle, y + out_y * handle
        path.curveTo(*controls, x + out_x * radius, y + out_y * radius)
    path.close()


def _ink(color: Color) -> Any:
    return colors.Color(color.red / 255, color.green / 255, color.blue / 255, color.alpha)


def _fades(gradient: Gradient) -> bool:
    return any(color.alpha < 1 for _, color in gradient.stops)


def _bitmap_key(picture: Picture) -> tuple[Hashable, ...]:
    return picture.image, bitmaps.pixel_size(picture), picture.tiles


def _fade_key(gradient: Gradient, outline: Outline) -> tuple[Hashable, bool, float]:
    farthest = max(math.dist(gradient.start, point) for point in (*outline.rect.corners, *outline.points))
    return gradient.stops, gradient.is_radial, math.ceil(4 * farthest / math.dist(gradient.start, gradient.end)) / 4
