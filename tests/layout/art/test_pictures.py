import io

import pytest
from PIL import Image
from pytest import approx
from support import BLUE, RED, WHITE, codes, extent_of, front, image_file, only, pictures, pixels, svg

import cardforge

SQUARE = "layers: [{picture: '{{ art }}', width: 20, height: 20, %s}]"


def drawn(design, name, content, settings=""):
    return pixels(front(design(SQUARE % settings, f"{{art: {name}}}", files={name: content})))


@pytest.mark.parametrize(("name", "format"), [("a.png", "PNG"), ("a.JPG", "JPEG"), ("a.webp", "WEBP")])
def test_contain_shows_the_whole_picture(design, name, format):
    picture = drawn(design, name, image_file((400, 200), "red", format, right="blue"), "fit: contain")

    assert extent_of(picture, RED) == approx((200, 400, 300, 500), abs=2)
    assert extent_of(picture, BLUE) == approx((300, 400, 400, 500), abs=2)


@pytest.mark.parametrize(("focus", "red_ends"), [("left", 400), ("50% 50%", 300), ("60% 0%", 260)])
def test_cover_crops_round_the_focal_point(design, focus, red_ends):
    picture = drawn(design, "a.png", image_file((400, 200), right="blue"), f"focus: {focus}")

    assert extent_of(picture, RED) == approx((200, 350, red_ends, 550), abs=2)


@pytest.mark.parametrize(("name", "format"), [("a.png", "PNG"), ("a.webp", "WEBP")])
def test_transparency_is_kept(design, name, format):
    picture = drawn(design, name, image_file((200, 200), (255, 0, 0, 128), format), "fill: blue")

    assert picture.getpixel((300, 450)) == approx((128, 0, 127), abs=4)


def test_exif_orientation_is_applied(design):
    exif = Image.Exif()
    exif[0x0112] = 6
    picture = drawn(design, "a.jpg", image_file((400, 200), "red", "JPEG", right="blue", exif=exif), "fit: contain")

    assert extent_of(picture, RED) == approx((250, 350, 350, 450), abs=2)


@pytest.mark.parametrize(
    ("mode", "level", "format", "color"),
    [
        ("I;16", 0x8080, "PNG", (128,) * 3),
        ("L", 128, "JPEG", (128,) * 3),
        ("CMYK", (0, 255, 255, 0), "JPEG", (237, 28, 36)),
    ],
)
def test_other_colour_modes(design, mode, level, format, color):
    Image.new(mode, (200, 200), level).save(file := io.BytesIO(), format)

    assert drawn(design, "a.png", file.getvalue()).getpixel((300, 450)) == approx(color, abs=4)


def test_a_jpeg_is_embedded_as_it_is_and_once(load, tmp_path):
    photo = image_file((800, 800), "red", "JPEG", right="blue")
    game = load("decks: {d: {cards: [{name: A, art: a.jpg, count: 20}, {name: B, art: a.jpg}]}}", {"a.jpg": photo})

    assert cardforge.write_pdf(game, tmp_path / "a.pdf").read_bytes().count(photo) == 1


def test_an_svg_takes_the_layers_colour_and_may_be_sized_in_millimetres(design):
    drawing = '<svg width="20mm" height="10mm"><rect width="10mm" height="10mm" fill="currentColor"/></svg>'

    assert extent_of(drawn(design, "a.svg", drawing, "fit: contain, color: red"), RED) == approx(
        (200, 400, 300, 500), abs=2
    )


def test_tiles_are_centred(design):
    picture = drawn(design, "a.png", image_file((100, 100), right="blue"), "fit: tile, tile_size: 4")

    assert [picture.getpixel((x, 450)) for x in (190, 250, 270, 290, 310)] == [WHITE, RED, BLUE, RED, BLUE]


def test_one_side_given_keeps_the_proportions(design):
    face = front(
        design("layers: [{picture: a.svg, left: 10, right: 10, top: 5}]", files={"a.svg": svg(box="0 0 20 10")})
    )

    assert pictures(face)[0].rect == approx((10, 5, 40, 20))


def test_a_png_in_the_symbols_folder_is_a_symbol_and_replaces_a_built_in_one(design):
    face = front(design("layers: [{text: '{Star} ★'}]", files={"symbols/star.png": image_file((64, 64))}))

    assert [picture.image.name for picture in pictures(face)] == ["star.png"] * 2


def test_low_resolution_is_judged_as_placed(design):
    def findings(side):
        return cardforge.lint(
            design("layers: [{picture: a.png, width: 1in}]", files={"a.png": image_file((side, side))})
        )

    assert findings(150) == []
    assert (only(findings(149)).code, only(findings(149)).severity) == ("T008", "warning")


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("other.png", image_file((9, 9)), "T006"),
        ("a.png", image_file((300, 300))[:200], "T007"),
        ("a.png", image_file((300, 300), format="JPEG")[:700], "T007"),
        ("a.png", b"not a picture", "T007"),
    ],
    ids=["missing", "cut PNG", "cut JPEG", "text"],
)
def test_missing_or_damaged_art_names_the_card_and_its_cell(design, name, content, code):
    finding = only(cardforge.lint(design(SQUARE % "", "{name: Torch, art: a.png}", files={name: content})))

    assert (finding.code, finding.card, str(finding.place)) == (code, "torch", "game.yaml:7:28")


@pytest.mark.parametrize("drawing", ["<svg", "<html/>", "<svg/>", svg('<image href="b.png"/>')])
def test_an_svg_that_is_broken_or_loads_another_file_is_refused(design, drawing):
    game = design(SQUARE % "", "{art: a.svg}", files={"a.svg": drawing, "b.png": image_file((9, 9))})

    assert codes(cardforge.lint(game)) == ["T007"]


def test_live_text_in_an_svg_is_drawn_and_noted(design):
    game = design(
        SQUARE % "", "{art: a.svg}", files={"a.svg": svg('<text y="9" fill="red" font-family="No Such">H</text>')}
    )

    assert codes(cardforge.lint(game)) == ["T012"]
    assert extent_of(pixels(front(game)), RED)


def test_art_outside_the_folder_is_refused(design, tmp_path):
    (tmp_path / "a.svg").write_text(svg())

    assert codes(cardforge.lint(design(SQUARE % "", "{art: ../a.svg}"))) == ["L007"]
