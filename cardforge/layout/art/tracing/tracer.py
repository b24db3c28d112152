"""Walks an SVG's elements, and gives their operators."""

from __future__ import annotations

from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardforge.layout.art.tracing.numbers import Untraceable, length, transform_operators, written
from cardforge.layout.art.tracing.shapes import SHAPE_ATTRIBUTES, shape_paths
from cardforge.layout.art.tracing.sketch import Sketch, Tracing
from cardforge.layout.art.tracing.styles import (
    INHERITED,
    Coat,
    Style,
    fill_of,
    opacity_in,
    rule_mark,
    stroke_of,
    style_of,
)
from cardforge.layout.geometry import Rect
from cardforge.load.formats.pictures import local_name, view_box

_SVG = "{http://www.w3.org/2000/svg}"
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_ROOT_ATTRIBUTES = ("viewBox", "width", "height", "x", "y", "preserveAspectRatio")
_UNSEEN = ("defs", "clipPath", "title", "desc", "metadata", "linearGradient", "radialGradient")
# A drawing with more than this is quicker to show as pixels. PDF readers need not follow deeper nesting.
_MOST_ELEMENTS = 2000
_MOST_CHARACTERS = 600_000
_MOST_DEPTH = 16
_LEAST_SIDE = 4


class _Veiled(NamedTuple):
    """Several coats that fade together."""

    sketch: Sketch
    opacity: float


# Plain text is for the operators that move and clip.
_Step = str | Coat | _Veiled


def traced(root: Element) -> Tracing | None:
    """None unless all of the drawing can be traced."""
    if any(local_name(element.tag) == "style" for element in root.iter()):
        return None
    try:
        view = Rect(*view_box(root))
        written(*view, view.right, view.bottom)
        if min(view.size) < _LEAST_SIDE:
            return None
        style = style_of(root, INHERITED, _ROOT_ATTRIBUTES)
        if "clip-path" in style:
            return None
        steps = _Tracer(root).children(root, style, depth=1)
        return Tracing(_sketch_of(_faded(steps, opacity_in(style, "opacity"))), view)
    except (Untraceable, ArithmeticError, ValueError):
        return None


class _Tracer:
    """Traces the elements of one drawing, within its limits."""

    def __init__(self, root: Element) -> None:
        self._by_id: dict[str, Element] = {}
        for element in root.iter():
            name = element.get("id")
            if name and self._by_id.setdefault(f"#{name}", element) is not element:
                raise Untraceable
        # A clip inherits its rule from where it is defined. If anything sets one, a clip has to state its own.
        sets_rule = any("clip-rule" in one.attrib or "clip-rule" in one.get("style", "") for one in root.iter())
        self._usual_clip_rule = "unknown" if sets_rule else "nonzero"
        self._elements = 0
        self._characters = 0

    def children(self, parent: Element, style: Style, depth: int) -> list[_Step]:
        seen = [child for child in parent if _tag(child) and _tag(child) not in _UNSEEN]
        return [step for child in seen for step in self._element(child, style, depth)]

    def _element(self, element: Element, inherited: Style, depth: int) -> list[_Step]:
        self._elements += 1
        if self._elements > _MOST_ELEMENTS or depth > _MOST_DEPTH:
            raise Untraceable
        tag = _tag(element)
        style = style_of(element, inherited, _attributes_of(tag))
        setting = [transform_operators(element.get("transform", ""))]
        if tag == "use":
            setting.append(_shift(element))
        if style.get("clip-path", "none") != "none":
            setting.append(self._clip(style["clip-path"]))
        if tag == "g":
            steps = self.children(element, style, depth + 1)
        elif tag == "use":
            steps = self._element(self._target(element), style, depth + 1)
        else:
            steps = [*fill_of(self._path(element, is_filled=True), style), *stroke_of(self._path(element), style)]
        steps = _faded(steps, opacity_in(style, "opacity"))
        return ["q", *filter(None, setting), *steps, "Q"] if any(setting) else steps

    def _path(self, shape: Element, is_filled: bool = False) -> str:
        paths = shape_paths(_tag(shape), shape.attrib)
        path = paths.to_fill if is_filled else paths.to_stroke
        self._characters += len(path)
        if self._characters > _MOST_CHARACTERS:
            raise Untraceable
        return path

    def _target(self, use: Element) -> Element:
        target = self._by_id.get(use.get("href") or use.get(_XLINK_HREF, ""))
        if target is None:
            raise Untraceable
        return target

    def _clip(self, link: str) -> str:
        """The operators for a clip that is one shape as it stands. A PDF cannot clip to several at once."""
        clip = self._by_id.get(link.removeprefix("url(").removesuffix(")"))
        if clip is None or _tag(clip) != "clipPath" or len(clip) != 1 or set(clip.keys()) != {"id"}:
            raise Untraceable
        shape = clip[0]
        if _tag(shape) == "use" and set(shape.keys()) <= {"href", _XLINK_HREF}:
            shape = self._target(shape)
        if _tag(shape) not in SHAPE_ATTRIBUTES:
            raise Untraceable
        style = style_of(shape, INHERITED | {"clip-rule": self._usual_clip_rule}, SHAPE_ATTRIBUTES[_tag(shape)])
        path = self._path(shape, is_filled=True)
        if not path or "clip-path" in style:
            raise Untraceable
        return f"{path} W{rule_mark(style['clip-rule'])} n"


def _tag(element: Element) -> str:
    """Empty for a drawing program's own elements, which are never drawn."""
    if element.tag.startswith(_SVG):
        return element.tag.removeprefix(_SVG)
    return "" if element.tag.startswith("{") else element.tag


def _attributes_of(tag: str) -> tuple[str, ...]:
    known = {"g": (), "use": ("href", "x", "y"), **SHAPE_ATTRIBUTES}
    if tag not in known:
        raise Untraceable
    return ("transform", *known[tag])


def _shift(use: Element) -> str:
    x, y = (length(use.get(name, "0")) for name in "xy")
    return f"1 0 0 1 {written(x, y)} cm" if x or y else ""


def _faded(steps: list[_Step], opacity: float) -> list[_Step]:
    """Coats that may overlap have to fade as a whole, which is slower to draw than one that fades alone."""
    if opacity == 1:
        return steps
    if sum(not isinstance(step, str) for step in steps) > 1:
        return [_Veiled(_sketch_of(steps), opacity)]
    return [one if isinstance(one, str) else one._replace(opacity=one.opacity * opacity) for one in steps]


def _sketch_of(steps: list[_Step]) -> Sketch:
    opacities: dict[float, int] = {}
    inner: list[Sketch] = []
    lines = []
    for step in steps:
        if isinstance(step, str):
            lines.append(step)
            continue
        if isinstance(step, _Veiled):
            operators = f"/S{len(inner)} Do"
            inner.append(step.sketch)
        else:
            operators = step.operators
        if step.opacity < 1:
            operators = f"q /O{opacities.setdefault(step.opacity, len(opacities))} gs {operators} Q"
        lines.append(operators)
    return Sketch("\n".join(lines), tuple(opacities), tuple(inner))
