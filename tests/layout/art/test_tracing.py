"""An SVG that goes into the PDF as paths looks as resvg draws it, and any other is left to resvg."""

import io
import random
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from support import PROJECT, svg

from cardforge.draw.pdf import draw_pdf
from cardforge.draw.pixels import draw_pixels_at
from cardforge.layout.art import svg as renderer
from cardforge.layout.art.image import read_image
from cardforge.layout.colors import Color
from cardforge.layout.face import Face, Picture
from cardforge.layout.geometry import Rect
from cardforge.model.units import Size

PIXELS = (480, 480)
BOX = "-10 5 100 100"
PEN = 'fill="gold" stroke="navy" stroke-width="4"'
SQUARE = '<rect id="a" y="20" width="40" height="40"/>'
TRACED = {
    "boxes": f'<g {PEN}><rect y="10" width="30" height="20"/><rect x="40" y="40" width="40" height="20" rx="15"/></g>',
    "round": f'<g {PEN}><circle cx="10" cy="30" r="15"/><ellipse cx="55" cy="70" rx="30" ry="12"/></g>',
    "lines": f'<g {PEN}><line x2="50" y1="9" y2="30"/><polyline points="0,40 30,90 40 50"/></g>',
    "line with no stroke": '<path d="M0 10L80 90"/><polygon points="0,90 9,90 9,80"/>',
    "packed arc flags": f'<path {PEN} d="m10 50a20 10 30 1020-15.5.5.5 0 0110 10z"/>',
    "drawing on after a close": f'<path {PEN} d="M0 20h30v30zl20 60 40-5"/>',
    "even and odd": '<path fill-rule="evenodd" d="M0 10h80v80h-80zM20 30h40v40h-40z"/>',
    "dashes": '<circle cx="40" cy="50" r="35" fill="none" stroke="red" stroke-width="6" stroke-dasharray="20 9 5"/>',
    "caps": f'<path {PEN} style="fill:none; stroke-linecap:square; stroke-linejoin:bevel" d="M0 20l60 9-60 50"/>',
    "transforms": f'<g transform="translate(30) rotate(20 5 9), skewX(15) scale(.8 1.2)">{SQUARE}</g>',
    "a group fades as one": f'<g opacity=".5" fill="red">{SQUARE}<circle cx="40" cy="60" r="25" fill="blue"/></g>',
    "fades": f'<g opacity=".6"><g fill-opacity=".5">{SQUARE}</g></g><circle {PEN} opacity=".4" cy="80" r="9"/>',
    "use": f'<defs>{SQUARE}</defs><use href="#a" x="30" y="9" fill="red"/><use href="#a" transform="scale(.5)"/>',
    "clip": f'<defs>{SQUARE}</defs><clipPath id="c"><use href="#a"/></clipPath>'
    '<circle clip-path="url(#c)" transform="translate(20 9)" cx="30" cy="50" r="25"/>',
    "the layer's colour": f'<g fill="currentColor">{SQUARE}<circle color="red" cx="60" cy="80" r="9"/></g>',
}
LEFT_TO_RESVG = [
    '<rect width="50%" height="9"/>',
    '<style>rect {fill: red}</style><rect width="9" height="9"/>',
    '<linearGradient id="g"/><rect width="9" height="9" fill="url(#g)"/>',
    '<rect width="9" height="9" fill="rgba(0,0,0,.5)"/>',
    '<rect width="9" height="9" style="mix-blend-mode: multiply"/>',
    '<rect width="9" height="9" display="none"/>',
    '<path d="M0 0L9"/>',
    '<path d="M0 0L1e30 9 9 9"/>',
    '<path d="M0 0L9 9 0 9) Tj"/>',
    '<svg><rect width="9" height="9"/></svg>',
    f'<clipPath id="c">{SQUARE}<circle r="9"/></clipPath><circle clip-path="url(#c)" r="20"/>',
    "<g>" * 30 + SQUARE + "</g>" * 30,
]


def image_of(body):
    return read_image(Path("a.svg"), data=svg(body, BOX).encode())


def face_of(image, side=48):
    return Face(Size(side, side), (Picture(image, Rect(0, 0, side, side)),))


def worst_difference(image):
    """In levels of 255, over blocks of pixels, as the two smooth an edge differently."""
    assert image.tracing
    (own,) = draw_pixels_at([(face_of(image), PIXELS)])
    other = Image.open(io.BytesIO(renderer.render(image.data, PIXELS, image.current_color))).convert("RGBA")
    other = Image.alpha_composite(Image.new("RGBA", PIXELS, "white"), other).convert("RGB")
    return max(ImageChops.difference(own.reduce(8), other.reduce(8)).tobytes())


@pytest.mark.parametrize("name", TRACED)
def test_it_looks_as_resvg_draws_it(name):
    assert worst_difference(image_of(TRACED[name]).inked(Color(0, 150, 0))) < 48


@pytest.mark.parametrize("seed", range(20))
def test_any_path_looks_as_resvg_draws_it(seed):
    chance, steps = random.Random(seed), ["M40 50"]
    for letter in chance.choices("MLHVCSQTAZmlhvcsqtaz", k=8):
        count = {"h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "z": 0}.get(letter.lower(), 2)
        numbers = [chance.uniform(-25, 25) + 45 * letter.isupper() for _ in range(count)]
        if letter in "Aa":
            numbers[:0] = [*(chance.uniform(8, 40) for _ in range(3)), chance.randrange(2), chance.randrange(2)]
        steps.append(letter + " ".join(f"{number:.3g}" for number in numbers))
    path = f'<path {PEN} stroke-linejoin="round" stroke-linecap="round" d="{"".join(steps)}L40 60"/>'

    assert worst_difference(image_of(path)) < 48


def test_the_bundled_art_looks_as_resvg_draws_it():
    paths = random.Random(1).sample(sorted((PROJECT / "card_data/bang/art").rglob("*.svg")), 6)

    assert max(worst_difference(read_image(path)) for path in paths) < 48


@pytest.mark.parametrize("body", LEFT_TO_RESVG)
def test_what_cannot_be_traced_exactly_is_drawn_as_pixels(body):
    assert b"/Subtype /Image" in draw_pdf([face_of(image_of(body))])


def test_art_is_paths_and_a_small_symbol_is_pixels():
    image = image_of(SQUARE)

    assert [b"/Subtype /Image" in draw_pdf([face_of(image, side)]) for side in (48, 5)] == [False, True]
