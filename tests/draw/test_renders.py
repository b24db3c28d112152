"""Faces as picture files, read back with Pillow."""

import io

import pytest
from PIL import Image, ImageChops, ImageStat
from support import image_file

from cardforge.draw.pixels import draw_pixels
from cardforge.draw.renders import Render, at_dpi, render_files
from cardforge.layout.cards import lay_out
from cardforge.model.finding import errors

STRIPES = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M0 0H5V10H0Z" fill="red"/></svg>'


def face_of(load, layers, files=None):
    template = f"background: none\nlayers: [{layers}]"
    game = load("decks: {d: {template: t.yaml, cards: [Torch]}}", {"t.yaml": template, **(files or {})})
    layout = lay_out(game)
    assert not errors(layout.findings)
    return next(iter(layout.sides.values())).front


def pictures(*renders):
    return [Image.open(io.BytesIO(file)) for file in render_files(renders)]


def test_a_clear_picture_keeps_a_faint_colour_and_is_empty_elsewhere(load):
    face = face_of(load, "{shape: box, left: 0, width: 30, fill: '#ff400080'}")

    (picture,) = pictures(Render(face, (100, 140), is_clear=True))

    assert picture.getpixel((20, 70)) == pytest.approx((255, 64, 0, 128), abs=2)
    assert picture.getpixel((80, 70))[3] == 0


@pytest.mark.parametrize(
    "layer",
    [
        "{text: Torch, size: 40pt, color: orange, outline: navy}",
        "{shape: box, width: 40, fill: {linear: [orange, navy]}}",
        "{shape: box, width: 40, fill: {radial: ['#ff800000', '#0020ffcc']}}",
        "{picture: a.png, width: 40, height: 40, radius: 9}",
        "{picture: stripes.svg, fit: tile, tile_size: 9}",
        "{opacity: 0.5, width: 50, height: 50, group: [{shape: box, fill: orange}, {text: Torch, size: 40pt}]}",
    ],
)
def test_a_clear_picture_on_white_is_the_usual_one(load, layer):
    face = face_of(load, layer, {"a.png": image_file((80, 80), right="blue"), "stripes.svg": STRIPES})

    usual, clear = pictures(Render(face, (200, 280)), Render(face, (200, 280), is_clear=True))

    on_white = Image.alpha_composite(Image.new("RGBA", clear.size, "white"), clear).convert("RGB")
    assert min(ImageStat.Stat(usual).mean) < 250
    assert max(ImageStat.Stat(ImageChops.difference(on_white, usual)).mean) < 1


@pytest.mark.parametrize("dpi", [151, 300])
@pytest.mark.parametrize("extra", ["radius: 0.1", "radius: 9", "radius: 3, rotate: 20", "radius: 3, opacity: 0.5"])
def test_a_rounded_box_has_the_pixels_of_the_printed_one(load, extra, dpi):
    face = face_of(load, f"{{shape: box, fill: white}}, {{shape: box, width: 41.3, height: 52.7, fill: navy, {extra}}}")

    (picture,) = pictures(Render(face, at_dpi(face, dpi)))

    (printed,) = draw_pixels([face], dpi)
    assert printed.getpixel((printed.width // 2, printed.height // 2)) != (255, 255, 255)
    assert ImageChops.difference(picture, printed).getbbox() is None


def test_a_pattern_lies_alike_in_a_small_and_a_large_picture(load):
    face = face_of(load, "{picture: stripes.svg, fit: tile, tile_size: 9}", {"stripes.svg": STRIPES})

    small, large = pictures(Render(face, at_dpi(face, 100)), Render(face, at_dpi(face, 300)))

    assert ImageStat.Stat(small).mean == pytest.approx([255, 128, 128], abs=6)
    assert max(ImageStat.Stat(ImageChops.difference(small, large.reduce(3))).mean) < 5


def test_a_picture_is_the_same_whatever_it_is_drawn_with(load, tmp_path, monkeypatch):
    face = face_of(load, "{picture: stripes.svg, fit: tile, tile_size: 9}", {"stripes.svg": STRIPES})
    renders = [Render(face, at_dpi(face, dpi)) for dpi in (60, 160) * 12]
    monkeypatch.setenv("CARDFORGE_JOBS", "1")

    monkeypatch.setenv("CARDFORGE_CACHE", str(tmp_path / "together"))
    together = list(render_files(renders))[:2]
    monkeypatch.setenv("CARDFORGE_CACHE", str(tmp_path / "apart"))
    apart = [next(render_files([render])) for render in renders[:2]]

    assert together == apart
