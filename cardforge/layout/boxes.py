"""Works out the rectangle of every layer. Axis 0 is across and axis 1 is down."""

from __future__ import annotations

import math
from collections.abc import Hashable
from functools import lru_cache, partial
from typing import NamedTuple

from cardforge.layout import flex
from cardforge.layout.geometry import TOLERANCE, Edges, Rect
from cardforge.layout.nodes import Node
from cardforge.layout.template.measures import AUTO, Length
from cardforge.layout.text import lines
from cardforge.layout.text.setting import ALIGNMENT
from cardforge.model.units import POINT, SAFE_MARGIN, Size

DEFAULT_SIZE, DEFAULT_MIN_SIZE = 9 * POINT, 6 * POINT
_START, _END, _SIZE = ("left", "top"), ("right", "bottom"), ("width", "height")
_LEAST, _ALIGN = ("min_width", "min_height"), ("align", "valign")
_FLOWS = ("row", "column")
_PLACING = (*_START, *_END, *_SIZE, *_LEAST, "shape", "fit")
_MOST_REMEMBERED = 10_000
_fixed_rects: dict[Hashable, Rect] = {}
_Known = list[float | None]


class Box(NamedTuple):
    node: Node
    rect: Rect
    inner: Rect
    children: list[Box]
    # Millimetres by which the children of a row or column exceed it.
    excess: float = 0


class Arranger:
    def __init__(self, card: Size, smallest: float | None = None) -> None:
        """`smallest` overrides every layer's min_size."""
        self.card, self.smallest = card, smallest
        self._contents: dict[tuple[Node, Size, bool, bool], Size] = {}
        self._needs: dict[tuple[Node, int, Size], float] = {}

    def arrange(self, node: Node) -> Box:
        """The box of a layer that lies on the card itself."""
        return self._placed(node, Rect(0, 0, *self.card), SAFE_MARGIN)

    def font_size(self, node: Node) -> float:
        return node.length("size", min(self.card)) or DEFAULT_SIZE

    def setting(self, node: Node) -> lines.Setting:
        get, smallest = node.settings.get, self.smallest or node.length("min_size", min(self.card)) or DEFAULT_MIN_SIZE
        is_centred = get("align", "center") in ("center", "spread")
        return lines.Setting(self.font_size(node), smallest, get("line_height", 1.2), get("wrap", True), is_centred)

    def _box(self, node: Node, rect: Rect) -> Box:
        inner = rect.inset(self._padding(node)) if "padding" in node.settings else rect
        if node.kind in _FLOWS:
            rects, excess = self._flow(node, inner)
            return Box(node, rect, inner, list(map(self._box, node.children, rects)), excess)
        return Box(node, rect, inner, [self._placed(child, inner) for child in node.children])

    def _padding(self, node: Node) -> Edges:
        return _edges(node.settings.get("padding", ()), self.card)

    def _placed(self, node: Node, parent: Rect, margin: float = 0) -> Box:
        """A layer placed by its edges. On the card itself, text keeps `margin` from an edge that it does not name."""
        key = (node.kind, parent, margin, self.card, *map(node.settings.get, _PLACING), "points" in node.settings)
        if (rect := _fixed_rects.get(key)) is None:
            rect, is_fixed = self._rect(node, parent, margin)
            if is_fixed and len(_fixed_rects) < _MOST_REMEMBERED:
                _fixed_rects[key] = rect
        return self._box(node, rect)

    def _rect(self, node: Node, parent: Rect, margin: float) -> tuple[Rect, bool]:
        """With whether it is the same whatever the layer holds."""
        margin = margin if node.kind in ("text", *_FLOWS) else 0
        whole = parent.size
        starts, ends = ([node.length(keys[axis], whole[axis]) for axis in (0, 1)] for keys in (_START, _END))
        spans = [(_or(starts[axis], margin), whole[axis] - _or(ends[axis], margin)) for axis in (0, 1)]
        room = Size(*(max(0, last - first) for first, last in spans))
        known = self._given(node, whole)
        loose = [axis for axis in (0, 1) if known[axis] is None and node.settings.get(_SIZE[axis]) != AUTO]
        for axis in loose:
            if starts[axis] is not None and ends[axis] is not None:
                known[axis] = room[axis]
        # A picture with one side known keeps its proportions; a symbol always has a size of its own.
        if node.kind != "symbol" and not (node.kind == "picture" and known.count(None) == 1 and not _tiles(node)):
            for axis in loose:
                if node.kind in ("shape", "picture", "group") or (starts[axis], ends[axis]) == (None, None):
                    known[axis] = room[axis]
        if _is_line(node) and "points" not in node.settings and 1 in loose and None in (starts[1], ends[1]):
            known[1] = 0
        size, corner = self._measure(node, whole, room, known), []
        for axis, (first, last) in enumerate(spans):
            share = 0.5 if (starts[axis] is None) == (ends[axis] is None) else float(starts[axis] is None)
            corner.append(parent[axis] + first + (last - first - size[axis]) * share)
        return Rect(corner[0], corner[1], *size), None not in known

    def _given(self, node: Node, whole: Size) -> _Known:
        return [node.length("width", whole[0]), node.length("height", whole[1])]

    def _measure(self, node: Node, whole: Size, room: Size, known: _Known) -> Size:
        """The known sides, and for the others what the content wants, up to `room`."""
        width, height = known
        if width is None or height is None:
            top, right, bottom, left = self._padding(node)
            inner = Size(max(0, _or(width, room[0]) - left - right), max(0, _or(height, room[1]) - top - bottom))
            if (content := self._contents.get(key := (node, inner, width is None, height is None))) is None:
                content = self._contents[key] = self._content(node, inner, known)
            width = _or(width, min(content[0] + left + right, room[0]))
            height = _or(height, min(content[1] + top + bottom, room[1]))
        return Size(
            max(width, node.length("min_width", whole[0]) or 0), max(height, node.length("min_height", whole[1]) or 0)
        )

    def _content(self, node: Node, room: Size, known: _Known) -> Size:
        if node.text:
            return lines.fit(node.text, self.setting(node), Size(room.width, math.inf)).extent
        if node.image:
            aspect = node.image.aspect
            height = self.font_size(node) if node.kind == "symbol" else min(room.height, room.width / aspect)
            height = room.height if known[1] is not None else room.width / aspect if known[0] is not None else height
            return Size(height * aspect, height)
        if node.kind in _FLOWS:
            axis, gap = _FLOWS.index(node.kind), self._gap(node)
            rows = [[size for _, size in line] for line in self._lines(node, room, grow=False)]
            along = max(sum(size[axis] + gap for size in sizes) - gap if sizes else 0 for sizes in rows)
            across = sum(max((size[1 - axis] for size in sizes), default=0) + gap for sizes in rows) - gap
            return _size(axis, along, across)
        sizes = [self._measure(child, room, room, self._given(child, room)) for child in node.children]
        return Size(*(max((size[axis] for size in sizes), default=0) for axis in (0, 1)))

    def _gap(self, node: Node) -> float:
        return node.length("gap", min(self.card)) or 0

    def _lines(self, node: Node, room: Size, grow: bool) -> list[list[tuple[Node, Size]]]:
        """The children of a row or column with their sizes, line by line."""
        axis, gap, children = _FLOWS.index(node.kind), self._gap(node), node.children
        knowns = [self._given(child, room) for child in children]
        for child, known in zip(children, knowns, strict=True):
            if axis == 1 and grow and _stretches(child, 0):
                known[0] = room.width
        claims = [self._claim(child, axis, room, known, grow) for child, known in zip(children, knowns, strict=True)]
        result = []
        for line in flex.into_lines(claims, room[axis], gap) if node.settings.get("wrap") else [range(len(claims))]:
            shares = flex.share([claims[index] for index in line], room[axis] - gap * (len(line) - 1))
            for index, share in zip(line, shares, strict=True):
                knowns[index][axis] = share
            result.append([(children[i], self._measure(children[i], room, room, knowns[i])) for i in line])
        return result

    def _claim(self, child: Node, axis: int, room: Size, known: _Known, grow: bool) -> flex.Claim:
        growth, least = child.settings.get("grow", 0), child.length(_LEAST[axis], room[axis]) or 0
        if (given := known[axis]) is not None:
            return flex.Claim(max(given, least), max(given, least), growth * grow)
        is_filler = growth and child.kind in ("picture", "shape", "group")
        wanted = least if is_filler else self._measure(child, room, room, known)[axis]
        across = _or(known[1 - axis], room[1 - axis])
        return flex.Claim(
            wanted, least, growth * grow, partial(self._needed, child, axis, _size(axis, room[axis], across))
        )

    def _needed(self, node: Node, axis: int, room: Size) -> float:
        """The least that a layer can shrink to along `axis` without losing text."""
        top, right, bottom, left = self._padding(node)
        padding = Size(left + right, top + bottom)
        inner = Size(*(max(0, room[which] - padding[which]) for which in (0, 1)))
        if node.text:
            return lines.least_extent(node.text, self.setting(node), inner.width * axis)[axis] + padding[axis]
        if node.kind not in _FLOWS or not node.children:
            return 0
        gap = self._gap(node)
        if node.kind == "row" and axis == 1:
            rows = self._lines(node, inner, grow=True)
            depths = (max(self._floor(c, 1, Size(size.width, inner.height), inner) for c, size in row) for row in rows)
            return sum(depth + gap for depth in depths) - gap + padding[axis]
        floors = [self._floor(child, axis, inner, inner) for child in node.children]
        is_along = axis == _FLOWS.index(node.kind) and not node.settings.get("wrap")
        return (sum(floors) + gap * (len(floors) - 1) if is_along else max(floors)) + padding[axis]

    def _floor(self, node: Node, axis: int, room: Size, whole: Size) -> float:
        known = self._given(node, whole)
        key = (node, axis, Size(*(_or(known[which], room[which]) for which in (0, 1))))
        if key not in self._needs:
            self._needs[key] = self._needed(*key)
        return max(_or(known[axis], self._needs[key]), node.length(_LEAST[axis], whole[axis]) or 0)

    def _flow(self, node: Node, inner: Rect) -> tuple[list[Rect], float]:
        axis, gap = _FLOWS.index(node.kind), self._gap(node)
        cross = 1 - axis
        along, across = (node.settings.get(_ALIGN[which], "center") for which in (axis, cross))
        for child in node.children if axis == 1 and across != "spread" else ():
            child.settings.setdefault("align", across)
        rows = self._lines(node, inner.size, grow=True)
        depths = [max((size[cross] for _, size in line), default=0) for line in rows]
        if len(rows) > 1:
            floors = (max(self._floor(child, 1, size, inner.size) for child, size in line) for line in rows)
            claims = [
                flex.Claim(depth, 0, 0, partial(float, floor)) for depth, floor in zip(depths, floors, strict=True)
            ]
            depths = flex.share(claims, inner.height - gap * (len(rows) - 1))
        deepest = sum(depths) + gap * (len(rows) - 1)
        depths = depths if len(rows) > 1 else [inner.size[cross]]
        rects, excess = [], deepest - inner.size[cross]
        offset = inner[cross] + (-excess * ALIGNMENT[across] if len(rows) > 1 else 0)
        for line, depth in zip(rows, depths, strict=True):
            spare = inner.size[axis] - sum(size[axis] for _, size in line) - gap * (len(line) - 1)
            spread = spare / (len(line) - 1) if along in ("spread", "justify") and len(line) > 1 and spare > 0 else 0
            pen, excess = inner[axis] + (0 if spread else spare * ALIGNMENT[along]), max(excess, -spare)
            for child, size in line:
                thickness = depth if axis == 0 and _stretches(child, 1) else size[cross]
                thickness = min(thickness, depth) if len(rows) > 1 else thickness
                corner = _size(axis, pen, offset + (depth - thickness) * ALIGNMENT[across])
                rects.append(Rect(*corner, *_size(axis, size[axis], thickness)))
                pen += size[axis] + gap + spread
            offset += depth + gap
        return rects, excess if excess > TOLERANCE else 0


@lru_cache(maxsize=1024)
def _edges(sides: tuple[Length, ...], card: Size) -> Edges:
    return Edges(*(side.of(min(card)) for side in sides))


def _or(value: float | None, otherwise: float) -> float:
    return otherwise if value is None else value


def _size(axis: int, along: float, across: float) -> Size:
    return Size(along, across) if axis == 0 else Size(across, along)


def _is_line(node: Node) -> bool:
    return node.settings.get("shape") == "line"


def _tiles(node: Node) -> bool:
    return node.settings.get("fit") == "tile"


def _stretches(child: Node, axis: int) -> bool:
    """Whether a layer fills its column's width or its row's height."""
    if _SIZE[axis] in child.settings or child.kind == "symbol":
        return False
    if _is_line(child):
        return (axis == 0 or "width" not in child.settings) and not child.settings.get("grow")
    return axis == 0 or child.kind in ("shape", "picture", "group", "column")
