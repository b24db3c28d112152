"""A gradient is left out of a card's pixels only where nothing of it would show."""

import pytest
from PIL import ImageChops
from support import front, image_file

import cardforge
from cardforge.draw import pdf
from cardforge.draw.hidden import without_hidden
from cardforge.draw.medium import Medium
from cardforge.draw.rasterising import page_pixels

FILES = {"wide.jpg": image_file((400, 200), "red", "JPEG"), "clear.png": image_file((400, 200), (255, 0, 0, 90))}
WINDOW = "left: 10, top: 10, width: 40, height: 40"
GRADIENT = "fill: {radial: [lime, green]}"
GROUND = f"{{shape: box, {WINDOW}, {GRADIENT}}}"


def drawn(face):
    """Its pixels, and the length of the PDF that they came from."""
    file = pdf.draw_pdf([face], medium=Medium.FINE_PIXELS)
    (pixels,) = page_pixels(file, [(600, 900)])
    return pixels, len(file)


@pytest.mark.parametrize(
    ("layers", "is_left_out"),
    [
        (f"{{picture: wide.jpg, {WINDOW}, {GRADIENT}}}", True),
        (f"{{picture: wide.jpg, {WINDOW}, {GRADIENT}, radius: 6}}", True),
        (f"{{picture: wide.jpg, {WINDOW}, {GRADIENT}, fit: contain}}", False),
        (f"{{picture: wide.jpg, {WINDOW}, {GRADIENT}, padding: 3}}", False),
        (f"{{picture: clear.png, {WINDOW}, {GRADIENT}}}", False),
        (f"{GROUND}, {{picture: wide.jpg, {WINDOW}, radius: 6}}", False),
        (f"{GROUND}, {{picture: wide.jpg, {WINDOW}, opacity: 0.5}}", False),
        (f"{GROUND}, {{picture: wide.jpg, {WINDOW}, rotate: 30}}", False),
        (f"{GROUND}, {{picture: wide.jpg, left: 10, top: 10, width: 30, height: 40}}", False),
    ],
)
def test_the_pixels_stay_the_same(design, monkeypatch, layers, is_left_out):
    face = front(design(f"layers: [{layers}]", files=FILES))

    quick, quick_length = drawn(face)
    monkeypatch.setattr(pdf, "without_hidden", list)
    whole, whole_length = drawn(face)

    assert (quick_length < whole_length) == is_left_out
    # Only along a rounded corner may a trace of the gradient have gone.
    differing = ImageChops.difference(quick, whole).convert("L").point(lambda level: level > 0).histogram()[1]
    assert differing <= (600 if is_left_out else 0)


def test_the_adaptive_card_is_spared_the_gradient_behind_a_photograph(write):
    folder = write({"cards.csv": "name,text,art\nTorch,Draw a card.,wide.jpg\n", **FILES})
    face = front(cardforge.load_game(folder / "cards.csv"))

    assert len(without_hidden(face.marks)) == len(face.marks) - 1
