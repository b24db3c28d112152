"""SVG files: their size, what they refer to, and their pixels."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from cardforge.layout.text import font_files
from cardforge.model import codes
from cardforge.model.finding import Problem

_NAMESPACE = "http://www.w3.org/2000/svg"
_PIXELS_PER_UNIT = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_FEW_ELEMENTS, _MOST_REUSE = 5000, 50
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
_EMBEDDED = re.compile(r"\s*(#|data:[\w/+.-]*(;[\w=-]+)*,)")


class Drawing(NamedTuple):
    size: tuple[float, float]
    has_text: bool


def inspect(data: bytes, name: str) -> Drawing:
    """Raises a Problem for a file that cannot be drawn, or that would load another."""
    try:
        root = _parse(data)
        for element in root.iter():
            for key, target in element.attrib.items():
                if _local(key) == "href" and _local(element.tag) != "a" and not _EMBEDDED.match(target):
                    hint = "embed the picture in the SVG; a game's SVG loads nothing from outside"
                    raise Problem(codes.BAD_PICTURE, f"'{name}' links to '{target[:60]}'", hint)
        if _drawn_elements(root) > (most := max(_FEW_ELEMENTS, _MOST_REUSE * sum(1 for _ in root.iter()))):
            message = f"<use> multiplies '{name}' to more than {most:,} elements"
            raise Problem(codes.PAST_LIMIT, message, "export it as a PNG instead")
        *_, width, height = _view_box(root)
        render(data, (4, 4))
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError) as error:
        hint = "export it again as plain SVG with a viewBox"
        raise Problem(codes.BAD_PICTURE, f"'{name}' is not a usable SVG: {error}", hint) from None
    return Drawing((width, height), _has_text(root))


def render(data: bytes, size: tuple[int, int], current_color: str = "") -> bytes:
    """A PNG of exactly `size`."""
    import resvg_py

    root = _parse(data)
    root.set("viewBox", " ".join(map(str, _view_box(root))))
    root.attrib.update(width=str(size[0]), height=str(size[1]), preserveAspectRatio="none")
    if current_color:
        root.attrib.setdefault("color", current_color)
    source = ElementTree.tostring(root, encoding="unicode")
    if not _has_text(root):
        return bytes(resvg_py.svg_to_bytes(svg_string=source, dpi=96, skip_system_fonts=True))
    family = font_files.catalogue().default
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=source,
            dpi=96,
            font_files=[str(style.path) for style in font_files.packaged_family(family)],
            font_family=family,
            serif_family=family,
            sans_serif_family=family,
        )
    )


def _parse(data: bytes) -> ElementTree.Element:
    root = ElementTree.fromstring(data)
    if _local(root.tag) != "svg":
        raise ValueError("its outer element is not <svg>")
    if root.tag == "svg":
        root.set("xmlns", _NAMESPACE)
    return root


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _drawn_elements(root: ElementTree.Element) -> int:
    by_id = {f"#{element.get('id')}": element for element in root.iter() if "id" in element.attrib}

    @cache
    def count(element: ElementTree.Element) -> int:
        targets = (by_id.get(value) for key, value in element.attrib.items() if _local(key) == "href")
        return 1 + sum(count(inner) for inner in (*element, *targets) if inner is not None)

    return count(root)


def _has_text(root: ElementTree.Element) -> bool:
    return any(_local(element.tag) == "text" and "".join(element.itertext()).strip() for element in root.iter())


def _view_box(root: ElementTree.Element) -> list[float]:
    box = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", "").lower())]
    if len(box) != 4:
        box = [0, 0, _pixels(root.get("width", "")), _pixels(root.get("height", ""))]
    if not all(1e-3 < side < 1e9 for side in box[2:]):
        raise ValueError("it has no size")
    return box


def _pixels(length: str) -> float:
    match = re.fullmatch(rf"({_NUMBER})\s*([a-z]*)", length.strip().lower())
    return float(match[1]) * _PIXELS_PER_UNIT.get(match[2], 0) if match else 0
