"""Puts a traced SVG into a PDF as paths."""

from __future__ import annotations

from cardforge.draw.document import Document, array, dictionary
from cardforge.layout.art.image import Image
from cardforge.layout.art.tracing.sketch import Sketch
from cardforge.layout.art.tracing.styles import CURRENT_COLOR, levels_of
from cardforge.layout.colors import BLACK, Color, css_color
from cardforge.layout.face import Picture

# In millimetres. Viewers draw no line thinner than a pixel, which would blot a small symbol; as pixels it stays true.
_SMALLEST = 20
# An inner sketch is in the units of the element that it comes from, which may be far from the drawing's own.
_ANYWHERE = array(-32_000, -32_000, 32_000, 32_000)


def is_drawn_as_paths(picture: Picture) -> bool:
    """A pattern, a shadow and the bleed of a finished card are all made from pixels."""
    image = picture.image
    if not image.tracing or picture.tiles != (1, 1) or image.tint or image.extension:
        return False
    return max(picture.rect.size) >= _SMALLEST and _ink_of(image).alpha == 1


def add_tracing(image: Image, document: Document) -> str:
    """The reference of a form that fills the unit square, with its top at 1 as a bitmap has."""
    assert image.tracing
    sketch, view = image.tracing
    scale_x, scale_y = 1 / view.width, 1 / view.height
    matrix = f"[{scale_x:.10f} 0 0 {-scale_y:.10f} {-view.x * scale_x:z.8f} {view.bottom * scale_y:z.8f}]"
    placing = {"BBox": array(view.x, view.y, view.right, view.bottom), "Matrix": matrix}
    return _add_sketch(sketch, levels_of(_ink_of(image)), placing, document)


def _add_sketch(sketch: Sketch, ink: str, entries: dict[str, str], document: Document) -> str:
    as_a_whole = {"BBox": _ANYWHERE, "Group": "<</S /Transparency>>"}
    forms = {f"S{number}": _add_sketch(one, ink, as_a_whole, document) for number, one in enumerate(sketch.inner)}
    states = {f"O{number}": f"<</ca {share:.4f} /CA {share:.4f}>>" for number, share in enumerate(sketch.opacities)}
    resources = dictionary({"XObject": dictionary(forms), "ExtGState": dictionary(states)})
    operators = sketch.operators.replace(CURRENT_COLOR, ink).encode()
    return document.add_stream(operators, {"Type": "/XObject", "Subtype": "/Form", "Resources": resources, **entries})


def _ink_of(image: Image) -> Color:
    return css_color(image.current_color) or BLACK
