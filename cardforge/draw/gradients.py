"""Gradients: a PDF shading, or a stretched picture if it fades, since a shading has no opacity."""

from __future__ import annotations

import math
from functools import lru_cache
from itertools import pairwise

import PIL.Image

from cardforge.draw.bitmaps import Bitmap, deflated
from cardforge.draw.document import array, dictionary
from cardforge.layout.colors import Color
from cardforge.layout.face import Gradient
from cardforge.layout.geometry import Outline

_Stops = tuple[tuple[float, Color], ...]
# A PDF's stops have to differ.
_NUDGE = 2e-4


def fades(gradient: Gradient) -> bool:
    """Whether any of it is see-through."""
    return any(color.alpha < 1 for _, color in gradient.stops)


def shading(gradient: Gradient) -> dict[str, object]:
    """The PDF dictionary for an opaque gradient: a blend from each stop to the next, stitched together."""
    stops = [(0, gradient.stops[0][1]), *gradient.stops, (1, gradient.stops[-1][1])]
    bounds = [(share + index * _NUDGE) / (1 + (len(stops) - 1) * _NUDGE) for index, (share, _) in enumerate(stops)]
    inks = [array(*(level / 255 for level in color[:3])) for _, color in stops]
    blends = [dictionary({"FunctionType": 2, "Domain": "[0 1]", "N": 1, "C0": a, "C1": b}) for a, b in pairwise(inks)]
    function = {"FunctionType": 3, "Domain": "[0 1]", "Functions": f"[{' '.join(blends)}]"}
    start, end = gradient.start, gradient.end
    return {
        "ShadingType": 3 if gradient.is_radial else 2,
        "ColorSpace": "/DeviceRGB",
        "Coords": array(*start, 0, *start, math.dist(start, end)) if gradient.is_radial else array(*start, *end),
        "Extend": "[true true]",
        "Function": dictionary({**function, "Bounds": array(*bounds[1:-1]), "Encode": array(*(0, 1) * len(blends))}),
    }


def reach_of(gradient: Gradient, outline: Outline) -> float:
    """How many times its own length a gradient has to extend to cover the outline."""
    farthest = max(math.dist(gradient.start, point) for point in (*outline.rect.corners, *outline.points))
    return math.ceil(4 * farthest / math.dist(gradient.start, gradient.end)) / 4


@lru_cache(maxsize=256)
def fade(stops: _Stops, is_radial: bool, reach: float) -> Bitmap:
    """From -`reach` to `reach` times its length: a strip, or a square round its centre."""
    if not is_radial:
        count = 2048
        colors = (_color_at(stops, ((step + 0.5) / count * 2 - 1) * reach) for step in range(count))
        return deflated(PIL.Image.frombytes("RGBA", (count, 1), b"".join(colors)))
    # Pillow's ready-made distance map reaches 255 in the corners.
    distances = PIL.Image.radial_gradient("L")
    table = [_color_at(stops, level / 255 * math.sqrt(2) * reach) for level in range(256)]
    return deflated(PIL.Image.merge("RGBA", [distances.point([color[band] for color in table]) for band in range(4)]))


def _color_at(stops: _Stops, position: float) -> bytes:
    color = stops[0][1] if position <= stops[0][0] else stops[-1][1]
    for (start, first), (end, second) in pairwise(stops):
        if start < position <= end:
            # A clear stop lends no colour: red fading to none stays red rather than passing through black.
            one = first if first.alpha else second._replace(alpha=0)
            other = second if second.alpha else first._replace(alpha=0)
            color = one.mixed(other, (position - start) / (end - start))
    return bytes([*color[:3], round(color.alpha * 255)])
