"""Gives every layer its rectangle: by its own edges, or by its place in a row or column."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from cardforge.layout import flex
from cardforge.layout.geometry import TOLERANCE, Rect
from cardforge.layout.nodes import Node
from cardforge.layout.sizes import (
    ACROSS,
    AXES,
    DOWN,
    FLOWS,
    SIZE_KEYS,
    Known,
    Measurer,
    Sized,
    depth_of,
    is_line,
    known_or,
    oriented,
    stated_size,
    stretches,
)
from cardforge.layout.template.measures import AUTO
from cardforge.layout.text.setting import ALIGNMENT
from cardforge.model.units import SAFE_MARGIN, Size

_ALIGN_KEYS = ("align", "valign")


class Box(NamedTuple):
    """A layer with its rectangle. `inner` is what its padding leaves."""

    node: Node
    rect: Rect
    inner: Rect
    children: list[Box]
    # Millimetres by which the children of a row or column exceed it.
    excess: float = 0


class _Anchors(NamedTuple):
    """A layer's distances from its parent's two edges on one axis. Each is None if the layer does not name it."""

    start: float | None
    end: float | None

    @property
    def named(self) -> int:
        """How many of the two edges the layer names."""
        return 2 - self.count(None)

    @property
    def share_before(self) -> float:
        """The share of the spare room that lies before the layer: it keeps to one named edge, or else is centred."""
        if self.named != 1:
            return 0.5
        return 1 if self.start is None else 0


def arrange(node: Node, measurer: Measurer) -> Box:
    """The box of a layer that lies on the card itself. There, text keeps clear of an edge that it does not name."""
    margin = SAFE_MARGIN if node.kind in ("text", *FLOWS) else 0
    return _box(node, _placed(node, Rect(0, 0, *measurer.card), measurer, margin), measurer)


def _box(node: Node, rect: Rect, measurer: Measurer) -> Box:
    inner = rect.inset(measurer.padding(node)) if "padding" in node.settings else rect
    excess = 0.0
    if node.kind in FLOWS:
        rects, excess = _flowed(node, inner, measurer)
    else:
        rects = [_placed(child, inner, measurer) for child in node.children]
    children = [_box(child, child_rect, measurer) for child, child_rect in zip(node.children, rects, strict=True)]
    return Box(node, rect, inner, children, excess)


def _placed(node: Node, parent: Rect, measurer: Measurer, margin: float = 0) -> Rect:
    """The rectangle of a layer that is placed by its edges. `margin` stands in for an edge that it does not name."""
    whole = parent.size
    anchors = (
        _Anchors(node.length("left", whole.width), node.length("right", whole.width)),
        _Anchors(node.length("top", whole.height), node.length("bottom", whole.height)),
    )
    starts = [known_or(anchors[axis].start, margin) for axis in AXES]
    spans = [whole[axis] - known_or(anchors[axis].end, margin) - starts[axis] for axis in AXES]
    room = Size(max(0, spans[ACROSS]), max(0, spans[DOWN]))
    size = measurer.measure(node, whole, room, _settled_sides(node, anchors, whole, room))
    x, y = (parent[axis] + starts[axis] + (spans[axis] - size[axis]) * anchors[axis].share_before for axis in AXES)
    return Rect(x, y, *size)


def _settled_sides(node: Node, anchors: tuple[_Anchors, _Anchors], whole: Size, room: Size) -> Known:
    """The sides that do not depend on what the layer holds: those that are stated, and those that fill the room."""
    known = stated_size(node, whole)
    loose = [axis for axis in AXES if known[axis] is None and node.settings.get(SIZE_KEYS[axis]) != AUTO]
    for axis in loose:
        if anchors[axis].named == 2:
            known[axis] = room[axis]
    keeps_proportions = node.kind == "picture" and known.count(None) == 1 and node.settings.get("fit") != "tile"
    if node.kind != "symbol" and not keeps_proportions:
        for axis in loose:
            if node.kind in ("shape", "picture", "group") or anchors[axis].named == 0:
                known[axis] = room[axis]
    if is_line(node) and "points" not in node.settings and DOWN in loose and anchors[DOWN].named < 2:
        known[DOWN] = 0
    return known


def _flowed(node: Node, inner: Rect, measurer: Measurer) -> tuple[list[Rect], float]:
    """The rectangles of a row's or column's children, and by how much they exceed it."""
    axis = FLOWS.index(node.kind)
    cross_axis = 1 - axis
    gap = measurer.gap(node)
    alignment = node.settings.get(_ALIGN_KEYS[axis], "center")
    cross_alignment = node.settings.get(_ALIGN_KEYS[cross_axis], "center")
    if axis == DOWN and cross_alignment != "spread":
        for child in node.children:
            child.settings.setdefault("align", cross_alignment)
    flow_lines = measurer.flow_lines(node, inner.size, is_final=True)
    is_wrapped = len(flow_lines) > 1
    if is_wrapped:
        depths = _wrapped_depths(flow_lines, inner.size, gap, measurer)
        excess = sum(depths) + gap * (len(depths) - 1) - inner.height
        line_start = inner.y - excess * ALIGNMENT[cross_alignment]
    else:
        depths = [inner.size[cross_axis]]
        excess = depth_of(flow_lines[0], axis) - depths[0]
        line_start = inner[cross_axis]
    rects = []
    for line, depth in zip(flow_lines, depths, strict=True):
        spare = inner.size[axis] - sum(size[axis] for _, size in line) - gap * (len(line) - 1)
        excess = max(excess, -spare)
        lead, extra_gap = _spacing(spare, len(line), alignment)
        position = inner[axis] + lead
        for child, size in line:
            thickness = depth if axis == ACROSS and stretches(child, DOWN) else size[cross_axis]
            if is_wrapped:
                thickness = min(thickness, depth)
            corner = oriented(axis, position, line_start + (depth - thickness) * ALIGNMENT[cross_alignment])
            rects.append(Rect(*corner, *oriented(axis, size[axis], thickness)))
            position += size[axis] + gap + extra_gap
        line_start += depth + gap
    return rects, excess if excess > TOLERANCE else 0


def _wrapped_depths(flow_lines: list[list[Sized]], room: Size, gap: float, measurer: Measurer) -> list[float]:
    """The height of each line of a wrapped row. If they are too many, each shrinks as far as its text allows."""
    claims = []
    for line in flow_lines:
        floor = max(measurer.floor(child, DOWN, size, room) for child, size in line)
        claims.append(flex.Claim(depth_of(line, ACROSS), 0, 0, partial(float, floor)))
    return flex.share(claims, room.height - gap * (len(flow_lines) - 1))


def _spacing(spare: float, count: int, alignment: str) -> tuple[float, float]:
    """How much of a line's spare room goes before its first layer, and how much into each gap."""
    if alignment in ("spread", "justify") and count > 1 and spare > 0:
        return 0, spare / (count - 1)
    return spare * ALIGNMENT[alignment], 0
