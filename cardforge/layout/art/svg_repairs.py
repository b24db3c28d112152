"""Rewrites what drawing programs put in an SVG and resvg would silently drop or paint black."""

from __future__ import annotations

import base64
import io
import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from cardforge.layout.art.svg_flowed_text import unflow
from cardforge.load.formats.pictures import DAMAGE, MOST_PIXELS, local_name, open_pixels

_BASE64_PICTURE = re.compile(r"\s*data:([\w/+.-]*)(?:;\s*[\w=-]+)*?;\s*base64,")
_DRAWN_TYPES = ("image/png", "image/jpeg", "image/jpg", "image/gif", "image/webp", "image/svg+xml")
_DEFINITION = re.compile(r"(?<![\w-])(--[\w-]{1,100})\s*:\s*([^;}]{0,200})")
# Brackets one deep, as in var(--ink, rgb(0, 0, 0)).
_ARGUMENT = r"(?:[^()]|\([^()]{0,200}\)){0,200}"
_VARIABLE = re.compile(rf"var\(\s*(--[\w-]{{1,100}})\s*(?:,({_ARGUMENT}))?\)")
_LIGHT_DARK = re.compile(rf"light-dark\(\s*((?:[^(),]|\([^()]{{0,200}}\)){{0,200}}),{_ARGUMENT}\)")
_MOST_NESTING, _MOST_GROWTH = 6, 1_000_000
_WIDE = r"(?<![\w-])(?:color|color-mix|lab|lch|oklab|oklch|hwb|device-cmyk)\("
_WIDE_DECLARATION = re.compile(rf"(?<![\w-])([\w-]{{1,40}})\s*:\s*{_WIDE}[^;}}]{{0,200}};?")
_SHARE = r"\s+(\d*\.?\d+)"
_RGB_SPACE = re.compile(rf"color\(\s*(srgb|display-p3){_SHARE * 3}\s*(?:/\s*(\d*\.?\d+)\s*)?\)")
# Linear Display P3 to linear sRGB.
_P3_TO_SRGB = ((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0983))
_GAMMA = 2.2
_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color", "style")


def repair(root: Element) -> tuple[str, ...]:
    """Changes the tree in place, and names what is lost even so."""
    sheets = [element for element in root.iter() if local_name(element.tag) == "style" and element.text]
    variables = dict(_DEFINITION.findall(" ".join(sheet.text or "" for sheet in sheets)))
    # A sheet's rule cannot be worked out for each element, so it takes the values that the whole drawing has.
    variables |= dict(_DEFINITION.findall(root.get("style", "")))
    for sheet in sheets:
        sheet.text = _plain_colors(_with_values(sheet.text or "", variables), {})
    _repair_attributes(root, variables)
    unflow(root)
    return _losses(root, sheets)


def _repair_attributes(root: Element, variables: Mapping[str, str]) -> None:
    waiting = [(root, variables)]
    while waiting:
        element, inherited = waiting.pop()
        own = dict(_DEFINITION.findall(element.get("style", "")))
        known = {**inherited, **own} if own else inherited
        for key, value in element.items():
            if local_name(key) == "href":
                element.set(key, _drawable_picture(value))
            elif "(" in value:
                element.set(key, _plain_colors(_with_values(value, known), element.attrib))
        waiting += [(child, known) for child in element]


def _with_values(css: str, variables: Mapping[str, str]) -> str:
    """Each var() replaced by its value or its fallback, and each light-dark() by its light colour."""
    longest = len(css) + min(_MOST_GROWTH, 20 * len(css))
    for _ in range(_MOST_NESTING):
        resolved = _VARIABLE.sub(lambda match: variables.get(match[1], match[2] or "inherit").strip(), css)
        resolved = _LIGHT_DARK.sub(r"\1", resolved)
        if resolved == css or len(resolved) > longest:
            break
        css = resolved
    return css


def _plain_colors(css: str, attributes: Mapping[str, str]) -> str:
    """A wide-gamut colour gives way to the sRGB one that was written as its fallback, or else is converted."""

    def unless_it_has_fallback(declaration: re.Match[str]) -> str:
        name = declaration[1]
        earlier = css[max(0, declaration.start() - 500) : declaration.start()].rpartition("{")[2]
        has_fallback = name in attributes or re.search(rf"(?<![\w-]){name}\s*:", earlier)
        return "" if has_fallback else declaration[0]

    return _RGB_SPACE.sub(_as_srgb, _WIDE_DECLARATION.sub(unless_it_has_fallback, css))


def _as_srgb(color: re.Match[str]) -> str:
    shares = [min(1.0, float(share)) for share in color.group(2, 3, 4)]
    if color[1] == "display-p3":
        linear = [share**_GAMMA for share in shares]
        mixed = [sum(weight * light for weight, light in zip(row, linear, strict=True)) for row in _P3_TO_SRGB]
        shares = [min(1.0, max(0.0, light)) ** (1 / _GAMMA) for light in mixed]
    red, green, blue = (round(255 * share) for share in shares)
    return f"rgba({red},{green},{blue},{color[5] or 1})"


def _drawable_picture(target: str) -> str:
    """Photoshop writes `data:img/png`, and others embed BMP or TIFF. Browsers go by the content; so does this."""
    header = _BASE64_PICTURE.match(target)
    if not header or header[1] in _DRAWN_TYPES:
        return target
    from PIL.Image import DecompressionBombError

    try:
        pixels = open_pixels(base64.b64decode(target[header.end() :]))
        if pixels.get_format_mimetype() in _DRAWN_TYPES:
            return f"data:{pixels.get_format_mimetype()};base64,{target[header.end() :]}"
        if pixels.width * pixels.height > MOST_PIXELS:
            return target
        file = io.BytesIO()
        pixels.convert("RGBA").save(file, "PNG", compress_level=1)
    except (*DAMAGE, DecompressionBombError):
        return target
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"


def _losses(root: Element, sheets: list[Element]) -> tuple[str, ...]:
    paints = [sheet.text or "" for sheet in sheets]
    losses = {}
    for parent in root.iter():
        paints += [parent.get(key, "") for key in _PAINTS]
        # A <switch> offers plain text to a renderer that cannot draw HTML.
        has_fallback = local_name(parent.tag) == "switch" and len(parent) > 1
        for element in parent:
            kind = local_name(element.tag)
            if kind == "flowRoot" and _has_words(element):
                losses["text flowed into a shape"] = True
            elif kind == "foreignObject" and _has_words(element) and not has_fallback:
                losses["HTML text"] = True
            elif kind == "image" and any(map(_is_undrawable, element.attrib.values())):
                losses["an embedded picture of an unknown kind"] = True
    if any(re.search(_WIDE, paint) for paint in paints):
        losses["a colour outside sRGB"] = True
    return tuple(losses)


def _has_words(element: Element) -> bool:
    return bool("".join(element.itertext()).strip())


def _is_undrawable(target: str) -> bool:
    header = _BASE64_PICTURE.match(target)
    return header is not None and header[1] not in _DRAWN_TYPES
