"""Boxes to the marks of a face, reporting whatever would be lost or look poor."""

from __future__ import annotations

import math
from typing import Any

from cardforge.layout import bleed
from cardforge.layout.boxes import Arranger, Box
from cardforge.layout.colors import BLACK, Color
from cardforge.layout.face import Face, Gradient, Group, Mark, Picture, Shape, Stroke
from cardforge.layout.geometry import Outline, Point, Rect, turned
from cardforge.layout.nodes import Node
from cardforge.layout.template.measures import Blend
from cardforge.layout.text import lines
from cardforge.layout.text.setting import Look, set_text
from cardforge.model import codes
from cardforge.model.finding import Problem
from cardforge.model.units import INCH, POINT, SAFE_MARGIN, Size
from cardforge.model.values import Place

LOWEST_DPI = 150
_STROKE_WIDTH, _TILE_SIZE, _SMALLEST_TILE = 0.25, 10, 1
# Side bearings keep the ink a little inside the box that is measured.
_SAFE_SLACK = 0.2
_OUTLINE_SHARE = 0.08
_Turns = tuple[tuple[float, Point], ...]


def paint(root: Node, card: Size, smallest: float | None = None) -> tuple[Face, list[tuple[Problem, Place]]]:
    painter = _Painter(Arranger(card, smallest))
    return Face(card, tuple(painter.marks(painter.arranger.arrange(root), ()))), painter.problems


class _Painter:
    def __init__(self, arranger: Arranger) -> None:
        self.card, self.arranger = arranger.card, arranger
        self.safe = Rect(0, 0, *self.card).grown(_SAFE_SLACK - SAFE_MARGIN)
        self.problems: list[tuple[Problem, Place]] = []

    def report(self, problem: Problem, place: Place) -> None:
        self.problems.append((problem, place))

    def marks(self, box: Box, turns: _Turns) -> list[Mark]:
        node, get = box.node, box.node.settings.get
        rotation, opacity = get("rotate", 0) % 360, get("opacity", 1)
        turns = ((rotation, box.rect.centre), *turns) if rotation else turns
        outline = self.outline(box)
        reach = outline if turns else bleed.bled(outline, self.card)
        content = [mark for child in box.children for mark in self.marks(child, turns)]
        if node.text:
            content = self.text(box, turns)
        elif node.image:
            content = self.picture(box, turns)
        if content and get("clip", "box" if node.kind == "picture" and outline.radius else "none") != "none":
            content = [Group(tuple(content), reach)]
        if not turns and not node.children and not node.text and self.is_unseen(box.rect, outline):
            message, hint = "this layer lies off the card", "check its edges, width and height"
            self.report(Problem(codes.UNSEEN_LAYER, message, hint), node.place)
        if box.excess:
            message = f"the layers in this {node.kind} need more room than it has"
            hint = "make it larger, or lower their sizes, minimum sizes or gap"
            self.report(Problem(codes.LAYERS_OVERFLOW, message, hint), node.place)
        fill, stroke = self.inks(node, outline)
        marks = [*([Shape(reach, fill)] if fill else []), *content, *([Shape(outline, None, stroke)] if stroke else [])]
        return [Group(tuple(marks), None, rotation, box.rect.centre, opacity)] if rotation or opacity < 1 else marks

    def is_unseen(self, rect: Rect, outline: Outline) -> bool:
        is_off = rect.right < 0 or rect.bottom < 0 or rect.x > self.card.width or rect.y > self.card.height
        return is_off and not outline.points

    def outline(self, box: Box) -> Outline:
        node, rect = box.node, box.rect
        kind: Any = node.settings.get("shape") or node.settings.get("clip", "box").replace("none", "box")
        points = tuple(
            (rect.x + x.of(rect.width), rect.y + y.of(rect.height)) for x, y in node.settings.get("points", ())
        )
        if kind == "line" and not points:
            (x, y), is_flat = rect.centre, rect.width >= rect.height
            points = ((rect.x, y), (rect.right, y)) if is_flat else ((x, rect.y), (x, rect.bottom))
        if kind == "polygon" and not points:
            problem = Problem(codes.MISSING_KEY, "a polygon needs 'points'", "add points: [0 0, 100% 0, 50% 100%]")
            self.report(problem, node.place)
            kind = "box"
        return Outline(kind, rect, min(node.length("radius", min(rect.size)) or 0, min(rect.size) / 2), points)

    def inks(self, node: Node, outline: Outline) -> tuple[Color | Gradient | None, Stroke | None]:
        fill, color = node.settings.get("fill"), node.settings.get("stroke")
        if node.kind == "shape" and color is None and (fill is None or outline.kind == "line"):
            color = fill if isinstance(fill, Color) else BLACK
        stroke = _stroke(color, node.length("stroke_width", min(self.card)), _STROKE_WIDTH)
        if outline.kind == "line" or not min(outline.rect.size) or (isinstance(fill, Color) and not fill.alpha):
            return None, stroke
        return _gradient(fill, outline.rect) if isinstance(fill, Blend) else fill, stroke

    def text(self, box: Box, turns: _Turns) -> list[Mark]:
        node, get = box.node, box.node.settings.get
        assert node.text and node.content_place
        block = lines.fit(node.text, self.arranger.setting(node), box.inner.size)
        if not (fits := block.fits(box.inner.size)):
            message = f"the text does not fit its {box.inner.size} box, even at {block.size / POINT:.3g} pt"
            hint = f"shorten it, or give its layer more room or a lower min_size ({node.place})"
            self.report(Problem(codes.TEXT_OVERFLOW, message, hint), node.content_place)
        width = node.length("outline_width", block.size)
        outline = _stroke(get("outline"), width, block.size * _OUTLINE_SHARE)
        look = Look(get("color", BLACK), get("align", "center"), get("valign", "middle"), outline)
        marks, bounds = set_text(node.text, block, box.inner, look)
        corners = (_on_card(corner, turns) for rect in bounds for corner in rect.corners[:: 1 if turns else 2])
        if fits and not all(map(self.safe.holds, corners)):
            hint = f"keep text {SAFE_MARGIN:.1f} mm (1/8 in) inside the edge, as the cut can drift that far"
            self.report(Problem(codes.OUTSIDE_SAFE_ZONE, "text lies outside the safe zone", hint), node.place)
        for mark in marks:
            if isinstance(mark, Picture):
                self.check_resolution(mark, node)
        return marks

    def picture(self, box: Box, turns: _Turns) -> list[Mark]:
        node, get = box.node, box.node.settings.get
        assert node.image
        image = node.image.inked(get("color", BLACK))
        # Emoji and symbols have no background to crop.
        is_cut_out = node.kind == "symbol" or self.is_emblem(node)
        fit = get("fit", "contain" if is_cut_out else "cover")
        if min(box.inner.size) <= 0:
            message, hint = f"there is no room left for '{image.name}'", "give its layer a size or a minimum size"
            self.report(Problem(codes.LAYERS_OVERFLOW, message, hint), node.place)
            return []
        frame = box.inner if turns or fit == "contain" else bleed.bled_rect(box.inner, self.card)
        if fit == "tile":
            width = max(_SMALLEST_TILE, node.length("tile_size", box.inner.width) or _TILE_SIZE)
            rect, tiles = _tiled(Size(width, max(_SMALLEST_TILE, width / image.aspect)), box.inner.centre, frame)
        else:
            rect, tiles = _fitted(image.aspect, frame, fit, get("focus", (0.5, 0.5))), (1, 1)
        picture = Picture(image, rect, tiles)
        self.check_resolution(picture, node)
        return [picture] if fit == "contain" else [Group((picture,), Outline("box", frame))]

    def is_emblem(self, node: Node) -> bool:
        return "." not in node.settings["picture"]

    def check_resolution(self, picture: Picture, node: Node) -> None:
        image, inches = picture.image, picture.rect.width / picture.tiles[0] / INCH
        if not image.is_svg and (dpi := round(image.width / inches)) < LOWEST_DPI:
            message = f"'{image.name}' is {dpi} dpi as placed, and will print blurred"
            hint = f"use a picture {round(inches * 300)} pixels wide for 300 dpi; this one has {image.width}"
            self.report(Problem(codes.LOW_RESOLUTION, message, hint), node.content_place or node.place)


def _stroke(color: Color | None, width: float | None, default_width: float) -> Stroke | None:
    return Stroke(color, width or default_width) if color and color.alpha and width != 0 else None


def _on_card(point: Point, turns: _Turns) -> Point:
    for degrees, pivot in turns:
        point = turned(point, degrees, pivot)
    return point


def _fitted(aspect: float, frame: Rect, fit: str, focus: Point) -> Rect:
    height = (max if fit == "cover" else min)(frame.height, frame.width / aspect)
    size, corner = Size(height * aspect, height), []
    for axis in (0, 1):
        spare = frame.size[axis] - size[axis]
        # Cropping brings the focal point as near to the middle as it can without leaving a gap.
        centred = min(0, max(spare, frame.size[axis] / 2 - size[axis] * focus[axis]))
        corner.append(frame[axis] + (centred if fit == "cover" else spare * focus[axis]))
    return Rect(corner[0], corner[1], *size)


def _tiled(tile: Size, centre: Point, frame: Rect) -> tuple[Rect, tuple[int, int]]:
    """An odd number of tiles each way, so that one is centred and the pattern is symmetrical."""
    reaches = (max(centre[axis] - frame[axis], frame[axis] + frame.size[axis] - centre[axis]) for axis in (0, 1))
    across, down = (2 * math.ceil(reach / side - 0.5) + 1 for reach, side in zip(reaches, tile, strict=True))
    width, height = across * tile.width, down * tile.height
    return Rect(centre[0] - width / 2, centre[1] - height / 2, width, height), (across, down)


def _gradient(blend: Blend, rect: Rect) -> Gradient:
    (x, y), stops = rect.centre, tuple(zip(blend.stops, blend.colors, strict=True))
    if blend.is_radial:
        return Gradient(True, (x, y), (rect.right, rect.bottom), stops)
    # As in CSS: 0 runs upwards, 90 to the right, and the ends pass through the corners.
    across, down = math.sin(math.radians(blend.angle)), -math.cos(math.radians(blend.angle))
    half = (abs(rect.width * across) + abs(rect.height * down)) / 2
    return Gradient(False, (x - across * half, y - down * half), (x + across * half, y + down * half), stops)
