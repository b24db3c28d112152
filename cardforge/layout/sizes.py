"""Works out how large each layer wants to be, and how small it can get. Axis 0 is across and axis 1 is down."""

from __future__ import annotations

import math
from functools import partial
from typing import NamedTuple

from cardforge.layout import flex
from cardforge.layout.geometry import Edges
from cardforge.layout.nodes import Node
from cardforge.layout.text import lines
from cardforge.model.units import POINT, Size

ACROSS, DOWN = 0, 1
AXES = (ACROSS, DOWN)
# These are indexed by axis: a row flows across, and a column down.
FLOWS = ("row", "column")
SIZE_KEYS = ("width", "height")
_LEAST_KEYS = ("min_width", "min_height")
_DEFAULT_SIZE = 9 * POINT
_DEFAULT_MIN_SIZE = 6 * POINT
# A layer's width and height, each None until it is settled.
Known = list[float | None]


class Sized(NamedTuple):
    """A layer, with the size that it has been given."""

    node: Node
    size: Size


class Measurer:
    """Measures the layers of one card. `smallest` overrides every layer's min_size.

    `whole` is always the size that a layer's percentages refer to, and `room` the most that it can have.
    """

    def __init__(self, card: Size, smallest: float | None = None) -> None:
        self.card = card
        self.smallest = smallest
        self._shorter_side = min(card)
        self._contents: dict[tuple[Node, Size, bool, bool], Size] = {}
        self._needs: dict[tuple[Node, int, Size], float] = {}

    def text_setting(self, node: Node) -> lines.TextSizing:
        settings = node.settings
        return lines.TextSizing(
            size=self._font_size(node),
            min_size=self.smallest or node.length("min_size", self._shorter_side) or _DEFAULT_MIN_SIZE,
            line_height=settings.get("line_height", 1.2),
            wrap=settings.get("wrap", True),
            balance=settings.get("align", "center") in ("center", "spread"),
        )

    def padding(self, node: Node) -> Edges:
        return Edges(*[side.of(self._shorter_side) for side in node.settings.get("padding", ())])

    def gap(self, node: Node) -> float:
        return node.length("gap", self._shorter_side) or 0

    def measure(self, node: Node, whole: Size, room: Size, known: Known) -> Size:
        """The layer's size: its known sides, and for the others what its content wants, up to `room`."""
        width, height = known
        if width is None or height is None:
            top, right, bottom, left = self.padding(node)
            inner_width = max(0, known_or(width, room.width) - left - right)
            inner_height = max(0, known_or(height, room.height) - top - bottom)
            content = self._remembered_content(node, Size(inner_width, inner_height), known)
            width = known_or(width, min(content.width + left + right, room.width))
            height = known_or(height, min(content.height + top + bottom, room.height))
        return Size(max(width, _least(node, ACROSS, whole)), max(height, _least(node, DOWN, whole)))

    def flow_lines(self, node: Node, room: Size, is_final: bool) -> list[list[Sized]]:
        """The children of a row or column with their sizes, line by line. They grow only in the final arrangement."""
        axis = FLOWS.index(node.kind)
        gap = self.gap(node)
        children = node.children
        knowns = [stated_size(child, room) for child in children]
        claims = []
        for child, known in zip(children, knowns, strict=True):
            if axis == DOWN and is_final and stretches(child, ACROSS):
                known[ACROSS] = room.width
            claims.append(self._claim(child, axis, room, known, is_final))
        is_wrapped = node.settings.get("wrap")
        lines = flex.into_lines(claims, room[axis], gap) if is_wrapped else [range(len(claims))]
        result = []
        for line in lines:
            shares = flex.share([claims[index] for index in line], room[axis] - gap * (len(line) - 1))
            for index, share in zip(line, shares, strict=True):
                knowns[index][axis] = share
            sizes = [self.measure(children[index], room, room, knowns[index]) for index in line]
            result.append([Sized(children[index], size) for index, size in zip(line, sizes, strict=True)])
        return result

    def floor(self, node: Node, axis: int, room: Size, whole: Size) -> float:
        """The least that a layer may be along `axis`: its stated size, or else what its text needs."""
        known = stated_size(node, whole)
        key = (node, axis, Size(known_or(known[ACROSS], room.width), known_or(known[DOWN], room.height)))
        if key not in self._needs:
            self._needs[key] = self._needed(*key)
        return max(known_or(known[axis], self._needs[key]), _least(node, axis, whole))

    def _font_size(self, node: Node) -> float:
        return node.length("size", self._shorter_side) or _DEFAULT_SIZE

    def _remembered_content(self, node: Node, room: Size, known: Known) -> Size:
        key = (node, room, known[ACROSS] is None, known[DOWN] is None)
        if key not in self._contents:
            self._contents[key] = self._content(node, room, known)
        return self._contents[key]

    def _content(self, node: Node, room: Size, known: Known) -> Size:
        """The size that what is in a layer wants."""
        if node.text:
            return lines.fit(node.text, self.text_setting(node), Size(room.width, math.inf)).extent
        if node.image:
            height = self._picture_height(node, node.image.aspect, room, known)
            return Size(height * node.image.aspect, height)
        if node.kind in FLOWS:
            return self._flow_content(node, room)
        sizes = [self.measure(child, room, room, stated_size(child, room)) for child in node.children]
        return Size(max((size.width for size in sizes), default=0), max((size.height for size in sizes), default=0))

    def _picture_height(self, node: Node, aspect: float, room: Size, known: Known) -> float:
        if known[DOWN] is not None:
            return room.height
        if known[ACROSS] is not None:
            return room.width / aspect
        if node.kind == "symbol":
            return self._font_size(node)
        return min(room.height, room.width / aspect)

    def _flow_content(self, node: Node, room: Size) -> Size:
        axis = FLOWS.index(node.kind)
        gap = self.gap(node)
        flow_lines = self.flow_lines(node, room, is_final=False)
        lengths_by_line = [[size[axis] for _, size in line] for line in flow_lines]
        length = max(with_gaps(lengths, gap) if lengths else 0 for lengths in lengths_by_line)
        depth = with_gaps([depth_of(line, axis) for line in flow_lines], gap)
        return oriented(axis, length, depth)

    def _claim(self, child: Node, axis: int, room: Size, known: Known, is_final: bool) -> flex.Claim:
        """What a child asks of its row's width or its column's height."""
        grow = child.settings.get("grow", 0)
        growth = grow if is_final else 0
        least = _least(child, axis, room)
        stated = known[axis]
        if stated is not None:
            return flex.Claim(max(stated, least), max(stated, least), growth)
        is_filler = grow and child.kind in ("picture", "shape", "group")
        wanted = least if is_filler else self.measure(child, room, room, known)[axis]
        breadth = known_or(known[1 - axis], room[1 - axis])
        needed = partial(self._needed, child, axis, oriented(axis, room[axis], breadth))
        return flex.Claim(wanted, least, growth, needed)

    def _needed(self, node: Node, axis: int, room: Size) -> float:
        """The least that a layer can shrink to along `axis` without losing text."""
        top, right, bottom, left = self.padding(node)
        padding = Size(left + right, top + bottom)
        inner = Size(max(0, room.width - padding.width), max(0, room.height - padding.height))
        if node.text:
            # Text is narrowest with a word on each line.
            width = inner.width if axis == DOWN else 0
            return lines.least_extent(node.text, self.text_setting(node), width)[axis] + padding[axis]
        if node.kind in FLOWS and node.children:
            return self._needed_by_children(node, axis, inner) + padding[axis]
        return 0

    def _needed_by_children(self, node: Node, axis: int, inner: Size) -> float:
        gap = self.gap(node)
        if node.kind == "row" and axis == DOWN:
            depths = [
                max(self.floor(child, DOWN, Size(size.width, inner.height), inner) for child, size in line)
                for line in self.flow_lines(node, inner, is_final=True)
            ]
            return with_gaps(depths, gap)
        floors = [self.floor(child, axis, inner, inner) for child in node.children]
        is_one_line_along_axis = axis == FLOWS.index(node.kind) and not node.settings.get("wrap")
        return sum(floors) + gap * (len(floors) - 1) if is_one_line_along_axis else max(floors)


def stated_size(node: Node, whole: Size) -> Known:
    return [node.length("width", whole.width), node.length("height", whole.height)]


def known_or(length: float | None, otherwise: float) -> float:
    return otherwise if length is None else length


def oriented(axis: int, along: float, across: float) -> Size:
    """The size whose side on `axis` is `along`."""
    return Size(along, across) if axis == ACROSS else Size(across, along)


def with_gaps(lengths: list[float], gap: float) -> float:
    return sum(length + gap for length in lengths) - gap


def depth_of(line: list[Sized], axis: int) -> float:
    """The height of a line of a row, or the width of a column."""
    return max((size[1 - axis] for _, size in line), default=0)


def is_line(node: Node) -> bool:
    return node.settings.get("shape") == "line"


def stretches(child: Node, axis: int) -> bool:
    """Whether a layer fills its column's width or its row's height."""
    if SIZE_KEYS[axis] in child.settings or child.kind == "symbol":
        return False
    if is_line(child):
        return (axis == ACROSS or "width" not in child.settings) and not child.settings.get("grow")
    return axis == ACROSS or child.kind in ("shape", "picture", "group", "column")


def _least(node: Node, axis: int, whole: Size) -> float:
    return node.length(_LEAST_KEYS[axis], whole[axis]) or 0
