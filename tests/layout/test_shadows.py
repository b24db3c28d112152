"""Shadows, as they are drawn."""

import io

import pdfplumber
import pytest
from support import extent_of, front, pixels

from cardforge.draw.pdf import draw_pdf

BOX = "shape: box, area: 10 10 20 20, fill: white"
HARD = "shadow: {color: red, x: 3, y: 4, blur: 0}"


def test_a_hard_shadow_is_the_fill_shifted_and_lies_behind_it(design):
    picture = pixels(front(design(f"layers: [{{{BOX}, {HARD}}}]")))

    assert extent_of(picture, (255, 0, 0)) == pytest.approx((130, 140, 330, 340), abs=1)
    assert picture.getpixel((200, 200)) == (255, 255, 255)


def test_a_soft_shadow_has_its_own_opacity_in_the_middle_and_fades_outwards(design):
    picture = pixels(front(design(f"layers: [{{{BOX}, shadow: {{color: black/50%, x: 10, y: 0, blur: 4}}}}]")))
    greys = [picture.getpixel((x, 200))[0] for x in (340, 392, 400, 408, 425)]

    assert greys[0] == pytest.approx(128, abs=8)
    assert greys == sorted(set(greys))
    assert greys[-1] == 255


def test_the_shadow_of_text_has_its_shape_and_is_not_found_as_text(design):
    face = front(design("layers: [{text: Hello, size: 30, color: blue, shadow: {color: red, x: 0, y: 20, blur: 0}}]"))
    picture = pixels(face)
    left, top, right, bottom = extent_of(picture, (0, 0, 255))

    assert extent_of(picture, (255, 0, 0)) == pytest.approx((left, top + 200, right, bottom + 200), abs=2)
    with pdfplumber.open(io.BytesIO(draw_pdf([face]))) as pdf:
        assert pdf.pages[0].extract_text() == "Hello"


def test_the_shadow_of_a_cut_out_picture_is_its_silhouette(design):
    picture = pixels(
        front(design("layers: [{symbol: hearts, area: 10 10 20 20, shadow: {color: blue, x: 25, y: 0, blur: 0}}]"))
    )

    assert picture.getpixel((450, 200)) == (0, 0, 255)
    assert picture.getpixel((360, 290)) == (255, 255, 255)


@pytest.mark.parametrize(("shadow", "is_seen"), [("true", True), ("navy/50%", True), ("false", False)])
def test_a_shadow_in_short(design, shadow, is_seen):
    picture = pixels(front(design(f"layers: [{{{BOX}, shadow: {shadow}}}]")))

    assert (picture.getpixel((200, 302)) != (255, 255, 255)) == is_seen
