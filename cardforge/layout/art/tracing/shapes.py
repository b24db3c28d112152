"""SVG's shapes as paths. Each starts where SVG says, as its dashes do."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from cardforge.layout.art.tracing.numbers import Untraceable, length
from cardforge.layout.art.tracing.path_data import Subpath, subpaths_of

# The attributes that give each shape its form.
SHAPE_ATTRIBUTES = {
    "path": ("d",),
    "rect": ("x", "y", "width", "height", "rx", "ry"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "line": ("x1", "y1", "x2", "y2"),
    "polyline": ("points",),
    "polygon": ("points",),
}


class ShapePaths(NamedTuple):
    """A shape's operators: all of them, and those of the parts that have an inside."""

    to_stroke: str
    to_fill: str


def shape_paths(tag: str, attributes: Mapping[str, str]) -> ShapePaths:
    return _paths(tag, tuple((name, attributes[name]) for name in SHAPE_ATTRIBUTES[tag] if name in attributes))


@lru_cache(maxsize=256)
def _paths(tag: str, form: tuple[tuple[str, str], ...]) -> ShapePaths:
    """A drawing often has one shape several times: filled, stroked and as a clip."""
    parts = [(subpath.operators(), subpath.has_area) for subpath in _subpaths(tag, dict(form))]
    to_fill = [operators for operators, has_area in parts if has_area]
    return ShapePaths(" ".join(operators for operators, _ in parts), " ".join(to_fill))


def _subpaths(tag: str, attributes: Mapping[str, str]) -> list[Subpath]:
    if tag == "path":
        return subpaths_of(attributes.get("d", ""))
    if tag in ("polyline", "polygon"):
        return subpaths_of(f"M{attributes.get('points', '')}{'Z' if tag == 'polygon' else ''}")
    given = {name: length(attributes[name]) for name in SHAPE_ATTRIBUTES[tag] if name in attributes}
    if tag == "line":
        x1, y1, x2, y2 = (given.get(name, 0) for name in SHAPE_ATTRIBUTES[tag])
        return subpaths_of(f"M{x1} {y1}L{x2} {y2}")
    # One radius stands for both.
    across = given.get("r", given.get("rx", given.get("ry", 0)))
    down = given.get("r", given.get("ry", across))
    if min(across, down) < 0:
        raise Untraceable
    return subpaths_of(_box(given, across, down) if tag == "rect" else _ellipse(given, across, down))


def _ellipse(given: Mapping[str, float], across: float, down: float) -> str:
    if not across or not down:
        return ""
    x, y, arc = given.get("cx", 0), given.get("cy", 0), f"A{across} {down} 0 0 1"
    return f"M{x + across} {y}{arc} {x} {y + down}{arc} {x - across} {y}{arc} {x} {y - down}{arc} {x + across} {y}Z"


def _box(given: Mapping[str, float], across: float, down: float) -> str:
    left, top, width, height = (given.get(name, 0) for name in ("x", "y", "width", "height"))
    if min(width, height) <= 0:
        return ""
    right, bottom = left + width, top + height
    if not across or not down:
        return f"M{left} {top}H{right}V{bottom}H{left}Z"
    across, down = min(across, width / 2), min(down, height / 2)
    arc = f"A{across} {down} 0 0 1"
    return (
        f"M{left + across} {top}H{right - across}{arc} {right} {top + down}"
        f"V{bottom - down}{arc} {right - across} {bottom}"
        f"H{left + across}{arc} {left} {bottom - down}"
        f"V{top + down}{arc} {left + across} {top}Z"
    )
