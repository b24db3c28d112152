"""What gives way to a card's rules, and what of its art stays in view."""

import io

import PIL.Image
import PIL.ImageDraw
import pytest
from support import image_file, pictures, runs

import cardforge
from cardforge.layout.adaptive.cropping import art_fit
from cardforge.layout.art.image import read_image
from cardforge.layout.cards import lay_out
from cardforge.layout.geometry import Rect
from cardforge.model.units import POINT

SENTENCE = "When the tide turns, move each boat one space. "
WINDOW = Rect(0, 0, 55, 38)


def fronts(write, table):
    game = cardforge.load_game(write({"c.csv": table, "boat.png": image_file((900, 600))}) / "c.csv")
    layout = lay_out(game)
    return [layout.sides[card].front for card in game.cards]


def points(face, word):
    return min(run.size for run in runs(face) if word in run.text) / POINT


def test_art_becomes_a_thumbnail_before_the_rules_go_below_8_points(write):
    table = f'name,art,text\nCalm,boat.png,Row.\nTide,boat.png,"{SENTENCE * 13}"\nEbb,,"{SENTENCE * 13}"\n'
    calm, tide, ebb = fronts(write, table)
    art = [[picture for picture in pictures(face) if picture.image.name == "boat.png"] for face in (calm, tide, ebb)]

    assert points(tide, "boat") >= 8
    assert points(ebb, "boat") >= 8
    assert [len(found) for found in art] == [1, 1, 0]
    assert art[1][0].rect.width < art[0][0].rect.width / 3


def test_flavour_shrinks_before_the_rules_do(write):
    flavour = "The gulls knew it long before we did. " * 7
    (face,) = fronts(write, f'name,text,flavor\nTide,"{SENTENCE * 10}",{flavour}\n')

    assert points(face, "boat") >= 8
    assert 5 <= points(face, "gulls") < 7


@pytest.mark.parametrize(
    ("size", "ground", "suffix", "fit"),
    [
        ((500, 500), "white", "png", "contain"),
        ((500, 500), "white", "jpeg", "contain"),
        ((500, 500), "navy", "png", "cover"),
        ((400, 600), "navy", "png", "upright"),
        ((900, 600), "white", "png", "cover"),
    ],
)
def test_a_drawing_is_shown_whole_and_an_upright_picture_keeps_its_top(tmp_path, size, ground, suffix, fit):
    picture = PIL.Image.new("RGB", size, ground)
    PIL.ImageDraw.Draw(picture).ellipse((20, 20, 380, 480), outline="black", width=4)
    picture.save(data := io.BytesIO(), suffix)

    assert art_fit(read_image(tmp_path / f"a.{suffix}", data=data.getvalue()), WINDOW) == fit
