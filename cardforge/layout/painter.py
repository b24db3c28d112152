"""Boxes to the marks of a face, reporting whatever would be lost or look poor."""

from __future__ import annotations

from typing import Any, NamedTuple

from cardforge.layout import bleed, fitting
from cardforge.layout.art import placing
from cardforge.layout.art.gallery import is_emblem
from cardforge.layout.boxes import Box, arrange
from cardforge.layout.colors import BLACK, Color
from cardforge.layout.face import Face, Gradient, Group, Mark, Picture, Shape, Stroke
from cardforge.layout.geometry import Outline, Point, Rect, turned
from cardforge.layout.nodes import Node
from cardforge.layout.shadows import shadow_of
from cardforge.layout.sizes import Measurer
from cardforge.layout.template.paints import Blend
from cardforge.layout.text import lines
from cardforge.layout.text.setting import TextLook, set_text
from cardforge.model import codes
from cardforge.model.finding import Code, Problem
from cardforge.model.units import POINT, SAFE_MARGIN, Size
from cardforge.model.values import Place

_STROKE_WIDTH = 0.25
_TILE_SIZE = 10
_SMALLEST_TILE = 1
# Side bearings keep the ink a little inside the box that is measured.
_SAFE_SLACK = 0.2
_OUTLINE_SHARE = 0.08
# The rotations that apply to a layer, innermost first, each with its pivot.
_Turns = tuple[tuple[float, Point], ...]


class Fault(NamedTuple):
    """A problem that painting found, and where to report it."""

    problem: Problem
    place: Place


def paint(root: Node, card: Size, smallest: float | None = None) -> tuple[Face, list[Fault]]:
    """The face that the nodes make, and its faults. `smallest` overrides every min_size, and lets text be cut."""
    painter = _Painter(Measurer(card, smallest))
    background = Rect(0, 0, *card)
    marks = painter.marks(Box(root, background, background, []), ())
    for node in root.children:
        marks += painter.outermost_marks(node)
    return Face(card, tuple(marks)), painter.faults


class _Painter:
    """Paints the layers of one card, and gathers their faults."""

    def __init__(self, measurer: Measurer) -> None:
        self.measurer = measurer
        self.card = measurer.card
        self.safe_zone = Rect(0, 0, *self.card).grown(_SAFE_SLACK - SAFE_MARGIN)
        self.faults: list[Fault] = []

    def report(self, code: Code, message: str, hint: str, place: Place) -> None:
        self.faults.append(Fault(Problem(code, message, hint), place))

    def outermost_marks(self, node: Node) -> list[Mark]:
        """The marks of a layer that lies on the card itself. They do not depend on the other layers."""
        if node.marks is not None and not self.measurer.smallest:
            return node.marks
        faults_before = len(self.faults)
        marks = self.marks(arrange(node, self.measurer), ())
        if len(self.faults) == faults_before and not self.measurer.smallest:
            node.marks = marks
        return marks

    def marks(self, box: Box, turns: _Turns) -> list[Mark]:
        """A layer's shadow, then its fill, its content and its stroke."""
        node = box.node
        rotation = node.settings.get("rotate", 0) % 360
        if rotation:
            turns = ((rotation, box.rect.centre), *turns)
        outline = self.outline(box)
        bled_outline = outline if turns else bleed.bled(outline, self.card)
        marks = self.content(box, turns)
        is_rounded_picture = node.kind == "picture" and outline.radius
        if marks and node.settings.get("clip", "box" if is_rounded_picture else "none") != "none":
            marks = [Group(tuple(marks), bled_outline)]
        self.check_room(box, outline, turns)
        fill, stroke = self.inks(node, outline)
        if fill:
            marks.insert(0, Shape(bled_outline, fill))
        if stroke:
            marks.append(Shape(outline, None, stroke))
        if "shadow" in node.settings:
            casting = marks[:1] if fill else marks
            marks = [*shadow_of(casting, node.settings["shadow"], self.card), *marks]
        opacity = node.settings.get("opacity", 1)
        if rotation or opacity < 1:
            return [Group(tuple(marks), None, rotation, box.rect.centre, opacity)]
        return marks

    def content(self, box: Box, turns: _Turns) -> list[Mark]:
        if box.node.text:
            return self.text(box, turns)
        if box.node.image:
            return self.picture(box, turns)
        return [mark for child in box.children for mark in self.marks(child, turns)]

    def check_room(self, box: Box, outline: Outline, turns: _Turns) -> None:
        node, rect = box.node, box.rect
        is_off_card = rect.right < 0 or rect.bottom < 0 or rect.x > self.card.width or rect.y > self.card.height
        if is_off_card and not (turns or outline.points or node.children or node.text):
            hint = "check its edges, width and height"
            self.report(codes.UNSEEN_LAYER, "this layer lies off the card", hint, node.place)
        if box.excess:
            message = f"the layers in this {node.kind} need more room than it has"
            hint = "make it larger, or lower their sizes, minimum sizes or gap"
            self.report(codes.LAYERS_OVERFLOW, message, hint, node.place)

    def outline(self, box: Box) -> Outline:
        node, rect = box.node, box.rect
        kind: Any = node.settings.get("shape") or node.settings.get("clip", "box")
        if kind == "none":
            kind = "box"
        own_points = node.settings.get("points", ())
        points = tuple((rect.x + x.of(rect.width), rect.y + y.of(rect.height)) for x, y in own_points)
        if kind == "line" and not points:
            points = _along_longer_side(rect)
        if kind == "polygon" and not points:
            hint = "add points: [0 0, 100% 0, 50% 100%]"
            self.report(codes.MISSING_KEY, "a polygon needs 'points'", hint, node.place)
            kind = "box"
        shorter_side = min(rect.width, rect.height)
        radius = min(node.length("radius", shorter_side) or 0, shorter_side / 2)
        return Outline(kind, rect, radius, points)

    def inks(self, node: Node, outline: Outline) -> tuple[Color | Gradient | None, Stroke | None]:
        """The layer's fill and its stroke."""
        fill = node.settings.get("fill")
        stroke_color = node.settings.get("stroke")
        is_line = outline.kind == "line"
        if node.kind == "shape" and stroke_color is None and (fill is None or is_line):
            stroke_color = fill if isinstance(fill, Color) else BLACK
        stroke = _stroke(stroke_color, node.length("stroke_width", min(self.card)), _STROKE_WIDTH)
        is_clear = isinstance(fill, Color) and not fill.alpha
        if is_line or is_clear or not (outline.rect.width and outline.rect.height):
            return None, stroke
        if isinstance(fill, Blend):
            return fitting.gradient_in(fill, outline.rect), stroke
        return fill, stroke

    def text(self, box: Box, turns: _Turns) -> list[Mark]:
        node, settings = box.node, box.node.settings
        assert node.text and node.content_place
        setting = self.measurer.text_setting(node)
        if self.measurer.smallest:
            setting = setting._replace(may_cut=True)
        block = lines.fit(node.text, setting, box.inner.size)
        outline_width = node.length("outline_width", block.size)
        outline = _stroke(settings.get("outline"), outline_width, block.size * _OUTLINE_SHARE)
        color = settings.get("color", BLACK)
        look = TextLook(color, settings.get("align", "center"), settings.get("valign", "middle"), outline)
        marks, line_bounds = set_text(node.text, block, box.inner, look)
        if block.is_cut or not block.fits(box.inner.size):
            message = f"the text does not fit its {box.inner.size} box, even at {block.size / POINT:.3g} pt"
            hint = f"shorten it, or give its layer more room or a lower min_size ({node.place})"
            self.report(codes.TEXT_OVERFLOW, message, hint, node.content_place)
        elif not all(self.is_in_safe_zone(bounds, turns) for bounds in line_bounds):
            hint = f"keep text {SAFE_MARGIN:.1f} mm (1/8 in) inside the edge, as the cut can drift that far"
            self.report(codes.OUTSIDE_SAFE_ZONE, "text lies outside the safe zone", hint, node.place)
        for mark in marks:
            if isinstance(mark, Picture):
                self.report_picture(placing.resolution_problem(mark), node)
        return marks

    def is_in_safe_zone(self, rect: Rect, turns: _Turns) -> bool:
        if not turns:
            return self.safe_zone.holds((rect.x, rect.y)) and self.safe_zone.holds((rect.right, rect.bottom))
        return all(self.safe_zone.holds(_on_card(corner, turns)) for corner in rect.corners)

    def picture(self, box: Box, turns: _Turns) -> list[Mark]:
        node, settings = box.node, box.node.settings
        assert node.image
        image = node.image.inked(settings.get("color", BLACK))
        if min(box.inner.size) <= 0:
            hint = "give its layer a size or a minimum size"
            self.report(codes.LAYERS_OVERFLOW, f"there is no room left for '{image.name}'", hint, node.place)
            return []
        # Emoji and symbols have no background to crop.
        is_cut_out = node.kind == "symbol" or is_emblem(settings["picture"])
        fit = settings.get("fit", "contain" if is_cut_out else "cover")
        focus = settings.get("focus", (0.5, 0.5))
        frame = box.inner if turns else bleed.bled_rect(box.inner, self.card)
        if fit == "contain":
            picture = Picture(image, fitting.contained(image.aspect, box.inner, focus))
        elif fit == "cover":
            picture = Picture(image, fitting.covering(image.aspect, frame, focus))
        else:
            width = max(_SMALLEST_TILE, node.length("tile_size", box.inner.width) or _TILE_SIZE)
            tile = Size(width, max(_SMALLEST_TILE, width / image.aspect))
            picture = Picture(image, *fitting.tiled(tile, box.inner.centre, frame))
        if fit != "tile" and not turns and not is_cut_out:
            picture = placing.at_true_size(picture, frame, fit, self.card, node.image_bleed)
            self.report_picture(placing.cropping_problem(picture, frame, self.card), node)
        self.report_picture(placing.resolution_problem(picture), node)
        if fit == "contain":
            return [picture]
        return [Group((placing.cropped_to(picture, frame),), Outline("box", frame))]

    def report_picture(self, problem: Problem | None, node: Node) -> None:
        if problem:
            self.faults.append(Fault(problem, node.content_place or node.place))


def _along_longer_side(rect: Rect) -> tuple[Point, Point]:
    x, y = rect.centre
    if rect.width >= rect.height:
        return (rect.x, y), (rect.right, y)
    return (x, rect.y), (x, rect.bottom)


def _stroke(color: Color | None, width: float | None, default_width: float) -> Stroke | None:
    """None for a line that would not show."""
    if not color or not color.alpha or width == 0:
        return None
    return Stroke(color, width or default_width)


def _on_card(point: Point, turns: _Turns) -> Point:
    for degrees, pivot in turns:
        point = turned(point, degrees, pivot)
    return point
