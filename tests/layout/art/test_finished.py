"""A picture that has the card's shape prints at true size, with bleed."""

import io
import random
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw
from pytest import approx
from support import BLUE, RED, WHITE, codes, front, image_file, pictures, pixels, svg

import cardforge
from cardforge.draw.decoding import decoded
from cardforge.export.canvas import centred
from cardforge.layout.cards import lay_out
from cardforge.layout.colors import Color
from cardforge.layout.fingerprint import fingerprint
from cardforge.model.units import Size

CASE = Path(__file__).parent / "cases" / "finished-card"
WHOLE = "layers: [{picture: '{{ art }}'}]"
POKER = (0, 0, 63.5, 88.9)


def bled(by, width=63.5, height=88.9):
    return -by, -by, width + 2 * by, height + 2 * by


def with_bleed(face):
    """Ten pixels to the millimetre, with 4 mm of bleed."""
    return pixels(centred(face, Size(face.size.width + 8, face.size.height + 8)))


def saved(picture, format="PNG", **options):
    file = io.BytesIO()
    picture.save(file, format, **options)
    return file.getvalue()


def rounded(outside, radius=38, format="PNG"):
    picture = Image.new("RGBA", (750, 1050), outside)
    ImageDraw.Draw(picture).rounded_rectangle((0, 0, 749, 1049), radius, fill=BLUE)
    return saved(picture.convert("RGB") if format == "JPEG" else picture, format)


def test_faces_and_backs_are_at_true_size_with_or_without_their_own_bleed():
    game = cardforge.load_game(CASE)
    trim, own_bleed = lay_out(game).sides.values()
    (from_a_list,) = lay_out(cardforge.load_game(CASE / "backs.csv")).sides.values()

    assert cardforge.lint(game) == []
    assert [pictures(face)[0].rect for face in (*trim, from_a_list.back)] == [approx(POKER)] * 3
    assert pictures(own_bleed.front)[0].rect == approx(bled(3.175))
    for face in (*trim, own_bleed.front):
        picture = with_bleed(face)
        # The black border runs from the end of the bleed to 2.5 mm inside the cut.
        assert [picture.getpixel((x, 480)) for x in (0, 40, 60, 72)] == [(0, 0, 0)] * 3 + [WHITE]
        assert picture.getpixel((0, 0)) == picture.getpixel((714, 968)) == (0, 0, 0)


@pytest.mark.parametrize(
    ("size", "pixel_size", "rect"),
    [
        ("poker", (1500, 2100), POKER),
        ("poker", (745, 1040), POKER),
        ("poker", (822, 1122), bled(3.048)),
        ("poker", (1100, 1500), bled(3.175)),
        ("euro-poker", (815, 1110), approx(bled(3, 63, 88), abs=0.05)),
        ("us-game", (750, 1125), (-3.75, -4.125, 63.5, 95.25)),
        ("small-square", (825, 825), bled(3.175, 63.5, 63.5)),
        ("small-square", (840, 840), (0, 0, 63.5, 63.5)),
        ("poker landscape", (1125, 825), bled(3.175, 88.9, 63.5)),
    ],
)
def test_the_bleed_is_judged_from_resolution_and_shape(design, size, pixel_size, rect):
    face = front(design(WHOLE, "{art: a.png}", size, {"a.png": image_file(pixel_size)}))

    assert pictures(face)[0].rect == (approx(rect, abs=0.001) if isinstance(rect, tuple) else rect)


@pytest.mark.parametrize("template", ["full-art", "cover.yaml", "contain.yaml"])
def test_in_any_template(load, template):
    files = {f"{fit}.yaml": f"layers: [{{picture: '{{{{ art }}}}', fit: {fit}}}]" for fit in ("cover", "contain")}
    files |= {"a.png": image_file((750, 1050)), "b.png": image_file((825, 1125))}
    game = load(f"decks: {{d: {{template: {template}, cards: [{{art: a.png}}, {{art: b.png}}]}}}}", files)
    faces = [sides.front for sides in lay_out(game).sides.values()]

    assert [pictures(face)[0].rect for face in faces] == [approx(POKER), approx(bled(3.175))]
    assert [with_bleed(face).getpixel((1, 1)) for face in faces] == [RED, RED]


def test_image_bleed_settles_it(load):
    def rect(pixel_size, bleed):
        deck = f"{{template: t.yaml, card_size: 60x60mm, image_bleed: {bleed}, cards: [{{art: a.png}}]}}"
        return pictures(front(load(f"decks: {{d: {deck}}}", {"t.yaml": WHOLE, "a.png": image_file(pixel_size)})))[
            0
        ].rect

    assert rect((1000, 1000), 2.5) == approx(bled(2.5, 60, 60))
    assert rect((780, 780), 0) == approx((0, 0, 60, 60))


@pytest.mark.parametrize(("pixel_size", "found"), [((900, 1200), []), ((1000, 1000), []), ((1000, 1440), ["T047"])])
def test_other_pictures_still_cover_the_card_and_a_near_miss_is_noted(design, pixel_size, found):
    game = design(WHOLE, "{art: a.png}", "poker", {"a.png": image_file(pixel_size)})
    rect = pictures(front(game))[0].rect

    assert rect.x <= -4.199 and rect.y <= -4.199
    assert codes(cardforge.lint(game)) == found


@pytest.mark.parametrize(
    ("layer", "drawing", "stored"),
    [
        ("{picture: a.svg, fit: contain}", svg(box="0 0 250 350"), "d00da9242c4901861910a0f66baf2e5a"),
        ("{picture: a.svg}", svg(box="0 0 71.9 97.3"), "fe632e31c2a116ccaf063b72797a6f70"),
    ],
)
def test_a_face_that_was_at_true_size_keeps_the_fingerprint_of_the_first_release(design, layer, drawing, stored):
    assert fingerprint(front(design(f"layers: [{layer}]", size="poker", files={"a.svg": drawing}))) == stored


@pytest.mark.parametrize(
    ("outside", "radius", "format"),
    [
        ("white", 38, "PNG"),
        ((0, 0, 0, 0), 38, "PNG"),
        ("white", 70, "JPEG"),
        ((255, 255, 255, 0), 14, "PNG"),
        ("#dcdcd6", 38, "JPEG"),
        ("black", 38, "JPEG"),
    ],
)
def test_rounded_corners_are_filled_in(design, outside, radius, format):
    face = front(design(WHOLE, "{art: a.png}", "poker", {"a.png": rounded(outside, radius, format)}))
    red, green, blue = with_bleed(face).getextrema()

    assert max(red[1], green[1], 255 - blue[0]) < 40


def test_a_black_ornament_is_no_rounded_corner(design):
    picture = Image.new("RGB", (750, 1050), BLUE)
    for x, y in ((0, 0), (749, 0), (0, 1049), (749, 1049)):
        ImageDraw.Draw(picture).regular_polygon((x, y, 40), 4, rotation=45, fill="black")
    drawn = with_bleed(front(design(WHOLE, "{art: a.png}", "poker", {"a.png": saved(picture)})))

    assert drawn.getpixel((46, 46)) == (0, 0, 0)


def test_an_upright_back_is_turned_on_a_landscape_deck_and_not_cropped(load):
    upright = image_file((750, 1050), right="blue")
    game = load("decks: {d: {card_size: poker landscape, back: a.png, cards: [A]}}", {"a.png": upright})
    (sides,) = lay_out(game).sides.values()
    drawn = with_bleed(sides.back)

    assert pictures(sides.back)[0].rect.size == approx((63.5, 88.9))
    assert [drawn.getpixel((480, y)) for y in (50, 660)] == [BLUE, RED]


def test_a_white_margin_is_no_rounded_corner(design):
    picture = Image.new("RGB", (750, 1050), "white")
    ImageDraw.Draw(picture).rounded_rectangle((12, 12, 737, 1037), 30, fill=BLUE)
    drawn = with_bleed(front(design(WHOLE, "{art: a.png}", "poker", {"a.png": saved(picture)})))

    assert [drawn.getpixel((spot, spot)) for spot in (5, 45, 70)] == [WHITE, WHITE, BLUE]


def test_each_edge_lends_its_own_colour(design):
    drawn = with_bleed(front(design(WHOLE, "{art: a.png}", "poker", {"a.png": image_file((750, 1050), right="blue")})))

    assert [drawn.getpixel(spot) for spot in ((2, 400), (200, 2), (500, 966), (712, 400))] == [RED, RED, BLUE, BLUE]


def speckled(size):
    return Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1]))


@pytest.mark.parametrize(
    ("vendor", "size", "pixel_size"),
    [
        ("tgc", "poker", (825, 1125)),
        ("tgc", "euro-poker", (825, 1125)),
        ("tgc", "us-game", (750, 1125)),
        ("tgc", "tarot", (900, 1500)),
        ("tgc", "poker landscape", (1125, 825)),
        ("mpc", "poker", (822, 1122)),
        ("mpc", "euro-poker", (816, 1110)),
        (None, "poker", (750, 1050)),
    ],
)
def test_a_shops_file_has_the_pixels_of_a_picture_of_its_size(load, vendor, size, pixel_size):
    source = speckled(pixel_size)
    deck = f"{{template: t.yaml, card_size: {size}, back: a.png, cards: [{{art: a.png}}]}}"
    game = load(f"decks: {{d: {deck}}}", {"t.yaml": WHOLE, "a.png": saved(source, compress_level=0)})
    written = [path for path in cardforge.write_images(game, vendor=vendor) if path.suffix == ".png"]
    is_landscape = "landscape" in size

    assert len(written) == 2
    for path, turn in zip(written, (-90, 90), strict=True):
        wanted = source.rotate(turn, expand=True) if is_landscape else source
        with Image.open(path) as file:
            assert ImageChops.difference(file, wanted).getbbox() is None


def test_a_finished_jpeg_goes_into_the_pdf_as_it_is(design):
    photo = rounded("white", format="JPEG")

    assert photo in cardforge.write_pdf(design(WHOLE, "{art: a.jpg}", "poker", {"a.jpg": photo})).read_bytes()


def test_a_silhouette_keeps_only_a_pictures_shape(design):
    image = pictures(front(design(WHOLE, "{art: a.png}", "poker", {"a.png": rounded((0, 0, 0, 0))})))[0].image
    shadow = decoded(image.silhouette(Color(9, 8, 7, 0.5)), (750, 1050))

    assert [shadow.getpixel(spot) for spot in ((0, 0), (300, 300))] == [(9, 8, 7, 0), (9, 8, 7, 128)]


@pytest.mark.parametrize(
    ("table", "is_whole"), [("name,count,art\nImp,2,a.png", True), ("name,text,art\nImp,It bites.,a.png", False)]
)
def test_a_list_of_nothing_but_card_shaped_pictures_prints_them_whole(write, table, is_whole):
    game = cardforge.load_game(write({"cards.csv": table, "a.png": image_file((825, 1125))}) / "cards.csv")

    assert (pictures(front(game))[0].rect == approx(bled(3.175))) is is_whole
