"""SVG files: whether one can be drawn, and its pixels."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cardforge.layout.art import svg_process
from cardforge.layout.art.svg_repairs import repair
from cardforge.layout.art.tracing.sketch import Tracing
from cardforge.layout.art.tracing.tracer import traced
from cardforge.layout.geometry import Rect
from cardforge.layout.text import font_files
from cardforge.load.formats.pictures import local_name, parse_svg, svg_size, view_box
from cardforge.model import codes
from cardforge.model.finding import Problem
from cardforge.model.finished_pictures import PictureSize

_FEW_ELEMENTS, _MOST_REUSE = 5000, 50
_EMBEDDED = re.compile(r"\s*(#|data:[\w/+.-]*(;\s*[\w=-]+)*,)")
# With one of these, or in a long file, there is no telling how long drawing will take.
_COSTLY_ELEMENTS = {"filter", "mask", "pattern", "marker", "image"}
_MOST_QUICK_CHARACTERS, _MOST_QUICK_ELEMENTS = 200_000, 1000
_WHOLE = Rect(0, 0, 1, 1)


class Drawing(NamedTuple):
    """What is known of an SVG before it is placed."""

    size: PictureSize
    has_text: bool
    losses: tuple[str, ...]
    tracing: Tracing | None = None


def inspect(data: bytes, name: str) -> Drawing:
    """Raises a Problem for a file that cannot be drawn, or that would load another."""
    try:
        root = parse_svg(data)
        _refuse_links(root, name)
        most = max(_FEW_ELEMENTS, _MOST_REUSE * sum(1 for _ in root.iter()))
        if _drawn_elements(root) > most:
            message = f"<use> multiplies '{name}' to more than {most:,} elements"
            raise Problem(codes.PAST_LIMIT, message, "export it as a PNG instead")
        tracing = traced(root) if len(data) <= _MOST_QUICK_CHARACTERS else None
        if tracing:
            return Drawing(svg_size(root), has_text=False, losses=(), tracing=tracing)
        size, losses = svg_size(root), repair(root)
        has_text = _has_text(root)
        _frame(root, (4, 4), _WHOLE)
        # A trial finds what only the renderer objects to. It needs no fonts for that.
        _drawn(root, name, {"skip_system_fonts": True})
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError) as error:
        hint = "export it again as plain SVG with a viewBox"
        raise Problem(codes.BAD_PICTURE, f"'{name}' is not a usable SVG: {error}", hint) from None
    return Drawing(size, has_text, losses)


def render(
    data: bytes,
    size: tuple[int, int],
    current_color: str = "",
    *,
    name: str = "",
    window: Rect | None = None,
    fonts: Sequence[Path] = (),
) -> bytes:
    """A PNG of exactly `size`, of the whole drawing or the shares of it in `window`. Raises a Problem if too slow."""
    root = parse_svg(data)
    repair(root)
    _frame(root, size, window or _WHOLE)
    if current_color:
        root.attrib.setdefault("color", current_color)
    return _drawn(root, name, _font_options(data, fonts) if _has_text(root) else {"skip_system_fonts": True})


def _frame(root: Element, size: tuple[int, int], window: Rect) -> None:
    """Makes the drawing `size` pixels large, with `window` filling them."""
    root.set("viewBox", " ".join(map(str, view_box(root))))
    root.attrib.update(width=str(size[0]), height=str(size[1]), preserveAspectRatio="none")
    if window == _WHOLE:
        return
    # An inner <svg> keeps the whole view box, which lengths in per cent go by.
    width, height = size[0] / window.width, size[1] / window.height
    inner = Element(root.tag, viewBox=root.attrib.pop("viewBox"), preserveAspectRatio="none")
    inner.attrib.update(x=str(-window.x * width), y=str(-window.y * height), width=str(width), height=str(height))
    inner.extend(root)
    root[:] = [inner]


def _drawn(root: Element, name: str, options: dict[str, Any]) -> bytes:
    source = ElementTree.tostring(root, encoding="unicode")
    options = {"svg_string": source, "dpi": 96, **options}
    is_costly = any(local_name(element.tag) in _COSTLY_ELEMENTS for element in root.iter()) or "blur(" in source
    is_long = len(source) > _MOST_QUICK_CHARACTERS or _drawn_elements(root) > _MOST_QUICK_ELEMENTS
    if not is_costly and not is_long:
        return svg_process.draw_here(options)
    try:
        return svg_process.draw_apart(options)
    except TimeoutError:
        message = f"'{name}' takes more than {svg_process.MOST_SECONDS} seconds to draw"
        raise Problem(codes.PAST_LIMIT, message, "export it as a PNG, or use fewer blurs and shadows") from None


def _font_options(data: bytes, game_fonts: Sequence[Path]) -> dict[str, Any]:
    """The game's fonts, and the packaged ones that the file mentions, besides the machine's."""
    default = font_files.catalogue().default
    words = font_files.family_key(data.decode(errors="ignore"))
    families = [default, *(name for key, name in font_files.packaged_names().items() if key in words)]
    packaged = [style.path for family in families for style in font_files.packaged_family(family)]
    paths = [str(path) for path in dict.fromkeys([*game_fonts, *packaged])]
    return {"font_files": paths, "font_family": default, "serif_family": default, "sans_serif_family": default}


def _refuse_links(root: Element, name: str) -> None:
    for element in root.iter():
        for target in _targets(element):
            if local_name(element.tag) != "a" and not _EMBEDDED.match(target):
                hint = "embed the picture in the SVG; a game's SVG loads nothing from outside"
                raise Problem(codes.BAD_PICTURE, f"'{name}' links to '{target[:60]}'", hint)


def _targets(element: Element) -> list[str]:
    return [value for key, value in element.attrib.items() if local_name(key) == "href"]


def _drawn_elements(root: Element) -> int:
    """How many elements there are once each <use> has been replaced by what it names."""
    by_id = {f"#{element.get('id')}": element for element in root.iter() if "id" in element.attrib}

    @cache
    def count(element: Element) -> int:
        used = [by_id[target] for target in _targets(element) if target in by_id]
        return 1 + sum(count(inner) for inner in (*element, *used))

    return count(root)


def _has_text(root: Element) -> bool:
    return any(local_name(element.tag) == "text" and "".join(element.itertext()).strip() for element in root.iter())
